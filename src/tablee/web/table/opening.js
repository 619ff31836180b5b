// Opening a table.

import { go } from "../lib/address.js";
import { api } from "../lib/api.js";
import { remember } from "../storage/games.js";
import { ownFace, preferences } from "../storage/preferences.js";

/**
 * With `names`, they sit at this device, bots take the other seats, and play starts.
 * Without, the table waits in its lobby.
 * @param {GameName} game @param {{ seats: number, rules: Options, handicap?: number[] }} setup
 * @param {string[]} names
 * @param {number[]} headStarts In milliseconds, for each name.
 */
export async function openTable(game, setup, names, headStarts = []) {
  const opened = await api("POST", "/tables", { game, ...setup, wait_for_host: true });
  const { id, host_token: host } = opened;
  const tokens = [];
  const face = names.length === 1 ? ownFace() : null; // several people are each given one
  for (const name of names)
    tokens.push((await api("POST", `/tables/${id}/seats`, { name, face })).token);
  if (headStarts.some(Boolean)) {
    const head_starts_ms = Array.from(
      { length: setup.seats },
      (_one, seat) => headStarts[seat] ?? 0,
    );
    await api("PATCH", `/tables/${id}/settings`, { head_starts_ms }, host);
  }
  if (names.length) await api("POST", `/tables/${id}/start`, { bot: preferences().bot }, host);
  remember(id, { tokens, host, game });
  go(`/t/${id}`);
}

/**
 * Goes to a table of Barbu that was opened with its one person seated.
 * @param {{ id: string, token: string, host_token: string }} table @param {TableOrigin} [origin]
 */
export function sitAlone({ id, token, host_token: host }, origin) {
  remember(id, { tokens: [token], host, game: "barbu", status: "playing", origin });
  go(`/t/${id}`);
}
