// The static site's IndexedDB. Its stores and their shapes are a stored format: add, never rename.
// `games` is what `device/store.py` calls, and does as `tables/store.py` says.

import { Conflict, answerTo, database } from "../lib/database.js";

/** @typedef {import("../lib/database.js").Stores} Stores */
/** @typedef {[version: number, ...rest: unknown[]]} StoredMove */

export const { open, transact } = database("tablee", {
  tables: [],
  moves: [],
  sheets: [],
  copies: [],
});

/** @param {string} id */
const movesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @param {Stores} stores @param {string} id @returns {Promise<number>} */
async function countMoves({ moves }, id) {
  const last = await answerTo(moves.openKeyCursor(movesOf(id), "prev"));
  return last ? /** @type {[string, number]} */ (last.key)[1] + 1 : 0;
}

/** @param {Stores} stores @param {string} id @param {StoredMove[]} moves */
async function append(stores, id, moves) {
  if (moves.length && moves[0][0] !== (await countMoves(stores, id))) throw new Conflict();
  for (const move of moves) stores.moves.add(move, [id, move[0]]);
}

/** @param {IDBObjectStore} store @param {string} id @param {number} revision @param {string} text */
async function revise(store, id, revision, text) {
  const [stored] = (await answerTo(store.get(id))) ?? [-1];
  if (revision !== stored + 1) throw new Conflict();
  store.put([revision, text], id);
}

export const games = {
  /** @param {string} id */
  loadTable: (id) =>
    transact("readonly", async ({ tables, moves }) => {
      const table = await answerTo(tables.get(id));
      return table && [...table, await answerTo(moves.getAll(movesOf(id)))];
    }),
  /** @param {string} id */
  tablePosition: (id) =>
    transact("readonly", async (stores) => {
      const table = await answerTo(stores.tables.get(id));
      return table && [table[0], await countMoves(stores, id)];
    }),
  /** @param {string} id @param {number} revision @param {string} settings @param {StoredMove[]} moves */
  saveTable: (id, revision, settings, moves) =>
    transact("readwrite", async (stores) => {
      await revise(stores.tables, id, revision, settings);
      await append(stores, id, moves);
    }),
  /** @param {string} id @param {StoredMove[]} moves */
  addMoves: (id, moves) =>
    transact("readwrite", async (stores) => {
      if (!(await answerTo(stores.tables.getKey(id)))) throw new Conflict();
      await append(stores, id, moves);
    }),
  /** @param {string} id */
  eraseMoves: (id) => transact("readwrite", async ({ moves }) => void moves.delete(movesOf(id))),
  /** @param {string} id */
  loadSheet: (id) => transact("readonly", ({ sheets }) => answerTo(sheets.get(id))),
  /** @param {string} id @param {number} revision @param {string} content */
  saveSheet: (id, revision, content) =>
    transact("readwrite", ({ sheets }) => revise(sheets, id, revision, content)),
  /** @param {"tables" | "sheets"} name */
  ids: (name) => transact("readonly", (stores) => answerTo(stores[name].getAllKeys())),
  /** Every table's settings, by table id. */
  settings: () =>
    transact("readonly", async ({ tables }) => {
      const [ids, rows] = [await answerTo(tables.getAllKeys()), await answerTo(tables.getAll())];
      return Object.fromEntries(ids.map((id, place) => [id, rows[place][1]]));
    }),
  /** @param {string} id */
  erase: (id) =>
    transact("readwrite", async ({ tables, moves, sheets }) => {
      tables.delete(id);
      moves.delete(movesOf(id));
      sheets.delete(id);
    }),
};

/** IndexedDB backup of seat tokens and unsent edits. */
export const copies = {
  /** @returns {Promise<[key: string, value: unknown][]>} */
  all: () => transact("readonly", ({ copies }) => answerTo(copies.getAll())),
  /** @param {string} key @param {unknown} value Null forgets it. */
  save: (key, value) =>
    transact("readwrite", async ({ copies }) => {
      if (value === null) copies.delete(key);
      else copies.put([key, value], key);
    }),
};
