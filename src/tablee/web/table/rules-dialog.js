// Changing a table's rules in its lobby. The form is heavy, so this loads only when it is opened.

import { html } from "../vendor/preact.js";
import { RulesFormDialog } from "../form/dialog.js";
import { entryFor, useKept } from "../form/draft.js";
import { _ } from "../lib/language.js";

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
  return html`<${RulesFormDialog} title=${_("Change the rules")} game=${game} entry=${entry} setEntry=${setEntry}
    isTouched=${!seats && entry.changes.length > 0} onClose=${onClose}
    onApply=${(/** @type {unknown} */ setup) => table.requests.ask("PATCH", "/settings", setup)} />`;
}
