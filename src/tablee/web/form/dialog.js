// The rules form in a dialog, which asks before it drops any change.

import { html, useState } from "../vendor/preact.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Dialog, Question } from "../parts/dialog.js";
import { tableSetupOf, useRulesForm } from "./draft.js";
import { Players } from "./presets.js";
import { RulesPicker } from "./rules-picker.js";

/** @typedef {import("./draft.js").Entry} Entry */

/**
 * @param {{ title: string, game: GameText, entry: Entry, setEntry: (entry: Entry) => void,
 *   isTouched?: boolean, onApply: (setup: import("./draft.js").Setup) => Promise<unknown>,
 *   onClose: () => void }} props `isTouched` if the entry comes with changes of the player's.
 */
export function RulesFormDialog({ title, game, entry, setEntry, onApply, onClose, ...given }) {
  const [isTouched, setTouched] = useState(given.isTouched);
  const [asking, setAsking] = useState(false);
  const [busy, run] = useAction();
  const editor = useRulesForm(game, entry, (next) => {
    setEntry(next);
    setTouched(true);
  });

  async function apply() {
    await onApply(await tableSetupOf(game, entry));
    onClose();
  }
  const footer = asking
    ? html`<${Question} text=${_("Drop these changes?")} no=${_("Keep editing")} yes=${_("Drop them")}
      onNo=${() => setAsking(false)} onYes=${onClose} />`
    : html`<button class="primary" disabled=${busy} onClick=${() => run(apply)}>
      ${_("Play by these rules")}
    </button>`;
  return html`<${Dialog} title=${title} firm tall footer=${footer}
    onClose=${() => (isTouched ? setAsking(true) : onClose())}>
    <${Players} editor=${editor} />
    <${RulesPicker} editor=${editor} />
  <//>`;
}
