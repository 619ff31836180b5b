// Reading what the releases before the one database left in this browser: `localStorage`, and the
// databases `tablee` and `tablee finished`. Nothing here writes.

import { site } from "../lib/address.js";
import { answerTo, factory, health } from "./database.js";
import { localTexts } from "./journal.js";
import { idIn, kindIn } from "./kinds.js";
import { converted } from "./old-format.js";

/** @typedef {import("./things.js").Things} Things */

const PREFIX = "tablee:";

/** @returns {Record<string, any>} */
export function oldEntries() {
  /** @type {Record<string, any>} */
  const found = {};
  for (const [key, text] of localTexts(PREFIX)) {
    try {
      found[key] = JSON.parse(text);
    } catch {
      // The release that wrote this entry could not read it either.
    }
  }
  return found;
}

/**
 * Gives null if there is no such database, and does not create it.
 * @template T @param {string} name @param {(stores: Record<string, IDBObjectStore>) => Promise<T>} work
 */
async function reading(name, work) {
  if (health.trouble === "refused") return null;
  const request = factory().open(name);
  let isAbsent = false;
  request.onupgradeneeded = () => {
    isAbsent = true;
    request.transaction?.abort();
  };
  const database = await answerTo(request).catch((error) =>
    isAbsent ? null : Promise.reject(error),
  );
  if (!database) return null;
  try {
    const names = [...database.objectStoreNames];
    const transaction = database.transaction(names);
    const stores = Object.fromEntries(names.map((one) => [one, transaction.objectStore(one)]));
    return /** @type {T} */ (JSON.parse(JSON.stringify(await work(stores))));
  } finally {
    database.close();
  }
}

/** @param {IDBObjectStore} store @returns {Promise<Record<string, any>>} */
async function byKey(store) {
  const [keys, values] = await Promise.all([
    answerTo(store.getAllKeys()),
    answerTo(store.getAll()),
  ]);
  return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
}

/** @param {string} id */
const movesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * The old things, without what is slow to read: records are empty, and an unfinished table has only
 * its last move. That is enough to tell which of them have changed.
 * @returns {Promise<Things>}
 */
export async function oldOutline() {
  const games = (await reading("tablee finished", ({ games }) => byKey(games))) ?? {};
  const finished = Object.values(games).map((game) => ({
    ...game,
    record: game.hasRecord && { moves: [] },
  }));
  const ofSite =
    site &&
    (await reading("tablee", async ({ tables, moves, sheets, copies }) => {
      const rows = await byKey(tables);
      const addLastMove = async (/** @type {string} */ id) => {
        const last = id in games ? null : await answerTo(moves.openCursor(movesOf(id), "prev"));
        rows[id].push(last ? [last.value] : []);
      };
      await Promise.all(Object.keys(rows).map(addLastMove));
      return { tables: rows, sheets: await byKey(sheets), copies: await answerTo(copies.getAll()) };
    }));
  const browser = { ...Object.fromEntries(ofSite?.copies ?? []), ...oldEntries() };
  return converted({ ...ofSite, browser, finished });
}

/** These things of the outline, whole. @param {Things} things @returns {Promise<Things>} */
export async function filledIn(things) {
  /** @param {string} kind @param {string} name @param {(stores: Record<string, IDBObjectStore>, id: string) => Promise<unknown>} read */
  async function fill(kind, name, read) {
    const keys = Object.keys(things).filter((key) => kindIn(key) === kind);
    if (!keys.length) return [];
    const values = await reading(name, (stores) =>
      Promise.all(keys.map((key) => read(stores, idIn(key)))),
    );
    return keys.map((key, place) => [key, values?.[place] ?? null]);
  }
  const records = await fill("record", "tablee finished", ({ records }, id) =>
    answerTo(records.get(id)),
  );
  const tables = await fill("table", "tablee", async ({ tables, moves }, id) => {
    const row = await answerTo(tables.get(id));
    return row && [...row, await answerTo(moves.getAll(movesOf(id)))];
  });
  return Object.fromEntries(
    [...Object.entries(things), ...records, ...tables].filter(([, value]) => value !== null),
  );
}
