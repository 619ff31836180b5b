// One player's expected score through a deal. His mistakes move it at his own turns, and luck between.

import { html, useEffect, useRef, useState } from "../vendor/preact.js";
import { sum, useWidth } from "../lib/hooks.js";
import { _, number, signed } from "../lib/language.js";
import { ticks } from "../parts/chart.js";
import { isKnown, verdictAt } from "./asking.js";

const MOST_MISTAKES = 3;
const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [170, 40, 10, 10, 22]; // in pixels

/**
 * @typedef {import("./asking.js").Shown} Shown
 * @typedef {(Verdict | undefined)[]} Verdicts By move.
 * @typedef {{ move: number, before: number, after: number }} Point
 */

/** @param {Course} course @param {number} seat */
const turnsOf = (course, seat) =>
  isKnown(course, seat)
    ? course.moments.flatMap(({ played }, move) => (played?.move.seat === seat ? [move] : []))
    : [];

/**
 * The coach's verdict on each of a seat's moves, as they come.
 * @param {Shown} played @param {number} seat
 */
export function useVerdicts(played, seat) {
  const question = JSON.stringify([played.position, seat]);
  const [found, setFound] = useState({ question, verdicts: /** @type {Verdicts} */ ([]) });
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    async function judge() {
      /** @type {Verdicts} */
      const verdicts = [];
      for (const move of turnsOf(played.course, seat)) {
        verdicts[move] = await verdictAt(played, move, signal);
        if (!signal.aborted) setFound({ question, verdicts: [...verdicts] });
      }
    }
    judge().catch(() => {}); // the coach's panel says why there is no verdict
    return () => asking.abort();
  }, [question]);
  return found.question === question ? found.verdicts : [];
}

/**
 * @param {{ played: Shown, verdicts: Verdicts, seat: number, at: number, text: TableText,
 *   onJump: (move: number) => void }} props
 */
export function Progress({ played: { course, position }, verdicts, seat, at, text, onJump }) {
  const turns = turnsOf(course, seat);
  if (turns.filter((move) => !course.moments[move].played?.move.contract).length < 2) return null;
  // A contract is weighed against the deals to come, so its cost is no part of this deal's score.
  const points = verdicts.flatMap((verdict, move) => {
    if (!verdict || verdict.best.contract) return [];
    const before = verdict.estimates[0].points;
    return [{ move, before, after: before + text.loss * verdict.cost }];
  });
  const isDone = turns.every((move) => verdicts[move]);
  const score = course.report?.seats[seat].score;
  const last = course.moments.length - 1;
  const end = isDone && score !== undefined ? [{ move: last, before: score, after: score }] : [];
  const mistakes = verdicts
    .flatMap((verdict, move) => (verdict?.cost ? [{ verdict, move }] : []))
    .sort((a, b) => b.verdict.cost - a.verdict.cost);

  return html`<section class="panel stack expectation" aria-busy=${!isDone}>
    <h2>${_("Expected score of {name}", { name: position.players[seat] })}</h2>
    <${Graph} points=${[...points, ...end]} course=${course} at=${at} loss=${text.loss} onJump=${onJump} />
    ${isDone && points.length > 0 && html`<${Account} points=${points} score=${score} />`}
    <div class="menu costly">
      ${mistakes.slice(0, MOST_MISTAKES).map(
        ({
          verdict,
          move,
        }) => html`<button aria-pressed=${move === at} onClick=${() => onJump(move)}>
          <span class="grow">
            ${_("{played} instead of {best}", { played: course.moments[move].played?.name, best: verdict.name })}
          </span>
          <span class="tag ruling">${signed(verdict.cost * text.loss)}</span>
        </button>`,
      )}
      ${!mistakes.length && html`<p>${isDone ? _("Nothing to regret in this deal.") : _("The coach is thinking…")}</p>`}
    </div>
  </section>`;
}

/** @param {{ points: Point[], score?: number }} props */
function Account({ points, score }) {
  const start = points[0].before;
  const lost = sum(points.map(({ before, after }) => after - before));
  const end = score ?? points[points.length - 1].after;
  const rounded = (/** @type {number} */ figure) => Math.round(10 * figure) / 10;
  return html`<dl class="account">
    <div><dt>${_("At the start")}</dt><dd>${number(start)}</dd></div>
    <div class="by-mistake"><dt>${_("Mistakes")}</dt><dd>${signed(rounded(lost))}</dd></div>
    <div class="by-luck"><dt>${_("Luck")}</dt><dd>${signed(rounded(end - start - lost))}</dd></div>
    <div><dt>${score === undefined ? _("So far") : _("Score")}</dt><dd>${number(end)}</dd></div>
  </dl>
  <small>${_("Higher on the graph is better. Luck is the hidden cards and the others' play.")}</small>`;
}

/** @param {{ points: Point[], course: Course, at: number, loss: number, onJump: (move: number) => void }} props */
function Graph({ points, course, at, loss, onJump }) {
  const figure = useRef(/** @type {HTMLElement | null} */ (null));
  const width = useWidth(figure) || 330;
  const last = course.moments.length - 1;
  const levels = ticks(
    points.flatMap(({ before, after }) => [before, after]),
    4,
    1,
  );
  const [top, bottom] =
    loss > 0 ? [levels[0], levels[levels.length - 1]] : [levels[levels.length - 1], levels[0]];
  const x = (/** @type {number} */ move) => LEFT + ((width - LEFT - RIGHT) * move) / last;
  const y = (/** @type {number} */ value) =>
    TOP + ((HEIGHT - TOP - BOTTOM) * (value - top)) / (bottom - top);
  const path = points.map(
    ({ move, before, after }) => `${x(move)},${y(before)} ${x(move)},${y(after)}`,
  );
  const every = Math.ceil(course.rows.length / (width / 28));

  /** @param {MouseEvent} tap */
  function jumpNear({ clientX }) {
    const tapped = clientX - (figure.current?.getBoundingClientRect().left ?? 0);
    const [nearest] = [...points].sort(
      (a, b) => Math.abs(x(a.move) - tapped) - Math.abs(x(b.move) - tapped),
    );
    if (nearest) onJump(nearest.move);
  }
  return html`<figure class="chart" ref=${figure} aria-hidden="true" onClick=${jumpNear}>
    <svg viewBox="0 0 ${width} ${HEIGHT}">
      ${levels.map(
        (
          level,
        ) => html`<line class=${level ? "" : "zero"} x1=${LEFT} x2=${width - RIGHT} y1=${y(level)} y2=${y(level)} />
          <text x=${LEFT - 6} y=${y(level) + 4} text-anchor="end">${number(level)}</text>`,
      )}
      ${course.rows.map(
        (row) =>
          (row.number - 1) % every === 0 &&
          row.turns.length > 2 && // the last rounds of a domino are too short for a label
          html`<text x=${x(row.turns[0].index + (row.turns.length - 1) / 2)} y=${HEIGHT - 5} text-anchor="middle">${row.number}</text>`,
      )}
      <line class="now on-screen" x1=${x(at)} x2=${x(at)} y1=${TOP} y2=${HEIGHT - BOTTOM} />
      <polyline points=${path.join(" ")} />
      ${points.map(
        ({ move, before, after }) =>
          before !== after &&
          html`<g class="slip">
            <line x1=${x(move)} x2=${x(move)} y1=${y(before)} y2=${y(after)} />
            <circle cx=${x(move)} cy=${y(after)} r="4" />
          </g>`,
      )}
    </svg>
  </figure>`;
}
