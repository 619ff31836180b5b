// A write to IndexedDB can be cut short as its page is left. So each waits in `localStorage` until
// the database has it, and the next page finishes it. Other tabs hear of it that way too.

import { NAME } from "./database.js";

/** @typedef {import("./things.js").Entry} Entry */

const PREFIX = `${NAME} journal `;
const SIGNAL = `${NAME} changed`;

/**
 * Where the browser refuses `localStorage`, the database is still written.
 * @template T @param {() => T} act
 */
function ifAllowed(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/**
 * The texts in `localStorage` whose names have this prefix, by the rest of the name.
 * @param {string} prefix @returns {[string, string][]}
 */
export const localTexts = (prefix) =>
  Object.entries(ifAllowed(() => localStorage) ?? {})
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, text]) => [name.slice(prefix.length), text]);

export const journal = {
  /** @returns {[string, Entry][]} */
  all: () => localTexts(PREFIX).map(([key, text]) => [key, JSON.parse(text)]),

  /** @param {string} key @param {Entry} entry */
  add: (key, entry) => ifAllowed(() => localStorage.setItem(PREFIX + key, JSON.stringify(entry))),

  /** A later write to the same key stays. @param {string} key @param {Entry} entry */
  remove: (key, { at }) =>
    ifAllowed(() => {
      const waiting = JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
      if (waiting?.at <= at) localStorage.removeItem(PREFIX + key);
    }),

  /** Tell the other tabs of a write that went straight to the database. */
  signal: () => ifAllowed(() => localStorage.setItem(SIGNAL, String(Math.random()))),

  /** @param {(key: string, entry: Entry) => void} onEntry @param {() => void} onSignal */
  follow: (onEntry, onSignal) =>
    addEventListener("storage", ({ key, newValue }) => {
      if (key === SIGNAL) onSignal();
      else if (key?.startsWith(PREFIX) && newValue)
        onEntry(key.slice(PREFIX.length), JSON.parse(newValue));
    }),
};
