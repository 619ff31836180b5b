// Changing a table's rules in its lobby. The form is heavy, so this loads only when it is opened.

import { html, useState } from "../vendor/preact.js";
import { entryFor, setupOf, useRulesForm } from "../form/draft.js";
import { Players } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Dialog, Question } from "../parts/dialog.js";

/**
 * `seats` is a number of players that the present rules do not suit, if one was asked for.
 * @param {{ state: State, table: import("./client.js").TableClient, game: GameText,
 *   seats?: number, onClose: () => void }} props
 */
export function RulesDialog({ state, table, game, seats, onClose }) {
  const [first] = useState(() => ({
    ...entryFor({ seats: state.players.length, rules: state.rules }),
    ...(seats && { changes: [{ action: "resize", value: seats }], place: "resize" }),
  }));
  const [entry, setEntry] = useState(/** @type {import("../form/draft.js").Entry} */ (first));
  const [asking, setAsking] = useState(false);
  const [busy, run] = useAction();
  const editor = useRulesForm(game, entry, setEntry);

  async function apply() {
    await table.requests.ask("PATCH", "/settings", await setupOf(game, entry));
    onClose();
  }
  const footer = asking
    ? html`<${Question} text=${_("Drop these changes?")} no=${_("Keep editing")} yes=${_("Drop them")}
      onNo=${() => setAsking(false)} onYes=${onClose} />`
    : html`<button class="primary" disabled=${busy} onClick=${() => run(apply)}>
      ${_("Play by these rules")}
    </button>`;
  return html`<${Dialog} title=${_("Change the rules")} firm tall footer=${footer}
    onClose=${() => (entry === first ? onClose() : setAsking(true))}>
    <${Players} editor=${editor} />
    <${RulesPicker} editor=${editor} />
  <//>`;
}
