// Results against each level, and the points that mistakes have cost.

import { html } from "../vendor/preact.js";
import { linkTo } from "../lib/address.js";
import { describeGames, useAnswer } from "../lib/api.js";
import { _, botLevels, ngettext, number, points } from "../lib/language.js";
import { LineChart } from "../parts/chart.js";
import { Loading } from "../parts/shell.js";
import {
  DEALS_FOR_A_TREND,
  mean,
  percentLost,
  resultsAgainst,
  runningMean,
  studiedDeals,
  trendOf,
} from "./figures.js";
import { Frame, Studying, fetchLessons } from "./frame.js";
import { useFinished } from "./study.js";

/** @typedef {import("../history/store.js").StudiedDeal} StudiedDeal */

const FEWEST_AVERAGED = 10;

/** @param {number} figure */
const percent = (figure) => _("{n}%", { n: number(figure) });

export function Page() {
  const { games, awaited, error } = useFinished({ studying: true });
  const catalogue = useAnswer(describeGames, []);
  const lessons = useAnswer(fetchLessons, []).value ?? [];
  if (!games || !catalogue.value) return html`<${Loading} error=${catalogue.error} />`;
  const deals = studiedDeals(games);
  const levelled = catalogue.value.filter((one) => one.has_choices || one.timing === "real-time");
  const played = levelled.filter(
    ({ name }, place) => !place || games.some((one) => one.game === name && one.level),
  );
  return html`<${Frame} title=${_("Progress")} wide>
    <${Studying} awaited=${awaited} error=${error} />
    <div class="columns">
      <div class="stack">
        <section class="panel stack">
          <h2>${_("Points lost to mistakes")}</h2>
          <${OverTime} figures=${deals.map(percentLost)} />
        </section>
        <section class="panel stack">
          <h2>${_("Against the bots")}</h2>
          ${played.map((game) => html`<${Results} games=${games} game=${game} />`)}
          <small>${_("Whole games, alone against bots of one level.")}</small>
        </section>
      </div>
      <section class="panel stack">
        <h2>${_("By contract")}</h2>
        ${(deals.length > 0 || !awaited) && html`<${ByContract} deals=${deals} lessons=${lessons} />`}
      </section>
    </div>
  <//>`;
}

/** @param {{ games: import("../history/store.js").Finished[], game: GameText }} props */
function Results({ games, game }) {
  const hasPlaces = game.counts === "points";
  const titles = [game.title, _("Games"), _("Wins"), ...(hasPlaces ? [_("Average place")] : [])];
  return html`<table class="grid levels">
    <thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>
      ${Object.entries(botLevels()).map(([level, title]) => {
        const { played, won, place } = resultsAgainst(games, game.name, level);
        return html`<tr>
          <th scope="row">${title}</th>
          <td>${number(played)}</td>
          <td>${number(won)}</td>
          ${hasPlaces && html`<td>${played ? number(place) : "–"}</td>`}
        </tr>`;
      })}
    </tbody>
  </table>`;
}

/** @param {{ figures: number[] }} props */
function OverTime({ figures }) {
  const trend = trendOf(figures);
  const count = trend ? Math.max(FEWEST_AVERAGED, Math.round(figures.length / 20)) : 1;
  const name = trend ? _("Average of {n} deals in a row", { n: count }) : _("Each deal");
  const wanting = DEALS_FOR_A_TREND - figures.length;
  return html`
    ${
      figures.length > 1 &&
      html`<${LineChart} title=${_("Share of the points at stake, deal after deal")} unit="%" filled
        series=${[{ name, points: runningMean(figures, count) }]} />`
    }
    <p class="trend">
      ${
        trend
          ? trendInWords(trend)
          : ngettext(
              "Play {n} more deal to see a trend.",
              "Play {n} more deals to see a trend.",
              wanting,
            )
      }
    </p>
    <small>
      ${_("A mistake costs what the coach's move would have saved, on average, knowing only what you knew. Second tries do not count.")}
    </small>`;
}

/** @param {NonNullable<ReturnType<typeof trendOf>>} trend */
function trendInWords({ count, before, now, isClear }) {
  const change = now < before ? _("You are getting better.") : _("You have slipped lately.");
  const figures = { n: count, now: percent(now), before: percent(before) };
  return html`<b>${isClear ? change : _("No clear change.")}</b>${" "}
  ${_("You lost {now} over your last {n} deals, and {before} over the {n} before.", figures)}`;
}

/**
 * The costliest first. One that has a lesson leads to it.
 * @param {{ deals: StudiedDeal[], lessons: Lesson[] }} props
 */
function ByContract({ deals, lessons }) {
  if (!deals.length)
    return html`<p>${_("Finish a game of Barbu to see where your points go.")}</p>`;
  /** @param {StudiedDeal} deal */
  const lessonFor = (deal) => lessons.find((one) => one.name === deal.contract);
  const titles = deals.map((deal) => lessonFor(deal)?.title ?? deal.title);
  const rows = [...new Set(titles)].map((title) => {
    const own = deals.filter((_deal, place) => titles[place] === title);
    const lost = mean(own.map((deal) => deal.lost));
    return { title, own, lost, share: mean(own.map(percentLost)), lesson: lessonFor(own[0]) };
  });
  rows.sort((a, b) => b.share - a.share);
  return html`<ul class="bars">
    ${rows.map(
      ({ title, own, lost, share, lesson }) => html`<li>
        <p class="row">
          <bdi class="grow">
            ${lesson ? html`<a href=${linkTo(`/learn/${lesson.name}`)}>${title}</a>` : title}
          </bdi>
          <b>${percent(share)}</b>
        </p>
        <i style=${{ width: `${(100 * share) / (rows[0].share || 1)}%` }}></i>
        <small>
          ${ngettext("{points} in {n} deal", "{points} a deal, over {n} deals", own.length, { points: points(lost) })}
        </small>
      </li>`,
    )}
  </ul>`;
}
