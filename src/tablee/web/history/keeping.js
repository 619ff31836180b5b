// A game that has ended is kept with its record. All but the latest then leave `localStorage`, which
// is read whole at every visit.

import { site } from "../lib/address.js";
import { api } from "../lib/api.js";
import { shortage } from "../lib/shortage.js";
import { forget, recall, remember, remembered, rememberLine, save } from "../lib/storage.js";
import { check, lineOf } from "../table/seats.js";
import { noteKnownGame } from "./known-deals.js";
import { finished } from "./store.js";

const STAYING = 20; // a rematch finds its seats among these
const SHEET_KEYS = ["outbox", "blocked", "draft", "change", "offered", "warnings"];

/** @param {string} id Of a table that has ended. */
export async function keep(id) {
  const own = await finished.get(id);
  if (own?.hasRecord && (own.tokens.length || !recall(id).tokens.length)) return;
  const facts = await fetchFinished(id).catch((error) => {
    if (error.code !== "no_such_table") throw error;
  });
  const { unseen: _unseen, at = Date.now(), ...known } = recall(id);
  if (known.game) await finished.add([{ ...known, at, hasRecord: false, ...facts }]); // or it was removed
}

/** @param {string} id */
async function fetchFinished(id) {
  const { tokens } = recall(id);
  const { state, worth } = await check(id, tokens);
  if (state.status !== "ended") throw new Error("The game is not over."); // a backup was restored
  const record = await api("GET", `/tables/${id}/record`);
  const seats = tokens.flatMap((token) => worth(token).seat ?? []);
  const own = seats.length === 1 ? state.seats[seats[0]] : null;
  const seat = own && !own.bot && !own.since_deal ? seats[0] : undefined; // all its moves are his
  const others = state.seats.filter((_one, number) => number !== seat);
  const levels = new Set(others.map((one) => (one.person ? undefined : (one.plays_as ?? one.bot))));
  const level = seat !== undefined && levels.size === 1 ? [...levels][0] : undefined;
  return { ...lineOf(state), record, seat, level };
}

/** One at a time, the latest first, for as long as the page wants it. @param {AbortSignal} signal */
export async function keepAll(signal) {
  const ended = remembered().filter((one) => one.kind !== "sheet" && one.status === "ended");
  for (const [place, { id, unseen }] of ended.entries()) {
    if (signal.aborted || shortage.trouble) return;
    try {
      if (!(await finished.get(id))) await keep(id);
      if (place < STAYING || unseen) continue;
      const { tokens, host, rematch } = recall(id);
      const kept = await finished.update(id, (own) => ({
        tokens: tokens.length ? tokens : own.tokens,
        host: host ?? own.host,
        rematch: rematch ?? own.rematch,
      }));
      if (kept) forget(id);
    } catch (error) {
      if (/** @type {any} */ (error).code === "offline") return;
    }
  }
}

/** Gives an old game its seats back, as it is opened. @param {string} id */
export async function reopen(id) {
  const { tokens = [], host, rematch } = (await finished.get(id)) ?? {};
  if (!recall(id).tokens.length && (tokens.length || host)) remember(id, { tokens, host });
  if (rematch) rememberLine(id, { rematch });
}

/** The device's copy, or else what the table gives. @param {string} id */
export const recordOf = async (id) =>
  (await finished.record(id)) ?? api("GET", `/tables/${encodeURIComponent(id)}/record`);

/** @param {string} id */
export async function remove(id) {
  noteKnownGame({ ...recall(id), ...(await finished.get(id)) });
  if (site) await api("DELETE", `/device/games/${id}`);
  forget(id);
  for (const kind of SHEET_KEYS) save(`${kind}:${id}`, null);
  if (await finished.get(id)) await finished.erase(id);
}
