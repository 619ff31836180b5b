// What the two Batailles share: a pack to tap, the bar of cards held, and one key a player.

import { html } from "../vendor/preact.js";
import { classes, range } from "../lib/hooks.js";
import { cards } from "../lib/language.js";
import { Card } from "../parts/card.js";

/** Far apart, and in the same place on French and English keyboards. */
export const KEYS = ["s", "l", "v", "n", "e"];

/**
 * Reacts as the finger lands, to each finger; and to the click that a keyboard or a screen reader makes.
 * @param {(event: Event) => void} act
 */
export const onPress = (act) => ({
  onPointerDown: (/** @type {PointerEvent} */ event) => event.button === 0 && act(event),
  onClick: (/** @type {PointerEvent} */ event) =>
    event.detail === 0 && !event.pointerType && act(event),
  onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
});

/** A stack of backs that is thicker for more cards. @param {{ count: number }} props */
export const Stack = ({ count }) => html`
  <span class=${classes("pack", !count && "empty")}>
    ${range(Math.min(5, Math.ceil(count / 6))).map(
      (height) =>
        html`<span style=${{ "--height": height }}><${Card} card=${null} silent /></span>`,
    )}
    <b class="count">${count}</b>
  </span>`;

/** @param {{ players: string[], held: number[] }} props */
export const HoldingsBar = ({ players, held }) => html`
  <div class="holdings" role="img"
    aria-label=${players.map((name, seat) => `${name} ${cards(held[seat])}`).join(", ")}>
    ${held.map(
      (count, seat) => html`<span class="seat-${seat}" style=${{ flexGrow: count }}>
        ${count > 2 && count}
      </span>`,
    )}
  </div>`;

/** @param {{ art: string }} props */
export const Cartoon = ({ art }) =>
  html`<svg class="cartoon" viewBox="0 0 100 100" aria-hidden="true">
    <use href="/static/art/mummy.svg#${art}" />
  </svg>`;

/** @param {State} state @param {string} type */
export const eventOf = (state, type) => state.events.find((event) => event.type === type);
