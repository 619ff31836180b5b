// The deals that others play too, and whose cards this device has seen. Unlike a game, this cannot
// be removed, so only a first go ever counts.

import { load, save } from "../storage/things.js";

/**
 * The score of each set deal's first go, or null, by the key of the deal's origin.
 * @returns {Record<string, number | null>}
 */
export const knownDeals = () => load("known", {});

/** @param {string | undefined} key @param {number | null} score */
export function noteKnown(key, score) {
  if (key) save("known", { ...knownDeals(), [key]: knownDeals()[key] ?? score });
}

/** @param {Partial<import("./store.js").Finished>} game */
export function noteKnownGame({ origin, result, seat }) {
  noteKnown(origin?.key, (typeof seat === "number" ? result?.standings[seat] : null) ?? null);
}
