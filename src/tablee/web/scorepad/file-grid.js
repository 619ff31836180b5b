// The file's own cells, with each row and column marked. A tap on a mark changes it.

import { html, useRef } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _ } from "../lib/language.js";

/** @returns {Record<string, string>} */
const markWords = () => ({
  player: _("player"),
  deal: _("deal"),
  total: _("total"),
  out: _("left out"),
  names: _("names"),
  titles: _("titles"),
  chooser: _("chooser"),
  details: "Tablée",
});

/** @param {{ preview: ImportPreview, onMark: (key: string, mark: string) => void }} props */
export function FileGrid({ preview: { columns, rows, cells, faulty_cells: faulty }, onMark }) {
  const words = markWords();
  const firstMarks = useRef(/** @type {Record<string, string | null>} */ ({}));

  /** The first tap always changes whether it counts. @param {GridLine} line */
  function tap({ key, mark, counts_as: counted }) {
    const first = (firstMarks.current[key] ??= mark);
    const order = first === "out" ? ["out", counted, "total"] : [counted, "out", "total"];
    onMark(key, String(order[(order.indexOf(mark) + 1) % order.length]));
  }
  /** @param {GridLine} line @param {string} name */
  function heading(line, name) {
    const word = words[line.mark ?? ""];
    const content = html`<small>${line.key}</small> ${word}${line.in_doubt && "\u00a0?"}`;
    return line.counts_as
      ? html`<button class=${classes("mark", line.mark, line.in_doubt && "in-doubt")}
        data-line=${line.key} aria-label=${_("{line}: {mark}", { line: name, mark: word })}
        onClick=${() => tap(line)}>${content}</button>`
      : html`<span class="mark">${content}</span>`;
  }
  /** @param {GridLine} row @param {GridLine} column */
  const lookOf = (row, column) =>
    classes(
      ["out", null].some((mark) => row.mark === mark || column.mark === mark)
        ? "out"
        : [row.mark, column.mark].some((mark) => mark === "total" || mark === "names") && "strong",
      faulty.includes(column.key + row.key) && "faulty",
    );

  return html`<div class="file-grid" tabindex="0" role="region" aria-label=${_("The file")}>
    <table>
      <thead><tr>
        <td></td>
        ${columns.map((one) => html`<th scope="col">${heading(one, _("Column {n}", { n: one.key }))}</th>`)}
      </tr></thead>
      <tbody>
        ${rows.map(
          (row, place) => html`<tr key=${row.key}>
            <th scope="row">${heading(row, _("Row {n}", { n: row.key }))}</th>
            ${cells[place].map((cell, at) => html`<td class=${lookOf(row, columns[at])}><bdi>${cell}</bdi></td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
