// The static site's tables, sheets and groups. Each write of moves is one row, under the version of
// its last. So a move costs the same however long the game is, and a whole game is quick to bring in.

import { Conflict, health, transact } from "./database.js";
import { idIn } from "./kinds.js";

/** @typedef {import("./database.js").Stores} Stores */
/** @typedef {[version: number, ...rest: unknown[]]} StoredMove */
/** @typedef {[revision: number, settings: string, moves: StoredMove[]]} StoredTable */

/** @param {Stores} stores @param {string} id @returns {Promise<StoredTable | null>} */
export async function readTable({ large, moves }, id) {
  const row = await large.get(`table:${id}`);
  return row && [...row, (await moves.entries(`${id}:`)).flatMap(([, some]) => some)];
}

/**
 * The moves are added to those that are there.
 * @param {Stores} stores @param {string} id @param {StoredTable} table
 */
export function writeTable(stores, id, [revision, settings, moves]) {
  stores.large.set(`table:${id}`, [revision, settings]);
  writeMoves(stores, id, moves);
}

/** @param {Stores} stores @param {string} id */
export function eraseTable({ large, moves }, id) {
  large.set(`table:${id}`, null);
  moves.clear(`${id}:`);
}

/** @param {Stores} stores @param {string} id @param {StoredMove[]} moves */
function writeMoves(stores, id, moves) {
  const [version] = moves.at(-1) ?? [];
  if (moves.length) stores.moves.set(`${id}:${String(version).padStart(7, "0")}`, moves);
}

/** @param {Stores} stores @param {string} id */
async function countMoves({ moves }, id) {
  const last = await moves.lastKey(`${id}:`);
  return last ? Number(last.split(":")[1]) + 1 : 0;
}

/** @param {Stores} stores @param {string} id @param {StoredMove[]} moves */
async function checkAreNext(stores, id, moves) {
  if (moves.length && moves[0][0] !== (await countMoves(stores, id))) throw new Conflict();
}

/** @param {Stores} stores @param {string} key @param {number} revision */
async function checkIsNext({ large }, key, revision) {
  const [stored] = (await large.get(key)) ?? [-1];
  if (revision !== stored + 1) throw new Conflict();
}

/**
 * What `device/store.py` calls. Each does as `tables/store.py` says.
 * @type {Record<string, (...given: any[]) => Promise<unknown>>}
 */
const METHODS = {
  loadTable: (id) => transact("readonly", (stores) => readTable(stores, id)),
  tablePosition: (id) =>
    transact("readonly", async (stores) => {
      const row = await stores.large.get(`table:${id}`);
      return row && [row[0], await countMoves(stores, id)];
    }),
  saveTable: (id, revision, settings, moves) =>
    transact("readwrite", async (stores) => {
      await checkIsNext(stores, `table:${id}`, revision);
      await checkAreNext(stores, id, moves);
      writeTable(stores, id, [revision, settings, moves]);
    }),
  addMoves: (id, moves) =>
    transact("readwrite", async (stores) => {
      if (!(await stores.large.get(`table:${id}`))) throw new Conflict();
      await checkAreNext(stores, id, moves);
      writeMoves(stores, id, moves);
    }),
  eraseMoves: (id) => transact("readwrite", async ({ moves }) => moves.clear(`${id}:`)),
  loadDocument: (key) => transact("readonly", ({ large }) => large.get(key)),
  saveSheet: (id, revision, content) =>
    transact("readwrite", async (stores) => {
      await checkIsNext(stores, `pad:${id}`, revision);
      stores.large.set(`pad:${id}`, [revision, content]);
    }),
  saveGroup: (id, revision, content, entries) =>
    transact("readwrite", async (stores) => {
      await checkIsNext(stores, `group:${id}`, revision);
      stores.large.set(`group:${id}`, [revision, content]);
      if (!Object.keys(entries).length) return;
      const all = (await stores.large.get(`entries:${id}`)) ?? {};
      for (const key in entries) all[key] = [revision, entries[key]];
      stores.large.set(`entries:${id}`, all);
    }),
  loadEntries: (id, after) =>
    transact("readonly", async ({ large }) => {
      const all = Object.entries((await large.get(`entries:${id}`)) ?? {});
      return Object.fromEntries(
        all.flatMap(([key, [revision, text]]) => (revision > after ? [[key, text]] : [])),
      );
    }),
  groupWith: (key) =>
    transact("readonly", async ({ large }) => {
      const found = (await large.entries("entries:")).find(([, all]) => key in all);
      return found ? idIn(found[0]) : null;
    }),
  ids: (kind) =>
    transact("readonly", async ({ large }) => (await large.keys(`${kind}:`)).map(idIn)),
};

/**
 * Gives JSON with the `result`, or a `failure`.
 * @param {string} method @param {string} json Its arguments.
 */
export async function callStore(method, json) {
  try {
    return JSON.stringify({ result: await METHODS[method](...JSON.parse(json)) });
  } catch (error) {
    const trouble = health.trouble === "full" ? "device_full" : "device_refuses";
    return JSON.stringify({ failure: error instanceof Conflict ? "conflict" : trouble });
  }
}
