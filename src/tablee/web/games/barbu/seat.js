// A player at the table: who he is, what he holds and has taken, and how his game is going.

import { html } from "../../vendor/preact.js";
import { classes, range } from "../../lib/hooks.js";
import { _, cards, ngettext, number, ordinal, points, signed } from "../../lib/language.js";
import { Suit, Tile, suitName } from "../../parts/card.js";
import { toneOf } from "../../parts/scores.js";
import { Head } from "../../table/reactions.js";
import { stakeBetween } from "./doubles.js";

const MOST_TILES = 5;

/** @typedef {{ view: BarbuView, text: TableText, seat: number }} SeatFacts */

/** @param {{ scene: Scene<BarbuView>, text: TableText, seat: number, connected: number[] }} props */
export function Seat({ scene: { state, taker }, text, seat, connected }) {
  const { view } = state;
  const { person, bot } = state.seats[seat];
  const passed =
    view.domino?.turns.findLast((turn) => turn.seat === seat)?.type === "passed" &&
    view.to_act !== seat;
  const away = person && !bot && !state.slow && !connected.includes(seat);
  const stake = stakeBetween(view.doubles, seat, state.seat);
  const facts = { view, text, seat };
  return html`<div
    class=${classes("seat", view.to_act === seat && "acting", taker === seat && "taking", away && "away")}>
    <${Backs} key=${view.deals.length} count=${view.hand_sizes[seat]} />
    <div class="plate">
      <${Head} state=${state} seat=${seat} />
      <span class="figures"><${Progress} ...${facts} /><${Total} ...${facts} /></span>
      <bdi class="name">${state.players[seat]}</bdi>
    </div>
    <div class="asides">
      ${stake && !away && html`<span class="stake">${stake}</span>`}
      ${(passed || away) && html`<span class="bubble">${away ? _("away") : _("pass")}</span>`}
      <${Haul} ...${facts} most=${MOST_TILES} />
    </div>
  </div>`;
}

/** @param {{ count: number }} props */
const Backs = ({
  count,
}) => html`<span class="backs" aria-hidden="true" style=${{ "--count": count }}>
  ${range(count).map((place) => html`<i key=${place} style=${{ "--place": place }}></i>`)}
</span>`;

/**
 * The points taken in this deal; or in domino, the cards left and then the place.
 * @param {SeatFacts} props
 */
function Progress({ view, text, seat }) {
  const taken = view.points[seat];
  const place = (view.domino?.finished.indexOf(seat) ?? -1) + 1;
  const tone = toneOf(taken, text);
  if (place) return html`<span class="taken ${tone}">${ordinal(place)}</span>`;
  if (!view.domino && !taken) return null;
  const left = view.hand_sizes[seat];
  const [figure, words] = view.domino ? [left, cards(left)] : [signed(taken), points(taken)];
  return html`<span key=${taken} class=${classes("taken", tone, view.domino && "cards-left")}>
    <span aria-hidden="true">${figure}</span><span class="unseen">${words}</span>
  </span>`;
}

/** @param {Omit<SeatFacts, "text">} props */
export const Total = ({ view, seat }) =>
  html`<span class="so-far"><span>${_("total")} </span>${number(view.scores[seat])}</span>`;

/**
 * A player's tricks, and the cards in them that count. Past the `most` tiles, only their number is given.
 * @param {SeatFacts & { most?: number }} props
 */
export function Haul({ view, text, seat, most = Infinity }) {
  const tricks = view.tricks?.taken.filter((trick) => trick.seat === seat) ?? [];
  if (!view.contract || !tricks.length) return null;
  const { named_cards: named, named_suits: suits } = text.contracts[view.contract];
  const taken = tricks.flatMap((trick) => trick.cards);
  const tiles = taken.filter((card) => named.includes(card));
  /** @param {string} suit */
  function ofSuit(suit) {
    const count = taken.filter((card) => card[1] === suit).length;
    const label = _("{suit}: {cards}", { suit: suitName(suit), cards: cards(count) });
    return (
      count > 0 && html`<b role="img" aria-label=${label}><${Suit} suit=${suit} />${count}</b>`
    );
  }
  return html`<span class="haul">
    <b class="won-tricks" role="img" aria-label=${ngettext("{n} trick", "{n} tricks", tricks.length)}>
      <i></i>${tricks.length}
    </b>
    ${suits.map(ofSuit)}
    ${tiles.slice(0, most).map((card) => html`<${Tile} card=${card} />`)}
    ${tiles.length > most && html`<b>+${tiles.length - most}</b>`}
  </span>`;
}
