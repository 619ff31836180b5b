// The domino layout: a row for each series, and a column for each rank.

import { html } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _ } from "../../lib/language.js";
import { RANKS, Tile, rankIndex, rankOf } from "../../parts/card.js";

/** @param {{ domino: DominoView, text: TableText }} props */
export function DominoLayout({ domino, text }) {
  const { ranks } = text;
  const last = domino.turns.findLast((turn) => "card" in turn)?.card;
  const rows = [..."SHCD"].flatMap((suit) => {
    const series = domino.series.filter((cards) => cards[0][1] === suit && cards[0] !== "XH");
    return (series.length ? series : [[]]).map((cards, copy) => ({
      suit,
      cards,
      copy,
      next: series[copy + 1],
    }));
  });
  const hasTarotKing = domino.series.some(([card]) => card === "XH");

  return html`<div class="domino" role="group" aria-label=${_("On the table")}
    style=${{ "--ranks": ranks.length, "--rows": rows.length + Number(hasTarotKing) }}>
    ${rows.map(({ suit, cards, copy, next }) =>
      ranks.map((rank) => {
        const card = cards.find((one) => rankOf(one) === rank);
        const key = `${suit} ${copy} ${rank}`;
        if (card) {
          return html`<div key=${key + card}
            class=${classes("laid", card === last && !next?.includes(card) && "latest")}>
            <${Tile} card=${card} />
          </div>`;
        }
        const absent =
          text.left_out.filter((one) => one === RANKS[rank - 2] + suit).length >= text.decks - copy;
        return html`<div key=${key}
          class=${classes("slot", absent && "absent", rank === domino.opening && !absent && "opening")}
          aria-hidden="true">
          ${rank === domino.opening && !absent && rankIndex(rank)}
        </div>`;
      }),
    )}
    ${hasTarotKing && html`<div class=${classes("laid", last === "XH" && "latest")}><${Tile} card="XH" /></div>`}
  </div>`;
}
