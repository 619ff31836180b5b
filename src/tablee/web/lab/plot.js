// The frame of the lab's charts: axes, a legend, and the same chart for paper and for a file.
// Colours are attributes, so that a saved picture needs no stylesheet.

import { html, useRef } from "../vendor/preact.js";
import { download } from "../lib/api.js";
import { useWidth } from "../lib/hooks.js";
import { _, language, number } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { pictureOf } from "./picture.js";
import { fileName, LETTERS, nameOf, sampleOf, settingOf } from "./report.js";

/**
 * @typedef {import("./report.js").Found} Found
 * @typedef {{ title: string, from: number, to: number, ticks: number[], isLog?: boolean }} Axis
 * @typedef {{ x: (value: number) => number, y: (share: number) => number }} Scales
 * @typedef {object} Chart
 * @property {GameText} game
 * @property {Found[]} variants
 * @property {string} title
 * @property {(width: number) => Axis} across
 * @property {{ title: string, ticks: number[] }} up Its ticks are shares, from 0.
 * @property {(found: Found, index: number, scales: Scales) => unknown} marks
 * @property {string[]} notes
 */

export const INK = "#25221c";
export const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const [SOFT, RULED] = ["#645c4d", "#ddd2b9"];
const [LEFT, RIGHT, TOP, BOTTOM] = [46, 22, 38, 42]; // margins
const [ON_PAPER, IN_FILE] = [460, 760]; // widths
/** The dashes tell the variants apart where there is no colour. */
const PENS = [
  { fill: "#b8382f", stroke: "#b8382f" },
  { fill: "#2266b8", stroke: "#2266b8", "stroke-dasharray": "5 2.5" },
];

/** @param {number} width */
const heightFor = (width) => Math.round(Math.max(230, width / 2));

/** It is drawn at its real width, so that its letters keep their size. @param {Chart} chart */
export function Plot(chart) {
  const { game, variants, title, notes } = chart;
  const figure = useRef(/** @type {HTMLElement | null} */ (null));
  const width = useWidth(figure) || ON_PAPER;
  const names = variants.map((found, index) => `${LETTERS[index]} · ${nameOf(found, variants)}`);

  function save() {
    const legend = variants.map((found, index) => ({
      sample: sample(index),
      text: `${names[index]} · ${settingOf(found)}`,
    }));
    const size = { width: IN_FILE, height: heightFor(IN_FILE) };
    const parts = { title: `${game.title} · ${title}`, legend, notes };
    const picture = pictureOf({ ...size, ...parts, drawing: drawing(chart, IN_FILE) });
    download(`${fileName(game.name, title, sampleOf(variants[0]))}.svg`, picture);
  }
  /** @param {string} medium @param {number} across */
  const drawn = (medium, across) => html`<svg class=${medium} role="img" aria-label=${title}
    viewBox="0 0 ${across} ${heightFor(across)}">${drawing(chart, across)}</svg>`;

  return html`<figure class="plot" ref=${figure}>
    <figcaption>${title}</figcaption>
    ${drawn("on-screen", width)}${drawn("on-paper", ON_PAPER)}
    <ul class="legend">
      ${names.map(
        (name, index) => html`<li>
          <svg viewBox="0 0 24 10" aria-hidden="true">${sample(index)}</svg><bdi>${name}</bdi>
        </li>`,
      )}
    </ul>
    ${notes.map((note) => html`<small>${note}</small>`)}
    <button class="quiet on-screen" onClick=${save}>
      <${Icon} name="download" />${_("Save this chart")}
    </button>
  </figure>`;
}

/** A variant's look, for a legend. @param {number} index */
const sample = (index) => html`<g class="series seat-${index}" ...${PENS[index]}>
  <rect x="1" y="1" width="22" height="8" fill-opacity="0.3" stroke-width="1.5" />
</g>`;

/** @param {Chart} chart @param {number} width */
function drawing({ variants, across, up, marks }, width) {
  const right = width - RIGHT;
  const bottom = heightFor(width) - BOTTOM;
  const { title, from, to, ticks, isLog } = across(width);
  const along = isLog ? Math.log : Number;
  /** @type {Scales} */
  const scales = {
    x: (value) =>
      LEFT + ((right - LEFT) * (along(value) - along(from))) / (along(to) - along(from)),
    y: (share) => bottom - ((bottom - TOP) * share) / up.ticks[up.ticks.length - 1],
  };
  const { x, y } = scales;
  const asPercent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
  return html`<g font-size="11.5">
    <g class="axes" fill=${SOFT}>
      <text x="2" y="16">${up.title}</text>
      ${up.ticks.map(
        (tick) => html`<g class="y-tick">
          <line x1=${LEFT} x2=${right} y1=${y(tick)} y2=${y(tick)} stroke=${RULED} />
          <text x=${LEFT - 6} y=${y(tick) + 4} text-anchor="end">${asPercent.format(tick)}</text>
        </g>`,
      )}
      ${ticks.map(
        (tick) => html`<g class="x-tick">
          <line x1=${x(tick)} x2=${x(tick)} y1=${bottom} y2=${bottom + 4} stroke=${RULED} />
          <text x=${x(tick)} y=${bottom + 16} text-anchor="middle">${number(tick)}</text>
        </g>`,
      )}
      <text x=${(LEFT + right) / 2} y=${bottom + 34} text-anchor="middle">${title}</text>
    </g>
    ${variants.map(
      (found, index) => html`<g class="series seat-${index}" ...${PENS[index]}>
        ${marks(found, index, scales)}
      </g>`,
    )}
  </g>`;
}
