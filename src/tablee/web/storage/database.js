// The device's one database, in IndexedDB. It is a stored format, which docs/files.md describes.

import { site } from "../lib/address.js";
import { sleep } from "../lib/waiting.js";
import { MemoryStore } from "./memory-store.js";

/** Sites that share an origin each have their own. */
export const NAME = `tablee ${site ? new URL(".", location.href).pathname : "served"}`;
const STORES = ["small", "large", "moves"];

/** Each step makes the next version. Add to the end. @type {((database: IDBDatabase) => void)[]} */
const UPGRADES = [
  (database) => ["small", "large", "moves"].forEach((name) => database.createObjectStore(name)),
];

const PAUSES_MS = [0, 100, 500]; // before each new try
const OPENING_MS = 5000; // Safari may never answer
const LINGER_MS = 20_000;
const REFUSALS = ["SecurityError", "InvalidStateError", "TypeError"]; // of a browser that stores nothing

/** @typedef {Record<string, Store | MemoryStore>} Stores */

/** Thrown within a transaction, it undoes all of it. */
export class Conflict extends Error {}

/** Whether the browser is keeping what it is given. It fires `change`. */
class Health extends EventTarget {
  /** @type {"full" | "refused" | "failed" | null} */
  trouble = null;

  /** @param {Health["trouble"]} trouble */
  report(trouble) {
    if (trouble === this.trouble || this.trouble === "refused") return;
    this.trouble = trouble;
    this.dispatchEvent(new Event("change"));
  }
}

export const health = new Health();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} prefix */
const startingWith = (prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

/** An object store within a transaction. Its keys are strings, and its values are kept as JSON. */
class Store {
  /** @param {IDBObjectStore} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} key @returns {Promise<any>} Null if there is none. */
  async get(key) {
    return JSON.parse((await answerTo(this.store.get(key))) ?? "null");
  }

  /** @returns {Promise<string[]>} */
  async keys(prefix = "") {
    return Array.from(await answerTo(this.store.getAllKeys(startingWith(prefix))), String);
  }

  /** @returns {Promise<[string, any][]>} */
  async entries(prefix = "") {
    const values = answerTo(this.store.getAll(startingWith(prefix)));
    const [keys, texts] = await Promise.all([this.keys(prefix), values]);
    return keys.map((key, place) => [key, JSON.parse(texts[place])]);
  }

  /** @param {string} prefix */
  async lastKey(prefix) {
    return (await answerTo(this.store.openKeyCursor(startingWith(prefix), "prev")))?.key.toString();
  }

  /** @param {string} key @param {unknown} value Null deletes it. */
  set(key, value) {
    if (value === null) this.store.delete(key);
    else this.store.put(JSON.stringify(value), key);
  }

  /** @param {string} prefix */
  clear(prefix) {
    this.store.delete(startingWith(prefix));
  }
}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;
/** @type {HTMLIFrameElement | undefined} */
let frame;
let hasOpened = false;
/**
 * Where the browser refuses to store anything, things last as long as the page.
 * @type {Stores | undefined}
 */
let memory;

export const factory = () => (frame?.contentWindow ?? window).indexedDB;

async function connect() {
  const request = factory().open(NAME, UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) =>
    UPGRADES.slice(oldVersion).forEach((upgrade) => upgrade(request.result));
  const connecting = answerTo(request);
  connecting
    .then((connection) => (connection.onversionchange = () => connection.close()))
    .catch(() => {});
  const connection = await Promise.race([connecting, sleep(OPENING_MS)]);
  if (!connection) throw new DOMException("The database does not answer.", "TimeoutError");
  hasOpened = true;
  return connection;
}

/**
 * When iOS wakes, or WebKit's network process ends, a document can lose IndexedDB for good. A new
 * document gets it back, so the next connection is made through an empty frame.
 */
function disconnect() {
  opened?.then((connection) => connection.close()).catch(() => {});
  opened = undefined;
  const last = frame;
  setTimeout(() => last?.remove(), LINGER_MS); // at once, its other transactions would never end
  frame = Object.assign(document.createElement("iframe"), { hidden: true });
  document.head.append(frame);
}

/**
 * @template T @param {IDBDatabase} connection @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
async function attempt(connection, mode, work) {
  const transaction = connection.transaction(STORES, mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () =>
      reject(transaction.error ?? new Error("The transaction was undone."));
  });
  const stores = STORES.map((name) => [name, new Store(transaction.objectStore(name))]);
  try {
    return (await Promise.all([work(Object.fromEntries(stores)), ended]))[0];
  } catch (error) {
    try {
      transaction.abort();
    } catch {
      // It has ended by itself.
    }
    throw transaction.error ?? error;
  }
}

/**
 * Run `work` in one transaction. A write is on the disk before this returns. After a failure the
 * work is run again, on a new connection.
 * @template T @param {"readonly" | "readwrite"} mode @param {(stores: Stores) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work, pausesMs = PAUSES_MS) {
  if (memory) return work(memory);
  const connecting = (opened ??= connect());
  try {
    const result = await attempt(await connecting, mode, work);
    if (mode === "readwrite" || health.trouble === "failed") health.report(null);
    return result;
  } catch (/** @type {any} */ error) {
    if (error instanceof Conflict) throw error;
    const isFull = error?.name === "QuotaExceededError";
    if (opened === connecting && !(isFull && hasOpened)) disconnect();
    if (pausesMs.length && !isFull) {
      await sleep(pausesMs[0]);
      return transact(mode, work, pausesMs.slice(1));
    }
    if (!hasOpened && REFUSALS.includes(error?.name)) {
      memory ??= Object.fromEntries(STORES.map((name) => [name, new MemoryStore()]));
      health.report("refused");
      return work(memory);
    }
    health.report(isFull ? "full" : "failed");
    throw error;
  }
}
