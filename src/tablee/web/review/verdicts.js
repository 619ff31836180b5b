// What the coach says of one moment: a figure for each move, and why one is best.

import { html, useRef } from "../vendor/preact.js";
import { figureOf, isSameMove } from "../games/barbu/hint.js";
import { ScoreLines } from "../games/barbu/report.js";
import { classes } from "../lib/hooks.js";
import { _, points, withMinus } from "../lib/language.js";
import { cardName, rankOf } from "../parts/card.js";
import { Icon } from "../parts/icon.js";
import { cutAt, isKnown, isWhole, questionAt, useSearch } from "./asking.js";
import { Label, SUITS } from "./diagram.js";
import { Lines } from "./example.js";

/**
 * With `isSilent`, the panel only says whose turn it is.
 * @param {{ shown: import("./asking.js").Shown, at: number, isEntering: boolean, isSilent: boolean,
 *   onMove: ((move: Move) => void) | null }} props
 */
export function Coaching({ shown, at, isEntering, isSilent, onMove }) {
  const { course, position } = shown;
  const { played, legal, to_act } = course.moments[at];
  const name = position.players[to_act ?? 0];
  const isJudged = !isSilent && legal.length > 1 && isKnown(course, to_act ?? 0);
  const verdict = useSearch("verdict", isJudged && played ? questionAt(shown, at) : null);
  const hint = useSearch("hint", isJudged && !played ? questionAt(shown, at) : null);
  const hasOpenFigures = isJudged && isWhole(course);
  const open = useSearch("open", hasOpenFigures ? cutAt(shown, at) : null).value;
  const { value: said, error } = played ? verdict : hint;

  // The figures are the same whichever move is played, so they stay while a line is begun.
  const figures = useRef({ moment: "", estimates: /** @type {EstimateText[]} */ ([]) });
  const moment = JSON.stringify(cutAt(shown, at));
  if (said) figures.current = { moment, estimates: said.estimates };
  const estimates = figures.current.moment === moment ? figures.current.estimates : [];

  function words() {
    if (isSilent) return null;
    if (!isJudged) return legal.length === 1 && html`<p>${_("There is no other move.")}</p>`;
    if (!said)
      return html`<p class="thinking">${error?.message ?? _("The coach is thinking…")}</p>`;
    return html`
      ${verdict.value && played && html`<${Opinion} move=${played.move} verdict=${verdict.value} />`}
      ${hint.value && html`<p><b>${_("Best: {move}.", { move: said.name })}</b> ${withMinus(said.reason)} ${hint.value.also}</p>`}
      ${said.example && html`<p>${withMinus(said.example.summary)}</p>`}`;
  }
  return html`
    <h2 aria-live="polite">
      ${played ? html`<bdi>${name}</bdi> · ${played.name}` : _("{name} is to play", { name })}
    </h2>
    ${
      !isSilent &&
      legal.length > 0 &&
      html`<${Moves} legal=${legal} played=${played} estimates=${estimates} open=${open}
        rows=${Number(isJudged) + Number(hasOpenFigures)} onMove=${onMove} />`
    }
    <div class="stack opinion" aria-live="polite">${words()}</div>
    ${
      said?.example &&
      html`<details key=${at}>
        <summary>${_("See both lines")}</summary>
        <${Lines} example=${said.example} players=${position.players} />
      </details>`
    }
    ${said && html`<${Key} name=${name} legend=${said.legend} hasOpenFigures=${hasOpenFigures} isEntering=${isEntering} />`}`;
}

/**
 * Moves are sorted like a hand, not by merit, so no button moves when its figure comes.
 * @param {NamedMove} one
 */
const placeOf = ({ move: { card } }) => (card ? 20 * SUITS.indexOf(card[1]) - rankOf(card) : 99);

/**
 * @param {{ legal: NamedMove[], played: NamedMove | null, estimates: EstimateText[],
 *   open: EstimateText[] | null, rows: number, onMove: ((move: Move) => void) | null }} props
 */
function Moves({ legal, played, estimates, open, rows, onMove }) {
  const inOrder = [...legal].sort((a, b) => placeOf(a) - placeOf(b));
  return html`<div class=${classes("moves", !legal[0].move.card && "wordy")} role="group" aria-label=${_("Moves")}>
    ${inOrder.map(({ move, name }) => {
      const [coachs, opened] = [estimates, open].map((all) =>
        all?.find((one) => isSameMove(one.move, move)),
      );
      const isPlayed = played && isSameMove(move, played.move);
      return html`<button key=${name} disabled=${!onMove} onClick=${() => onMove?.(move)} data-card=${move.card}
        class=${classes(isPlayed && "was-played", coachs?.cost === 0 && "best")}>
        ${move.card ? html`<span class="unseen">${cardName(move.card)}</span><${Label} card=${move.card} />` : html`<span>${name}</span>`}
        ${isPlayed && html`<span class="unseen">${_("played")}</span>`}
        ${
          rows > 0 &&
          html`<span class="estimate">
            <${Icon} name="bulb" /><span class="unseen">${_("Coach")}</span>${coachs ? figureOf(coachs) : "…"}
          </span>`
        }
        ${
          rows > 1 &&
          html`<span class=${classes("estimate open", opened?.cost === 0 && "top")}>
            <${Icon} name="eye" /><span class="unseen">${_("Open cards")}</span>${opened ? figureOf(opened) : "…"}
          </span>`
        }
      </button>`;
    })}
  </div>`;
}

/** @param {{ name: string, legend: string, hasOpenFigures: boolean, isEntering: boolean }} props */
const Key = ({ name, legend, hasOpenFigures, isEntering }) => html`<div class="estimates-key">
  <small><${Icon} name="bulb" />${_("Coach: knows only what {name} knew. The best are framed in blue.", { name })}</small>
  ${hasOpenFigures && html`<small><${Icon} name="eye" />${_("Open cards: the average on the real hands, with hindsight.")}</small>`}
  <small>
    ${legend}${" "}
    ${
      isEntering
        ? _("Pick the move that was made, to go on.")
        : hasOpenFigures
          ? _("Pick another move to see what would have happened.")
          : _("With all the hands entered, you could try another move.")
    }
  </small>
</div>`;

/** @param {{ move: Move, verdict: Verdict }} props */
function Opinion({ move, verdict: { best, name, cost, fault, reason } }) {
  if (isSameMove(move, best)) return html`<p><b>${_("A good move.")}</b> ${withMinus(reason)}</p>`;
  if (cost === 0) {
    return html`<p>
      <b>${_("A good move.")}</b> ${_("It is just as good as the coach's: {best}.", { best: name })}
    </p>`;
  }
  return html`${fault && html`<p class="fault">${withMinus(fault)}</p>`}
  <p>
    <b>${_("{best} was better, by {points}.", { best: name, points: points(cost) })}</b> ${withMinus(reason)}
  </p>`;
}

/** @param {{ course: Course, seat: number, players: string[], text: TableText }} props */
export function Outcome({ course: { report, rows }, seat, players, text }) {
  const taker = rows.at(-1)?.taker ?? null;
  return html`<h2 aria-live="polite">${_("End of the deal")}</h2>
    <div class="report">
      ${taker !== null && html`<p>${_("{name} takes the last trick.", { name: players[taker] })}</p>`}
      <${ScoreLines} players=${players} first=${seat} scores=${report?.seats.map((one) => one.score)}
        told=${report} text=${text} />
    </div>`;
}
