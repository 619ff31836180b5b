// Other names or rules for a sheet that has begun. Their effect is seen before they apply.

import { html, useState } from "../vendor/preact.js";
import { entryFor, fillForm, useRulesForm } from "../form/draft.js";
import { RulesPicker } from "../form/rules-picker.js";
import { describeGame, useAnswer } from "../lib/api.js";
import { _, listed, ngettext, number } from "../lib/language.js";
import { Dialog, Question } from "../parts/dialog.js";
import { TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/shell.js";
import { load, save } from "../storage/things.js";
import { Evening } from "./evening.js";
import { leadersOf } from "./scores.js";
import { nameOf } from "./words.js";

/** @typedef {import("./page.js").Props} Props */
/** @typedef {import("../form/draft.js").Entry} Entry */
/** @typedef {{ players?: string[], entry?: Entry }} Wanted Only what the user has touched. */

/** Whether a change was being made when the page was left. @param {string} id */
export const hasChangeBegun = (id) => load(`change:${id}`, null) !== null;

/** @param {Props & { onClose: () => void }} props */
export function ChangeDialog(props) {
  const { sheet, state, onClose } = props;
  const key = `change:${state.id}`;
  const [wanted, setWanted] = useState(() => load(key, /** @type {Wanted} */ ({})));
  const [step, setStep] = useState("form");
  const { value: game, error } = useAnswer(() => describeGame("barbu"), []);
  const isTouched = Boolean(wanted.players || wanted.entry);
  const waits = sheet.outbox.length > 0;
  const effect = useAnswer(
    () => (game && step === "effect" && !waits ? previewOf(wanted, game, props) : null),
    [step, wanted, state.revision, waits],
  );
  const seen = step === "effect" && !effect.pending && !effect.error ? effect.value : null;

  /** @param {Wanted} changes */
  function want(changes) {
    save(key, { ...wanted, ...changes });
    setWanted({ ...wanted, ...changes });
  }
  function close() {
    save(key, null);
    onClose();
  }
  const back = () => setStep("form");
  function apply() {
    if (!seen) return;
    sheet.change(seen.changes, seen.after);
    close();
  }

  /** @type {Record<string, unknown>} */
  const footers = {
    form: html`<button class="primary" disabled=${!isTouched || !game} onClick=${() => setStep("effect")}>
      ${_("See the effect")}
    </button>`,
    effect: html`<div class="buttons">
      <button onClick=${back}>${_("Go back")}</button>
      <button class="primary" disabled=${!seen} onClick=${apply}><${Icon} name="check" />${_("Apply")}</button>
    </div>`,
    closing: html`<${Question} text=${_("These changes are not applied.")} no=${_("Carry on")}
      yes=${_("Discard them")} onNo=${back} onYes=${close} />`,
  };
  const players = wanted.players ?? state.players;
  /** @param {number} seat */
  const rename = (seat) => (/** @type {string} */ name) =>
    want({ players: players.map((old, other) => (other === seat ? name : old)) });
  const form = html`<div class="names">
      ${players.map(
        (name, seat) =>
          html`<${TextField} label=${_("Player {n}", { n: seat + 1 })} value=${name} onChange=${rename(seat)} />`,
      )}
    </div>
    <h3>${_("Rules")}</h3>
    ${
      game
        ? html`<${Rules} game=${game} state=${state} entry=${wanted.entry} onChange=${want} />`
        : html`<${Pending} error=${error} />`
    }`;
  const delay = waits
    ? _("Entries are still waiting to be saved. They must go first.")
    : (!effect.pending && effect.error?.message) || _("Loading…");
  const outcome = seen
    ? html`<${Effect} ...${props} after=${seen.after} newText=${seen.text} />`
    : html`<p class="notice" role="status">${delay}</p>`;

  return html`<${Dialog} title=${_("Names and rules")} firm tall footer=${footers[step]}
    onClose=${() => (isTouched ? setStep("closing") : close())}>
    ${step === "effect" ? outcome : form}
  <//>`;
}

/** @param {Wanted} wanted @param {GameText} game @param {Props} props */
async function previewOf({ players, entry }, game, { sheet, state, text }) {
  const form = entry && (await fillForm(game, entry));
  const names = players?.map((name, seat) => name.trim() || state.players[seat]);
  const changes = { players: names, rules: form?.draft.rules };
  return { changes, after: await sheet.preview(changes), text: form?.table ?? text };
}

/** @param {{ game: GameText, state: SheetState, entry?: Entry, onChange: (wanted: Wanted) => void }} props */
function Rules({ game, state, entry, onChange }) {
  const seats = state.players.length;
  /**
   * A preset may be made for another number of players, but this sheet keeps its own.
   * @param {Entry} next
   */
  function set(next) {
    const changes = next.changes.map((one) => (one.action === "start" ? { ...one, seats } : one));
    onChange({ entry: { ...next, changes } });
  }
  const editor = useRulesForm(game, entry ?? entryFor({ seats, rules: state.rules }), set);
  return html`<${RulesPicker} editor=${editor} withLength=${false} />`;
}

/** @param {Props & { after: SheetState, newText: TableText }} props */
function Effect({ state, evening, text, after, newText }) {
  const { deals } = evening;
  const then = new Evening(after, []);
  const rescored = deals.filter(
    (deal, index) => `${deal.scores}` !== `${then.deals[index]?.scores}`,
  );
  const frozen = deals.filter(
    (deal, index) => !deal.tally.points && then.deals[index]?.tally.points,
  );
  const hasPlain = deals.some((deal) => deal.tally.points);
  /** @param {SheetState} sheet @param {TableText} words */
  const ahead = (sheet, words) => listed(leadersOf(sheet.players, sheet.scores, words));

  return html`<p>
      ${
        rescored.length
          ? ngettext("{n} deal is scored anew.", "{n} deals are scored anew.", rescored.length)
          : _("No score changes.")
      }
      ${" "}${newText.goal}
      ${after.deals_in_all !== state.deals_in_all && ` ${ngettext("{n} deal in all.", "{n} deals in all.", after.deals_in_all)}`}
    </p>
    ${
      frozen.length > 0 &&
      html`<div class="notice">
        <b>${_("The new rules ask for other counts, so these keep their scores, as plain points:")}</b>
        <ul>${frozen.map((deal) => html`<li>${nameOf(deal, evening, text)}</li>`)}</ul>
      </div>`
    }
    ${
      newText.loss !== text.loss && (hasPlain || frozen.length > 0)
        ? html`<p class="notice">${_("Points now count the other way, but plain points keep their sign: check them.")}</p>`
        : hasPlain && html`<small>${_("Plain points stay as they are.")}</small>`
    }
    <table class="grid effect">
      <thead>
        <tr><td></td><th scope="col">${_("Before")}</th><th scope="col">${_("After")}</th></tr>
      </thead>
      <tbody>
        ${state.players.map(
          (name, seat) => html`<tr>
            <th scope="row">
              <bdi>${name}</bdi>${after.players[seat] !== name && html` → <bdi>${after.players[seat]}</bdi>`}
            </th>
            <td>${number(state.scores[seat])}</td>
            <td><b>${number(after.scores[seat])}</b></td>
          </tr>`,
        )}
      </tbody>
      ${
        deals.length > 0 &&
        html`<tfoot>
          <tr><th scope="row">${_("In the lead")}</th><td>${ahead(state, text)}</td><td>${ahead(after, newText)}</td></tr>
        </tfoot>`
      }
    </table>`;
}
