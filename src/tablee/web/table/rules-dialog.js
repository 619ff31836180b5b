// Changing a table's rules in its lobby. The form is heavy, so this loads only when it is opened.

import { html, useState } from "../vendor/preact.js";
import { entryFor, tableSetupOf, useKept, useRulesForm } from "../form/draft.js";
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
  const { rules, spare_places } = state;
  const [entry, setEntry] = useKept("lobbyRules", () => ({
    ...entryFor({ seats: state.players.length, rules, spare_places }),
    ...(seats && { changes: [{ action: "resize", value: seats }], place: "resize" }),
  }));
  const [isTouched, setTouched] = useState(() => !seats && entry.changes.length > 0);
  const [asking, setAsking] = useState(false);
  const [busy, run] = useAction();
  const editor = useRulesForm(game, entry, (next) => (setEntry(next), setTouched(true)));

  async function apply() {
    await table.requests.ask("PATCH", "/settings", await tableSetupOf(game, entry));
    onClose();
  }
  const footer = asking
    ? html`<${Question} text=${_("Drop these changes?")} no=${_("Keep editing")} yes=${_("Drop them")}
      onNo=${() => setAsking(false)} onYes=${onClose} />`
    : html`<button class="primary" disabled=${busy} onClick=${() => run(apply)}>
      ${_("Play by these rules")}
    </button>`;
  return html`<${Dialog} title=${_("Change the rules")} firm tall footer=${footer}
    onClose=${() => (isTouched ? setAsking(true) : onClose())}>
    <${Players} editor=${editor} />
    <${RulesPicker} editor=${editor} />
  <//>`;
}
