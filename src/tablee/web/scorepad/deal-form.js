// The form of one deal: a new one, a correction, or a removed one that is entered again.

import { html, useState } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Dialog, Question } from "../parts/dialog.js";
import { Segments, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { DoublesGrid } from "./doubles.js";
import { isTouched, recast, tidied, whatIsMissing, whatIsWrong } from "./drafts.js";
import { Entry } from "./entry.js";
import { isUnplayed } from "./estimate.js";
import { Placing, WhichDeal } from "./placing.js";
import { PlainPoints } from "./points.js";
import { PER_LINE, Result, ScoresInShort } from "./result.js";
import { nameOf, numberOf, titleOf } from "./words.js";

/** @typedef {import("./drafts.js").OpenDraft} OpenDraft */
/** @typedef {import("./page.js").Props & { draft: OpenDraft }} FormProps */

/** @param {FormProps} props */
export function DealForm(props) {
  const { sheet, state, evening, text, draft } = props;
  const { deal, tally, declarer } = draft;
  const [asking, setAsking] = useState("");
  const row = evening.rows.find((one) => one.id === deal);
  const wrong = whatIsWrong(draft, props);
  const n = numberOf(deal, evening);
  const close = () => (sheet.draft = null);
  const back = () => setAsking("");
  function write() {
    if (sheet.draft) sheet.enter({ ...draft, tally: tidied(tally, props) });
    close();
  }
  function remove() {
    if (sheet.draft) sheet.remove(draft);
    close();
  }

  /** @type {Record<string, unknown>} */
  const questions = {
    close: html`<${Question} text=${_("What you have entered is not written down.")}
      no=${_("Carry on")} yes=${_("Discard it")} onNo=${back} onYes=${close} />`,
    remove: html`<${Question} text=${_("Remove deal {n} from the sheet?", { n })}
      no=${_("Keep it")} yes=${_("Remove it")} onNo=${back} onYes=${remove} />`,
  };
  const footer = html`<div class="submit">
    <div role="status" style=${{ "--lines": Math.ceil(state.players.length / PER_LINE) }}>
      ${
        wrong
          ? html`<p class="lacking">${wrong}</p>`
          : html`<${ScoresInShort} state=${state} tally=${tally} declarer=${declarer} />`
      }
    </div>
    <div class="buttons">
      ${
        row &&
        !row.gap &&
        html`<button class="danger" onClick=${() => setAsking("remove")}>
          <${Icon} name="trash" />${_("Remove")}
        </button>`
      }
      <button class="primary" disabled=${Boolean(wrong)} onClick=${write}>
        <${Icon} name="check" />${_("Write it down")}
      </button>
    </div>
  </div>`;
  const title = deal ? nameOf({ id: deal, tally }, evening, text) : titleOf(tally, text);
  const isStale = draft.stamp !== undefined && row?.stamp !== draft.stamp;
  const problem =
    draft.problem || (isStale && _("This deal has changed on the sheet since you opened it."));

  return html`<${Dialog} title=${title} firm tall footer=${questions[asking] ?? footer}
    onClose=${() => (isTouched(draft) ? setAsking("close") : close())}>
    ${problem && html`<p class="notice">${problem}</p>`}
    <${deal ? Placing : WhichDeal} ...${props} />
    ${(!tally.contract || text.contracts[tally.contract]) && html`<${Answers} ...${props} />`}
    ${!tally.points && !whatIsMissing(draft, props) && html`<${Result} ...${props} deal=${draft} />`}
  <//>`;
}

/** What happened in the deal. @param {FormProps} props */
function Answers(props) {
  const { sheet, state, text, draft } = props;
  const { tally } = draft;
  const contract = text.contracts[tally.contract];
  const tariff = state.tariffs[tally.contract];
  /** @param {Partial<Tally>} changes */
  const change = (changes) => (sheet.draft = { ...draft, tally: { ...tally, ...changes } });
  /** @param {string} way */
  const enterAs = (way) => (sheet.draft = recast(draft, tally.contract, way === "points", props));
  // Beside plain points, a double changes only what is still owed.
  const asksDoubles = tally.points ? state.owed.length > 0 : Boolean(tariff?.per_double);

  return html`
    ${
      contract
        ? html`<div class="ways">
          <${Segments} label=${_("How to enter it")} value=${tally.points ? "points" : "counts"}
            choices=${{ counts: _("Count"), points: _("Plain points") }} onChange=${enterAs} />
        </div>`
        : html`<${TextField} label=${_("Title")} value=${tally.title ?? ""}
          onChange=${(/** @type {string} */ title) => change({ title })} />`
    }
    ${asksDoubles && html`<${DoublesGrid} ...${props} onChange=${change} />`}
    ${
      tally.points
        ? html`<${PlainPoints} key=${tally.contract} points=${tally.points} players=${state.players}
          contract=${contract} onChange=${change} />`
        : !isUnplayed(tally, tariff) &&
          html`<${Entry} key=${[tally.contract, draft.also?.deal].join()} tally=${tally} contract=${contract}
            players=${state.players} onChange=${change} />`
    }`;
}
