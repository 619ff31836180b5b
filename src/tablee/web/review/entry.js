// Entering the moves as they were made, and correcting them. The service says which can have been.

import { html, useState } from "../vendor/preact.js";
import { clearToast, toast } from "../lib/alerts.js";
import { useAction, useLatest } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { END } from "./address.js";
import { ask } from "./asking.js";
import { CardGrid } from "./card-grid.js";

/** @typedef {import("./asking.js").Shown} Shown */

/**
 * A move can be entered after the last valid one, or in place of one that is being corrected.
 * @param {Shown} shown @param {number} at
 * @param {((position: BoardPosition, move: number) => void) | undefined} onEnter
 * @param {boolean} isCurrent False while a later position is on its way.
 */
export function useEntry({ position, course }, at, onEnter, isCurrent) {
  const [corrected, setCorrected] = useState(-1);
  const [, run] = useAction();
  const { moves } = position;
  const latest = useLatest(isCurrent && position);
  const { to_act, is_playing, legal, played } = course.moments[at];
  const isOpen = Boolean(onEnter) && to_act !== null && (!played || corrected === at);

  /** @param {Move[]} next */
  const setMoves = (next) => onEnter?.({ ...position, moves: next, goes_on: false }, END);

  /** The later moves are kept. If one no longer holds, the board goes to it. @param {Move} move */
  async function enter(move) {
    const later = moves.slice(moves[at]?.seat === move.seat ? at + 1 : at);
    const next = { ...position, moves: [...moves.slice(0, at), move, ...later], goes_on: false };
    const { moments, refusal } = await ask("course", next);
    if (latest.current !== position) return; // he has undone a move, or left, meanwhile
    if (moments.length <= at + 1) return toast(refusal ?? "");
    clearToast();
    setCorrected(-1);
    onEnter?.(next, played && !refusal ? at : END);
  }
  return {
    mayEdit: Boolean(onEnter),
    isOpen,
    needsGrid: isOpen && is_playing && (Boolean(played) || !legal.length),
    enter: (/** @type {Move} */ move) => run(() => enter(move)),
    setMoves,
    setGoesOn: (/** @type {boolean} */ goes_on) => onEnter?.({ ...position, goes_on }, END),
    correct: (/** @type {boolean} */ isOn) => setCorrected(isOn ? at : -1),
  };
}

/** @param {{ entry: ReturnType<typeof useEntry>, shown: Shown, at: number }} props */
export function Entry({ entry, shown: { position, course }, at }) {
  if (!entry.mayEdit) return null;
  const { moves, players, goes_on } = position;
  const { to_act, played, domino, hands } = course.moments[at];
  const seat = to_act ?? 0;
  const earlier = moves.slice(0, at);
  const gone = [
    ...earlier.flatMap((move) => move.card ?? []),
    ...hands.filter((_hand, one) => one !== seat).flat(),
  ];
  const isRefused = !played && course.refusal;

  return html`
    ${
      isRefused &&
      html`<div class="notice stack" role="alert">
        <p><b>${_("The move that was entered here no longer holds.")}</b> ${course.refusal}</p>
        <div class="buttons">
          <button onClick=${() => entry.setMoves([...earlier, ...moves.slice(at + 1)])}>${_("Delete that move")}</button>
          <button onClick=${() => entry.setMoves(earlier)}>${_("Delete all from here")}</button>
        </div>
      </div>`
    }
    ${
      entry.needsGrid &&
      html`<${CardGrid} pack=${course.pack} gone=${gone}
        onPick=${(/** @type {string} */ card) => entry.enter({ type: "play", seat, card })} />`
    }
    <div class="buttons" data-repeats>
      ${entry.needsGrid && domino && html`<button onClick=${() => entry.enter({ type: "pass", seat })}>${_("Pass")}</button>`}
      ${
        !played &&
        !isRefused &&
        course.may_go_on &&
        html`<button aria-pressed=${goes_on} class=${goes_on ? "primary" : ""} onClick=${() => entry.setGoesOn(!goes_on)}>
          ${_("{name} lays again", { name: players[moves[at - 1].seat] })}
        </button>`
      }
      ${
        played &&
        html`<button onClick=${() => entry.correct(!entry.isOpen)}>
          <${Icon} name=${entry.isOpen ? "close" : "pencil"} />${entry.isOpen ? _("Leave it as it is") : _("Correct this move")}
        </button>`
      }
      ${
        !played &&
        !isRefused &&
        at > 0 &&
        html`<button onClick=${() => entry.setMoves(moves.slice(0, -1))}>
          <${Icon} name="undo" />${_("Undo the last move")}
        </button>`
      }
    </div>`;
}
