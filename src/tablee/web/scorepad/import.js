// A sheet from a file. What was understood is shown, and what is in doubt asked, before it is stored.

import { html, useRef, useState } from "../vendor/preact.js";
import { api, describeTable, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, listed, ngettext, tapOrClick, withMinus } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Segments, Switch } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Ranking, winnersLine } from "../parts/scores.js";
import { Alert, Pending } from "../parts/shell.js";
import { FileGrid } from "./file-grid.js";
import { leadersOf } from "./scores.js";

/** @typedef {Record<string, string>} Answers */

/**
 * If the file has several evenings, `onOpened` also gets the question that chose among them.
 * @param {{ file: File, evening?: string, formRules: () => Promise<Options>, formTitle?: string,
 *   onOpened: (sheet: { id: string, token: string }, evenings?: ImportQuestion) => void,
 *   onSkip?: (() => void) | null, onClose: () => void }} props
 */
export function ImportDialog({ file, evening, formRules, formTitle, onOpened, onSkip, onClose }) {
  const [usesForm, setUsesForm] = useState(false);
  const [answers, setAnswers] = useState(/** @type {Answers} */ (evening ? { evening } : {}));
  const [busy, run] = useAction();
  // Empty rules count as none, so the classic ones must name something.
  const given = async () => (usesForm ? { winner: "lowest", ...(await formRules()) } : {});
  const { value, error, pending } = useAnswer(
    async () => understand(file, await given(), answers),
    [usesForm, answers],
  );
  const read = error ? null : value;
  // A question stays where it was asked, so that its answer can be changed.
  const wereAsked = useRef(/** @type {Set<string>} */ (new Set())).current;
  const open = read?.questions.filter((one) => one.answer === null) ?? [];
  for (const { key } of open) wereAsked.add(key);

  /**
   * Another evening, or another direction of reading, outdates the other answers.
   * @param {string} key @param {string} answer
   */
  function answer(key, answer) {
    if (key === "evening") setAnswers({ evening: answer });
    else if (key === "players")
      setAnswers({ ...(answers.evening && { evening: answers.evening }), players: answer });
    else setAnswers({ ...answers, [key]: answer });
  }
  /** The rules say who wins, so an earlier answer to that is dropped. @param {boolean} on */
  function switchRules(on) {
    setUsesForm(on);
    setAnswers(({ winner: _winner, ...others }) => others);
  }
  /** @param {ImportQuestion} question */
  const control = (question) =>
    html`<${Question} key=${question.key} question=${question} onAnswer=${answer} />`;
  async function confirm() {
    if (!read) return;
    const sheet = await api("POST", `/sheets/import${read.query}`, file);
    await onOpened(
      sheet,
      read.questions.find((one) => one.key === "evening"),
    );
  }
  const footer = html`<button class="primary" onClick=${() => run(confirm)}
    disabled=${!read?.sheet || open.length > 0 || pending || busy}>
    ${
      open.length
        ? ngettext("{n} question to answer", "{n} questions to answer", open.length)
        : html`<${Icon} name="check" />${_("Import this sheet")}`
    }
  </button>
  ${onSkip && html`<button class="quiet" disabled=${busy} onClick=${onSkip}>${_("Skip this file")}</button>`}`;
  const isInSight = (/** @type {ImportQuestion} */ one) =>
    wereAsked.has(one.key) || one.key === "evening";
  const problem = error?.message ?? read?.problem;

  return html`<${Dialog} title=${file.name} firm tall footer=${footer} onClose=${onClose}>
    ${!read && !error && html`<${Pending} />`}
    ${read?.questions.filter(isInSight).map(control)}
    <${Alert} text=${problem && withMinus(problem)} />
    ${
      read &&
      html`<div>
        <${FileGrid} preview=${read} onMark=${answer} />
        <small>${tapOrClick(_("Tap a mark to change it."), _("Click a mark to change it."))}</small>
      </div>
      <${Standing} ...${read} open=${open.map((one) => one.key)} />
      <details>
        <summary><b>${_("Read it another way")}</b></summary>
        <div class="stack">
          ${read.questions.filter((one) => !isInSight(one) && /^[a-z]/.test(one.key)).map(control)}
        </div>
      </details>`
    }
    ${
      (read || error) &&
      html`<${Switch} label=${formTitle ?? _("Use the rules of the form")} checked=${usesForm}
        line=${_("Otherwise the file alone is read.")} onChange=${switchRules} />`
    }
  <//>`;
}

/** @param {File} file @param {Options} rules @param {Answers} answers */
async function understand(file, rules, answers) {
  const query = `?${new URLSearchParams({ rules: JSON.stringify(rules), answers: JSON.stringify(answers) })}`;
  /** @type {ImportPreview} */
  const preview = await api("POST", `/sheets/import/preview${query}`, file);
  const { sheet } = preview;
  const text = sheet && (await describeTable("barbu", sheet.players.length, sheet.rules));
  return { ...preview, query, text };
}

/** @param {{ question: ImportQuestion, onAnswer: (key: string, answer: string) => void }} props */
function Question({ question: { key, text, choices, answer }, onAnswer }) {
  return html`<div class=${answer === null ? "asked open" : "asked"} data-question=${key}>
    <${Segments} label=${text} choices=${Object.fromEntries(choices)} value=${answer}
      onChange=${(/** @type {string} */ chosen) => onAnswer(key, chosen)} />
  </div>`;
}

/**
 * Nobody is ranked on a guess, and nobody is crowned until the game is known to be over.
 * @param {ImportPreview & { text: TableText | null, open: string[] }} props
 */
function Standing({ sheet, notes, warnings, text, open }) {
  if (!sheet || !text || open.some((key) => key !== "over")) return null;
  const { players, scores, deals, deals_in_all: all } = sheet;
  const leaders = leadersOf(players, scores, text);
  const isWon = sheet.over && !open.length;
  const standing = isWon
    ? winnersLine(leaders)
    : _("In the lead: {names}", { names: listed(leaders) });
  return html`<div>
      ${deals.length > 0 && html`<h3>${standing}</h3>`}
      <small>
        ${ngettext("{n} deal was read.", "{n} deals were read.", deals.length)}
        ${!sheet.over && !open.length && ` ${ngettext("{n} is still to play.", "{n} are still to play.", all - deals.length)}`}
      </small>
    </div>
    <${Ranking} players=${players} totals=${scores} text=${text} crowned=${isWon} />
    ${warnings.map((warning) => html`<p class="notice">${withMinus(warning)}</p>`)}
    <div>${notes.map((note) => html`<small>${withMinus(note)}</small>`)}</div>`;
}
