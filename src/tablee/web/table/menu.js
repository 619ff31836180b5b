// The menu of a game in progress.

import { html, useState } from "../vendor/preact.js";
import { linkTo, site } from "../lib/address.js";
import { complain } from "../lib/alerts.js";
import { api, offline } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Icon, IconButton } from "../parts/icon.js";
import { OfSlowTable } from "../parts/of-afar.js";
import { Rulebook } from "../parts/rulebook.js";
import { Invitation } from "../parts/share.js";
import { Settings } from "../parts/shell.js";
import { groupWith, recall } from "../storage/games.js";
import { prefer, preferences } from "../storage/preferences.js";
import { CloseTable, HostSettings } from "./host-settings.js";
import { mayPause } from "./pause.js";
import { RecordLink } from "./record-link.js";
import { seatLink } from "./seat-link.js";
import { SeatList } from "./seat-list.js";

/** @param {{ state: State, table: import("./client.js").TableClient, text: TableText }} props */
export function Menu({ state, table, text }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  const { tokens, host } = recall(state.id);
  /** @type {Record<string, [title: string, content: () => unknown] | false>} */
  const entries = {
    book: [_("Rules"), () => html`<${Rulebook} text=${text} />`],
    people: [
      state.host ? _("Players and pace") : _("Players"),
      () => html`<${SeatList} state=${state} table=${table} text=${text} />
      ${
        state.seat === null &&
        html`<small>
          ${_("If one of these seats is yours, the host can give it back.")}
        </small>`
      }
      ${
        state.host &&
        html`<${HostSettings} state=${state} table=${table} text=${text} />
        <${CloseTable} table=${table} />`
      }`,
    ],
    bell: state.slow &&
      table.seats.length > 0 && [
        _("Notifications"),
        () => html`<${OfSlowTable} part="Notices" table=${table} />`,
      ],
    link: [
      _("Invite onlookers"),
      () => html`<${Invitation} line=${_("Onlookers see no hand.")} path="/t/${state.id}" />`,
    ],
    phone: (tokens.length === 1 || (!tokens.length && Boolean(host))) && [
      _("Move to another device"),
      () => html`<${OtherDevice} id=${state.id} />`,
    ],
  };
  const entry = entries[open];
  const pause = () => table.requests.ask("POST", "/pause").then(close, complain);
  const mayAnalyse = state.hints && state.status === "playing" && table.seats.length === 1;
  async function analyse() {
    const { showOnBoard } = await import("../review/address.js").catch(() =>
      Promise.reject(offline()),
    );
    const position = await api(
      "GET",
      `/tables/${state.id}/position`,
      undefined,
      table.tokenOf(state.seat),
    );
    showOnBoard(position, state.seat ?? 0);
  }
  return html`<${IconButton} icon="menu" label=${_("Menu")} onClick=${() => setOpen("menu")} />
  ${
    open === "menu" &&
    html`<${Dialog} title=${text.title} onClose=${close}>
      <div class="menu">
        ${Object.entries(entries).map(
          ([icon, one]) =>
            one &&
            html`<button onClick=${() => setOpen(icon)}><${Icon} name=${icon} />${one[0]}</button>`,
        )}
        ${mayPause(state) && html`<button onClick=${pause}><${Icon} name="pause" />${_("Pause")}</button>`}
        <button onClick=${() => setOpen("settings")}><${Icon} name="settings" />${_("Settings")}</button>
        ${
          mayAnalyse &&
          html`<button onClick=${() => analyse().catch(complain)}>
            <${Icon} name="search" />${_("Analyse this position")}
          </button>`
        }
        <${RecordLink} state=${state} />
        <a class="button" href=${linkTo(state.group?.id ? `/g/${state.group.id}` : "/")}><${Icon} name="home" />${_("Leave for now")}</a>
      </div>
      <small>${_("The game is kept, even for another evening: find it again on the home page.")}</small>
    <//>`
  }
  ${open === "settings" && html`<${Settings} onClose=${close} />`}
  ${entry && html`<${Dialog} title=${entry[0]} onClose=${close}>${entry[1]()}<//>`}`;
}

/** Explains how to take this device's seat to another. @param {{ id: string }} props */
function OtherDevice({ id }) {
  if (site)
    return html`<p>${_("Save your games to a file, and restore it on your other device.")}</p>
      <a class="button primary" href=${linkTo("/device")}>${_("Save or restore my games")}</a>`;
  const { tokens, host } = recall(id);
  const group = groupWith(tokens[0]) ?? groupWith(host);
  if (group)
    return html`<p>${_("Bring your other device into the group, and it finds your seat.")}</p>
      <a class="button primary" href=${linkTo(`/g/${group.id}/members`)}><bdi>${group.name}</bdi></a>`;
  return html`<${Invitation} path=${seatLink(id, tokens[0], host)}
    line=${_("Open this link on your other device. It is your seat: show it to nobody else.")} />`;
}

export function Mute() {
  const isOn = preferences().sound;
  return html`<${IconButton} icon=${isOn ? "sound" : "muted"} onClick=${() => prefer({ sound: !isOn })}
    label=${isOn ? _("Turn the sound off") : _("Turn the sound on")} />`;
}
