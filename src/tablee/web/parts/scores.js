// Barbu's scores, at a table or on a scorepad: the ranking and the chart.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, listed, ngettext, number, ordinal, tapOrClick } from "../lib/language.js";
import { LineChart } from "./chart.js";
import { Avatar } from "./avatar.js";
import { Icon } from "./icon.js";

export { ScoreGrid } from "./score-grid.js";

/**
 * @typedef {object} PadFacts What a scorepad adds to a deal.
 * @property {string} [title]
 * @property {number} [number]
 * @property {boolean} [gap] It was removed, and has no scores.
 * @property {boolean} [waiting] It is not saved yet.
 * @typedef {DealScored & PadFacts} Deal
 * @typedef {{ players: string[], deals: Deal[], totals: number[], text: TableText }} Scores
 */

export const explainTip = () =>
  tapOrClick(
    _("Tap a deal to have its scores explained."),
    _("Click a deal to have its scores explained."),
  );

/** The class that colours points. @param {number} points @param {TableText} text */
export const toneOf = (points, text) => (!points ? "" : points * text.loss > 0 ? "bad" : "good");

/**
 * The best first. Without a `text` to say which way points go, that is the lowest.
 * @param {string[]} players @param {number[]} totals @param {TableText} [text]
 */
export const ranked = (players, totals, text) =>
  players
    .map((name, seat) => ({
      name,
      seat,
      place: 1 + totals.filter((total) => (total - totals[seat]) * (text?.loss ?? 1) < 0).length,
    }))
    .sort((a, b) => a.place - b.place);

/**
 * @param {{ players: string[], totals: number[], text?: TableText,
 *   shown?: (seat: number) => string, crowned?: boolean }} props
 */
export const Ranking = ({
  players,
  totals,
  text,
  shown = (seat) => number(totals[seat]),
  crowned = true,
}) => html`
  <ol class="ranking">
    ${ranked(players, totals, text).map(
      ({ name, seat, place }) => html`<li class=${classes(place === 1 && "first")}>
          <span class="place">${ordinal(place)}</span>
          <${Avatar} seat=${seat} players=${players} />
          <bdi class="grow">${name}</bdi>
          ${place === 1 && crowned && html`<${Icon} name="crown" />`}
          <b>${shown(seat)}</b>
        </li>`,
    )}
  </ol>`;

/** @param {Scores} props */
export function ScoreChart({ players, deals }) {
  const series = players.map((name, seat) => {
    let total = 0;
    return {
      name,
      points: [[0, 0], ...deals.map((deal, index) => [index + 1, (total += deal.scores[seat])])],
    };
  });
  return html`<${LineChart} series=${series} title=${_("Points after each deal")} />`;
}

/** @param {string[]} names */
export const winnersLine = (names) =>
  ngettext("{names} wins!", "{names} share the win!", names.length, { names: listed(names) });
