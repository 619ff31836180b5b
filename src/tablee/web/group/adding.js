// Counting a game in a group: which group, and which member each player is.

import { html, useMemo, useState } from "../vendor/preact.js";
import { dayOf } from "../history/words.js";
import { go } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction, useAttempt } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { isAlike } from "../lib/names.js";
import { secret } from "../lib/secret.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Select, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Alert } from "../parts/shell.js";
import { membership, memberships } from "../storage/games.js";
import { ownFace, preferences } from "../storage/preferences.js";
import { byName, nameOf } from "./common.js";
import { GroupName, foundGroup } from "./new-group.js";

/**
 * @typedef {object} Game
 * @property {"table" | "sheet"} kind
 * @property {string} id
 * @property {string} [token] That proves a seat there, or the right to write.
 * @property {{ name: string, member?: string | null, is_bot?: boolean, face?: any }[]} players
 * @property {number | null} [at] When a sheet was played; null if that must be asked.
 * @property {number} [ownSeat]
 * @property {string} [source] The file that it was read from, which often tells its day.
 */

const NEW = "new";

/** @param {string} group @param {Game} game @param {(string | null)[]} members @param {string} [day] */
const addGame = (group, { kind, id, token }, members, day) =>
  api("POST", `/groups/${group}/games`, { kind, id, token, members, day }, membership(group).token);

/** @param {{ game: Game, onClose: () => void }} props */
export function CountInGroup({ game, onClose }) {
  const groups = memberships();
  const [id, setId] = useState(groups.length ? "" : NEW);
  const { token } = membership(id);
  const { value, error } = useAnswer(
    () => (token ? api("GET", `/groups/${id}`, undefined, token) : null),
    [id],
  );
  if (id === NEW) return html`<${NewGroup} game=${game} onClose=${onClose} />`;
  if (value)
    return html`<${WhoIsWho} group=${value} game=${game} onDone=${() => go(`/g/${id}`)} onClose=${onClose} />`;
  return html`<${Dialog} title=${_("Count this game in a group")} onClose=${onClose}>
    <div class="menu">
      ${groups.map((one) => html`<button onClick=${() => setId(one.id)}><${Icon} name="crown" /><bdi>${one.name}</bdi></button>`)}
      <button onClick=${() => setId(NEW)}><${Icon} name="plus" />${_("Start a group")}</button>
    </div>
    <${Alert} text=${error?.message} />
  <//>`;
}

/**
 * Starts a group whose members are the game's players.
 * @param {{ game: Game, onClose: () => void }} props
 */
function NewGroup({ game, onClose }) {
  const people = [...game.players.keys()].filter((seat) => !game.players[seat].is_bot);
  const namesake = people.find((seat) => isAlike(game.players[seat].name, preferences().name));
  const [name, setName] = useState("");
  const [seat, setSeat] = useState(game.ownSeat ?? namesake ?? people[0] ?? -1);
  const [ownName, setOwnName] = useState(preferences().name);
  const [busy, run] = useAction();
  const key = useMemo(secret, []);
  async function start() {
    const { name: founder = ownName, face = ownFace() } = game.players[seat] ?? {};
    const id = await foundGroup(name, { name: founder, face }, key);
    const { member } = await api("GET", `/groups/${id}`, undefined, membership(id).token);
    await addGame(
      id,
      game,
      game.players.map((one, n) => (n === seat ? member : one.is_bot ? null : NEW)),
    );
    go(`/g/${id}`, { isNew: true });
  }
  const seats = [...people, -1];
  return html`<${Dialog} title=${_("Start a group")} onClose=${onClose}>
    <p>${_("These players will be its members, and this game will be its first.")}</p>
    <${Form} onSubmit=${() => run(start)}>
      <${GroupName} value=${name} onChange=${setName} />
      ${
        game.ownSeat === undefined &&
        html`<${Select} label=${_("Which one is you?")} value=${seats.indexOf(seat)}
          choices=${seats.map((one) => game.players[one]?.name ?? _("I did not play"))}
          onChange=${(/** @type {number} */ index) => setSeat(seats[index])} />`
      }
      ${seat < 0 && html`<${TextField} label=${_("Your name")} value=${ownName} onChange=${setOwnName} required />`}
      <button class="primary" disabled=${busy}>${_("Start the group")}</button>
    <//>
  <//>`;
}

/** @param {{ group: GroupState, game: Game, onDone: () => void, onClose: () => void }} props */
export function WhoIsWho({ group, game, onDone, onClose }) {
  /** @param {Game["players"][0]} player @param {number} seat */
  function guess({ name, member, is_bot: isBot }, seat) {
    if (member !== undefined || isBot || game.at) return member ?? null;
    const namesake = group.members.find((one) => isAlike(one.name, name));
    return namesake?.id ?? (seat === game.ownSeat ? group.member : null);
  }
  const [members, setMembers] = useState(game.players.map(guess));
  const firstDay = game.at === null ? "" : dayOf(new Date(game.at ?? Date.now()));
  const [day, setDay] = useState(firstDay);
  const { busy, run, problem } = useAttempt();
  const ids = [...byName(group.members), ...group.former_members].map((one) => one.id);
  const choices = [null, ...(group.is_organiser ? [NEW] : []), ...ids];
  /** @param {string | null} id */
  const titleOf = (id) => (id === NEW ? _("A new member") : id ? nameOf(group, id) : _("A guest"));
  /** @param {number} seat @param {string | null} member */
  const assign = (seat, member) => setMembers(members.map((one, n) => (n === seat ? member : one)));
  async function save() {
    await addGame(group.id, game, members, day === firstDay ? undefined : day);
    toast(_("The game is in the group."));
    onDone();
  }
  return html`<${Dialog} title=${_("Who is who?")} firm onClose=${onClose}>
    ${game.source && html`<small><bdi>${game.source}</bdi></small>`}
    <${Form} onSubmit=${() => run(save)}>
      ${game.players.map(
        ({ name, is_bot: isBot }, seat) =>
          !isBot &&
          html`<${Select} label=${name} choices=${choices.map(titleOf)} value=${choices.indexOf(members[seat])}
            onChange=${(/** @type {number} */ index) => assign(seat, choices[index])} />`,
      )}
      ${
        game.kind === "sheet" &&
        html`<${TextField} type="date" label=${_("Played on")} value=${day} onChange=${setDay} max=${dayOf()} required />`
      }
      <${Alert} text=${problem} />
      <button class="primary" disabled=${busy}>${_("Count it in “{name}”", group)}</button>
    <//>
  <//>`;
}
