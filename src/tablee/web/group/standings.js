// The standings of one game.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, language, number } from "../lib/language.js";
import { Face, memberOf, nameOf } from "./common.js";

/** A score with one decimal, even if it is zero, so that a column lines up. @param {number} score */
export const scoreInFigures = (score) =>
  score.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} fewest Games, to have a place. */
export function rankingRule(fewest) {
  const rule = _("Your score is the share of your opponents that you beat, on average.");
  return fewest > 1 ? `${rule} ${_("It takes {n} games to be ranked.", { n: fewest })}` : rule;
}

/** @param {{ group: GroupState, title: string, standings: Standing[] }} props */
export const StandingsTable = ({ group, title, standings }) => html`<table class="standings">
  <thead>
    <tr>
      <th scope="col" colspan="2">${title}</th>
      ${[_("Played"), _("Won")].map((heading) => html`<th scope="col"><span aria-hidden="true">${heading[0]}.</span><span>${heading}</span></th>`)}
      <th scope="col">${_("Score")}</th>
    </tr>
  </thead>
  <tbody>
    ${standings.map(
      ({ member, place, played, won, score }) => html`<tr
        class=${classes(place === 1 && "first", !place && "unranked", member === group.member && "own")}>
        <td class="place">${place ?? "–"}</td>
        <th scope="row"><div><${Face} member=${memberOf(group, member)} /><bdi>${nameOf(group, member)}</bdi></div></th>
        <td>${number(played)}</td>
        <td>${number(won)}</td>
        <td><b>${scoreInFigures(score)}</b></td>
      </tr>`,
    )}
  </tbody>
</table>`;
