// A score sheet: kept on one phone, and followed on the others.

import { html, useEffect, useMemo } from "../vendor/preact.js";
import { useWakeLock } from "../lib/alerts.js";
import { describeTable, useAnswer } from "../lib/api.js";
import { useChanges } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Ranking, ScoreChart, ScoreGrid, winnersLine } from "../parts/scores.js";
import { Loading, Shell } from "../parts/shell.js";
import { useSeatLink } from "../table/opening.js";
import { SheetClient } from "./client.js";
import { DealForm, NextDeal } from "./next-deal.js";
import { Actions, Undo } from "./actions.js";
import { Notices } from "./notices.js";

/** @typedef {import("./next-deal.js").Props} Props */

/** @param {{ name: string }} props */
export function Page({ name: id }) {
  const sheet = useMemo(() => new SheetClient(id), []);
  useChanges(sheet);
  useWakeLock();
  useSeatLink(id, () => sheet.sync());
  useEffect(() => sheet.follow(), []);
  const { state, draft } = sheet;
  const { value: text } = useAnswer(
    () => state && describeTable("barbu", state.players.length, state.rules),
    [Boolean(state)],
  );
  const banner = !sheet.online && html`<p class="offline" role="alert">${_("Reconnecting…")}</p>`;
  if (!state || !text) return html`<${Loading} error=${sheet.failure} />${banner}`;

  const props = { sheet, state, text };
  const scores = { players: state.players, deals: state.deals, totals: state.scores, text };
  const settled = !sheet.outbox.length;
  /** @param {number} index */
  const correct = (index) =>
    (sheet.draft = { revision: state.revision, index, tally: state.entered[index].tally });

  return html`<${Shell} title=${_("Scorepad")} wide>
    <div class="row">
      <h1 class="grow">
        ${state.winners.length ? winnersLine(state.winners.map((seat) => state.players[seat])) : _("Scorepad")}
      </h1>
      ${!state.writable && html`<span class="tag house">${_("Following")}</span>`}
    </div>
    <${Notices} ...${props} />
    <div class="columns sheet">
      <div class="stack">
        ${!state.over && html`<${NextDeal} ...${props} />`}
        ${
          state.deals.length > 0 &&
          html`<section class="panel stack">
            <${ScoreGrid} ...${scores} declarers=${state.entered.map((deal) => deal.declarer)}
              onDeal=${state.writable && settled ? correct : undefined} />
            ${
              state.writable &&
              html`<div class="row on-screen">
                <small class="grow">${_("Tap a deal to correct or remove it.")}</small>
                <${Undo} ...${props} />
              </div>`
            }
          </section>`
        }
      </div>
      <div class="stack">
        ${
          state.deals.length > 0 &&
          html`<section class="panel"><${Ranking} ...${scores} /></section>
          <section class="panel"><${ScoreChart} ...${scores} /></section>`
        }
        <${Actions} ...${props} />
      </div>
    </div>
    ${draft && state.writable && html`<${DealForm} ...${props} draft=${draft} />`}
  <//>${banner}`;
}
