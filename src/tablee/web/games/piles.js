// What the two Batailles share: a pack to tap, a player's name and note, and the bar of cards held.

import { html, useRef } from "../vendor/preact.js";
import { asset } from "../lib/address.js";
import { classes, range } from "../lib/hooks.js";
import { _, cards, tapOrClick } from "../lib/language.js";
import { Card } from "../parts/card.js";
import { Head } from "../table/reactions.js";

/** Far apart, and in the same place on French and English keyboards. */
export const KEYS = ["s", "l", "v", "n", "e", "i"];
const DOUBLE_TAP_MS = 350;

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

/**
 * Gives a test of whether a tap on a pack is a new one, and not the second half of a double tap.
 * @param {number} paceMs A table that is quicker than a double tap has none.
 */
export function useFirstTaps(paceMs) {
  const last = useRef(/** @type {Record<number, number>} */ ({})).current;
  return (/** @type {number} */ seat) => {
    const now = performance.now();
    if (now - (last[seat] ?? -Infinity) < Math.min(DOUBLE_TAP_MS, paceMs)) return false;
    last[seat] = now;
    return true;
  };
}

/**
 * Seats on two sides of the device, each from left to right. They go clockwise from the first,
 * who is on the near side, in its middle if it has one.
 * @param {number[]} seats @param {number} nearCount From 1 to 3.
 */
export function twoSides([first, ...others], nearCount) {
  const left = others.splice(0, nearCount > 1 ? 1 : 0);
  const right = nearCount > 2 ? others.splice(-1) : [];
  return { near: [...left, first, ...right], far: others };
}

export const packTip = () =>
  tapOrClick(_("Tap your pack to turn a card."), _("Click your pack to turn a card."));

/** A stack of backs that is thicker for more cards. @param {{ count: number }} props */
export const Stack = ({ count }) => html`
  <span class=${classes("pack", !count && "empty")} data-pile>
    ${range(Math.min(5, Math.ceil(count / 6))).map(
      (height) =>
        html`<span style=${{ "--height": height }}><${Card} card=${null} silent /></span>`,
    )}
    <b class="count">${count}</b>
  </span>`;

/**
 * A player's name, and under it what has just happened to him.
 * @param {{ state: State, seat: number, note?: string | false, bad?: boolean }} props
 */
export const Who = ({ state, seat, note, bad }) => html`
  <div class="who">
    <span>
      <${Head} state=${state} seat=${seat} />
      <bdi>${state.players[seat]}</bdi>
    </span>
    ${note && html`<b key=${note} class=${classes("note", bad && "bad")}>${note}</b>`}
  </div>`;

/** @param {{ players: string[], held: number[] }} props */
export function HoldingsBar({ players, held }) {
  return html`<div class="holdings" role="img"
    aria-label=${players.map((name, seat) => `${name} ${cards(held[seat])}`).join(", ")}>
    ${held.map(
      (count, seat) => html`<span class="seat-${seat}" style=${{ flexGrow: count }}>
        <b>${count}</b>
      </span>`,
    )}
  </div>`;
}

/** @param {{ art: string }} props */
export const Cartoon = ({ art }) =>
  html`<svg class="cartoon" viewBox="0 0 100 100" aria-hidden="true">
    <use href="${asset("art/mummy.svg")}#${art}" />
  </svg>`;

/** @param {State} state @param {string} type */
export const eventOf = (state, type) => state.events.find((event) => event.type === type);
