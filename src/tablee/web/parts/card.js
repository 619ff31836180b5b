// A playing card. The left strip holds only the index, so that cards can overlap.
// Its pictures are those of `art/cards.svg`, which is part of the page.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";

const STAR = "M20 39l4 10h11l-8.5 7 3 11-9.5-6.5-9.5 6.5 3-11L5 49h11z";
export const RANKS = "23456789TJQKA";

/** Pips on a grid of three columns (0 to 2) and seven rows (0 to 6). @type {Record<string, string>} */
const PIPS = {
  2: "11 15",
  3: "10 13 16",
  4: "01 21 05 25",
  5: "00 20 13 06 26",
  6: "00 20 03 23 06 26",
  7: "00 20 03 23 06 26 1½",
  8: "00 20 02 22 04 24 06 26",
  9: "00 20 02 22 04 24 06 26 13",
  T: "00 20 02 22 04 24 06 26 11 15",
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

/** @param {{ suit: string, x: number, y: number, size: number }} centre */
const Pip = ({ suit, x, y, size }) =>
  html`<use href="#suit-${suit}" x=${x - size / 2} y=${y - size / 2} width=${size} height=${size} />`;

/** @param {string} card */
function picture(card) {
  const [rank, suit] = card;
  if (rank === "A") return html`<${Pip} suit=${suit} x=${62} y=${94} size=${62} />`;
  if (!PIPS[rank]) return html`<use href="#court-${card}" x="33" y="30" width="64" height="104" />`;
  const size = rank < "5" ? 26 : rank < "8" ? 21 : 18;
  return PIPS[rank].split(" ").map(([column, row]) => {
    const y = 50 + 12 * (row === "½" ? 1.5 : Number(row));
    return html`<${Pip} suit=${suit} x=${48 + 17 * Number(column)} y=${y} size=${size} />`;
  });
}

/** A card's corner index. The tarot king's has a star, to tell it from the king of hearts. @param {string} card */
const indexOf = (card) => rankIndex(rankOf(card)) + (card === "XH" ? "*" : "");

/** @param {{ card: string, underlined?: boolean }} props */
function Index({ card, underlined }) {
  const index = indexOf(card);
  const narrowed = index.length > 1 ? { textLength: 34, lengthAdjust: "spacingAndGlyphs" } : {};
  return html`<text x="20" y="34" ...${narrowed}>${index}</text>
  ${underlined && html`<path class="underline" d="M10 38h20" />`}
  ${
    card === "XH"
      ? html`<path d=${STAR} />`
      : html`<${Pip} suit=${card[1]} x=${20} y=${underlined ? 55 : 53} size=${27} />`
  }`;
}

/**
 * Face down if `card` is null. A `silent` card is left to its container to name.
 * A `twoWay` one can be read from across the table too.
 * @param {{ card: string | null, silent?: boolean, twoWay?: boolean }} props
 */
export function Card({ card, silent, twoWay }) {
  const label = silent ? { "aria-hidden": true } : { role: "img", "aria-label": cardName(card) };
  if (!card) {
    return html`<svg class="card" viewBox="0 0 100 140" ...${label}><use href="#back" /></svg>`;
  }
  const index = html`<${Index} card=${card} underlined=${twoWay && "69".includes(card[0])} />`;
  return html`<svg class="card suit-${card[1]}" viewBox="0 0 100 140" ...${label}>
    <rect class=${card === "XH" ? "face tarot" : "face"} x=".5" y=".5" width="99" height="139" rx="8" />
    ${index}
    ${twoWay && html`<g transform="rotate(180 20 70)">${index}</g>`}
    ${picture(card)}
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
    <b>${indexOf(card)}</b>
    <svg viewBox="0 0 100 100"><use href="#suit-${card[1]}" /></svg>
  </span>`;

/** A few cards spread as a picture. @param {{ cards: (string | null)[] }} props */
export const Fan = ({ cards }) => html`
  <span class="fan" aria-hidden="true">
    ${cards.map(
      (card, place) =>
        html`<span style=${{ "--place": place - (cards.length - 1) / 2 }}>
          <${Card} card=${card} silent />
        </span>`,
    )}
  </span>`;
