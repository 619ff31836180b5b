// What the host decides for the whole table.

import { html, useState } from "../vendor/preact.js";
import { complain } from "../lib/alerts.js";
import { _, number } from "../lib/language.js";
import { Confirm } from "../parts/dialog.js";
import { Row, Stepper, Switch } from "../parts/fields.js";

/** @typedef {{ state: State, table: import("./client.js").TableClient, text: TableText }} Props */

/** @param {Props} props */
export function HostSettings({ state, table, text }) {
  /** @param {object} changes */
  const adjust = (changes) => table.ask("PATCH", "/settings", changes).catch(complain);
  const headStarts = state.seats.map((seat) => seat.head_start_ms);
  /** @param {number} seat */
  const setHeadStart = (seat) => (/** @type {number} */ ms) =>
    adjust({ head_starts_ms: headStarts.map((old, other) => (other === seat ? ms : old)) });
  return html`
    <${Row} label=${_("Pace")}
      line=${text.has_slaps ? _("How long each card stays uncovered.") : _("How long bots pause, and cards stay.")}>
      <${Stepper} label=${_("Pace")} value=${state.pace_ms} min=${0} max=${3000} step=${100}
        shown="${number(state.pace_ms / 1000)} s"
        onChange=${(/** @type {number} */ pace_ms) => adjust({ pace_ms })} />
    <//>
    ${
      text.has_choices &&
      (state.status === "waiting" || state.seats.filter((seat) => seat.person).length > 1) &&
      html`<${Switch} label=${_("Allow hints")} line=${_("Alone with bots, you always have them.")}
        checked=${state.hints}
        onChange=${(/** @type {boolean} */ hints) => adjust({ hints })} />`
    }
    ${
      text.has_slaps &&
      html`<fieldset class="stack">
        <legend>${_("Head starts")}</legend>
        <small>${_("Taken off a player's reaction time, so that a child can face a parent.")}</small>
        ${state.seats.map(
          ({ person }, seat) =>
            person &&
            html`<${Row} label=${state.players[seat]}>
              <${Stepper} label=${state.players[seat]} value=${headStarts[seat]} min=${0} max=${2000}
                step=${50} shown="${headStarts[seat]} ms"
                onChange=${setHeadStart(seat)} />
            <//>`,
        )}
      </fieldset>`
    }`;
}

/** @param {Pick<Props, "table">} props */
export function CloseTable({ table }) {
  const [asking, setAsking] = useState(false);
  return html`<button class="danger" onClick=${() => setAsking(true)}>${_("Close the table")}</button>
  ${
    asking &&
    html`<${Confirm} title=${_("Close the table")}
      text=${_("The game stops for everyone, and cannot be resumed.")}
      onConfirm=${() => table.ask("POST", "/close").catch(complain)} onClose=${() => setAsking(false)} />`
  }`;
}
