// Barbu's scores, at a table or on a scorepad: the grid, the ranking and the chart.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, listed, ngettext, number, ordinal } from "../lib/language.js";
import { LineChart } from "./chart.js";
import { Avatar, Icon } from "./icon.js";

/** @typedef {{ players: string[], deals: DealScore[], totals: number[], text: TableText }} Scores */

/** @param {Scores & { fresh?: boolean, onDeal?: (index: number) => void }} props */
export function ScoreGrid({ players, deals, totals, text, fresh, onDeal }) {
  const lowest = Math.min(...totals);
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${_("Scores")}>
    <table class=${classes("grid", players.length > 5 && "crowded")}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${_("Contract")}</span></th>
          ${players.map((name) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
        </tr>
      </thead>
      <tbody>
        ${deals.map((deal, index) => {
          const title = text.contracts[deal.contract].title;
          return html`<tr class=${classes(fresh && index === deals.length - 1 && "fresh")}>
            <th scope="row">
              ${
                onDeal
                  ? html`<button class="link" title=${_("Correct this deal")}
                    onClick=${() => onDeal(index)}>
                    ${title}
                  </button>`
                  : title
              }
            </th>
            ${deal.scores.map(
              (score, seat) => html`<td class=${classes(!score && "nil")}>
                ${
                  seat === deal.chooser
                    ? html`<mark title=${_("chose the contract")}>${number(score)}</mark>`
                    : number(score)
                }
              </td>`,
            )}
          </tr>`;
        })}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">${_("Total")}</th>
          ${totals.map(
            (total) => html`<td class=${classes(deals.length && total === lowest && "best")}>
              ${number(total)}
            </td>`,
          )}
        </tr>
      </tfoot>
    </table>
  </div>
  ${
    deals.some((deal) => deal.chooser !== null) &&
    html`<small>
      <mark aria-hidden="true">…</mark> ${_("chose the contract")}
    </small>`
  }`;
}

/**
 * @param {{ players: string[], totals: number[],
 *   shown?: (seat: number) => string }} props Lowest first.
 */
export const Ranking = ({ players, totals, shown = (seat) => number(totals[seat]) }) => html`
  <ol class="ranking">
    ${players
      .map((name, seat) => ({
        name,
        seat,
        place: 1 + totals.filter((total) => total < totals[seat]).length,
      }))
      .sort((a, b) => a.place - b.place)
      .map(
        ({ name, seat, place }) => html`<li class=${classes(place === 1 && "first")}>
          <span class="place">${ordinal(place)}</span>
          <${Avatar} seat=${seat} name=${name} />
          <bdi class="grow">${name}</bdi>
          ${place === 1 && html`<${Icon} name="crown" />`}
          <b>${shown(seat)}</b>
        </li>`,
      )}
  </ol>`;

/** @param {Omit<Scores, "totals" | "text">} props */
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
