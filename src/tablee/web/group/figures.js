// Who is ahead, in one game and one season: the standings, their chart, head to head, and records.

import { html } from "../vendor/preact.js";
import { useKept } from "../form/draft.js";
import { api, useAnswer } from "../lib/api.js";
import { _, listed, ngettext, number, points } from "../lib/language.js";
import { Card } from "../parts/card.js";
import { LineChart } from "../parts/chart.js";
import { Segments, Select } from "../parts/fields.js";
import { byName, dayOfTime, nameOf, seasonTitle, titleOf } from "./common.js";
import { StandingsTable, rankingRule } from "./standings.js";

/** @typedef {import("./common.js").Props} Props */

/** @param {{ group: GroupState, value: string, onChange: (season: string) => void }} props */
export function SeasonChoice({ group, value, onChange }) {
  const seasons = [...group.seasons].reverse();
  const keys = [...seasons.map((one) => String(one.start)), "all"];
  return html`<${Select} label=${_("Season")} choices=${[...seasons.map(seasonTitle), _("All time")]}
    value=${keys.indexOf(value)} onChange=${(/** @type {number} */ index) => onChange(keys[index])} />`;
}

/** @param {Props} props */
export function Figures({ group, token, catalogue }) {
  // Early in January, last year's standings are the ones to see.
  const isEmpty = !Object.keys(group.standings).length;
  const usual = group.seasons.at(isEmpty ? -2 : -1) ?? group.seasons[0];
  const [season, setSeason] = useKept("season", () => String(usual.start));
  const played = catalogue.find((one) => group.standings[one.name])?.name ?? group.latest?.game;
  const [game, setGame] = useKept("game", () => played ?? catalogue[0].name);
  const [member, setMember] = useKept("member", () => group.member ?? "");
  const query = String(new URLSearchParams({ game, season, member }));
  const ask = async () => ({
    game,
    ...(await api("GET", `/groups/${group.id}/figures?${query}`, undefined, token)),
  });
  const { value: figures, error } = useAnswer(ask, [query, group.revision]);

  return html`<section class="panel choosing">
      <${Segments} label=${_("Game")} value=${game} onChange=${setGame}
        choices=${Object.fromEntries(catalogue.map((one) => [one.name, one.title]))} />
      <${SeasonChoice} group=${group} value=${season} onChange=${setSeason} />
    </section>
    ${
      !figures?.standings.length
        ? html`<p class="waiting" role="status">
          ${figures ? _("No game of this kind counts in this season.") : (error?.message ?? _("Loading…"))}
        </p>`
        : html`<div class="columns">
          <div class="stack">
            <section class="panel stack">
              <${StandingsTable} group=${group} title=${titleOf(catalogue, figures.game)} standings=${figures.standings} />
              <small>${rankingRule(figures.fewest_games)} ${_("A tie counts half.")}</small>
            </section>
            ${figures.feats.length > 0 && html`<${Feats} group=${group} feats=${figures.feats} />`}
          </div>
          <div class="stack">
            ${figures.games[figures.game] > 1 && html`<${Chart} group=${group} chart=${figures.chart} />`}
            <${Duels} group=${group} figures=${figures} member=${member} onMember=${setMember} />
          </div>
        </div>`
    }`;
}

/** @param {{ group: GroupState, chart: Record<string, number[][]> }} props */
function Chart({ group, chart }) {
  const series = Object.entries(chart).map(([member, points]) => ({
    name: nameOf(group, member),
    points,
  }));
  return html`<section class="panel"><${LineChart} title=${_("The score, game after game")} series=${series} /></section>`;
}

/** @param {{ group: GroupState, figures: { standings: Standing[], duels: Duel[] }, member: string, onMember: (id: string) => void }} props */
function Duels({ group, figures, member, onMember }) {
  const ids = new Set([...figures.standings.map((one) => one.member), member]);
  const people = byName([...ids].map((id) => ({ id, name: id ? nameOf(group, id) : "" })));
  return html`<section class="panel stack">
    <${Select} label=${html`<h2>${_("Head to head")}</h2>`} choices=${people.map((one) => one.name)}
      value=${people.findIndex((one) => one.id === member)}
      onChange=${(/** @type {number} */ index) => onMember(people[index].id)} />
    ${
      figures.duels.length > 0 &&
      html`<table class="standings duels">
        <thead>
          <tr>${[_("Against"), _("Ahead"), _("Level with"), _("Behind")].map((heading) => html`<th scope="col">${heading}</th>`)}</tr>
        </thead>
        <tbody>
          ${figures.duels.map(
            ({ other, ahead, level, behind }) => html`<tr>
              <th scope="row"><bdi>${nameOf(group, other)}</bdi></th>
              <td>${ahead > behind ? html`<mark>${number(ahead)}</mark>` : number(ahead)}</td>
              <td>${number(level)}</td>
              <td>${behind > ahead ? html`<mark>${number(behind)}</mark>` : number(behind)}</td>
            </tr>`,
          )}
        </tbody>
      </table>`
    }
  </section>`;
}

/** @type {Record<Feat["kind"], (figure: number) => [card: string, title: string, figure: string]>} */
const FEATS = {
  barbus: (n) => [
    "KH",
    _("The Barbu's best friend"),
    ngettext("taken {n} time", "taken {n} times", n),
  ],
  salad: (n) => ["QS", _("The worst salad"), points(n)],
  slap: (n) => ["JD", _("The quickest slap"), `${number(n)}\u00a0ms`],
  streak: (n) => [
    "AS",
    _("The longest winning run"),
    ngettext("{n} win in a row", "{n} wins in a row", n),
  ],
  longest: (n) => ["2C", _("The longest game"), ngettext("{n} card turned", "{n} cards turned", n)],
};

/** @param {{ group: GroupState, feats: Feat[] }} props */
const Feats = ({ group, feats }) => html`<section class="panel stack">
  <h2>${_("Records")}</h2>
  <ul class="stack feats">
    ${feats.map(({ kind, members, figure, at }) => {
      const [card, title, words] = FEATS[kind](figure);
      return html`<li class="row">
        <span aria-hidden="true"><${Card} card=${card} /></span>
        <span class="grow">
          <small>${title}</small>
          <b>${listed(members.map((one) => nameOf(group, one)))}</b>
          <small>${words}${at !== null && ` · ${dayOfTime(at)}`}</small>
        </span>
      </li>`;
    })}
  </ul>
</section>`;
