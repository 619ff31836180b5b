// Opening a table.

import { go } from "../lib/address.js";
import { api } from "../lib/api.js";
import { range } from "../lib/hooks.js";
import { membership, remember } from "../storage/games.js";
import { preferences } from "../storage/preferences.js";

export const MOST_SLAPPING = 5; // hands that there is room for, round one device

/** @typedef {{ name: string, face?: Join["face"], headStart?: number }} Person The head start is in milliseconds. */

/**
 * With `people`, they sit at this device, bots take the other seats, and play starts.
 * So do a group's members, with `one_device` or at a slow table that they fill.
 * Otherwise the table waits in its lobby.
 * @param {GameName} game @param {Omit<NewTable, "game">} setup
 * @param {Person[]} people
 */
export async function openTable(game, setup, people) {
  const member = setup.group ? membership(setup.group).token : undefined;
  const opened = await api("POST", "/tables", { game, ...setup, wait_for_host: true }, member);
  const { id, host_token: host, tokens = [] } = opened;
  for (const { name, face } of people)
    tokens.push((await api("POST", `/tables/${id}/seats`, { name, face })).token);
  if (people.some((one) => one.headStart)) {
    const head_starts_ms = range(setup.seats).map((seat) => people[seat]?.headStart ?? 0);
    await api("PATCH", `/tables/${id}/settings`, { head_starts_ms }, host);
  }
  const isFull = setup.members?.every((one, seat) => one || setup.bots?.[seat]);
  if (tokens.length || (setup.slow && isFull))
    await api("POST", `/tables/${id}/start`, { bot: preferences().bot }, host);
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
