// A player's face: a portrait from the court cards or, away from a table, his initials.

import { createContext, html, useContext, useMemo } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { initialsOf } from "../lib/names.js";
import { cardName } from "./card.js";

/** A table provides each seat's face. */
export const Faces = createContext(/** @type {string[]} */ ([]));
const ALL_FACES = [..."QJK"].flatMap((rank) => [..."HDCS"].map((suit) => rank + suit));

/** @param {{ face: string }} props */
export const Portrait = ({ face }) => html`
  <svg class="portrait suit-${face[1]}" viewBox="4 12 56 56" aria-hidden="true">
    <use href="#court-${face}" width="64" height="104" />
  </svg>`;

/** One that is `tiny` has only initials. @param {{ seat: number, players: (string | null)[], bot?: unknown, tiny?: boolean }} props */
export function Avatar({ seat, players, bot, tiny }) {
  const faces = useContext(Faces);
  const face = !tiny && faces[seat];
  const initials = useMemo(() => initialsOf(players), [JSON.stringify(players)])[seat];
  return html`<span class=${classes(`avatar seat-${seat}`, bot && "bot", face && "framed")} aria-hidden="true">
    ${face ? html`<${Portrait} face=${face} />` : initials}
  </span>`;
}

/** @param {{ face: string, onPick: (face: string) => void }} props */
export const FacePicker = ({ face, onPick }) => html`<fieldset>
  <legend>${_("Face")}</legend>
  <div class="faces">
    ${ALL_FACES.map(
      (one) => html`<button type="button" aria-pressed=${one === face} aria-label=${cardName(one)}
        onClick=${() => onPick(one)}><${Portrait} face=${one} /></button>`,
    )}
  </div>
</fieldset>`;
