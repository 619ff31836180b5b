// The results of a game that was begun from a training page.

import { html, useEffect } from "../vendor/preact.js";
import { DealReport } from "../games/barbu/report.js";
import { BarbuResults } from "../games/barbu/results.js";
import { linkTo } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { Comparison } from "./comparison.js";
import { noteLearnt } from "./frame.js";

/** @param {{ state: State<BarbuView> & { origin: TableOrigin, seat: number }, text: TableText }} props */
export function Afterwards({ state, text }) {
  const { id, seat, origin, standings } = state;
  const isGuided = origin.kind === "guided";
  useEffect(() => {
    if (isGuided) noteLearnt("guided");
  }, []);
  if (isGuided) {
    return html`<section class="panel stack">
      <p>
        ${_("That is all there is to it. A whole match has more deals, each with its own contract, and the scores add up.")}
      </p>
      <a class="button primary" href=${linkTo("/learn")}><${Icon} name="book" />${_("On to the lessons")}</a>
    </section>
    <${BarbuResults} state=${state} text=${text} />`;
  }
  return html`<${Comparison} id=${id} seat=${seat} score=${standings[seat]} origin=${origin}
    text=${text} />
  <section class="panel stack"><${DealReport} state=${state} text=${text} index=${0} /></section>
  <a class="button" href=${linkTo("/training")}><${Icon} name="target" />${_("Barbu training")}</a>`;
}
