// What a group adds to a table's page and to a sheet's.

import { html, useState } from "../vendor/preact.js";
import { go } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, withMinus } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Icon, Way } from "../parts/icon.js";
import { membership, memberships, recall } from "../storage/games.js";
import { sit } from "../table/seats.js";
import { CountInGroup } from "./adding.js";
import { acceptOffer } from "./joining.js";

/** @typedef {import("../table/client.js").TableClient} TableClient */

/** For a member whose seat is held by another device. @param {{ table: TableClient }} props */
export function Claim({ table }) {
  const [isAsking, setAsking] = useState(true);
  const [busy, run] = useAction();
  const name = table.member?.member ?? "";
  if (!isAsking) return null;
  return html`<${Dialog} title=${_("Your seat is on another device")} firm onClose=${() => setAsking(false)}>
    <p>${_("If you take it here, that device loses it, and the whole table is told.")}</p>
    <div class="buttons">
      <button onClick=${() => setAsking(false)}>${_("Only watch")}</button>
      <button class="primary" disabled=${busy} onClick=${() => run(() => sit(table.id, name).then(() => table.connect()))}>
        ${_("Take my seat back")}
      </button>
    </div>
  <//>`;
}

/** @param {{ state: State, table: TableClient }} props */
export function AfterTable({ state, table }) {
  const [busy, run] = useAction();
  const { tokens, host } = recall(state.id);
  if (!state.group) {
    const players = state.seats.map(({ person, face }, seat) => ({
      name: state.players[seat],
      is_bot: !person,
      face,
    }));
    const ownSeat = table.seats.length === 1 ? table.seats[0] : undefined;
    const game = { kind: "table", id: state.id, token: tokens[0] ?? host, players, ownSeat };
    return game.token && players.some((one) => !one.is_bot) && html`<${Offer} game=${game} />`;
  }
  const { id } = state.group;
  if (!id) return null;
  if (membership(id).token) return html`<${WayBack} mark=${state.group} />`;
  // If his seat does not let him in, the group's page asks for his name.
  const join = () =>
    acceptOffer(id, tokens[0])
      .catch(unlessOffline)
      .then(() => go(`/g/${id}`));
  return html`<button class="way panel" disabled=${busy} onClick=${() => run(join)}>
    <${Icon} name="crown" />
    <span class="grow"><b>${_("Join the group")}</b><small>${_("This game counts in a group, and you are one of its players.")}</small></span>
  </button>`;
}

/** @param {any} error */
function unlessOffline(error) {
  if (error.code === "offline") throw error;
}

/** @param {{ sheet: import("../scorepad/client.js").SheetClient }} props */
export function OnSheet({ sheet }) {
  const state = /** @type {ShownSheet} */ (sheet.state);
  const asMember = useAnswer(
    () => (state.group ? lookAsMember(sheet) : null),
    [Boolean(state.group), state.writable],
  ).value;
  if (!state.group) {
    const players = state.players.map((name) => ({ name }));
    const game = { kind: "sheet", id: state.id, token: recall(state.id).tokens[0], players };
    return html`<div class="stack on-screen"><${Offer} game=${game} /></div>`;
  }
  const mark = state.group.id ? state.group : asMember;
  return html`<div class="stack on-screen">
    ${mark && html`<${WayBack} mark=${mark} />`}
    ${state.group.notes.map((note) => html`<p class="notice" role="status">${withMinus(note)}</p>`)}
  </div>`;
}

/** The sheet's group, if this device is in it. Its token is kept, if it writes here. @param {import("../scorepad/client.js").SheetClient} sheet */
async function lookAsMember(sheet) {
  for (const { token } of memberships()) {
    const { group, writable } = await api("GET", `/sheets/${sheet.id}`, undefined, token);
    if (group?.id && writable && !sheet.state?.writable) sheet.offerToken(token);
    if (group?.id) return group;
  }
  return null;
}

/** @param {{ mark: GroupMark }} props */
function WayBack({ mark: { id, evening } }) {
  return html`<${Way} path=${evening ? `/e/${evening}` : `/g/${id}`} icon="crown"
    title=${membership(id ?? "").name} line=${evening ? _("The evening's tables and ranking") : _("See who is ahead")} />`;
}

/** @param {{ game: import("./adding.js").Game }} props */
function Offer({ game }) {
  const [isOpen, setOpen] = useState(false);
  return html`<button class="way panel" onClick=${() => setOpen(true)}>
      <${Icon} name="crown" />
      <span class="grow">
        <b>${memberships().length ? _("Count this game in a group") : _("Start a group with this game")}</b>
        <small>${_("Keep your results together, and see who is ahead this year.")}</small>
      </span>
    </button>
    ${isOpen && html`<${CountInGroup} game=${game} onClose=${() => setOpen(false)} />`}`;
}
