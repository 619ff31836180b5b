// The hands round the table, as a bridge column prints them, with the trick in the middle.

import { html } from "../vendor/preact.js";
import { DominoLayout } from "../games/barbu/domino.js";
import { doublesInShort } from "../games/barbu/doubles.js";
import { Named } from "../games/barbu/naming.js";
import { classes, clockwise } from "../lib/hooks.js";
import { _, listed, ngettext, number } from "../lib/language.js";
import { Suit, Tile, cardName, rankIndex, rankName, rankOf, suitName } from "../parts/card.js";

export const SUITS = [..."SHDC"];

/** A suit's cards, the highest first. @param {string[]} cards @param {string} suit */
export const holding = (cards, suit) =>
  cards
    .filter((card) => card[1] === suit)
    .sort((a, b) => rankOf(b) - rankOf(a) || b.localeCompare(a));

/** @param {string} card */
export const indexOf = (card) => rankIndex(rankOf(card)) + (card === "XH" ? "*" : "");

/** A card within a line of text, which its container must name. @param {{ card: string }} props */
export const Label = ({ card }) =>
  html`<span class="card-label" aria-hidden="true">${indexOf(card)}<${Suit} suit=${card[1]} /></span>`;

/**
 * A seat's row and column in a grid of three columns. Place 0 is at the bottom, and 1 on its left.
 * @param {number} place @param {number} count
 */
function cellOf(place, count) {
  const aSide = Math.floor((count - 1) / 2);
  if (place === 0) return `${aSide + 2} / 2`;
  if (place <= aSide) return `${aSide + 2 - place} / 1`;
  return place >= count - aSide ? `${aSide + 2 - (count - place)} / 3` : "1 / 2";
}

/**
 * With `isDealt`, the diagram shows the hands as they were dealt, and the deal's result.
 * @param {{ shown: import("./asking.js").Shown, at: number, text: TableText, bottom: number,
 *   isDealt?: boolean, onMove?: ((move: Move) => void) | null }} props
 */
export function Diagram({ shown: { position, course }, at, text, bottom, isDealt, onMove }) {
  const { players } = position;
  const moment = course.moments[at];
  const terms = isDealt ? course.moments[course.moments.length - 1] : moment;
  const { contract, trumps, opening, doubles, to_act } = terms;
  const tally =
    to_act === null ? (course.report?.seats.map((one) => one.score) ?? []) : terms.points;
  const seats = clockwise(bottom, players.length);
  const row =
    course.rows.find((one) => one.turns.some((turn) => turn.index >= at)) ?? course.rows.at(-1);
  const trickNumber =
    (row?.number ?? 0) + Number(to_act !== null && !moment.played && !moment.trick?.cards.length);

  return html`<div class="diagram">
    <div class="round-table" style=${{ "--a-side": Math.floor((players.length - 1) / 2) }}>
      <p class="corner">
        <b><bdi>${contract ? text.contracts[contract].title : _("No contract yet")}</bdi></b>
        <span>${_("Declarer: {name}", { name: players[course.later_deal.declarer ?? 0] })}</span>
      </p>
      <p class="corner"><${Named} trumps=${trumps} opening=${opening} /></p>
      ${seats.map(
        (seat, place) => html`<${Hand} name=${players[seat]} seat=${seat} moment=${moment}
          tally=${tally[seat]} isActing=${!isDealt && seat === moment.to_act} onMove=${onMove}
          cell=${cellOf(place, seats.length)} />`,
      )}
      ${!isDealt && moment.trick && html`<${Trick} moment=${moment} seats=${seats} players=${players} number=${trickNumber} />`}
    </div>
    ${!isDealt && moment.domino && html`<${Series} domino=${moment.domino} text=${text} />`}
    ${doubles.length > 0 && html`<p class="doubles-made">${doublesInShort(doubles, players)}</p>`}
  </div>`;
}

/**
 * A tap on a legal card is a short cut: the list of moves has a full-sized button for each.
 * @param {{ name: string, seat: number, moment: Moment, tally: number, isActing: boolean,
 *   cell: string, onMove?: ((move: Move) => void) | null }} props
 */
function Hand({ name, seat, moment, tally, isActing, cell, onMove }) {
  const cards = moment.hands[seat];
  const hidden = moment.hand_sizes[seat] - cards.length;
  /** @param {string} card */
  function drawn(card) {
    const legal = isActing && moment.legal.find((one) => one.move.card === card);
    const isPlayed = isActing && moment.played?.move.card === card;
    return html`<span data-card=${card} class=${classes(legal && "legal", isPlayed && "was-played")}
      onClick=${legal && onMove ? () => onMove(legal.move) : null}>${indexOf(card)}</span>`;
  }
  /** @param {string} suit */
  const inWords = (suit) =>
    holding(cards, suit).map((card) => (card === "XH" ? cardName(card) : rankName(rankOf(card))));
  return html`<div class=${classes("open-hand", isActing && "acting")} style=${{ gridArea: cell }}
    role="group" aria-label=${_("Hand of {name}", { name })}>
    <p><bdi>${name}</bdi><span>${number(tally)}<span class="unseen"> ${ngettext("point", "points", tally)}</span></span></p>
    ${
      (cards.length > 0 || !hidden) &&
      html`<ul>
        ${SUITS.map(
          (suit) => html`<li>
            <span class="unseen">${suitName(suit)}: ${inWords(suit).join(", ") || _("none")}</span>
            <${Suit} suit=${suit} />
            <span class="ranks" aria-hidden="true" style=${{ "--letters": holding(cards, suit).map(indexOf).join("").length || 1 }}>${holding(cards, suit).map(drawn)}</span>
          </li>`,
        )}
      </ul>`
    }
    ${hidden > 0 && html`<small>${ngettext("{n} hidden card", "{n} hidden cards", hidden)}</small>`}
  </div>`;
}

/**
 * The trick includes the card that is about to be played, so that each trick is seen whole.
 * @param {{ moment: Moment, seats: number[], players: string[], number: number }} props
 */
function Trick({ moment: { trick, played }, seats, players, number }) {
  if (!trick) return null;
  const cards = [...trick.cards, ...(played?.move.card ? [played.move.card] : [])];
  const order = clockwise(trick.leader, seats.length);
  const said = cards.map((card, place) => `${players[order[place]]}, ${cardName(card)}`);
  return html`<div class="trick-spots" aria-hidden="true">
    ${seats.map((seat, place) => {
      const turn = order.indexOf(seat);
      return html`<span style=${{ gridArea: cellOf(place, seats.length) }}
        class=${classes("spot", turn === 0 && "led", played && turn === trick.cards.length && "was-played")}>
        ${cards[turn] && html`<${Tile} key=${cards[turn]} card=${cards[turn]} />`}
      </span>`;
    })}
  </div>
  <p class="corner of-trick">
    <b>${_("Trick {n}", { n: number })}</b>
    <span>${_("Led by {name}", { name: players[trick.leader] })}</span>
    <span class="unseen">${said.join("; ")}</span>
  </p>`;
}

/** @param {{ domino: DominoView, text: TableText }} props */
function Series({ domino, text }) {
  const spans = domino.series.map((cards) =>
    cards.length > 1
      ? _("from the {low} to the {high}", {
          low: cardName(cards[0]),
          high: cardName(cards[cards.length - 1]),
        })
      : cardName(cards[0]),
  );
  return html`<p class="unseen">${_("On the table")}: ${listed(spans) || _("none")}</p>
    <div class="domino-room" aria-hidden="true"><${DominoLayout} domino=${domino} text=${text} /></div>`;
}
