// The device's finished games, in IndexedDB. Its stores and their shapes are a stored format: add,
// never rename.

import { answerTo, database } from "../lib/database.js";
import { shortage, troubleOf } from "../lib/shortage.js";

/**
 * @typedef {import("../lib/storage.js").Remembered} Remembered
 * @typedef {{ contract: string, title: string, stake: number, lost: number }} StudiedDeal
 * @typedef {{ index: number, deal: number, cost: number }} Mistake
 * @typedef {object} Study What the coach has found so far.
 * @property {number | null} next The move to go on from; null once all is done.
 * @property {Record<string, StudiedDeal>} deals By number.
 * @property {Mistake[]} puzzles
 * @typedef {object} Extras
 * @property {number} at
 * @property {boolean} hasRecord False if the table had gone before its record was fetched.
 * @property {number | null} [seat] If one seat, and no other, was played here.
 * @property {string | null} [level] If one person played, against bots of one level.
 * @property {Study} [study]
 * @property {Record<string, { at: number, solved: boolean }>} [tries] By a puzzle's index.
 * @property {Record<string, number>} [botScores] At a deal that others play too.
 * @typedef {Remembered & Extras} Finished
 */

const { transact } = database("tablee finished", { games: ["at"], records: [] });

/** @template T @param {(stores: import("../lib/database.js").Stores) => Promise<T>} work */
async function write(work) {
  try {
    const result = await transact("readwrite", work);
    shortage.report("records", null);
    return result;
  } catch (error) {
    shortage.report("records", troubleOf(error));
    throw error;
  }
}

/** A browser that refuses to store has nothing. @template T @param {T} nothing
 * @param {(stores: import("../lib/database.js").Stores) => Promise<T>} work */
const read = (nothing, work) => transact("readonly", work).catch(() => nothing);

export const finished = {
  /** @param {string} id @returns {Promise<Finished | undefined>} */
  get: (id) => read(undefined, ({ games }) => answerTo(games.get(id))),

  /** @param {string} id @returns {Promise<any>} */
  record: (id) => read(undefined, ({ records }) => answerTo(records.get(id))),

  /** The oldest first. @returns {Promise<Finished[]>} */
  all: () => read([], ({ games }) => answerTo(games.index("at").getAll())),

  /** It reads no others. @param {number} count */
  latest: (count) =>
    read(/** @type {Finished[]} */ ([]), async ({ games }) => {
      const found = [];
      const request = games.index("at").openCursor(null, "prev");
      for (let cursor; found.length < count && (cursor = await answerTo(request));) {
        found.push(cursor.value);
        cursor.continue();
      }
      return found;
    }),

  /** Each with its record. Unlike the others, it fails if it cannot read. */
  whole: () =>
    transact("readonly", async ({ games, records }) => {
      /** @type {Finished[]} */
      const all = await answerTo(games.getAll());
      const withRecord = async (/** @type {Finished} */ game) => ({
        ...game,
        record: await answerTo(records.get(game.id)),
      });
      return Promise.all(all.map(withRecord));
    }),

  /**
   * What is here stays, and gains what it lacks. Gives how many were new.
   * @param {(Finished & { record?: unknown })[]} brought
   */
  add: (brought) =>
    write(async ({ games, records }) => {
      let added = 0;
      for (const { record, ...game } of brought) {
        const own = await answerTo(games.get(game.id));
        if (record && !own?.hasRecord) records.put(record, game.id);
        const hasRecord = Boolean(record || own?.hasRecord);
        games.put({ ...(own ? merged(own, game) : game), hasRecord }, game.id);
        added += Number(!own);
      }
      return added;
    }),

  /**
   * Update in one transaction, so that two tabs cannot overwrite each other. A removed game stays removed.
   * @param {string} id @param {(game: Finished) => Partial<Finished>} changesTo
   * @returns {Promise<Finished | undefined>}
   */
  update: (id, changesTo) =>
    write(async ({ games }) => {
      const own = await answerTo(games.get(id));
      const changed = own && { ...own, ...changesTo(own) };
      if (changed) games.put(changed, id);
      return changed;
    }),

  /** @param {string} id */
  erase: (id) =>
    write(async ({ games, records }) => {
      games.delete(id);
      records.delete(id);
    }),
};

/** @param {Finished} own @param {Finished} other @returns {Finished} */
function merged(own, other) {
  /** @param {Finished} game */
  const reach = ({ study }) => (study ? (study.next ?? Infinity) : 0);
  const solved = Object.entries(other.tries ?? {}).filter(([, one]) => one.solved);
  return {
    ...other,
    ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)),
    tokens: own.tokens.length ? own.tokens : other.tokens,
    study: reach(other) > reach(own) ? other.study : own.study,
    tries: { ...other.tries, ...own.tries, ...Object.fromEntries(solved) },
  };
}
