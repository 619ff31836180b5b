// Taking a seat in the lobby, and starting the game.

import { html, useEffect, useState } from "../vendor/preact.js";
import { useAction } from "../lib/hooks.js";
import { _, listed, ngettext } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { OwnFace } from "../parts/own-name.js";
import { prefer, preferences } from "../storage/preferences.js";
import { joinKey, sit } from "./seats.js";

/**
 * @typedef {{ state: State, table: import("./client.js").TableClient, name: string,
 *   setName: (name: string) => void }} Props
 */

/** @param {State} state */
const freeSeats = (state) => state.players.filter((name) => !name).length;

/** @param {Props} props */
async function takeSeat({ table, name }) {
  try {
    await sit(table.id, table.member?.member ?? name);
  } catch (error) {
    table.connect(); // which asks again, if only the answer was lost
    throw error;
  }
  if (!table.member) prefer({ name: name.trim() });
  await table.connect();
}

/** @param {Props} props */
const NameField = ({ table, name, setName }) =>
  table.member
    ? html`<p><b><bdi>${table.member.member}</bdi></b></p>`
    : html`<${TextField} label=${_("Your name")} value=${name} onChange=${setName} required
      autocomplete="given-name" />`;

/** The form by which a device with no seat takes one. @param {Props} props */
export function Join(props) {
  const [busy, run] = useAction();
  useEffect(() => {
    joinKey(props.table.id); // before two tabs can each make their own
  }, []);
  if (!freeSeats(props.state)) {
    return html`<p class="notice" role="status">
      ${
        props.state.host
          ? _("The table is full. To play, free a seat or add one.")
          : _("The table is full. You can watch, or ask the host for a seat.")
      }
    </p>`;
  }
  return html`<section class="panel stack join">
    <h2>${_("Take a seat")}</h2>
    <${Form} onSubmit=${() => run(() => takeSeat(props))}>
      <${NameField} ...${props} />
      ${!props.table.member && html`<${OwnFace} />`}
      <button class="primary" disabled=${busy}>${_("Sit down")}</button>
    <//>
  </section>`;
}

/** A host who has no seat is asked whether he means to play. @param {Props} props */
export function Start(props) {
  const { state, table } = props;
  const [asking, setAsking] = useState(false);
  const [busy, run] = useAction();
  const free = freeSeats(state);
  const isSeated = state.seat !== null;
  if (!state.host && !(table.presence.host_away && isSeated))
    return html`<p class="waiting" role="status">
      ${state.slow ? _("This game is played over days. It starts once every seat is taken.") : _("Waiting for the host to start…")}
    </p>`;

  // The server fills whichever seats are free by then, so a guest who has just sat keeps his.
  const start = () => table.requests.ask("POST", "/start", { bot: preferences().bot });
  const missing = state.players.filter(
    (_name, seat) =>
      state.seats[seat].person &&
      !table.presence.seats.includes(seat) &&
      !table.seats.includes(seat),
  );
  return html`
    ${state.slow && free > 0 && html`<small>${_("You need not stay: the game starts when the last player sits down.")}</small>`}
    ${missing.length > 0 && !state.slow && html`<p class="notice">${_("Not here yet: {names}.", { names: listed(missing) })}</p>`}
    <button class="large ${!isSeated && free ? "" : "primary"}" disabled=${busy}
      onClick=${() => (isSeated ? run(start) : setAsking(true))}>
      <${Icon} name="play" />
      ${free && isSeated ? ngettext("Start with {n} bot", "Start with {n} bots", free) : _("Start")}
    </button>
    ${
      asking &&
      html`<${Dialog} title=${_("Are you playing?")} onClose=${() => setAsking(false)}>
        ${
          free
            ? html`<${Form} onSubmit=${() => run(() => takeSeat(props).then(start))}>
              <${NameField} ...${props} />
              <button class="primary" disabled=${busy}>${_("Sit down and start")}</button>
            <//>`
            : html`<p>${_("The table is full. To play, free a seat or add one.")}</p>`
        }
        <button disabled=${busy} onClick=${() => run(start)}>${_("Start, and only watch")}</button>
      <//>`
    }`;
}
