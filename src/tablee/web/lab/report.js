// What the lab answers for a run, and the words that name its variants.

import { api } from "../lib/api.js";
import { fingerprint } from "../lib/fingerprint.js";
import { _, language, ngettext, withMinus } from "../lib/language.js";

/**
 * @typedef {{ count: number, out_of: number, rate: number, low: number, high: number }} Rate
 * @typedef {{ start: number, width: number, counts: number[], above: number }} Histogram
 * @typedef {{ mean: number | null, ci95: number | null, median: number | null,
 *   max: number | null, histogram: Histogram }} Spread
 * @typedef {{ aces: number, packs: number, wins: number, rate: number, low: number,
 *   high: number }} AcesRow
 * @typedef {object} Found One variant's results.
 * @property {GameName} game
 * @property {number} games
 * @property {number} csv_games
 * @property {number} seed
 * @property {number} players
 * @property {Options} rules
 * @property {Record<string, { name: string, changes: string }>} names By language.
 * @property {{ endings: Record<string, Rate>, wins: Rate[], shared: Rate }} rates
 * @property {boolean} seats_differ
 * @property {Rate[]} running The first player's wins, after more and more games.
 * @property {Spread} chart The flips, or the first player's score, on the bins of all variants.
 * @property {Spread} [rounds]
 * @property {Spread[]} [scores]
 * @property {AcesRow[]} [aces]
 * @property {Record<"mean" | "median" | "max", number | null>} [minutes]
 * @typedef {{ first_player: boolean, mean: boolean, endings: Record<string, boolean>,
 *   aces: Record<number, boolean> }} Differences
 * @typedef {{ variants: Found[], differ: Differences | null }} Report
 * @typedef {Report & { game: GameText }} Topic What each part of the results is given.
 */

export const LETTERS = ["A", "B"];
const MOST_KEPT = 10;
const LONGEST_NAME = 60; // letters

/**
 * The reports are cached, so that Back or a change of language runs nothing again.
 * @type {Map<string, Report>}
 */
const kept = new Map();

/** @param {import("./run.js").Run} run @param {AbortSignal} signal @returns {Promise<Report>} */
export async function fetchReport({ game, games, seed, variants }, signal) {
  const wanted = { game, games, seed, variants };
  const key = fingerprint(wanted);
  const report = kept.get(key) ?? (await api("POST", "/lab/report", wanted, "", language, signal));
  kept.set(key, report);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return report;
}

/** @param {Found} found */
const playersOf = (found) => ngettext("{n} player", "{n} players", found.players);

/** Short enough for a legend. @param {Found} found @param {Found[]} variants */
export function nameOf(found, variants) {
  const { name } = found.names[language];
  const brief = name.length > LONGEST_NAME ? _("House rules") : withMinus(name);
  return variants.every((one) => one.players === found.players)
    ? brief
    : `${brief}, ${playersOf(found)}`;
}

/** All that it takes to play these games again, but their name. @param {Found} found */
export function settingOf(found) {
  const { name, changes } = found.names[language];
  const games = ngettext("{n} game, from seed {seed}", "{n} games, from seed {seed}", found.games, {
    seed: found.seed,
  });
  const isInName = changes === name && name.length <= LONGEST_NAME;
  return [!isInName && withMinus(changes), playersOf(found), games].filter(Boolean).join(" · ");
}

/** Two sizes of one sample must not share a file's name. @param {Found} found */
export const sampleOf = ({ games, seed }) => `n${games}-${seed}`;

/** For a file, in plain letters. @param {unknown[]} words */
export const fileName = (...words) =>
  words
    .join("-")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-");
