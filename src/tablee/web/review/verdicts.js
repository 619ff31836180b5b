// What a review says: of one move, of the deal's end, of the worst moves, and of its own marks.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, points, signed } from "../lib/language.js";
import { figureOf, isSameMove } from "../games/barbu/hint.js";
import { ScoreLines } from "../games/barbu/report.js";

const MOST_MISTAKES = 5;

/** @param {{ step: Step, players: string[] }} props */
export const Judgement = ({ step: { move, name, verdict }, players }) => html`
  <h2><bdi>${players[move.seat]}</bdi> · ${name}</h2>
  ${
    verdict &&
    html`<${Opinion} move=${move} verdict=${verdict} />
    <ul class="estimates" aria-label=${_("The coach's figure for each move")}>
      ${verdict.estimates.map(
        (one) => html`<li
          class=${classes("tag", isSameMove(one.move, move) && "was-played", one.cost === 0 && "best")}>
          ${one.name} ≈ ${figureOf(one)}
        </li>`,
      )}
    </ul>
    <small>${verdict.legend}</small>`
  }`;

/** @param {{ move: Move, verdict: Verdict }} props */
function Opinion({ move, verdict: { best, name, cost, fault, reason } }) {
  if (isSameMove(move, best)) return html`<p><b>${_("A good move.")}</b> ${reason}</p>`;
  if (cost === 0) {
    return html`<p>
      <b>${_("A good move.")}</b> ${_("It is just as good as the coach's: {best}.", { best: name })}
    </p>`;
  }
  return html`${fault && html`<p class="fault">${fault}</p>`}
  <p>
    <b>${_("{best} was better, by {points}.", { best: name, points: points(cost) })}</b> ${reason}
  </p>`;
}

/** @param {{ end: DealEnd, seat: number, players: string[], text: TableText }} props */
export const Outcome = ({ end: { taker, report }, seat, players, text }) => html`
  <h2>${_("End of the deal")}</h2>
  <div class="report">
    ${taker !== null && html`<p>${_("{name} takes the last trick.", { name: players[taker] })}</p>`}
    <${ScoreLines} players=${players} first=${seat} scores=${report.seats.map((one) => one.score)}
      told=${report} text=${text} />
  </div>`;

/**
 * @param {{ steps: Step[], at: number, seat: number, text: TableText,
 *   onJump: (move: number) => void }} props
 */
export function Mistakes({ steps, at, seat, text, onJump }) {
  const mistakes = steps
    .flatMap(({ name, verdict }, move) => (verdict?.cost ? [{ name, verdict, move }] : []))
    .sort((a, b) => b.verdict.cost - a.verdict.cost);
  const score = steps.at(-1)?.end?.report.seats[seat].score ?? 0;
  return html`<section class="panel stack">
    <h2>${_("Costliest moves")}</h2>
    <div class="menu costly">
      ${mistakes.slice(0, MOST_MISTAKES).map(
        ({ name, verdict, move }) => html`<button aria-pressed=${move === at}
          onClick=${() => onJump(move)}>
          <span class="grow">
            ${_("{played} instead of {best}", { played: name, best: verdict.name })}
          </span>
          <span class="tag ruling">${signed(verdict.cost * text.loss)}</span>
        </button>`,
      )}
      ${!mistakes.length && html`<p>${_("Nothing to regret in this deal.")}</p>`}
    </div>
    <button class="quiet" onClick=${() => onJump(steps.length)}>
      ${_("See the end of the deal: {points}", { points: points(score) })}
    </button>
  </section>`;
}

/** @param {{ text: TableText }} props */
export function Legend({ text }) {
  const entries = [
    ["was-played", "", _("The move that was played.")],
    ["best", "", _("The best move, and those that are just as good.")],
    ["", "≈", _("An average over the ways in which the hidden cards could lie.")],
    ["ruling", signed(5 * text.loss), _("What a move cost, beside the best one.")],
  ];
  return html`<section class="panel stack">
    <h2>${_("Legend")}</h2>
    <ul class="legend-of-marks">
      ${entries.map(
        ([mark, sample, meaning]) =>
          html`<li><span class="tag ${mark}">${sample}</span>${meaning}</li>`,
      )}
    </ul>
    <small>
      ${_("Beside each name are the points taken so far, and at the end the deal's score.")} ${text.goal}
    </small>
    <small>${_("Each move is judged only on what its player could know.")}</small>
  </section>`;
}
