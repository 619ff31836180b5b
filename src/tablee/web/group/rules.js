// A group's rules for one game. An organiser can change them, and the others read them.

import { html, useState } from "../vendor/preact.js";
import { RulesFormDialog } from "../form/dialog.js";
import { entryFor } from "../form/draft.js";
import { api, describeTable, useAnswer } from "../lib/api.js";
import { Dialog } from "../parts/dialog.js";
import { Rulebook } from "../parts/rulebook.js";
import { Pending } from "../parts/shell.js";

/** @typedef {import("./common.js").Props & { game: GameText, onClose: () => void }} Props */

/** @param {Props} props */
export const GroupRules = (props) =>
  html`<${props.group.is_organiser ? EditRules : ReadRules} ...${props} />`;

/** @param {Props} props */
function ReadRules({ group, game, onClose }) {
  const { seats, rules = {} } = group.setups[game.name];
  const { value, error } = useAnswer(() => describeTable(game.name, seats, rules), []);
  return html`<${Dialog} title=${game.title} tall onClose=${onClose}>
    ${value ? html`<${Rulebook} text=${value} />` : html`<${Pending} error=${error} />`}
  <//>`;
}

/** @param {Props} props */
function EditRules({ group, token, refresh, game, onClose }) {
  const [entry, setEntry] = useState(() => entryFor(group.setups[game.name]));
  /** @param {RulesDraft} setup */
  const apply = (setup) =>
    api("PATCH", `/groups/${group.id}`, { setups: { [game.name]: setup } }, token).then(refresh);
  return html`<${RulesFormDialog} title=${game.title} game=${game} entry=${entry} setEntry=${setEntry}
    onApply=${apply} onClose=${onClose} />`;
}
