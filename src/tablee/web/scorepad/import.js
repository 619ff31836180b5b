// A sheet from a file. What was understood is shown before anything is stored.

import { html, useState } from "../vendor/preact.js";
import { api, describeTable, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, listed, ngettext, withMinus } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Segments, Switch } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Ranking, ScoreGrid, winnersLine } from "../parts/scores.js";
import { Evening } from "./evening.js";
import { leadersOf, scoresOf } from "./scores.js";

/**
 * @param {{ file: File, formRules: () => Promise<Options>, onClose: () => void,
 *   onOpened: (sheet: { id: string, token: string }) => void }} props
 */
export function ImportDialog({ file, formRules, onOpened, onClose }) {
  const [usesForm, setUsesForm] = useState(false);
  const [winner, setWinner] = useState("");
  const [busy, run] = useAction();
  // Empty rules count as none, so the classic ones must name something.
  const given = async () => (usesForm ? { winner: "lowest", ...(await formRules()) } : {});
  const { value, error, pending } = useAnswer(
    async () => understand(file, await given(), winner),
    [usesForm, winner],
  );
  const read = error ? null : value;
  const confirm = () =>
    read &&
    run(async () => onOpened(await api("POST", `/sheets/import${queryOf(read.rules)}`, file)));
  const footer = html`<button class="primary" disabled=${!read || pending || busy} onClick=${confirm}>
    <${Icon} name="check" />${_("Import this sheet")}
  </button>`;
  // It waits for the first answer, which would push it from under a finger.
  const formSwitch = html`<${Switch} label=${_("Use the rules of the form")} checked=${usesForm}
    line=${_("Otherwise the file alone is read.")}
    onChange=${(/** @type {boolean} */ on) => (setUsesForm(on), setWinner(""))} />`;

  return html`<${Dialog} title=${file.name} firm tall footer=${footer} onClose=${onClose}>
    ${error && html`<p class="notice" role="alert">${error.message}</p>`}
    ${!read && !error && html`<p role="status">${_("Loading…")}</p>`}
    ${read && html`<${Understood} ...${read} winner=${winner} onWinner=${setWinner} />`}
    ${(read || error) && formSwitch}
    ${read && html`<${ScoreGrid} ...${scoresOf(new Evening(read.sheet, []), read.text)} />`}
  <//>`;
}

/** @param {Options} rules */
const queryOf = (rules) =>
  Object.keys(rules).length ? `?${new URLSearchParams({ rules: JSON.stringify(rules) })}` : "";

/**
 * Another `winner` changes that alone, in the rules that the file was first read with.
 * @param {File} file @param {Options} rules @param {string} winner
 * @returns {Promise<ImportPreview & { rules: Options, text: TableText }>}
 */
async function understand(file, rules, winner) {
  /** @type {ImportPreview} */
  const preview = await api("POST", `/sheets/import/preview${queryOf(rules)}`, file);
  const { players, rules: found } = preview.sheet;
  const text = await describeTable("barbu", players.length, found);
  if (winner && winner !== winnerIn(text)) return understand(file, { ...found, winner }, "");
  return { ...preview, rules, text };
}

/** @param {TableText} text */
const winnerIn = (text) => (text.loss > 0 ? "lowest" : "highest");

/** @param {ImportPreview & { text: TableText, winner: string, onWinner: (winner: string) => void }} props */
function Understood({ sheet, notes, warnings, text, winner, onWinner }) {
  const { players, scores, deals, deals_in_all: all } = sheet;
  const leaders = leadersOf(players, scores, text);
  const standing = sheet.over
    ? winnersLine(leaders)
    : _("In the lead: {names}", { names: listed(leaders) });
  return html`<div>
      ${deals.length > 0 && html`<h3>${standing}</h3>`}
      <small>
        ${ngettext("{n} deal was read.", "{n} deals were read.", deals.length)}
        ${!sheet.over && ` ${ngettext("{n} is still to play.", "{n} are still to play.", all - deals.length)}`}
      </small>
    </div>
    ${warnings.map((warning) => html`<p class="notice">${withMinus(warning)}</p>`)}
    <${Ranking} players=${players} totals=${scores} text=${text} />
    ${notes.length > 0 && html`<div>${notes.map((note) => html`<small>${withMinus(note)}</small>`)}</div>`}
    <${Segments} label=${_("Which total wins?")} value=${winner || winnerIn(text)} onChange=${onWinner}
      choices=${{ lowest: _("The lowest"), highest: _("The highest") }} />`;
}
