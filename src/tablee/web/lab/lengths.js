// How long the games last; or, in a game for points, how they are scored.

import { html } from "../vendor/preact.js";
import { range, sum } from "../lib/hooks.js";
import { _, ngettext, number } from "../lib/language.js";
import { ticks } from "../parts/chart.js";
import { Answers, Figures, Gap, meanCell, percent } from "./figures.js";
import { Plot } from "./plot.js";
import { nameOf } from "./report.js";

/**
 * @typedef {import("./report.js").Found} Found
 * @typedef {import("./report.js").Topic} Topic
 * @typedef {import("./figures.js").Row} Row
 */

/** @param {Found} found */
const gamesCharted = ({ chart: { histogram } }) => sum(histogram.counts) + histogram.above;

/** @param {number | null | undefined} minutes */
const inMinutes = (minutes) =>
  minutes != null && _("{n} min", { n: number(minutes, minutes < 100 ? 1 : 0) });

/** @param {Topic} props */
export function Lengths({ game, variants, differ }) {
  /** @param {number | null} figure */
  const exact = (figure) => figure !== null && number(figure);
  /** @type {Row[]} */
  const rows = [
    [_("Cards turned, on average"), (found) => meanCell(found.chart)],
    [_("Cards turned, median"), (found) => exact(found.chart.median)],
    [_("Cards turned, at most"), (found) => exact(found.chart.max)],
    [_("{rounds}, on average", { rounds: game.rounds }), (found) => meanCell(found.rounds)],
    [_("Time, on average"), (found) => inMinutes(found.minutes?.mean)],
    [_("Time, median"), (found) => inMinutes(found.minutes?.median)],
    [_("Time, at most"), (found) => inMinutes(found.minutes?.max)],
  ];
  /** @param {Found} found */
  const say = (found) =>
    found.chart.mean === null
      ? _("No game had a winner.")
      : _(
          "On average, a game turns {cards} cards: about {time} at a table. Games counted: {games}.",
          {
            cards: number(found.chart.mean, 0),
            time: inMinutes(found.minutes?.mean),
            games: number(gamesCharted(found)),
          },
        );
  const { width } = variants[0].chart.histogram;
  return html`
    <h3>${_("How long does a game last?")}</h3>
    <${Answers} variants=${variants} say=${say} />
    <${Gap} about=${_("Mean length")} isReal=${differ?.mean} />
    <${Histogram} game=${game} variants=${variants} title=${_("Length of the games")}
      measure=${_("Cards turned, in steps of {n}", { n: number(width) })}
      note=${_("Lengths are those of the games that had a winner.")} />
    <${Figures} variants=${variants} rows=${rows} />
    <small>${_("Times are estimates, for players who keep a steady pace.")}</small>`;
}

/** @param {Topic} props */
export function Scores({ game, variants, differ }) {
  const rows = range(Math.max(...variants.map((found) => found.players))).map((seat) => [
    _("Mean score of player {n}", { n: seat + 1 }),
    (/** @type {Found} */ found) => meanCell(found.scores?.[seat]),
  ]);
  const { width } = variants[0].chart.histogram;
  return html`
    <h3>${_("What are the scores?")}</h3>
    <${Gap} about=${_("Mean score of player {n}", { n: 1 })} isReal=${differ?.mean} />
    <${Histogram} game=${game} variants=${variants} title=${_("Score of player {n}", { n: 1 })}
      measure=${_("Points, in steps of {n}", { n: number(width) })}
      note=${_("Every seat is the baseline bot.")} />
    <${Figures} variants=${variants} rows=${rows} />`;
}

/**
 * The variants have the same bins, so a bar's height is the exact share of its games.
 * @param {{ game: GameText, variants: Found[], title: string, measure: string, note: string }} props
 */
function Histogram({ game, variants, title, measure, note }) {
  const { start, width, counts } = variants[0].chart.histogram;
  if (!counts.length) return null;
  const end = start + width * counts.length;
  const shares = variants.map((found) =>
    found.chart.histogram.counts.map((count) => count / (gamesCharted(found) || 1)),
  );
  /** @param {number} pixels */
  const across = (pixels) => ({
    title: measure,
    from: start,
    to: end,
    ticks: ticks([0, end - start], pixels / 65, 1)
      .map((tick, _index, [, step]) => tick + Math.ceil(start / step) * step)
      .filter((tick) => tick <= end),
  });
  const up = {
    title: _("Share of the games"),
    ticks: ticks([100 * Math.max(...shares.flat())], 5, 0.1).map((tick) => tick / 100),
  };

  /** @type {import("./plot.js").Chart["marks"]} */
  function bars(_found, index, { x, y }) {
    const edge = (/** @type {number} */ bin) => start + bin * width;
    const outline = shares[index].map((share, bin) => `V${y(share)}H${x(edge(bin + 1))}`);
    return html`
      ${shares[index].map(
        (share, bin) =>
          share > 0 &&
          html`<rect x=${x(edge(bin))} width=${x(edge(bin + 1)) - x(edge(bin))} y=${y(share)}
            height=${y(0) - y(share)} fill-opacity="0.3" stroke="none">
            <title>${`${number(edge(bin))} ≤ x < ${number(edge(bin + 1))} · ${percent(share)}`}</title>
          </rect>`,
      )}
      <path d="M${x(start)} ${y(0)}${outline.join("")}V${y(0)}" fill="none" stroke-width="1.5" />`;
  }

  const tails = variants
    .filter((found) => found.chart.histogram.above)
    .map((found) =>
      ngettext(
        "{name}: {n} game ({share}) is off the chart, at {end} or more.",
        "{name}: {n} games ({share}) are off the chart, at {end} or more.",
        found.chart.histogram.above,
        {
          name: nameOf(found, variants),
          share: percent(found.chart.histogram.above / gamesCharted(found)),
          end: number(end),
        },
      ),
    );
  return html`<${Plot} game=${game} variants=${variants} title=${title} across=${across} up=${up}
    marks=${bars} notes=${[...tails, note]} />`;
}
