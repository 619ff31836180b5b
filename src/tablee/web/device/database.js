// The static site's IndexedDB. Its stores and their shapes are a stored format: add, never rename.
// `games` is what `device/store.py` calls, and does as `tables/store.py` says.

const STORES = ["tables", "moves", "sheets", "copies"];

/** @typedef {Record<string, IDBObjectStore>} Stores */
/** @typedef {[version: number, ...rest: unknown[]]} StoredMove */

export class Conflict extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

export function open() {
  opened ??= connect();
  opened.catch(() => (opened = null));
  return opened;
}

async function connect() {
  const request = indexedDB.open("tablee", 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  const database = await answerTo(request);
  database.onclose = database.onversionchange = () => (database.close(), (opened = null));
  return database;
}

/**
 * All of `work` or none of it. A write is on the disk before this returns.
 * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work
 */
async function transact(mode, work) {
  const begin = async () => (await open()).transaction(STORES, mode, { durability: "strict" });
  // Safari drops a connection while its page sleeps, and does not always say so.
  const transaction = await begin().catch(() => ((opened = null), begin()));
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  try {
    return (await Promise.all([work(stores), ended]))[0];
  } catch (error) {
    if (error instanceof Conflict) transaction.abort();
    throw transaction.error ?? error;
  }
}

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
  loadSheet: (id) => transact("readonly", ({ sheets }) => answerTo(sheets.get(id))),
  /** @param {string} id @param {number} revision @param {string} content */
  saveSheet: (id, revision, content) =>
    transact("readwrite", ({ sheets }) => revise(sheets, id, revision, content)),
  /** @param {"tables" | "sheets"} name */
  ids: (name) => transact("readonly", (stores) => answerTo(stores[name].getAllKeys())),
  /** @param {string} id */
  erase: (id) =>
    transact("readwrite", async ({ tables, moves, sheets }) => {
      tables.delete(id);
      moves.delete(movesOf(id));
      sheets.delete(id);
    }),
};

/** Of what `localStorage` must not lose. */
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
