// The link that brings a seat to another device.

import { html, useEffect, useState } from "../vendor/preact.js";
import { here, replaceHistory } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { patiently } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, listed } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";
import { recall, remember } from "../storage/games.js";
import { prefer, preferences } from "../storage/preferences.js";
import { acceptOffer, check, findSeats } from "./seats.js";

/**
 * @typedef {{ theirs: string, ours: string, take: () => Promise<void> }} Conflict
 * @typedef {{ offer: string, bot: string }} BotsSeat
 */

/**
 * A fragment is never sent to a server.
 * @param {string} id @param {string} [seat] @param {string} [host]
 */
export const seatLink = (id, seat = "", host = "") =>
  `/t/${id}#${new URLSearchParams({ seat, host })}`;

/**
 * Takes what a link brings, unless there is a question to ask first.
 * @param {string} id @param {string} seat @param {string} host
 * @returns {Promise<Conflict | BotsSeat | null>}
 */
async function receive(id, seat, host) {
  if (!recall(id).tokens.length) await findSeats(id);
  const held = recall(id).tokens;
  const { state, rightsOf } = await check(id, [seat, host, ...held]);
  if (recall(id).tokens.join() !== held.join()) return receive(id, seat, host); // by another tab
  const working = held.filter((token) => rightsOf(token).seat !== null);
  if (held.length && !working.length) {
    remember(id, { tokens: [] }); // dead ones would hide a seat that is held at another table
    return receive(id, seat, host);
  }
  const nameOf = (/** @type {string} */ token) => state.players[rightsOf(token).seat ?? 0];
  const { seat: number, offered } = rightsOf(seat);
  async function take() {
    if (rightsOf(host).host) remember(id, { host });
    if (number === null || held.includes(seat)) return;
    if (offered === null || state.continued_at) remember(id, { tokens: [seat] });
    else await acceptOffer(id, seat, nameOf(seat));
  }

  if (number !== null && !held.includes(seat) && working.length)
    return { take, theirs: nameOf(seat), ours: listed(working.map(nameOf)) };
  await take();
  if (seat ? number !== null : rightsOf(host).host) return null;
  if (offered !== null && !working.length) return { offer: seat, bot: state.players[offered] };
  if (offered !== null) toast(_("This device already has a seat at the table."));
  else if (!(await wasAcceptedHere(id, seat))) toast(_("This link is no longer valid."));
  return null;
}

/**
 * This device may have accepted the offer and lost the answer. Asking again then finds the seat.
 * @param {string} id @param {string} offer
 */
async function wasAcceptedHere(id, offer) {
  if (!offer || !recall(id).joinKey || recall(id).tokens.length) return false;
  return acceptOffer(id, offer, "").then(
    () => true,
    () => false,
  );
}

/**
 * Connects the table, with any link in the address: at first, and again if one is opened over the
 * page, which does not reload it. The link stays in the address until it has been dealt with.
 * Gives the question to ask, if there is one.
 * @param {import("./client.js").TableClient} table
 */
export function useSeatLink(table) {
  const [question, setQuestion] = useState(/** @type {Conflict | BotsSeat | null} */ (null));
  function finish() {
    setQuestion(null);
    if (here().hash) replaceHistory(history.state, here().pathname);
    table.connect();
  }
  useEffect(() => {
    const left = new AbortController();
    async function open() {
      const { hash } = here();
      const given = new URLSearchParams(hash.slice(1));
      const seat = given.get("seat") ?? "";
      const host = given.get("host") ?? "";
      if (!seat && !host) return finish();
      // A table that is gone says so once it is connected.
      const found = await patiently(() => receive(table.id, seat, host), left.signal).catch(
        () => null,
      );
      if (left.signal.aborted || here().hash !== hash) return;
      if (!found) return finish();
      setQuestion(found);
      table.connect();
    }
    open();
    addEventListener("hashchange", open, { signal: left.signal });
    return () => left.abort();
  }, []);
  if (!question) return null;
  const Asking = "offer" in question ? AskLatecomer : AskWhichSeat;
  return html`<${Asking} ...${question} table=${table} onClose=${finish} />`;
}

/** @param {Conflict & { onClose: () => void }} props */
function AskWhichSeat({ theirs, ours, take, onClose }) {
  const [busy, run] = useAction();
  return html`<${Dialog} title=${_("Another player's link")} onClose=${onClose}>
    <p>${_("This link is the seat of {theirs}, and this device plays {ours}.", { theirs, ours })}</p>
    <small>${_("If you change, only the host can give your seat back.")}</small>
    <div class="buttons">
      <button class="danger" disabled=${busy} onClick=${() => run(() => take().then(onClose))}>
        ${_("Play as {name}", { name: theirs })}
      </button>
      <button class="primary" autofocus onClick=${onClose}>${_("Keep my seat")}</button>
    </div>
  <//>`;
}

/** @param {BotsSeat & { table: import("./client.js").TableClient, onClose: () => void }} props */
function AskLatecomer({ offer, bot, table, onClose }) {
  const [name, setName] = useState(preferences().name);
  const [busy, run] = useAction();
  async function accept() {
    await acceptOffer(table.id, offer, name);
    prefer({ name: name.trim() });
    onClose();
  }
  return html`<${Dialog} title=${_("Take a seat")} firm onClose=${onClose}>
    <p>${_("The host offers you the seat of the bot {name}.", { name: bot })}</p>
    <${Form} onSubmit=${() => run(accept)}>
      <${TextField} label=${_("Your name")} value=${name} onChange=${setName} required
        autocomplete="given-name" />
      <button class="primary" disabled=${busy}>${_("Sit down")}</button>
    <//>
  <//>`;
}
