// The scores of a Barbu match, as far as it went.

import { html, useState } from "../../vendor/preact.js";
import { _ } from "../../lib/language.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { Ranking, ScoreChart } from "../../parts/scores.js";
import { reviewLink } from "./hint.js";
import { DealReport } from "./report.js";
import { Sheet } from "./scoresheet.js";

/** @param {{ state: State<BarbuView>, text: TableText }} props */
export function BarbuResults({ state, text }) {
  const [deal, setDeal] = useState(/** @type {number | null} */ (null));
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
    <${Sheet} state=${state} text=${text} onDeal=${setDeal} />
    <a class="button" href=${reviewLink(state, 0)}>
      <${Icon} name="search" />
      ${_("Review the deals with the coach")}
    </a>
  </section>
  ${
    deal !== null &&
    html`<${Dialog} title=${_("Scores")} onClose=${() => setDeal(null)}>
      <${DealReport} state=${state} text=${text} index=${deal} />
    <//>`
  }`;
}
