// A sheet as this device last saw it: for the home page, and for use with no network.

import { api } from "../lib/api.js";
import { recall, remember } from "../storage/games.js";
import { loadLarge, saveLarge } from "../storage/things.js";

/** @param {string} id @param {string} [token] Used if the device has none. @returns {Promise<SheetState>} */
export const fetchSheet = (id, token) =>
  api("GET", `/sheets/${id}`, undefined, recall(id).tokens[0] ?? token);

/** @param {string} id @returns {Promise<ShownSheet | null>} */
export const lastSeen = (id) => loadLarge(`sheet:${id}`).catch(() => null);

/** @param {SheetState} state @param {{ at?: number }} [when] */
export function noteSheet(state, when) {
  noteLine(state, when);
  return saveLarge(`sheet:${state.id}`, state).catch(() => {}); // a notice says why
}

/** Another device may have written on it. @param {string} id */
export async function refreshSheetLine(id) {
  const state = await fetchSheet(id);
  if (recall(id).game) noteLine(state); // or it has just been removed from the list
}

/** @param {SheetState} state @param {{ at?: number }} [when] */
function noteLine(state, when) {
  const { id, over, players, winners, scores: standings } = state;
  const status = over ? "ended" : "playing";
  const result = over ? { winners, standings } : undefined;
  const progress = { deal: state.deals.length + 1, of: state.deals_in_all };
  remember(id, { kind: "sheet", game: "barbu", players, status, result, progress, ...when });
}
