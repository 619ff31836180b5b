// A row a deal and a column a player. It never scrolls sideways, which would cut a score in two.

import { html, useRef } from "../vendor/preact.js";
import { classes, useWidth } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { shortNames } from "../lib/names.js";
import { Icon } from "./icon.js";

/** @typedef {import("./scores.js").Scores} Scores */
/** @typedef {import("./scores.js").Deal} Deal */

// Widths, in pixels
const TITLES = 88; // the least for the titles' column
const NAMES = 50; // in a narrower column, a name is turned on its side
const ROOMY = 14; // what a column takes beyond its figure, beside the titles
const TIGHT = 3; // and under them
const TURNED = 72; // the length of a name on its side

const SMALL_REM = 0.78; // the letters of the ruler and of the names

/**
 * Where titles and scores do not fit side by side, each title goes above its scores. If those
 * still do not fit, they take several lines, as do the names and the totals.
 * @param {Scores & { onDeal?: (index: number) => void, action?: string,
 *   declarers?: number[] }} props `action` says what a tap on a deal does. `declarers` are each
 *   deal's, on a sheet where they may not have followed the rules' order.
 */
export function ScoreGrid(props) {
  const { players, deals, totals, text, onDeal, action, declarers = text.declarers } = props;
  const box = useRef(null);
  const ruler = useRef(null);
  const room = useWidth(box);
  const figure = useWidth(ruler);
  const longest = [...totals, ...deals.flatMap((deal) => deal.scores)]
    .map((score) => number(score))
    .reduce((a, b) => (b.length > a.length ? b : a), "000");
  const stacked = room > 0 && TITLES + players.length * (figure * 1.2 + ROOMY) > room;
  const lines = Math.ceil(players.length / Math.max(1, Math.floor(room / (figure + TIGHT))));
  const columns = Math.ceil(players.length / lines);
  const crowded = stacked && room / columns < NAMES;
  const forNames = stacked ? room : Math.min(0.7 * room, room - TITLES);
  const names = shortNames(players, crowded ? TURNED : forNames / columns - TIGHT, SMALL_REM);
  const best = Math.min(...totals.map((total) => total * text.loss)) * text.loss;
  const groups = groupsOf(players, deals, declarers, text);
  /** Every other line is shaded, to tie it to its line of names. @param {number} seat */
  const shade = (seat) => stacked && Math.floor(seat / columns) % 2 === 1 && "shaded";

  /** @param {number} index @param {boolean} marked */
  function row(index, marked) {
    const { contract, scores, number: place, gap, waiting, title: given } = deals[index];
    const title = html`<bdi>${given ?? text.contracts[contract].title}</bdi>`;
    // The button is for the keyboard. Its click, like a tap anywhere else, reaches the row.
    return html`<tr class=${classes(onDeal && "opens", gap && "gap", waiting && "unsent")}
      onClick=${onDeal && (() => onDeal(index))}>
      <th scope="row">
        <span class="deal-title">
          ${place && html`<span class="deal-number">${place}</span>`}
          ${onDeal ? html`<button class="link" title=${action}>${title}</button>` : title}
          ${waiting && html`<${Icon} name="clock" /><span class="unseen">${_("not saved yet")}</span>`}
        </span>
      </th>
      ${gap && html`<td colspan=${players.length}>${_("removed")}</td>`}
      ${scores.map(
        (score, seat) => html`<td class=${classes(shade(seat), !score && "nil")}>
          ${
            marked && seat === declarers[index]
              ? html`<mark title=${markMeaning(deals)}>${number(score)}</mark>`
              : number(score)
          }
        </td>`,
      )}
    </tr>`;
  }

  return html`<div class="score-grid" ref=${box}>
    <b class="ruler" ref=${ruler} aria-hidden="true">${longest}</b>
    <table aria-label=${_("Scores")} style=${{ "--columns": columns }}
      class=${classes("grid", stacked && "stacked", crowded && "crowded")}>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${_("Contract")}</span></th>
          ${players.map((name, seat) => html`<th scope="col" class=${classes(shade(seat))}><bdi title=${name}>${names[seat]}</bdi></th>`)}
        </tr>
      </thead>
      ${groups.map(
        ({ title, indexes, marked }) => html`<tbody>
          ${
            title &&
            html`<tr class="group"><th scope="rowgroup" colspan=${players.length + 1}>${title}</th></tr>`
          }
          ${indexes.map((index) => row(index, marked))}
        </tbody>`,
      )}
      <tfoot>
        <tr>
          <th scope="row">${_("Total")}</th>
          ${totals.map(
            (
              total,
              seat,
            ) => html`<td class=${classes(shade(seat), deals.length && total === best && "best")}>
              ${number(total)}
            </td>`,
          )}
        </tr>
      </tfoot>
    </table>
  </div>
  ${
    groups.some((group) => group.marked) &&
    html`<small><mark aria-hidden="true">…</mark> ${markMeaning(deals)}</small>`
  }`;
}

/** @param {Deal[]} deals */
const markMeaning = (deals) =>
  deals[0].chooser === null ? _("was the declarer") : _("chose the contract");

/**
 * A match in which contracts come back is cut up: by declarer if each has his deals in a row, and
 * otherwise by round of the table. In a `marked` group, each deal shows its declarer.
 * @param {string[]} players @param {Deal[]} deals @param {number[]} declarers
 * @param {TableText} text
 */
function groupsOf(players, deals, declarers, text) {
  const isLong = text.declarers.length > Object.keys(text.contracts).length;
  const inARow = isLong && text.declarers[0] === text.declarers[1];
  /** @param {number} index */
  function titleOf(index) {
    if (inARow) return _("Declarer: {name}", { name: players[declarers[index]] });
    return isLong ? _("Round {n}", { n: Math.floor(index / players.length) + 1 }) : "";
  }
  /** @type {{ title: string, indexes: number[], marked: boolean }[]} */
  const groups = [];
  for (const [index, deal] of deals.entries()) {
    const title = titleOf(index);
    const marked = !inARow && (isLong || deal.chooser !== null);
    if (groups.at(-1)?.title !== title) groups.push({ title, indexes: [], marked });
    groups.at(-1)?.indexes.push(index);
  }
  return groups;
}
