// Reading and writing the things that `kinds.js` lists. The small ones are all in memory, so a page
// loads and saves them without waiting.

import { health, transact } from "./database.js";
import { eraseTable, readTable, writeTable } from "./engine-store.js";
import { journal } from "./journal.js";
import { idIn, isKnown, kindIn, kindOf, merged } from "./kinds.js";

/**
 * @typedef {object} Entry A small thing. Of two writes, the later one stands.
 * @property {number} at
 * @property {any} value Null once it has been deleted.
 * @property {boolean} [isBlind] It was written before the database could be read, so it is merged.
 * @typedef {Record<string, any>} Things By key.
 */

const RETRY_MS = 2000;

/** @type {Map<string, Entry>} */
const entries = new Map();
/** The keys that the database does not have as they are here. @type {Set<string>} */
const unsaved = new Set();
let isRead = false;
let flushTimer = 0;

/** It fires `change` for what another tab or a restore has done, and `save` for this page's own writes. */
export const storage = new EventTarget();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export const load = (key, otherwise) => entries.get(key)?.value ?? otherwise;

/** @param {string} key @param {unknown} value Null deletes it. */
export function save(key, value) {
  if (kindOf(key).isLarge) throw new Error(`${key} is large, so it needs \`saveLarge\`.`);
  const text = JSON.stringify(value);
  if (text === JSON.stringify(load(key, null))) return;
  checkShape(key, value);
  const entry = {
    at: timeAfter(entries.get(key)),
    value: JSON.parse(text),
    ...(!isRead && { isBlind: true }),
  };
  entries.set(key, entry);
  journal.add(key, entry);
  unsaved.add(key);
  queueMicrotask(flush);
  storage.dispatchEvent(new Event("save"));
}

/** The ids of the small things of a kind. @param {string} kind */
export const idsOf = (kind) =>
  [...entries.keys()].filter((key) => kindIn(key) === kind && load(key, null) !== null).map(idIn);

/** When a small thing was last written. @param {string} key */
export const writtenAt = (key) => entries.get(key)?.at ?? 0;

/** @param {string} key @returns {Promise<any>} Null if there is none. */
export const loadLarge = (key) => transact("readonly", ({ large }) => large.get(key));

/** All the large things of a kind, by id. @param {string} kind @returns {Promise<Map<string, any>>} */
export async function loadAllLarge(kind) {
  const found = await transact("readonly", ({ large }) => large.entries(`${kind}:`));
  return new Map(found.map(([key, value]) => [idIn(key), value]));
}

/** @param {string} key @param {unknown} value */
export const saveLarge = (key, value) => together(async (things) => things.set(key, value));

/** Things of any size, within one transaction. */
class Transaction {
  /** @type {Map<string, Entry>} */
  written = new Map();

  /** @param {import("./database.js").Stores} stores */
  constructor(stores) {
    this.stores = stores;
  }

  /** @param {string} key @returns {Promise<any>} */
  async get(key) {
    if (kindIn(key) === "table") return readTable(this.stores, idIn(key));
    if (kindOf(key).isLarge) return this.stores.large.get(key);
    keepIfLater(key, await this.stores.small.get(key));
    return (this.written.get(key) ?? entries.get(key))?.value ?? null;
  }

  /** @param {string} key @param {any} value */
  set(key, value) {
    checkShape(key, value);
    if (kindIn(key) === "table")
      return value ? writeTable(this.stores, idIn(key), value) : eraseTable(this.stores, idIn(key));
    if (kindOf(key).isLarge) return this.stores.large.set(key, value);
    this.written.set(key, {
      at: timeAfter(entries.get(key)),
      value: JSON.parse(JSON.stringify(value)),
    });
    this.stores.small.set(key, this.written.get(key));
  }

  /** Write only if this changes it. @param {string} key @param {(own: any) => unknown} change */
  async update(key, change) {
    const own = await this.get(key);
    const value = change(own);
    if (JSON.stringify(value) !== JSON.stringify(own)) this.set(key, value);
  }
}

/**
 * Make changes that are stored whole or not at all.
 * @template T @param {(things: Transaction) => Promise<T>} work
 */
export async function together(work) {
  if (!isRead) await read();
  const [{ written }, result] = await transact("readwrite", async (stores) => {
    const things = new Transaction(stores);
    return /** @type {const} */ ([things, await work(things)]);
  });
  if (written.size) {
    for (const [key, entry] of written) keepIfLater(key, entry);
    journal.signal();
    storage.dispatchEvent(new Event("change"));
  }
  return result;
}

/**
 * All that the device holds, as of one moment. It fails if anything cannot be read.
 * @returns {Promise<Things>}
 */
export async function everything() {
  await read();
  return transact("readonly", async (stores) => {
    const things = new Transaction(stores);
    const keys = [
      ...entries.keys(),
      ...(await stores.small.keys()),
      ...(await stores.large.keys()),
    ];
    const wanted = [...new Set(keys)].filter(isKnown);
    const values = await Promise.all(wanted.map((key) => things.get(key)));
    return Object.fromEntries(
      wanted.map((key, place) => [key, values[place]]).filter(([, value]) => value !== null),
    );
  });
}

/** Load the small things, with the writes that an earlier page left unfinished. */
export async function read() {
  for (const [key, entry] of journal.all()) {
    keepIfLater(key, entry);
    unsaved.add(key);
  }
  const stored = new Map(await transact("readonly", ({ small }) => small.entries()));
  let hasChanged = false;
  for (const [key, { value, isBlind, at }] of entries) {
    const old = stored.get(key);
    if (!isBlind) continue;
    const entry = {
      at: Math.max(at, old?.at ?? 0) + 1,
      value: merged(key, old?.value ?? null, value, true),
    };
    entries.set(key, entry);
    journal.add(key, entry);
    unsaved.add(key);
  }
  for (const [key, entry] of stored) hasChanged = keepIfLater(key, entry) || hasChanged;
  isRead = true;
  flush();
  if (hasChanged) storage.dispatchEvent(new Event("change"));
}

export function followOtherTabs() {
  journal.follow(
    (key, entry) =>
      !entry.isBlind && keepIfLater(key, entry) && storage.dispatchEvent(new Event("change")),
    () => read().catch(() => {}), // a notice says why
  );
}

async function flush() {
  if (!isRead || !unsaved.size) return;
  const waiting = [...unsaved].map(
    (key) => /** @type {[string, Entry]} */ ([key, entries.get(key)]),
  );
  const batch = waiting.filter(([, entry]) => !entry.isBlind); // `read` is about to merge those
  unsaved.clear();
  try {
    await transact("readwrite", async ({ small }) => {
      for (const [key, entry] of batch)
        if (isLater(entry, await small.get(key))) small.set(key, entry);
    });
    // With no database, the journal is all that outlasts the page.
    if (health.trouble !== "refused") for (const [key, entry] of batch) journal.remove(key, entry);
  } catch {
    for (const [key] of batch) unsaved.add(key);
    clearTimeout(flushTimer);
    flushTimer = setTimeout(flush, RETRY_MS);
  }
}

/**
 * A value of the wrong shape is still stored. Logging it makes any browser test fail.
 * @param {string} key @param {unknown} value
 */
function checkShape(key, value) {
  if (value !== null && !kindOf(key).fits(value))
    console.error(`${key} does not fit its kind, so a backup with it would be refused.`);
}

/**
 * Keep an entry if it is later than the one in memory, and tell whether it was.
 * @param {string} key @param {Entry | null} entry
 */
function keepIfLater(key, entry) {
  if (!entry || !isLater(entry, entries.get(key))) return false;
  entries.set(key, entry);
  return true;
}

/**
 * Two tabs may write in one millisecond, and must then agree.
 * @param {Entry} entry @param {Entry | null} [other]
 */
const isLater = (entry, other) =>
  !other ||
  entry.at > other.at ||
  (entry.at === other.at && JSON.stringify(entry) > JSON.stringify(other));

/**
 * The time for a new write: later than this entry's, even if the clock was set back.
 * @param {Entry} [entry]
 */
const timeAfter = (entry) => Math.max(Date.now(), (entry?.at ?? 0) + 1);
