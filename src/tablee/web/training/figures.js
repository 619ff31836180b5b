// What the finished games add up to.

import { placeOf } from "../history/words.js";
import { sum } from "../lib/hooks.js";

/**
 * @typedef {import("../history/store.js").Finished} Finished
 * @typedef {import("../history/store.js").StudiedDeal} StudiedDeal
 */

export const DEALS_FOR_A_TREND = 20;
const MOST_COMPARED = 50; // deals in each half
const BEYOND_DOUBT = 2; // standard errors
const PUZZLES_IN_HAND = 10;

/** @param {number[]} figures */
export const mean = (figures) => sum(figures) / figures.length;

/**
 * Whole games against bots of this level.
 * @param {Finished[]} games @param {GameName} name @param {string} level
 */
export function resultsAgainst(games, name, level) {
  const results = games.flatMap(({ game, level: rivals, origin, result, seat }) =>
    game === name && rivals === level && !origin && result?.winners.length
      ? [{ hasWon: result.winners.includes(Number(seat)), place: placeOf(result, Number(seat)) }]
      : [],
  );
  const won = results.filter((one) => one.hasWon).length;
  return { played: results.length, won, place: mean(results.map((one) => one.place)) };
}

/**
 * A file from another device may bring a second go at the same cards.
 * @param {Finished} game @param {number} place @param {Finished[]} games
 */
const isFirstGo = ({ origin }, place, games) =>
  !origin?.key || games.findIndex((other) => other.origin?.key === origin.key) === place;

/** In the order played. A game counts once it has been gone through whole. @param {Finished[]} games */
export const studiedDeals = (games) =>
  games
    .filter(isFirstGo)
    .flatMap(({ study }) => (study?.next === null ? Object.values(study.deals) : []))
    .filter((deal) => deal.stake > 0);

/**
 * The loss as a percentage of the points at stake, so that contracts can be compared.
 * @param {StudiedDeal} deal
 */
export const percentLost = ({ lost, stake }) => (100 * lost) / stake;

/**
 * The latest deals beside as many before them. Null while there are too few.
 * @param {number[]} figures
 */
export function trendOf(figures) {
  if (figures.length < DEALS_FOR_A_TREND) return null;
  const count = Math.min(Math.floor(figures.length / 2), MOST_COMPARED);
  const earlier = figures.slice(-2 * count, -count);
  const later = figures.slice(-count);
  const error = Math.sqrt((variance(earlier) + variance(later)) / count);
  const before = mean(earlier);
  const now = mean(later);
  return { count, before, now, isClear: Math.abs(now - before) > BEYOND_DOUBT * error };
}

/** @param {number[]} figures */
function variance(figures) {
  const middle = mean(figures);
  return sum(figures.map((one) => (one - middle) ** 2)) / (figures.length - 1);
}

/**
 * Each figure's number, with the mean of it and those just before.
 * @param {number[]} figures @param {number} count
 */
export const runningMean = (figures, count) =>
  figures
    .slice(count - 1)
    .map((_figure, first) => [first + count, mean(figures.slice(first, first + count))]);

/**
 * Those not yet solved, in the order to set them. Among the costliest few, one that was missed goes
 * to the back: so it comes again soon, however many others wait.
 * @param {Finished[]} games
 */
export function puzzlesDue(games) {
  const all = games.flatMap(({ id, seat, study, tries }) =>
    (study?.puzzles ?? []).map(({ index, deal, cost }) => {
      const { at = 0, solved = false } = tries?.[index] ?? {};
      return { id, seat, index, deal, at, solved, share: cost / (study?.deals[deal]?.stake ?? 1) };
    }),
  );
  const due = all.filter((one) => !one.solved).sort((a, b) => b.share - a.share);
  const inHand = due.splice(0, PUZZLES_IN_HAND).sort((a, b) => a.at - b.at);
  return [...inHand, ...due];
}
