// A playing card. Its pictures and its indexes are those of `art/cards.svg`, which is in the page.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";

const STAR = "M20 41l4 10h11l-8.5 7 3 11-9.5-6.5-9.5 6.5 3-11L5 51h11z";
export const RANKS = "23456789TJQKA";
/** @type {Record<string, string>} */
const SHAPES = { C: "#club", D: "#diamond", H: "#heart", S: "#spade" };

/**
 * The traditional patterns: the heights of the pips in each side column, and in the middle one,
 * from -1 at the top to 1 at the bottom.
 * @type {Record<string, [sides: number[], middle: number[]]>}
 */
// prettier-ignore
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-1 / 2]],
  8: [[-1, 0, 1], [-1 / 2, 1 / 2]],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  T: [[-1, -1 / 3, 1 / 3, 1], [-2 / 3, 2 / 3]],
  A: [[], [0]],
};

/** From 2 to 14. @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0].replace("X", "K")) + 2;

/** @param {number} rank */
export const rankIndex = (rank) => (rank > 10 ? _("JQKA")[rank - 11] : String(rank));

/** @param {number} rank */
export const rankName = (rank) =>
  [_("jack"), _("queen"), _("king"), _("ace")][rank - 11] ?? String(rank);

/** @param {string} suit */
export const suitName = (suit) =>
  ({ C: _("clubs"), D: _("diamonds"), H: _("hearts"), S: _("spades") })[suit];

/** @param {string | null} card */
export function cardName(card) {
  if (!card) return _("face-down card");
  if (card === "XH") return _("tarot king");
  return _("{rank} of {suit}", { rank: rankName(rankOf(card)), suit: suitName(card[1]) });
}

/**
 * Draws a suit's sign. A negative `size` turns it upside down.
 * @param {string} suit @param {number} x @param {number} y @param {number} size
 */
const sign = (suit, x, y, size) =>
  html`<use href=${SHAPES[suit]} transform="translate(${x} ${y})scale(${size / 100})" />`;

/** @param {string} card @param {string} [transform] */
const index = (card, transform) =>
  html`<use class="index" href="#index-${rankIndex(rankOf(card))}" transform=${transform} />`;

/**
 * As on a real card: small indexes in two corners, and the pips or the portrait in the middle.
 * @param {string} card
 */
function wholeFace(card) {
  const [rank, suit] = card;
  const corner = html`${index(card, "translate(5.6 6.5)scale(.6)")}${sign(suit, 11.6, 32, 11)}`;
  const corners = html`${corner}<g transform="rotate(180 50 70)">${corner}</g>`;
  if (!PIPS[rank]) {
    return html`${corners}<rect class="frame" x="21.5" y="16" width="57" height="108" rx="5" />
    <use href="#court-${card}" x="21" y="29.7" width="58" height="94.3" />`;
  }
  const [sides, middle] = PIPS[rank];
  const size = rank === "A" ? 54 : sides.length > 3 ? 22 : 24;
  /** @param {number} x @param {number[]} heights */
  const pips = (x, heights) =>
    heights.map((at) => sign(suit, x, 70 + 42 * at, at > 0 ? -size : size));
  return html`${corners}<g class="pips">${pips(33, sides)}${pips(50, middle)}${pips(67, sides)}</g>`;
}

/**
 * The face of a card of which only a strip shows. It has no pips to count, since some would be hidden.
 * @param {string} card @param {boolean} [twoWay]
 */
function boldFace(card, twoWay) {
  const [rank, suit] = card;
  const corner = html`${index(card, "translate(9.5 7.5)scale(1.05)")}
  ${twoWay && "69".includes(rank) && html`<path class="index" d="M12 42h16" />`}
  ${card === "XH" ? html`<path d=${STAR} />` : sign(suit, 20, twoWay ? 57 : 55, twoWay ? 22 : 27)}`;
  return html`${corner}${twoWay && html`<g transform="rotate(180 20 70)">${corner}</g>`}
  ${
    PIPS[rank]
      ? sign(suit, 67, twoWay ? 70 : 105, 50)
      : html`<use href="#court-${card}" x="33" y="30" width="64" height="104" />`
  }`;
}

/** Whether large cards and text are on, by Tablée's setting or the browser's. */
export const isLarge = () => document.documentElement.classList.contains("large");

/**
 * Face down if `card` is null. A `silent` card is left to its container to name. A `bold` one has
 * a large index, for where it is small or overlapped, and a `twoWay` one faces across the table too.
 * @param {{ card: string | null, silent?: boolean, bold?: boolean, twoWay?: boolean }} props
 */
export function Card({ card, silent, bold, twoWay }) {
  const label = silent ? { "aria-hidden": true } : { role: "img", "aria-label": cardName(card) };
  if (!card) {
    return html`<svg class="card" viewBox="0 0 100 140" ...${label}><use href="#back" /></svg>`;
  }
  const isBold = bold || isLarge() || card === "XH";
  return html`<svg class="card suit-${card[1]} ${isBold ? "bold" : ""}" viewBox="0 0 100 140" ...${label}>
    <rect class=${card === "XH" ? "face tarot" : "face"} x=".5" y=".5" width="99" height="139" rx="8" />
    ${isBold ? boldFace(card, twoWay) : wholeFace(card)}
  </svg>`;
}

/** A suit's sign, which its container must name. @param {{ suit: string }} props */
export const Suit = ({ suit }) => html`
  <svg class="suit suit-${suit}" viewBox="0 0 100 100" aria-hidden="true">
    <use href="#suit-${suit}" />
  </svg>`;

/** A card cut down to its index, for where there is little room. @param {{ card: string }} props */
export const Tile = ({ card }) => html`
  <span class="tile suit-${card[1]} ${card === "XH" ? "tarot" : ""}" role="img"
    aria-label=${cardName(card)}>
    <svg viewBox="-5.5 -1 30 30">${index(card)}</svg>
    ${card === "XH" ? html`<svg viewBox="4 39 32 32"><path d=${STAR} /></svg>` : html`<${Suit} suit=${card[1]} />`}
  </span>`;

/** A few cards spread as a picture. @param {{ cards: (string | null)[] }} props */
export const Fan = ({ cards }) => html`
  <span class="fan" aria-hidden="true">
    ${cards.map(
      (card, place) =>
        html`<span style=${{ "--place": place - (cards.length - 1) / 2 }}>
          <${Card} card=${card} silent bold />
        </span>`,
    )}
  </span>`;
