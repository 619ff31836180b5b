// In place of the hand, while a shared device is between two players.

import { html, useRef } from "../../vendor/preact.js";
import { ARROWS, claim, useKeys } from "../../lib/keys.js";
import { _ } from "../../lib/language.js";
import { useIsNoticed } from "../../lib/taps.js";
import { Avatar } from "../../parts/avatar.js";

/** @param {string} name */
export const passTo = (name) => _("Pass the device to {name}", { name });

/**
 * The button comes where a card has just been tapped, so it waits to be noticed.
 * @param {{ seat: number, players: string[], isRunning: boolean, onReady: () => void }} props
 */
export function Handover({ seat, players, isRunning, onReady }) {
  const isNoticed = useIsNoticed(String(seat));
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useKeys((event) => {
    if (!ARROWS[event.key]) return;
    claim(event);
    button.current?.focus();
  });
  return html`<div class="handover">
    <p><${Avatar} seat=${seat} players=${players} /><b>${passTo(players[seat])}</b></p>
    <button class="gold" ref=${button} disabled=${!isNoticed || !isRunning} onClick=${onReady}>
      ${_("Show my cards")}
    </button>
  </div>`;
}
