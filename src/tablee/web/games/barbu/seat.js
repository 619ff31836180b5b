// A player at the table: who he is, and how his deal is going.

import { html } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _, cards, number, ordinal, points } from "../../lib/language.js";
import { Avatar } from "../../parts/icon.js";
import { toneOf } from "../../parts/scores.js";
import { stakeBetween } from "./doubles.js";

const MOST_LETTERS = 14;

/** For a sentence that has little room. His seat lights up meanwhile. @param {string} name */
export function brief(name) {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 3).join("")}…` : name;
}

/** @param {{ scene: Scene<BarbuView>, text: TableText, seat: number, connected: number[] }} props */
export function Seat({ scene: { state, taker }, text, seat, connected }) {
  const { view } = state;
  const { person, bot } = state.seats[seat];
  const passed =
    view.domino?.turns.findLast((turn) => turn.seat === seat)?.type === "passed" &&
    view.to_act !== seat;
  const away = person && !bot && !connected.includes(seat);
  const stake = stakeBetween(view.doubles, seat, state.seat);
  return html`<div
    class=${classes("seat", view.to_act === seat && "acting", taker === seat && "taking", away && "away")}>
    <${Avatar} seat=${seat} players=${state.players} bot=${bot} />
    <span class="figures">
      <${Progress} view=${view} text=${text} seat=${seat} />
      ${stake && html`<span class="stake">${stake}</span>`}
    </span>
    <bdi class="name">${state.players[seat]}</bdi>
    ${(passed || away) && html`<span class="bubble">${away ? _("away") : _("pass")}</span>`}
  </div>`;
}

/**
 * The points taken; or in domino, the cards left and then the place.
 * @param {{ view: BarbuView, text: TableText, seat: number }} props
 */
function Progress({ view, text, seat }) {
  const taken = view.points[seat];
  const place = (view.domino?.finished.indexOf(seat) ?? -1) + 1;
  const tone = toneOf(taken, text);
  if (place) return html`<span class="taken ${tone}">${ordinal(place)}</span>`;
  const left = view.hand_sizes[seat];
  const [figure, words] = view.domino ? [left, cards(left)] : [taken, points(taken)];
  return html`<span key=${taken} class=${classes("taken", tone, view.domino && "cards-left")}>
    <span aria-hidden="true">${number(figure)}</span><span class="unseen">${words}</span>
  </span>`;
}
