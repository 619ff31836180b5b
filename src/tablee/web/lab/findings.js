// What a simulation found, as charts and figures. Two runs stand side by side.

import { html } from "../vendor/preact.js";
import { range } from "../lib/hooks.js";
import { _, language, number } from "../lib/language.js";
import { LineChart } from "../parts/chart.js";
import { Avatar } from "../parts/icon.js";

/**
 * @typedef {{ start: number, width: number, counts: number[], above: number }} Histogram
 * @typedef {{ mean: number | null, ci95: number | null, median: number,
 *   max: number, histogram: Histogram }} Spread
 * @typedef {{ games: number, seed: number, players: number, rules: Options, wins: number[],
 *   endings: Record<string, number>, flips?: Spread, rounds?: Spread, scores?: Spread[],
 *   aces?: { aces: number, rate: number }[] }} Found
 */

export const LETTERS = "AB";

/** @param {number} share */
const percent = (share) =>
  share.toLocaleString(language, { style: "percent", maximumSignificantDigits: 3 });

/**
 * Shares per `unit` of the horizontal axis, so that bins of different widths compare.
 * @param {Histogram} histogram @param {number} unit
 */
function outline({ start, width, counts, above }, unit) {
  const games = counts.reduce((a, b) => a + b, above);
  return counts.flatMap((count, bin) =>
    [0, 1].map((edge) => [start + (bin + edge) * width, (100 * count * unit) / games / width]),
  );
}

/** @param {{ game: GameText, found: Found[] }} props */
export function Findings({ game, found }) {
  const forPoints = game.counts === "points";
  const histograms = found.map((one) => (one.flips ?? one.scores?.[0])?.histogram);
  const unit = Math.max(...histograms.map((histogram) => histogram?.width ?? 1));
  const lengths = histograms.map((histogram, index) => ({
    name: LETTERS[index],
    points: histogram?.counts.length ? outline(histogram, unit) : [[0, 0]],
  }));
  const aces = found.map((one, index) => ({
    name: LETTERS[index],
    points: (one.aces ?? []).map(({ aces, rate }) => [aces, 100 * rate]),
  }));

  /** @param {Spread | undefined} spread */
  const mean = (spread) =>
    spread?.mean != null &&
    html`${number(spread.mean)} <small>± ${number(spread.ci95 ?? 0, 2)}</small>`;
  /** @param {number | undefined} figure */
  const exact = (figure) => figure != null && number(figure);
  const endings = {
    draw: _("Draws"),
    limit: _("Stopped by the round limit"),
    endless: _("Endless games"),
    unfinished: _("Unfinished games"),
  };
  const seats = range(Math.max(...found.map((one) => one.players)));
  /** @type {[string, (one: Found) => unknown][]} */
  const rows = forPoints
    ? seats.map((seat) => [
        _("Mean score of player {n}", { n: seat + 1 }),
        (one) => mean(one.scores?.[seat]),
      ])
    : [
        [_("Cards turned, on average"), (one) => mean(one.flips)],
        [_("Cards turned, median"), (one) => exact(one.flips?.median)],
        [_("Cards turned, at most"), (one) => exact(one.flips?.max)],
        [_("{rounds}, on average", { rounds: game.rounds }), (one) => mean(one.rounds)],
      ];
  for (const seat of seats)
    rows.push([
      _("Won by player {n}", { n: seat + 1 }),
      (one) => seat < one.players && percent(one.wins[seat] / one.games),
    ]);
  for (const [key, title] of Object.entries(endings)) {
    const shown = found.some((one) => one.endings[key]) || (key === "endless" && !forPoints);
    if (shown)
      rows.push([
        title,
        (one) =>
          html`${number(one.endings[key])} <small>${percent(one.endings[key] / one.games)}</small>`,
      ]);
  }

  const note = forPoints
    ? _("Every seat is the baseline bot.")
    : _("Lengths are those of the games that had a winner.");
  const title = forPoints
    ? _("Share of matches by the first player's score, in steps of {n}", { n: unit })
    : _("Share of games by cards turned, in steps of {n}", { n: unit });
  return html`
    <section class="panel"><${LineChart} title=${title} series=${lengths} unit=" %" filled /></section>
    <section class="panel stack">
      <table class="grid figures-table">
        <thead>
          <tr>
            <td></td>
            ${found.map(
              (_one, index) => html`<th scope="col">
                <${Avatar} seat=${index} players=${[...LETTERS]} />
                <span class="unseen">${LETTERS[index]}
                </span>
              </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ([label, cell]) => html`<tr>
              <th scope="row">${label}
              </th>
              ${found.map((one) => html`<td>${cell(one) || "–"}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
      <small>${note} ${_("± is a 95% confidence interval.")}</small>
    </section>
    ${
      !forPoints &&
      html`<section class="panel">
        <${LineChart} title=${_("Games won, by aces dealt")} series=${aces} unit=" %" />
      </section>`
    }`;
}
