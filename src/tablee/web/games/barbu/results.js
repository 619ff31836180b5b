// The scores of a Barbu match, as far as it went.

import { html } from "../../vendor/preact.js";
import { _ } from "../../lib/language.js";
import { Icon } from "../../parts/icon.js";
import { Ranking, ScoreChart, ScoreGrid } from "../../parts/scores.js";
import { reviewLink } from "./hint.js";

/** @param {{ state: State<BarbuView>, text: TableText }} props */
export function BarbuResults({ state, text }) {
  if (!state.view.deals.length) return null;
  const scores = {
    players: state.players,
    deals: state.view.deals,
    totals: state.view.scores,
    text,
  };
  return html`<div class="columns">
    <section class="panel"><${Ranking} ...${scores} /></section>
    <section class="panel"><${ScoreChart} ...${scores} /></section>
  </div>
  <section class="panel stack">
    <${ScoreGrid} ...${scores} />
    <a class="button" href=${reviewLink(state, 0)}>
      <${Icon} name="search" />
      ${_("Review the deals with the coach")}
    </a>
  </section>`;
}
