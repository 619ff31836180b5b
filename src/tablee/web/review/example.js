// Where the coach has only a figure to give: two lines of play on the same imagined cards.

import { html } from "../vendor/preact.js";
import { _, points, withMinus } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { TrickTable, Turn } from "./tricks.js";

/** @typedef {{ example: ExampleText, players: string[] }} Props */

/** @param {Props} props */
export const Lines = ({ example: { lines, parting }, players }) => html`
  <div class="two-lines">
    ${lines.map(
      ({ name, rows, score }) => html`<div>
        <p><b>${name}</b> · ${points(score)}</p>
        <${TrickTable} rows=${rows} players=${players} caption=${name} marked=${parting}
          draw=${(/** @type {RowTurn} */ turn) => html`<${Turn} ...${turn} />`} />
      </div>`,
    )}
  </div>
  <small>${_("The hidden cards are imagined, and the same in both lines. A frame shows where they part.")}</small>`;

/** @param {Props & { onClose: () => void }} props */
export const ExampleDialog = ({ example, players, onClose }) => html`
  <${Dialog} title=${_("Two typical lines")} onClose=${onClose}>
    <p>${withMinus(example.summary)}</p>
    <${Lines} example=${example} players=${players} />
  <//>`;
