// The calls and the tricks of a deal, as a table.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { Avatar } from "../parts/avatar.js";
import { cardName } from "../parts/card.js";
import { Label } from "./diagram.js";

const MOST_NAMED = 4; // with more players, a column has room only for initials

/** @param {RowTurn} turn */
export const Turn = ({ card }) =>
  html`<span class="unseen">${card ? cardName(card) : _("Pass")}</span>
    ${card ? html`<${Label} card=${card} />` : html`<span aria-hidden="true">–</span>`}`;

/** A column's heading for each player. @param {{ players: string[] }} props */
export const Names = ({ players }) =>
  players.map(
    (name, seat) => html`<th scope="col" title=${name}>
      ${players.length > MOST_NAMED && html`<${Avatar} seat=${seat} players=${players} tiny />`}
      <bdi class=${players.length > MOST_NAMED ? "unseen" : ""}>${name}</bdi>
    </th>`,
  );

/**
 * @param {{ rows: TrickRow[], players: string[], caption: string, marked?: number, footer?: unknown,
 *   draw: (turn: RowTurn) => unknown }} props
 */
export function TrickTable({ rows, players, caption, marked, footer, draw }) {
  const hasTricks = rows.some((row) => row.taker !== null);
  /** @param {TrickRow} row @param {number} seat */
  function cell({ turns, taker }, seat) {
    const leads = hasTricks && turns[0].seat === seat;
    return html`<td class=${classes(leads && "led", taker === seat && "took")}>
      ${turns.filter((turn) => turn.seat === seat).map(draw)}
      <span class="unseen">${leads && _("leads")} ${taker === seat && _("takes the trick")}</span>
    </td>`;
  }
  return html`<div class="tricks" tabindex="0" role="group" aria-label=${caption}>
    <table>
      <thead>
        <tr>
          <th scope="col"><span class="unseen">${hasTricks ? _("Trick") : _("Round")}</span></th>
          <${Names} players=${players} />
          ${hasTricks && html`<th scope="col">${_("Pts")}</th>`}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) => html`<tr class=${classes(row.number === marked && "parting")}>
            <th scope="row">${row.number}</th>
            ${players.map((_name, seat) => cell(row, seat))}
            ${hasTricks && html`<td class="price">${row.points ? number(row.points) : ""}</td>`}
          </tr>`,
        )}
      </tbody>
      ${footer}
    </table>
  </div>`;
}

/**
 * Any move in it leads to its moment. Those `from` an index on belong to a line.
 * @param {{ shown: import("./asking.js").Shown, at: number, verdicts: (Verdict | undefined)[],
 *   from?: number, onJump: (move: number) => void }} props
 */
export function HandRecord({ shown: { position, course }, at, verdicts, from = Infinity, onJump }) {
  const { players } = position;
  const { moments, rows, report } = course;
  /** @param {number} index @param {unknown} content */
  const entry = (index, content) => html`<button data-move=${index} aria-current=${index === at}
    class=${classes(verdicts[index]?.cost && "mistake", index >= from && "in-line")}
    onClick=${() => onJump(index)}>
    ${content}${Boolean(verdicts[index]?.cost) && html`<span class="unseen">${_("mistake")}</span>`}
  </button>`;
  const calls = moments.flatMap(({ played, is_playing }, index) =>
    played && !is_playing
      ? [entry(index, html`<small><bdi>${players[played.move.seat]}</bdi></small>${played.name}`)]
      : [],
  );
  if (moments.length < 2) return null;
  const footer =
    report &&
    html`<tfoot>
      <tr>
        <th scope="row"><span class="unseen">${_("Score")}</span></th>
        ${report.seats.map((one) => html`<td>${number(one.score)}</td>`)}
      </tr>
    </tfoot>`;
  return html`<section class="panel stack hand-record" data-repeats>
    <h2>${_("The play")}</h2>
    ${calls.length > 0 && html`<div class="calls on-screen" role="group" aria-label=${_("Before the play")}>${calls}</div>`}
    ${
      rows.length > 0 &&
      html`<${TrickTable} rows=${rows} players=${players} caption=${_("The play")} footer=${footer}
        draw=${(/** @type {RowTurn} */ turn) => entry(turn.index, html`<${Turn} ...${turn} />`)} />
      <small aria-hidden="true">
        ${rows[0].taker !== null && _("The lead is underlined, and the card that takes is shaded.")}
        ${verdicts.some((one) => one?.cost) && ` ${_("A question mark is a mistake.")}`}
      </small>`
    }
  </section>`;
}
