// Starting a game by the group's rules. It opens on the last game and players, so one tap is enough.

import { html, useState } from "../vendor/preact.js";
import { go, site } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { range, useAction } from "../lib/hooks.js";
import { _, listed, ngettext, withMinus } from "../lib/language.js";
import { isAlike } from "../lib/names.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Row, Segments, Stepper, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { membership, noteMembership, remember } from "../storage/games.js";
import { preferences } from "../storage/preferences.js";
import { MOST_SLAPPING, openTable } from "../table/opening.js";
import { Face, byName, pathOf } from "./common.js";
import { findOpened } from "./opened.js";
import { GroupRules } from "./rules.js";

const SMALL_GROUP = 6; // in which everyone plays, until the device has chosen otherwise
const FEW = 12; // members, that are all shown at first

/** @typedef {{ id: string | null, name: string }} Person A guest has no id. */

/** @param {import("./common.js").Props} props */
export function Start(props) {
  const { group, token, catalogue } = props;
  const { last } = membership(group.id);
  const [name, setName] = useState(last?.game);
  const [picked, setPicked] = useState(last?.players);
  const [guests, setGuests] = useState(/** @type {string[]} */ ([]));
  const [wantedBots, setBots] = useState(0);
  const [showsRules, setShowsRules] = useState(false);
  const [busy, run] = useAction();
  const game = catalogue.find((one) => one.name === name) ?? catalogue[0];
  const [fewest, most] = game.players;

  const usual = group.members.filter(
    (one) => group.members.length <= SMALL_GROUP || one.id === group.member,
  );
  const members = picked
    ? picked.flatMap((id) => group.members.find((one) => one.id === id) ?? [])
    : usual;
  const ids = members.map((one) => one.id);
  /** @type {Person[]} */
  const people = [...members, ...guests.map((guest) => ({ id: null, name: guest }))];
  const bots = Math.max(0, fewest - people.length, Math.min(wantedBots, most - people.length));
  const seats = people.length + bots;
  const query = new URLSearchParams({ game: game.name, seats: String(Math.min(seats, most)) });
  const rules = useAnswer(
    () => api("GET", `/groups/${group.id}/rules?${query}`, undefined, token),
    [String(query), group.setups],
  ).value;

  const ofGroup = { group: group.id, members: people.map((one) => one.id) };
  const table = { ...ofGroup, seats, members: range(seats).map((seat) => ids[seat] ?? null) };
  const botSeats = range(bots).map((n) => [people.length + n, preferences().bot]);
  const apart = { ...table, bots: Object.fromEntries(botSeats) };
  const wanted = { game: game.name, seats, names: people.map((one) => one.name) };
  async function onPhones() {
    const names = members.map((one) => one.name); // a guest gives his name as he sits down
    const lobby = await findOpened(group.id, { ...wanted, kind: "table", names });
    if (lobby) go(pathOf(lobby));
    else await openTable(game.name, apart, []);
  }
  const overDays = () => openTable(game.name, { ...apart, slow: true }, []);
  const onThisDevice = () =>
    openTable(
      game.name,
      { ...table, one_device: true },
      guests.map((name) => ({ name })),
    );
  async function onSheet() {
    const blank = await findOpened(group.id, { ...wanted, kind: "sheet", seats: people.length });
    const { id } =
      blank ?? (await api("POST", "/sheets", { ...ofGroup, players: wanted.names }, token));
    remember(id, { kind: "sheet", game: game.name, tokens: [token] });
    go(`/s/${id}`);
  }
  /** @param {() => Promise<void>} open */
  function start(open) {
    noteMembership(group.id, { last: { game: game.name, players: ids } });
    run(open);
  }
  /** @param {string} icon @param {string} title @param {() => Promise<void>} open */
  const way = (icon, title, open, suits = true) => html`<button class="primary"
    disabled=${busy || !suits || !members.length || seats > most}
    onClick=${() => start(open)}>
    <${Icon} name=${icon} />${title}
  </button>`;
  const phoneless = members.filter((one) => !one.devices).map((one) => one.name);
  const isCrowded = rules?.timing === "real-time" && people.length > MOST_SLAPPING;

  return html`<section class="panel stack start">
    <h2>${_("New game")}</h2>
    <${Segments} label=${html`<span class="unseen">${_("Game")}</span>`} value=${game.name} onChange=${setName}
      choices=${Object.fromEntries(catalogue.map((one) => [one.name, one.title]))} />
    <${Players} group=${group} ids=${ids} onPick=${setPicked} guests=${guests} onGuests=${setGuests} />
    <${Row} label=${_("Bots")}>
      <${Stepper} label=${_("Bots")} value=${bots} min=${Math.max(0, fewest - people.length)}
        max=${most - people.length} onChange=${setBots} />
    <//>
    <div class="start-ways">
      ${!site && way("people", _("A phone each"), onPhones)}
      ${!site && game.has_choices && way("calendar", _("Over days"), overDays, !phoneless.length)}
      ${way("tablet", _("On this device"), onThisDevice, !isCrowded)}
      ${game.counts === "points" && way("pencil", _("Scorepad"), onSheet, people.length >= fewest)}
    </div>
    ${!site && phoneless.length > 0 && html`<small>${_("With no phone: {names}.", { names: listed(phoneless) })}</small>`}
    ${seats > most && html`<p class="notice" role="status">${_("This game takes at most {n} players.", { n: most })}</p>`}
    ${
      rules &&
      html`<small>
        ${rules.preset ? _("Rules: {preset}", rules) : _("House rules")}.${" "}
        ${withMinus(rules.notes.join(" "))}
        ${isCrowded && ` ${_("Round one device, there is room for {n}.", { n: MOST_SLAPPING })}`}
      </small>`
    }
    <button class="quiet" onClick=${() => setShowsRules(true)}>
      <${Icon} name="book" />${group.is_organiser ? _("Change the rules") : _("Read these rules")}
    </button>
    ${showsRules && html`<${GroupRules} ...${props} game=${game} onClose=${() => setShowsRules(false)} />`}
  </section>`;
}

/**
 * @param {{ group: GroupState, ids: string[], onPick: (ids: string[]) => void, guests: string[],
 *   onGuests: (names: string[]) => void }} props
 */
function Players({ group, ids, onPick, guests, onGuests }) {
  const [isAsking, setAsking] = useState(false);
  const [atFirst] = useState(ids);
  const [showsAll, setShowsAll] = useState(false);
  const isShown = (/** @type {MemberState} */ { id }) =>
    showsAll || group.members.length <= FEW || atFirst.includes(id) || ids.includes(id);
  const shown = byName(group.members).filter(isShown);
  const hidden = group.members.length - shown.length;
  /** @param {string} id */
  const toggle = (id) => onPick(ids.includes(id) ? ids.filter((one) => one !== id) : [...ids, id]);
  return html`<fieldset>
    <legend>${_("Who plays")}<small>${_("In the order of the seats, clockwise.")}</small></legend>
    <div class="chips people">
      ${shown.map(
        (
          member,
        ) => html`<button key=${member.id} aria-pressed=${ids.includes(member.id)} onClick=${() => toggle(member.id)}>
          <${Face} member=${member} /><bdi>${member.name}</bdi>
          <b aria-hidden="true">${ids.indexOf(member.id) + 1 || ""}</b>
        </button>`,
      )}
      ${guests.map(
        (
          guest,
          n,
        ) => html`<button aria-pressed="true" onClick=${() => onGuests(guests.filter((one) => one !== guest))}>
          <bdi>${guest}</bdi><b aria-hidden="true">${ids.length + n + 1}</b>
        </button>`,
      )}
      ${hidden > 0 && html`<button onClick=${() => setShowsAll(true)}>${ngettext("{n} other", "{n} others", hidden)}</button>`}
      <button onClick=${() => setAsking(true)}><${Icon} name="plus" />${_("Guest")}</button>
    </div>
    ${
      isAsking &&
      html`<${AskGuest} taken=${[...group.members.map((one) => one.name), ...guests]}
        onName=${(/** @type {string} */ name) => onGuests([...guests, name])} onClose=${() => setAsking(false)} />`
    }
  </fieldset>`;
}

/** @param {{ taken: string[], onName: (name: string) => void, onClose: () => void }} props */
function AskGuest({ taken, onName, onClose }) {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const isTaken = taken.some((one) => isAlike(one, name));
  function add() {
    onName(name);
    onClose();
  }
  return html`<${Dialog} title=${_("Guest")} onClose=${onClose}>
    <${Form} onSubmit=${add}>
      <${TextField} label=${_("Name")} value=${typed} onChange=${setTyped} autofocus />
      <small role="status">
        ${isTaken ? _("Someone here already has that name.") : _("A guest plays, but is not in the standings.")}
      </small>
      <button class="primary" disabled=${!name || isTaken}>${_("Add")}</button>
    <//>
  <//>`;
}
