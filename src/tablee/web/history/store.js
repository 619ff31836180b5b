// The device's finished games, with their records and what training has made of them.

import { recall, remembered } from "../storage/games.js";
import { isKept } from "../storage/kinds.js";
import { loadAllLarge, loadLarge, together } from "../storage/things.js";

/**
 * @typedef {{ contract: string, title: string, stake: number, lost: number }} StudiedDeal
 * @typedef {{ index: number, deal: number, cost: number }} Mistake
 * @typedef {object} Study What the coach has found so far.
 * @property {number | null} next The move to go on from; null once all is done.
 * @property {Record<string, StudiedDeal>} deals By number.
 * @property {Mistake[]} puzzles
 * @typedef {object} Training What `training:ID` holds.
 * @property {Study} [study]
 * @property {Record<string, { at: number, solved: boolean }>} [tries] By a puzzle's index.
 * @property {Record<string, number>} [botScores] At a deal that others play too.
 * @typedef {import("../storage/games.js").Remembered & Training & { at: number }} Finished
 */

// Where a read fails, a notice says so above the page.
export const finished = {
  /** @param {string} id @returns {Promise<Finished | undefined>} */
  async get(id) {
    const training = await loadLarge(`training:${id}`).catch(() => null);
    return isKept(recall(id)) ? { ...recall(id), ...training } : undefined;
  },

  /** @param {string} id @returns {Promise<any>} */
  record: (id) => loadLarge(`record:${id}`).catch(() => null),

  /** The oldest first. @returns {Promise<Finished[]>} */
  async all() {
    const training = await loadAllLarge("training").catch(() => null);
    const games = remembered().filter(isKept).reverse();
    return games.map((game) => ({ ...game, ...training?.get(game.id) }));
  },

  /**
   * Update in one transaction, so that two tabs cannot overwrite each other. A removed game stays removed.
   * @param {string} id @param {(training: Training) => Training} changesTo
   * @returns {Promise<Finished | undefined>}
   */
  update: (id, changesTo) =>
    together(async (things) => {
      if (!(await things.get(`line:${id}`))) return undefined;
      const before = (await things.get(`training:${id}`)) ?? {};
      const training = { ...before, ...changesTo(before) };
      things.set(`training:${id}`, training);
      return { ...recall(id), ...training };
    }),
};
