// The link that brings a seat to another device.

import { html, useEffect, useState } from "../vendor/preact.js";
import { here, replaceHistory } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { patiently } from "../lib/api.js";
import { _, listed } from "../lib/language.js";
import { recall, remember } from "../lib/storage.js";
import { Dialog } from "../parts/dialog.js";
import { check, findSeats } from "./seats.js";

/**
 * @typedef {{ tokens?: string[], host?: string }} Brought What works, of a link's tokens.
 * @typedef {{ brought: Brought, theirs: string, ours: string }} Conflict
 */

/**
 * A fragment is never sent to a server.
 * @param {string} id @param {string} [seat] @param {string} [host]
 */
export const seatLink = (id, seat = "", host = "") =>
  `/t/${id}#${new URLSearchParams({ seat, host })}`;

/**
 * Takes what a link brings, unless that would replace a seat that works.
 * @param {string} id @param {string} seat @param {string} host @returns {Promise<Conflict | null>}
 */
async function receive(id, seat, host) {
  if (!recall(id).tokens.length) await findSeats(id);
  const held = recall(id).tokens;
  const { state, worth } = await check(id, [seat, host, ...held]);
  if (recall(id).tokens.join() !== held.join()) return receive(id, seat, host); // by another tab
  const working = held.filter((token) => worth(token).seat !== null);
  if (held.length && !working.length) {
    remember(id, { tokens: [] }); // dead ones would hide a seat that is held at another table
    return receive(id, seat, host);
  }
  /** @type {Brought} */
  const brought = {};
  if (worth(host).host) brought.host = host;
  if (worth(seat).seat !== null && !held.includes(seat)) brought.tokens = [seat];

  if (brought.tokens && working.length) {
    const nameOf = (/** @type {string} */ token) => state.players[worth(token).seat ?? 0];
    return { brought, theirs: nameOf(seat), ours: listed(working.map(nameOf)) };
  }
  if (seat ? worth(seat).seat === null : !brought.host) toast(_("This link is no longer valid."));
  remember(id, brought);
  return null;
}

/**
 * Connects the table, with any link in the address: at first, and again if one is opened over the
 * page, which does not reload it. The link stays in the address until it has been dealt with.
 * Gives the question to ask, if there is one.
 * @param {import("./client.js").TableClient} table
 */
export function useSeatLink(table) {
  const [conflict, setConflict] = useState(/** @type {Conflict | null} */ (null));
  function finish() {
    setConflict(null);
    if (here().hash) replaceHistory(history.state, here().pathname);
    table.connect();
  }
  useEffect(() => {
    const left = new AbortController();
    async function open() {
      const { hash } = here();
      const given = new URLSearchParams(hash.slice(1));
      const [seat, host] = [given.get("seat") ?? "", given.get("host") ?? ""];
      if (!seat && !host) return finish();
      // A table that is gone says so once it is connected.
      const found = await patiently(() => receive(table.id, seat, host), left.signal).catch(
        () => null,
      );
      if (left.signal.aborted || here().hash !== hash) return;
      if (!found) return finish();
      setConflict(found);
      table.connect();
    }
    open();
    addEventListener("hashchange", open, { signal: left.signal });
    return () => left.abort();
  }, []);
  if (!conflict) return null;

  const { brought, theirs, ours } = conflict;
  return html`<${Dialog} title=${_("Another player's link")} onClose=${finish}>
    <p>${_("This link is the seat of {theirs}, and this device plays {ours}.", { theirs, ours })}</p>
    <small>${_("If you change, only the host can give your seat back.")}</small>
    <div class="buttons">
      <button class="danger" onClick=${() => (remember(table.id, brought), finish())}>
        ${_("Play as {name}", { name: theirs })}
      </button>
      <button class="primary" autofocus onClick=${finish}>${_("Keep my seat")}</button>
    </div>
  <//>`;
}
