// A chart as an SVG file that stands alone, with its title, its legend and its notes.

import { html, render } from "../vendor/preact.js";

const FONT = "Arial, Helvetica, sans-serif";
const MARGIN = 20;
const SAMPLE = 32; // the room for a legend's sample
const SLACK = 0.92; // a reader's font may be wider than the one that is measured here

/** SVG breaks no lines by itself. @param {string} text @param {string} font @param {number} width */
function linesOf(text, font, width) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d")
  );
  ruler.font = font;
  const [first, ...rest] = text.split(" ");
  const lines = [first];
  for (const word of rest) {
    const longer = `${lines[lines.length - 1]} ${word}`;
    if (ruler.measureText(longer).width <= width * SLACK) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * @param {{ title: string, drawing: unknown, width: number, height: number,
 *   legend: { sample: unknown, text: string }[], notes: string[] }} parts
 */
export function pictureOf({ title, drawing, width, height, legend, notes }) {
  /** @type {unknown[]} */
  const shapes = [];
  let top = MARGIN;
  /** @param {unknown} shape @param {number} down */
  const place = (shape, down) =>
    shapes.push(html`<g transform="translate(${MARGIN} ${top + down})">${shape}</g>`);
  /** @param {string} text @param {number} size */
  function write(text, size, weight = "normal", indent = 0) {
    for (const line of linesOf(text, `${weight} ${size}px ${FONT}`, width - indent)) {
      place(html`<text x=${indent} font-size=${size} font-weight=${weight}>${line}</text>`, size);
      top += size + 5;
    }
    top += 4;
  }

  write(title, 18, "bold");
  place(drawing, 0);
  top += height + 6;
  for (const { sample, text } of legend) {
    place(sample, 3);
    write(text, 13, "normal", SAMPLE);
  }
  for (const note of notes) write(note, 11);

  const whole = { width: width + 2 * MARGIN, height: top + MARGIN / 2 };
  const holder = document.createElement("div");
  render(
    html`<svg ...${whole} viewBox="0 0 ${whole.width} ${whole.height}" font-family=${FONT}>
      <title>${title}</title>
      <rect ...${whole} fill="#fff" />
      ${shapes}
    </svg>`,
    holder,
  );
  return new XMLSerializer().serializeToString(holder.children[0]);
}
