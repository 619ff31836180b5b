// Who wins, how the games end, and how a frequency settles as games are added.

import { html } from "../vendor/preact.js";
import { range } from "../lib/hooks.js";
import { _, ngettext, number } from "../lib/language.js";
import { ticks } from "../parts/chart.js";
import { Answers, Figures, Gap, inWords, percent, rateCell } from "./figures.js";
import { Plot, QUARTERS } from "./plot.js";

/**
 * @typedef {import("./report.js").Found} Found
 * @typedef {import("./report.js").Topic} Topic
 * @typedef {import("./figures.js").Row} Row
 */

const MOST_LINEAR = 100; // games: past this, the first ones would be squeezed against the axis

/** @param {Topic} props */
export function Wins({ variants, differ }) {
  /** @type {Row[]} */
  const rows = range(Math.max(...variants.map((found) => found.players))).map((seat) => [
    _("Won by player {n}", { n: seat + 1 }),
    (found) => rateCell(found.rates.wins[seat]),
  ]);
  const hasTies = variants.some((found) => found.rates.shared.count);
  if (hasTies) rows.push([_("Ties for first place"), (found) => rateCell(found.rates.shared)]);
  const hasUndecided = variants.some(({ rates: { endings } }) =>
    ["draw", "endless", "unfinished"].some((ending) => endings[ending].count),
  );
  const notes = [
    hasTies &&
      _(
        "A tie counts as a win for each of those who tie, so the shares can add up to more than 100%.",
      ),
    hasUndecided && _("Some games have no winner."),
    variants.some((found) => found.players > 2) &&
      _(
        "The seats are compared all together: the more there are, the wider the gaps that chance makes.",
      ),
  ];
  return html`
    <h3>${_("Does one seat have an edge?")}</h3>
    <${Answers} variants=${variants} say=${seatsInWords} />
    <${Gap} about=${_("Wins of player 1")} isReal=${differ?.first_player} />
    <${Figures} variants=${variants} rows=${rows} />
    <small>${notes.filter(Boolean).join(" ")}</small>`;
}

/** @param {Found} found */
function seatsInWords({ rates, games, seats_differ }) {
  const shares = rates.wins.map((wins) => wins.rate);
  const best = Math.max(...shares);
  const worst = Math.min(...shares);
  if (!best) return _("No game had a winner.");
  if (best === worst) return _("Every seat has won as often as the others: no edge shows.");
  const gap = _("Player {best} wins {high} of the games, against {low} for player {worst}.", {
    best: shares.indexOf(best) + 1,
    worst: shares.indexOf(worst) + 1,
    high: percent(best, games),
    low: percent(worst, games),
  });
  const verdict = seats_differ
    ? _("Over {games} games, chance alone would seldom do that: it is a real edge.", {
        games: number(games),
      })
    : _("Over {games} games, that may be just chance: no edge is proved.", {
        games: number(games),
      });
  return `${gap} ${verdict}`;
}

/** @param {Topic} props */
export function Endings({ variants, differ }) {
  const titles = {
    won: _("Played to a win"),
    draw: _("Ended in a draw"),
    limit: _("Stopped by the round limit"),
    endless: _("Goes on for ever"),
    unfinished: _("Broken off (too long)"),
  };
  const rows = Object.entries(titles)
    .filter(([ending]) => variants.some((found) => found.rates.endings[ending].count))
    .map(([ending, title]) => [
      title,
      (/** @type {Found} */ found) => rateCell(found.rates.endings[ending]),
    ]);
  /** @param {Found} found */
  const say = ({ rates: { endings } }) =>
    endings.endless.count
      ? _(
          "{rate} of the games go round in a loop, and never end ({count} of {games}; interval: {low} to {high}).",
          inWords(endings.endless),
        )
      : _(
          "None of the {games} games went round in a loop. If any can, they are probably fewer than {high}.",
          inWords(endings.endless),
        );
  const hasLoops = variants.some((found) => found.rates.endings.endless.count);
  return html`
    <h3>${_("Does every game end?")}</h3>
    <${Answers} variants=${variants} say=${say} />
    ${hasLoops && html`<${Gap} about=${_("Endless games")} isReal=${differ?.endings.endless} />`}
    <${Figures} variants=${variants} rows=${rows} />`;
}

/** @param {Topic} props */
export function Running({ game, variants }) {
  const last = (/** @type {Found} */ found) => found.running[found.running.length - 1];
  const games = Math.max(2, ...variants.map((found) => last(found).out_of));
  const isLog = games > MOST_LINEAR;
  const marked = isLog
    ? range(Math.floor(Math.log10(games)) + 1).map((power) => 10 ** power)
    : [1, ...ticks([games], 5, 1).filter((tick) => tick > 1 && tick <= games)];
  const title = isLog ? _("Games played (logarithmic scale)") : _("Games played");

  /** @type {import("./plot.js").Chart["marks"]} */
  function curve({ running }, _index, { x, y }) {
    /** @param {"rate" | "low" | "high"} key */
    const points = (key) => running.map((so) => `${x(so.out_of)},${y(so[key])}`);
    const band = [...points("low"), ...points("high").reverse()];
    return html`<polygon points=${band.join(" ")} fill-opacity="0.14" stroke="none" />
      <polyline points=${points("rate").join(" ")} fill="none" stroke-width="1.8" />`;
  }
  /** @param {Found} found */
  const say = (found) =>
    found.running
      .filter((so) => so.out_of === 10 || so === last(found))
      .map((so) =>
        ngettext(
          "After {n} game: {rate} (interval: {low} to {high}).",
          "After {n} games: {rate} (interval: {low} to {high}).",
          so.out_of,
          inWords(so),
        ),
      )
      .join(" ");
  const notes = [_("The band is the 95% interval. It narrows as games are added.")];
  if (variants.some((found) => found.games > games))
    notes.push(_("The curve follows the first {games} games.", { games: number(games) }));
  return html`
    <h3>${_("How does a frequency settle?")}</h3>
    <${Plot} game=${game} variants=${variants} title=${_("Wins of player 1, game after game")}
      across=${() => ({ title, from: 1, to: games, ticks: marked, isLog })}
      up=${{ title: _("Frequency of wins so far"), ticks: QUARTERS }} marks=${curve}
      notes=${notes} />
    <${Answers} variants=${variants} say=${say} />`;
}
