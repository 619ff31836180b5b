// The scores at the table: the grid, any deal of it explained, and what is left to play.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { api, useAnswer } from "../../lib/api.js";
import { _ } from "../../lib/language.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { ScoreGrid, explainTip } from "../../parts/scores.js";
import { DealReport } from "./report.js";

/** @typedef {{ state: State<BarbuView>, text: TableText }} Props */

/**
 * At the end of a deal it has an `onward` label, and opens on that deal. Otherwise, on the grid.
 * @param {Props & { onward?: string, onClose: () => void }} props
 */
export function ScoresDialog({ state, text, onward, onClose }) {
  const last = state.view.deals.length - 1;
  const [deal, setDeal] = useState(onward ? last : null);
  useEffect(() => {
    document.querySelector("dialog .score-grid")?.scrollIntoView({ block: "end" }); // the latest deals
  }, [deal]);
  const footer =
    (onward || deal !== null) &&
    html`<div class="buttons">
      ${
        deal !== null &&
        html`<button class="to-grid" onClick=${() => setDeal(null)}><${Icon} name="grid" />${_("Scores")}</button>`
      }
      ${onward && html`<button class="primary" autofocus onClick=${onClose}>${onward}</button>`}
    </div>`;
  return html`<${Dialog} title=${onward && deal === last ? _("End of the deal") : _("Scores")}
    footer=${footer} onClose=${onClose}>
    ${
      deal === null
        ? html`<${Sheet} state=${state} text=${text} onDeal=${setDeal} />`
        : html`<${DealReport} state=${state} text=${text} index=${deal} />`
    }
  <//>`;
}

/** @param {Props & { onDeal: (index: number) => void }} props */
export function Sheet({ state, text, onDeal }) {
  const { players, view } = state;
  const goesOn = state.status === "playing";
  return html`<${ScoreGrid} players=${players} deals=${view.deals} totals=${view.scores} text=${text}
    onDeal=${onDeal} action=${_("Explain these scores")} />
  ${goesOn && html`<${ContractsLeft} state=${state} text=${text} />`}
  ${view.deals.length > 0 && html`<small>${explainTip()}</small>`}`;
}

/** @param {Props} props */
function ContractsLeft({ state: { id, view, players }, text }) {
  const { value: lists } = useAnswer(
    () => /** @type {Promise<string[][]>} */ (api("GET", `/tables/${id}/contracts`)),
    [view.deals.length, view.contract],
  );
  if (!lists?.flat().length) return null;
  return html`<section class="contracts-left">
    <h3>${_("Still to play")}</h3>
    ${lists.map(
      (names, seat) =>
        names.length > 0 &&
        html`<p>
          ${lists.length > 1 && html`<b><bdi>${players[seat]}</bdi></b>`}
          ${names.map((name) => html`<bdi class="tag">${text.contracts[name].title}</bdi>`)}
        </p>`,
    )}
  </section>`;
}
