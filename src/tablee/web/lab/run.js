// A run: all that fixes its games. It lives in the page's address, so that anyone can repeat it.

import { MAX_ADDRESS, here, pushHistory, site } from "../lib/address.js";
import { _, number } from "../lib/language.js";

/**
 * @typedef {import("../form/draft.js").Setup} Setup
 * @typedef {{ game: GameName, games: number, seed: number, variants: Setup[],
 *   question?: string }} Run
 */

const [FEWEST_GAMES, MOST_GAMES] = [10, 1_000_000];
export const SEED_DIGITS = 15; // a number holds these exactly
export const COUNTS = [10, 30, 100, 300, 1000, ...(site ? [] : [10_000, 100_000, MOST_GAMES])];
const SUFFIXES = ["", "2"]; // of each variant's `seats` and `rules`

/** @param {Run} run */
export function pathOf({ game, games, seed, variants, question }) {
  const query = new URLSearchParams({ game, ...(question && { question }) });
  query.set("seed", String(seed));
  query.set("games", String(games));
  for (const [index, { seats, rules }] of variants.entries()) {
    query.set(`seats${SUFFIXES[index]}`, String(seats));
    query.set(`rules${SUFFIXES[index]}`, JSON.stringify(rules));
  }
  return `/lab?${query}`;
}

/** @param {Run} run */
export const fitsInLink = (run) => pathOf(run).length <= MAX_ADDRESS;

/**
 * Gives a run, or the lack of one, its own step in the history. One that no address can hold stays
 * in this tab.
 * @param {GameName} game @param {Run | null} run
 */
export function stepTo(game, run) {
  const isLinked = run && fitsInLink(run);
  pushHistory(
    { ...history.state, run: isLinked ? null : run },
    isLinked ? pathOf(run) : `/lab?game=${game}`,
  );
}

/**
 * A damaged address gives a `problem` and no run, since a mended run would be other games.
 * @param {GameText[]} games @returns {{ run: Run | null, problem?: string }}
 */
export function runInAddress(games) {
  const query = here().searchParams;
  if (!query.has("seed") && !query.has("games")) return { run: history.state?.run ?? null };
  /** @param {string} reason */
  const damaged = (reason) => ({
    run: null,
    problem: `${_("This link is incomplete, so its games cannot be played again.")} ${reason}`,
  });

  const game = games.find((one) => one.name === query.get("game"));
  if (!game) return damaged(_("It names no game that Tablée knows."));
  const seed = wholeNumber(query.get("seed"));
  const count = wholeNumber(query.get("games"));
  if (seed === null) return damaged(_("Its seed is missing, or is not a whole number."));
  if (!count || count < FEWEST_GAMES || count > MOST_GAMES)
    return damaged(
      _("Its number of games must be from {fewest} to {most}.", {
        fewest: FEWEST_GAMES,
        most: number(MOST_GAMES),
      }),
    );

  const variants = [];
  for (const suffix of SUFFIXES) {
    const seats = query.get(`seats${suffix}`);
    const rules = query.get(`rules${suffix}`);
    if (suffix && seats === null && rules === null) break;
    const setup = { seats: wholeNumber(seats), rules: optionsIn(rules) };
    if (!setup.seats || !setup.rules) return damaged(_("Its rules cannot be read."));
    variants.push({ seats: setup.seats, rules: setup.rules });
  }
  const question = query.get("question") ?? undefined;
  return { run: { game: game.name, games: count, seed, variants, question } };
}

/** @param {string | null} text */
const wholeNumber = (text) =>
  text && text.length <= SEED_DIGITS && /^\d+$/.test(text) ? Number(text) : null;

/** @param {string | null} text @returns {Options | null} */
function optionsIn(text) {
  try {
    const options = JSON.parse(text ?? "");
    return typeof options === "object" && !Array.isArray(options) ? options : null;
  } catch {
    return null;
  }
}
