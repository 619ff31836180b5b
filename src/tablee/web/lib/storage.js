// What this device remembers. The keys and their shapes are a stored format: add, never rename.

import { shortage, troubleOf } from "./shortage.js";

/**
 * @typedef {object} Remembered A table or a score sheet that this device has been at.
 * @property {string} id
 * @property {"table" | "sheet"} kind
 * @property {string[]} tokens One for each seat played here, or the one that writes on a sheet.
 * @property {string} [host]
 * @property {string} [joinKey] Repeated at every join, so that the device takes one seat.
 * @property {string} [joining] The name in a join that has had no answer.
 * @property {string} [rematch] The id of the table that follows, once it has been listed.
 * @property {GameName} [game]
 * @property {string[]} [players]
 * @property {string} [status]
 * @property {{ deal: number, of: number }} [progress] In a match of several deals.
 * @property {number} [at]
 * @property {TableOrigin | null} [origin]
 * @property {Result} [result]
 * @property {boolean} [unseen] It ended in this device's absence, and has not been opened since.
 * @typedef {{ winners: number[], standings: number[] }} Result
 */

const PREFIX = "tablee:";
/** Stands in where the browser refuses storage, for as long as the page lives. */
const fallback = new Map();
/** It fires `save`, with the key and the value. */
export const saves = new EventTarget();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
  if (fallback.has(key)) return fallback.get(key) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function save(key, value) {
  fallback.set(key, value);
  let trouble = null;
  for (const [waiting, kept] of fallback) {
    try {
      if (kept === null) localStorage.removeItem(PREFIX + waiting);
      else localStorage.setItem(PREFIX + waiting, JSON.stringify(kept));
      fallback.delete(waiting);
    } catch (error) {
      trouble = troubleOf(error);
    }
  }
  shortage.report("seats", trouble);
  saves.dispatchEvent(new CustomEvent("save", { detail: { key, value } }));
}

export function storedKeys() {
  const keys = [...fallback.keys()];
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.push(...own.map((key) => key.slice(PREFIX.length)));
  } catch {
    // The browser refuses storage, so `fallback` has all that there is.
  }
  return [...new Set(keys)];
}

/** @param {string} id @returns {Remembered} */
const held = (id) => load(`game:${id}`, { id, kind: "table", tokens: [] });

/** @param {string} id @returns {Remembered} */
export const recall = (id) => ({ ...held(id), ...load(`line:${id}`, {}) });

/** @param {string} id @param {Partial<Remembered>} facts */
export const remember = (id, facts) =>
  save(`game:${id}`, { ...held(id), ...facts, at: Date.now() });

/**
 * A table's line on the home page. Every tab rewrites it as the table changes, so it is kept apart
 * from the tokens: a tab that is a moment behind must not write old ones back.
 * @param {string} id @param {Partial<Remembered>} facts
 */
export const rememberLine = (id, facts) =>
  save(`line:${id}`, { ...load(`line:${id}`, {}), ...facts });

/** @param {string} id */
export function forget(id) {
  for (const kind of ["game", "line", "doubles", "sheet", "text"]) save(`${kind}:${id}`, null);
}

/** The latest first. */
export function remembered() {
  const ids = storedKeys().flatMap((key) => key.match(/^(?:game|line):(.+)/)?.[1] ?? []);
  const all = [...new Set(ids)].map(recall);
  return all.filter((game) => game.game).sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
}

const DEFAULTS = {
  name: "",
  nameAsked: false,
  language: "",
  theme: "auto",
  fourColours: false,
  sound: false,
  vibration: true,
  bot: "strong",
  playForced: false,
};

export const preferences = () => ({ ...DEFAULTS, ...load("preferences", {}) });

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  save("preferences", { ...load("preferences", {}), ...changes });
  dispatchEvent(new Event("preferences"));
}

/** Hands them to theme.js. */
export const applyPreferences = () =>
  dispatchEvent(new CustomEvent("appearance", { detail: preferences() }));

/** A device that has never played starts with the gentle bots, and keeps them until it asks. */
export function welcomeBeginner() {
  const chosen = load("preferences", {});
  if ("bot" in chosen || remembered().some((one) => one.kind !== "sheet")) return;
  save("preferences", { ...chosen, bot: "casual" });
}

/** `crypto.randomUUID` is withheld over plain HTTP; this is not. */
export function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
