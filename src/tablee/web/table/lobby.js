// Before the game: the link, and the seats in the order of the real table.

import { html, useState } from "../vendor/preact.js";
import { setupQuery } from "../form/draft.js";
import { useAction } from "../lib/hooks.js";
import { _, ngettext } from "../lib/language.js";
import { prefer, preferences, recall } from "../lib/storage.js";
import { Dialog } from "../parts/dialog.js";
import { Form, Row, Stepper, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Rulebook } from "../parts/rulebook.js";
import { Share } from "../parts/share.js";
import { Shell } from "../parts/shell.js";
import { CloseTable, HostSettings } from "./host-settings.js";
import { join, start } from "./opening.js";
import { SeatList } from "./seat-list.js";

/** @typedef {{ state: State, table: import("./client.js").TableClient, text: TableText }} Props */

/** @param {Props} props */
export function Lobby({ state, table, text }) {
  const [reading, setReading] = useState(false);
  const [busy, run] = useAction();
  const free = state.players.flatMap((name, seat) => (name ? [] : seat));
  const [fewest, most] = text.player_range;
  const mayStart = state.host || (table.presence.host_away && state.seat !== null);
  const begin = () =>
    state.host ? start(state.id, recall(state.id).host ?? "", free) : table.ask("POST", "/start");
  const [unsuited, setUnsuited] = useState({ seats: 0, reason: "" });
  /** @param {number} seats */
  const resize = (seats) =>
    run(async () => {
      setUnsuited({ seats: 0, reason: "" });
      await table.ask("PATCH", "/settings", { seats }).catch((refusal) => {
        if (refusal.status !== 400) throw refusal;
        setUnsuited({ seats, reason: refusal.message });
      });
    });
  const newTable = `/new/${state.game}?${setupQuery({ seats: unsuited.seats, rules: state.rules })}`;

  const invitation = html`<section class="panel stack invitation">
    <h2>${_("Invite players")}</h2>
    <${Share} path="/t/${state.id}" />
  </section>`;
  return html`<${Shell} title=${text.title} wide>
    <div class="row">
      <h1 class="grow">${text.title}</h1>
      <button class="quiet" onClick=${() => setReading(true)}><${Icon} name="book" />${_("Rules")}</button>
    </div>
    <div class="columns">
      <div class="stack">
        ${state.seat === null && free.length > 0 && html`<${Join} table=${table} />`}
        ${state.host && invitation}
      </div>
      <div class="stack">
        <section class="panel stack">
          <h2>${_("Round the table")}</h2>
          ${
            state.host &&
            html`<small>
              ${_("Put the seats in the order of your real table, clockwise.")}
            </small>`
          }
          <${SeatList} state=${state} table=${table} text=${text} />
          ${
            state.host &&
            fewest < most &&
            html`<${Row} label=${_("Seats")}>
              <${Stepper} label=${_("Seats")} value=${state.players.length}
                min=${fewest} max=${most}
                onChange=${resize} />
            <//>`
          }
          ${
            unsuited.reason &&
            html`<p class="notice" role="alert">
              ${unsuited.reason} ${_("A table keeps its rules.")}${" "}
              <a href=${newTable}>${_("Set up a new one for {n} players", { n: unsuited.seats })}</a>
            </p>`
          }
          ${
            mayStart
              ? html`<button class="large ${state.seat === null && free.length ? "" : "primary"}"
                disabled=${busy} onClick=${() => run(begin)}>
                <${Icon} name="play" />
                ${free.length ? ngettext("Start with {n} bot", "Start with {n} bots", free.length) : _("Start")}
              </button>`
              : html`<p class="waiting" role="status">${_("Waiting for the host to start…")}</p>`
          }
        </section>
        ${
          state.host
            ? html`<section class="panel stack">
              <${HostSettings} state=${state} table=${table} text=${text} />
              <${CloseTable} table=${table} />
            </section>`
            : invitation
        }
      </div>
    </div>
    ${
      reading &&
      html`<${Dialog} title=${_("Rules")} onClose=${() => setReading(false)}>
        <${Rulebook} text=${text} />
      <//>`
    }
  <//>`;
}

/** @param {Pick<Props, "table">} props */
function Join({ table }) {
  const [name, setName] = useState(preferences().name);
  const [busy, run] = useAction();
  async function sit() {
    await join(table.id, name);
    prefer({ name: name.trim() });
    table.connect();
  }
  return html`<section class="panel stack join">
    <h2>${_("Take a seat")}</h2>
    <${Form} onSubmit=${() => run(sit)}>
      <${TextField} label=${_("Your name")} value=${name} onChange=${setName} required
        autocomplete="given-name" />
      <button class="primary" disabled=${busy}>${_("Sit down")}</button>
    <//>
  </section>`;
}
