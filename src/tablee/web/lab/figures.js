// The lab's figures, as sentences and tables. None is shown without its rules.

import { html } from "../vendor/preact.js";
import { _, language, number } from "../lib/language.js";
import { Avatar } from "../parts/avatar.js";
import { LETTERS, nameOf } from "./report.js";

/**
 * @typedef {import("./report.js").Found} Found
 * @typedef {import("./report.js").Rate} Rate
 * @typedef {[string, (found: Found) => unknown]} Row A heading, and each variant's cell.
 */

const MANY_GAMES = 100_000; // from here, an interval is too narrow for one decimal

/**
 * What is rare is not rounded to never, nor what is usual to always.
 * @param {number} share @param {number} [games]
 */
export function percent(share, games = 0) {
  const rarity = Math.min(share, 1 - share);
  const needed = rarity > 0 ? -Math.floor(Math.log10(100 * rarity)) : 0;
  const decimals = rarity > 0 ? Math.max(needed, games >= MANY_GAMES ? 2 : 1) : 0;
  return share.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** The fields of a sentence about a rate. @param {Rate} rate */
export const inWords = ({ count, out_of, rate, low, high }) => ({
  rate: percent(rate, out_of),
  low: percent(low, out_of),
  high: percent(high, out_of),
  count: number(count),
  games: number(out_of),
});

/** @param {Rate | undefined} rate */
export function rateCell(rate) {
  if (!rate) return null;
  const words = inWords(rate);
  return html`<b>${words.rate}</b>
    <small>${_("{low} to {high}", words)}</small>
    <small>${_("{count} of {games}", words)}</small>`;
}

/** @param {import("./report.js").Spread | undefined} spread */
export function meanCell(spread) {
  if (spread?.mean == null) return null;
  const doubt =
    spread.ci95 !== null && html`<small>± ${number(spread.ci95, spread.ci95 < 1 ? 2 : 1)}</small>`;
  return html`<b>${number(spread.mean)}</b> ${doubt}`;
}

/** @param {{ variants: Found[], rows: Row[] }} props */
export const Figures = ({ variants, rows }) => html`
  <table class="grid figures-table">
    <thead>
      <tr>
        <td></td>
        ${variants.map(
          (found, index) => html`<th scope="col">
            <${Avatar} seat=${index} players=${LETTERS} />
            <bdi>${nameOf(found, variants)}</bdi>
          </th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([heading, cell]) => html`<tr>
          <th scope="row">${heading}</th>
          ${variants.map((found) => html`<td>${cell(found) || "–"}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;

/**
 * A sentence for each variant, after its name.
 * @param {{ variants: Found[], say: (found: Found) => string }} props
 */
export const Answers = ({ variants, say }) =>
  variants.map(
    (found, index) => html`<p class="row said">
      <${Avatar} seat=${index} players=${LETTERS} />
      <span class="grow"><b>${nameOf(found, variants)}.</b> ${say(found)}</span>
    </p>`,
  );

/**
 * Whether the two variants really differ in something. With one variant, there is no answer.
 * @param {{ about: string, isReal: boolean | undefined }} props
 */
export function Gap({ about, isReal }) {
  if (isReal === undefined) return null;
  const verdict = isReal
    ? _("{about}: the gap between A and B is too wide to be put down to chance.", { about })
    : _("{about}: these games show no real gap between A and B. Chance alone could explain it.", {
        about,
      });
  return html`<p class="verdict-of-gap">${verdict}</p>`;
}
