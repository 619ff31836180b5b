// A line chart in SVG. Lines differ by dash and by their end mark as well as by colour.

import { html } from "../vendor/preact.js";
import { useMedia } from "../lib/hooks.js";
import { number } from "../lib/language.js";
import { initialsOf } from "../lib/names.js";

/**
 * Round figures that span the values.
 * @param {number[]} values @param {number} about @param {number} finest
 */
function ticks(values, about, finest) {
  const [low, high] = [Math.min(0, ...values), Math.max(finest, ...values)];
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
 * @param {{ title: string, series: { name: string, points: number[][] }[], unit?: string,
 *   filled?: boolean }} props
 */
export function LineChart({ title, series, unit = "", filled }) {
  const [width, height] = useMedia("(min-width: 700px)") ? [460, 250] : [330, 210];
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
  const x = (/** @type {number} */ value) => 42 + (width - 62) * share(xs, value);
  const y = (/** @type {number} */ value) => height - 26 - (height - 40) * share(ys, value);
  return html`<figure class="chart">
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${title}>
      ${ys.map(
        (
          tick,
        ) => html`<line class=${tick ? "" : "zero"} x1="42" x2=${width - 20} y1=${y(tick)} y2=${y(tick)} />
        <text x="36" y=${y(tick) + 4} text-anchor="end">${number(tick)}${unit}</text>`,
      )}
      ${xs.map(
        (tick) => html`<text x=${x(tick)} y=${height - 8} text-anchor="middle">
          ${number(tick)}
        </text>`,
      )}
      ${series.map(({ points }, index) => {
        const path = points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ");
        const [lastX, lastY] = points[points.length - 1];
        return html`<g class="seat-${index}">
          ${filled && html`<polygon points="${x(points[0][0])},${y(0)} ${path} ${x(lastX)},${y(0)}" />`}
          <polyline points=${path} class="dash-${index % 3}" />
          ${
            !filled &&
            html`<circle cx=${x(lastX)} cy=${y(lastY)} r="8" />
            <text class="initial" x=${x(lastX)} y=${y(lastY) + 3.5} text-anchor="middle">
              ${initialsOf(series.map((line) => line.name))[index]}
            </text>`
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
