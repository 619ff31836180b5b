// Whether the aces that a player is dealt decide the game.

import { html } from "../vendor/preact.js";
import { range } from "../lib/hooks.js";
import { _, ngettext, number } from "../lib/language.js";
import { Answers, Figures, Gap, inWords, rateCell } from "./figures.js";
import { INK, Plot, QUARTERS } from "./plot.js";

/** @typedef {import("./report.js").Found} Found */

const BARS = 0.86; // of the room between two counts of aces

/** @param {Found} found @param {number} aces @returns {import("./report.js").Rate | undefined} */
function winsWith(found, aces) {
  const row = found.aces?.find((one) => one.aces === aces);
  return row && { ...row, count: row.wins, out_of: row.packs };
}

/** @param {import("./report.js").Topic} props */
export function Aces({ game, variants, differ }) {
  const dealt = variants.flatMap((found) => found.aces ?? []).map((row) => row.aces);
  const counts = range(Math.max(...dealt) + 1);
  const rows = counts.map((aces) => [
    ngettext("With {n} ace", "With {n} aces", aces),
    (/** @type {Found} */ found) => rateCell(winsWith(found, aces)),
  ]);
  /** @param {Found} found */
  function say(found) {
    const wins = winsWith(found, 4);
    return wins
      ? _(
          "A player who is dealt four aces wins {rate} of the time ({count} of {games}; interval: {low} to {high}).",
          inWords(wins),
        )
      : _("Nobody was dealt four aces in these games.");
  }

  /** @type {import("./plot.js").Chart["marks"]} */
  const bars = (found, index, { x, y }) =>
    found.aces?.map(({ aces, rate, low, high }) => {
      const width = ((x(1) - x(0)) * BARS) / variants.length;
      const middle = x(aces) + (index - (variants.length - 1) / 2) * width;
      return html`
        <rect x=${middle - width / 2 + 1} width=${width - 2} y=${y(rate)} height=${y(0) - y(rate)}
          fill-opacity="0.3" stroke-width="1.5" />
        <path class="whisker" d="M${middle - 3} ${y(low)}h6m-3 0V${y(high)}m-3 0h6" fill="none"
          stroke=${INK} stroke-dasharray="none" />
        <text class="value" x=${middle} y=${y(high) - 4} text-anchor="middle" fill=${INK}
          stroke="none" font-size=${Math.min(11.5, width * 0.7)}>${number(100 * rate, 0)}</text>`;
    });
  const across = { title: _("Aces dealt"), from: -0.5, to: counts.length - 0.5, ticks: counts };
  return html`
    <h3>${_("Do aces win the game?")}</h3>
    <${Answers} variants=${variants} say=${say} />
    <${Gap} about=${_("Wins with four aces")} isReal=${differ?.aces[4]} />
    <${Plot} game=${game} variants=${variants} title=${_("Games won, by aces dealt")}
      across=${() => across} up=${{ title: _("Games won, in %"), ticks: QUARTERS }} marks=${bars}
      notes=${[_("The stroke on a bar is its 95% interval. Each player's cards count as one case.")]} />
    <${Figures} variants=${variants} rows=${rows} />`;
}
