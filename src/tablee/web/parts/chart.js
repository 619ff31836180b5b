// A line chart in SVG. Lines differ by dash and by their end mark as well as by colour.

import { html, useRef } from "../vendor/preact.js";
import { useWidth } from "../lib/hooks.js";
import { number } from "../lib/language.js";
import { initialsOf } from "../lib/names.js";

const MARK_PX = 22; // across an end mark
const [LEFT, TOP, BOTTOM] = [46, 14, 26]; // margins

/**
 * Round figures that span the values.
 * @param {number[]} values @param {number} about @param {number} finest
 */
export function ticks(values, about, finest) {
  const low = Math.min(0, ...values);
  const high = Math.max(finest, ...values);
  const rough = Math.max((high - low) / about, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_tick, index) => (first + index) * step,
  );
}

/**
 * Heights as near to these as marks can be without touching, and no lower than `lowest`.
 * @param {number[]} wanted @param {number} lowest
 */
function spread(wanted, lowest) {
  const fromTop = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const heights = [...wanted];
  let above = -Infinity;
  for (const [place, index] of fromTop.entries()) {
    const roomBelow = (fromTop.length - 1 - place) * MARK_PX;
    above = heights[index] = Math.min(Math.max(wanted[index], above + MARK_PX), lowest - roomBelow);
  }
  return heights;
}

/**
 * It is drawn at its real width, so that its letters keep their size.
 * @param {{ title: string, series: { name: string, points: number[][] }[], unit?: string,
 *   filled?: boolean }} props
 */
export function LineChart({ title, series, unit = "", filled }) {
  const figure = useRef(/** @type {HTMLElement | null} */ (null));
  const width = useWidth(figure) || 330;
  const height = Math.max(width > 400 ? 250 : 210, series.length * MARK_PX + TOP + BOTTOM);
  const right = width - (filled ? 24 : 20 + MARK_PX);
  const all = series.flatMap((line) => line.points);
  const xs = ticks(
    all.map(([x]) => x),
    width / 70,
    1,
  );
  const ys = ticks(
    all.map(([, y]) => y),
    5,
    unit ? 0.1 : 1,
  );
  /** @param {number[]} axis @param {number} value */
  const share = (axis, value) => (value - axis[0]) / (axis[axis.length - 1] - axis[0]);
  const x = (/** @type {number} */ value) => LEFT + (right - LEFT) * share(xs, value);
  const y = (/** @type {number} */ value) =>
    height - BOTTOM - (height - BOTTOM - TOP) * share(ys, value);
  const initials = initialsOf(series.map((line) => line.name));
  const marks = spread(
    series.map(({ points }) => y(points[points.length - 1][1])),
    height - BOTTOM - MARK_PX / 4,
  );
  return html`<figure class="chart" ref=${figure}>
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${title}>
      ${ys.map(
        (
          tick,
        ) => html`<line class=${tick ? "" : "zero"} x1=${LEFT} x2=${right} y1=${y(tick)} y2=${y(tick)} />
        <text x=${LEFT - 6} y=${y(tick) + 4} text-anchor="end">${number(tick)}${unit}</text>`,
      )}
      ${xs.map(
        (tick) => html`<text x=${x(tick)} y=${height - 8} text-anchor="middle">
          ${number(tick)}
        </text>`,
      )}
      ${series.map(({ points }, index) => {
        const path = points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ");
        const [lastX, lastY] = points[points.length - 1];
        const mark = { x: x(lastX) + 8 + MARK_PX / 2, y: marks[index] };
        return html`<g class="seat-${index}">
          ${filled && html`<polygon points="${x(points[0][0])},${y(0)} ${path} ${x(lastX)},${y(0)}" />`}
          <polyline points=${path} class="dash-${index % 3}" />
          ${
            !filled &&
            html`<polyline class="leader" points="${x(lastX)},${y(lastY)} ${mark.x - MARK_PX / 2},${mark.y}" />
            <circle cx=${mark.x} cy=${mark.y} r=${MARK_PX / 2 - 0.5} />
            <text class="initial" x=${mark.x} y=${mark.y + 4} text-anchor="middle">${initials[index]}</text>`
          }
        </g>`;
      })}
    </svg>
    <ul class="legend">
      ${series.map(
        ({ name }, index) => html`<li class="seat-${index}">
          <svg viewBox="0 0 24 8" aria-hidden="true">
            <polyline class="dash-${index % 3}" points="1,4 23,4" />
          </svg>
          <bdi>${name}</bdi>
        </li>`,
      )}
    </ul>
  </figure>`;
}
