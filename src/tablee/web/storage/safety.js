// Whether the browser may erase what it holds, and whether there is anything new to lose.

import { site } from "../lib/address.js";
import { remembered } from "./games.js";
import { idsOf, load, save, storage, writtenAt } from "./things.js";

/** @typedef {{ saved?: number, backup?: number, homeScreen?: number, address?: string }} Reminders */

/** When the last backup was made, and what has been put off. @returns {Reminders} */
export const reminders = () => load("reminders", {});

/** @param {Reminders} changes */
export const noteReminder = (changes) => save("reminders", { ...reminders(), ...changes });

/** @param {import("./games.js").Line} line */
const countsForProgress = ({ game, seat }) => game === "barbu" && typeof seat === "number";

/** When the device last gained something that is nowhere else; or 0. A server keeps its own games. */
export function lastGain() {
  const games = remembered().filter((game) => site || countsForProgress(game));
  const rules = idsOf("rules").filter((game) => load(`rules:${game}`, []).length);
  const times = [
    ...games.map((game) => game.at ?? 0),
    ...rules.map((game) => writtenAt(`rules:${game}`)),
    ...(site ? idsOf("membership") : []).map((id) => writtenAt(`membership:${id}`)),
  ];
  return times.reduce((latest, at) => Math.max(latest, at), 0);
}

export const hasUnsaved = () => lastGain() > (reminders().saved ?? 0);

/** Firefox puts the question to its user, so it waits until there is something to keep. */
export function askToPersist() {
  const asked = new AbortController();
  async function ask() {
    if (!lastGain()) return;
    asked.abort();
    if (await navigator.storage?.persist?.().catch(() => false))
      storage.dispatchEvent(new Event("persist"));
  }
  for (const type of ["save", "change"]) storage.addEventListener(type, ask, asked);
}

/** Whether the browser has promised to keep it all. */
export async function isPersistent() {
  return Boolean(await navigator.storage?.persisted?.().catch(() => false));
}

/** Safari erases a site that is not visited for a week, unless it is on the home screen. */
export const isIosBrowserTab = () =>
  /** @type {any} */ (navigator).standalone === false && navigator.maxTouchPoints > 1;
