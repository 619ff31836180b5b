// Opening a table, and taking a seat at one.

import { useEffect } from "../vendor/preact.js";
import { api, go } from "../lib/api.js";
import { range } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { preferences, recall, remember, secret } from "../lib/storage.js";

export const ownName = () => preferences().name || _("Player");

/**
 * With `names`, they sit at this device, bots take the other seats, and play starts.
 * Without, the table waits in its lobby.
 * @param {GameName} game @param {{ seats: number, rules: Options }} setup @param {string[]} names
 */
export async function openTable(game, setup, names) {
  const { id, host_token: host } = await api("POST", "/tables", {
    game,
    ...setup,
    wait_for_host: true,
  });
  for (const name of names) await join(id, name);
  remember(id, { host, game });
  if (names.length) await start(id, host, range(setup.seats).slice(names.length));
  go(`/t/${id}`);
}

/**
 * Bots of the level that this device prefers take the free seats.
 * @param {string} id @param {string} host @param {number[]} free
 */
export async function start(id, host, free) {
  for (const seat of free)
    await api("PUT", `/tables/${id}/seats/${seat}/bot`, { bot: preferences().bot }, host);
  await api("POST", `/tables/${id}/start`, undefined, host);
}

/** @param {string} id @param {string} name */
export async function join(id, name) {
  const key = recall(id).joinKey ?? secret();
  remember(id, { joinKey: key });
  const { token } = await api("POST", `/tables/${id}/seats`, { name, key });
  remember(id, { joinKey: undefined, tokens: [...recall(id).tokens, token] });
}

/**
 * The link that brings a seat to another device. A fragment is never sent to a server.
 * @param {string} id @param {string} [seat] @param {string} [host]
 */
export const seatLink = (id, seat = "", host = "") =>
  `/t/${id}#${new URLSearchParams({ seat, host })}`;

/**
 * Takes in the tokens of such a link, clears them from the address, and connects: at first, and
 * again if one is opened over the page, which does not reload it.
 * @param {string} id @param {() => void} connect
 */
export function useSeatLink(id, connect) {
  useEffect(() => {
    function accept() {
      const given = new URLSearchParams(location.hash.slice(1));
      const [seat, host] = [given.get("seat"), given.get("host")];
      if (seat) remember(id, { tokens: [seat] });
      if (host) remember(id, { host });
      if (location.hash) history.replaceState(null, "", location.pathname);
      connect();
    }
    accept();
    addEventListener("hashchange", accept);
    return () => removeEventListener("hashchange", accept);
  }, []);
}
