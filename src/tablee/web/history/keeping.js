// A game that has ended is kept with its record, so that it outlives its table.

import { api } from "../lib/api.js";
import { health } from "../storage/database.js";
import { erase, recall, remembered } from "../storage/games.js";
import { isKept } from "../storage/kinds.js";
import { together } from "../storage/things.js";
import { check, lineOf } from "../table/seats.js";
import { noteKnownGame } from "./known-deals.js";
import { finished } from "./store.js";

/** @param {string} id Of a table that has ended. */
export async function keep(id) {
  const { hasRecord, seat, tokens } = recall(id);
  if (hasRecord && (seat !== undefined || tokens.length !== 1)) return;
  const found = await fetchFinished(id).catch((error) => {
    if (error.code !== "no_such_table") throw error;
    return null;
  });
  await together(async (things) => {
    const line = await things.get(`line:${id}`);
    if (!line?.game) return; // it has been removed
    if (found) things.set(`record:${id}`, found.record);
    things.set(`line:${id}`, {
      ...line,
      ...found?.facts,
      hasRecord: Boolean(found || line.hasRecord),
    });
  });
}

/** @param {string} id */
async function fetchFinished(id) {
  const { tokens } = recall(id);
  const { state, rightsOf } = await check(id, tokens);
  if (state.status !== "ended") throw new Error("The game is not over."); // a backup was restored
  const record = await api("GET", `/tables/${id}/record`);
  const seats = tokens.flatMap((token) => rightsOf(token).seat ?? []);
  const own = seats.length === 1 ? state.seats[seats[0]] : null;
  const seat = own && !own.bot && !own.since_deal ? seats[0] : undefined; // all its moves are his
  const others = state.seats.filter((_one, number) => number !== seat);
  const levels = new Set(others.map((one) => (one.person ? undefined : (one.plays_as ?? one.bot))));
  const level = seat !== undefined && levels.size === 1 ? [...levels][0] : undefined;
  return { record, facts: { ...lineOf(state), seat, level } };
}

/** One at a time, the latest first, for as long as the page wants it. @param {AbortSignal} signal */
export async function keepAll(signal) {
  const ended = remembered().filter((one) => one.kind !== "sheet" && one.status === "ended");
  for (const { id } of ended.filter((one) => !isKept(one))) {
    if (signal.aborted || health.trouble) return;
    try {
      await keep(id);
    } catch (error) {
      if (/** @type {any} */ (error).code === "offline") return;
    }
  }
}

/** The device's copy, or else what the table gives. @param {string} id */
export const recordOf = async (id) =>
  (await finished.record(id)) ?? api("GET", `/tables/${encodeURIComponent(id)}/record`);

/** @param {string} id */
export async function remove(id) {
  noteKnownGame(recall(id));
  await erase(id);
}
