// Before the game: the link, and the seats in the order of the real table.

import { html, useEffect, useState } from "../vendor/preact.js";
import { replaceHistory } from "../lib/address.js";
import { describeGame } from "../lib/api.js";
import { complain } from "../lib/alerts.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Row, Stepper } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { OfSlowTable } from "../parts/of-afar.js";
import { Rulebook } from "../parts/rulebook.js";
import { Invitation } from "../parts/share.js";
import { Alert, Shell } from "../parts/shell.js";
import { preferences } from "../storage/preferences.js";
import { GivenBack } from "./banner.js";
import { CloseTable, HostSettings } from "./host-settings.js";
import { RulesInForce } from "./in-force.js";
import { useSetting } from "./requests.js";
import { SeatList } from "./seat-list.js";
import { Join, Start } from "./starting.js";

/** @typedef {{ state: State, table: import("./client.js").TableClient, text: TableText }} Props */

/** @param {Props} props */
export function Lobby({ state, table, text }) {
  const [reading, setReading] = useState(false);
  const [name, setName] = useState(preferences().name);
  // A rematch has all its players, so its host needs Start before the link. Nothing moves later.
  const [invitesFirst] = useState(state.players.some((player) => !player));
  const isInviting = state.host && invitesFirst;
  const sitting = { state, table, name, setName };

  const invitation = html`<section class="panel stack invitation">
    <h2>${_("Invite players")}</h2>
    <${Invitation} path="/t/${state.id}" />
  </section>`;
  return html`<${Shell} title=${text.title} wide>
    <div class="row">
      <h1 class="grow">${text.title}</h1>
      <button class="quiet" onClick=${() => setReading(true)}><${Icon} name="book" />${_("Rules")}</button>
    </div>
    <div class="columns">
      <div class="stack">
        ${state.seat === null && html`<${Join} ...${sitting} />`}
        ${isInviting && invitation}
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
          <${GivenBack} state=${state} />
          <${SeatList} state=${state} table=${table} text=${text} />
          ${state.host && html`<${SetUp} state=${state} table=${table} text=${text} />`}
          <${Start} ...${sitting} />
        </section>
        ${state.slow && state.seat !== null && html`<section class="panel stack"><${OfSlowTable} part="Notices" table=${table} /></section>`}
        <${RulesInForce} text=${text} />
        ${
          state.host &&
          html`<section class="panel stack">
              <${HostSettings} state=${state} table=${table} text=${text} />
              <${CloseTable} table=${table} />
            </section>`
        }
        ${!isInviting && invitation}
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

/** The number of seats, and the rules. @param {Props} props */
function SetUp({ state, table, text }) {
  const [fewest, most] = text.player_range;
  const [unsuited, setUnsuited] = useState({ seats: 0, reason: "" });
  const [editing, setEditing] = useState(
    /** @type {{ Editor: unknown, game: GameText } | null} */ (null),
  );
  const [busy, run] = useAction();
  const [seats, setSeats] = useSetting(
    table.requests,
    "seats",
    state.players.length,
    (refusal, seats) =>
      refusal.status === 400 ? setUnsuited({ seats, reason: refusal.message }) : complain(refusal),
  );
  const forgetUnsuited = () => setUnsuited({ seats: 0, reason: "" });
  /** @param {number} count */
  function resize(count) {
    forgetUnsuited();
    setSeats(count);
  }
  async function edit() {
    const [form, game] = await Promise.all([import("./rules-dialog.js"), describeGame(state.game)]);
    setEditing({ Editor: form.RulesDialog, game });
  }
  function closeEditor() {
    replaceHistory({ ...history.state, lobbyRules: undefined });
    setEditing(null);
    forgetUnsuited();
  }
  useEffect(() => {
    if (history.state?.lobbyRules) run(edit); // the editor was open before a reload
  }, []);
  return html`
    <${Row} label=${_("Seats")}>
      <${Stepper} label=${_("Seats")} value=${seats} min=${fewest} max=${most} onChange=${resize} />
    <//>
    <${Alert} text=${unsuited.reason} />
    <button disabled=${busy} onClick=${() => run(edit)}>
      <${Icon} name="pencil" />
      ${unsuited.reason ? _("Change the rules for {n} players", { n: unsuited.seats }) : _("Change the rules")}
    </button>
    ${
      editing &&
      html`<${editing.Editor} state=${state} table=${table} game=${editing.game} seats=${unsuited.seats}
        onClose=${closeEditor} />`
    }`;
}
