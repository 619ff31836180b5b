// An evening's deals, in the shape that the grid, the ranking and the chart take.

import { numberOf, titleOf } from "./words.js";

/**
 * @param {import("./evening.js").Evening} evening @param {TableText} text
 * @param {import("./evening.js").Row[]} rows
 */
export function scoresOf(evening, text, rows = evening.deals) {
  const deals = rows.map(({ id, declarer, tally, scores, gap, waiting }) => ({
    contract: tally.contract,
    chooser: evening.turn(declarer).chooser,
    scores,
    title: titleOf(tally, text),
    number: gap ? undefined : numberOf(id, evening),
    gap,
    waiting,
  }));
  const declarers = rows.map((row) => row.declarer);
  return { players: evening.state.players, deals, declarers, totals: evening.totals, text };
}

/**
 * The names of those who are ahead.
 * @param {string[]} players @param {number[]} totals @param {TableText} text
 */
export function leadersOf(players, totals, { loss }) {
  const best = Math.min(...totals.map((total) => total * loss));
  return players.filter((_name, seat) => totals[seat] * loss === best);
}
