// "What if": a line that leaves the game, and is played on by `expert` on the real cards.

import { html, useLayoutEffect, useState } from "../vendor/preact.js";
import { api, patiently } from "../lib/api.js";
import { _, points } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { END } from "./address.js";
import { inTurn } from "./asking.js";

/**
 * @typedef {import("./address.js").Line} Line
 * @typedef {import("./asking.js").Shown} Shown
 * @typedef {import("./place.js").Navigation} Navigation
 */

/** @param {BoardPosition} game @param {Line | null} line */
export const withLine = (game, line) =>
  line ? { ...game, moves: [...game.moves.slice(0, line.from), ...line.moves] } : game;

/**
 * The line that has these moves at this moment.
 * @param {Line | null} line @param {number} at @param {Move[]} moves
 */
export function branched(line, at, moves) {
  const from = Math.min(at, line?.from ?? at);
  return {
    from,
    moves: [...(line?.moves.slice(0, at - from) ?? []), ...moves],
    seats: line?.seats ?? [],
  };
}

/** @param {Course} course @param {Line} line */
function waitsForExpert({ moments, refusal }, line) {
  const { to_act, legal } = moments[moments.length - 1];
  return to_act !== null && !refusal && !(line.seats.includes(to_act) && legal.length > 1);
}

/**
 * Adds a few moves at a time, so that the first are seen at once. Gives why it cannot, if so.
 * @param {Shown | null} shown @param {Line | null} line @param {Navigation["goTo"]} goTo
 */
export function useExpertsMoves(shown, line, goTo) {
  const [fault, setFault] = useState("");
  // A plain effect is cleaned up after the next paint. An answer that came before then would bring
  // back a line that the player has just left.
  useLayoutEffect(() => {
    setFault("");
    if (!shown || !line || !waitsForExpert(shown.course, line)) return;
    const asking = new AbortController();
    const { signal } = asking;
    const wanted = { position: shown.position, seats: line.seats };
    /** @param {Error} error */
    function show(error) {
      if (!signal.aborted) setFault(error.message);
      return Promise.reject(error);
    }
    const ask = () => inTurn(() => api("POST", "/board/line", wanted), signal).catch(show);
    patiently(ask, signal).then(
      (moves) => signal.aborted || goTo({ line: { ...line, moves: [...line.moves, ...moves] } }),
      () => {},
    );
    return () => asking.abort();
  }, [shown, line]);
  return fault;
}

/**
 * @param {{ line: Line, shown: Shown, played: Shown, at: number, seat: number, fault: string,
 *   navigation: Navigation }} props
 */
export function LineBar({
  line,
  shown: { course, position },
  played,
  at,
  seat,
  fault,
  navigation,
}) {
  const { players } = position;
  const [first, instead] = [course, played.course].map(
    (one) => one.moments[line.from]?.played?.name,
  );
  const [score, real] = [course, played.course].map((one) => one.report?.seats[seat].score);

  /**
   * Takes a seat over from `expert`, from the moment on screen, or hands it back.
   * @param {number} other
   */
  const toggle = (other) => {
    if (line.seats.includes(other))
      return navigation.goTo({
        line: { ...line, seats: line.seats.filter((one) => one !== other) },
      });
    const kept = branched(line, Math.max(at, line.from + 1), []);
    navigation.goTo({ line: { ...kept, seats: [...line.seats, other] }, move: END });
  };
  function outcome() {
    if (score !== undefined)
      return _("{name} ends on {points}.", { name: players[seat], points: points(score) });
    if (fault || course.refusal) return fault || course.refusal;
    return waitsForExpert(course, line) ? _("The expert is playing…") : _("It is your turn.");
  }
  return html`<section class="notice line-bar">
    <p>
      <b>
        ${
          first && instead && first !== instead
            ? _("What if: {move} instead of {played}.", { move: first, played: instead })
            : _("What if the expert plays on?")
        }
      </b>
      ${" "}<span role="status">${outcome()}</span>
      ${score !== undefined && real !== undefined && ` ${_("In the game: {points}.", { points: points(real) })}`}
    </p>
    <details class="on-screen" open=${line.seats.length > 0 || undefined}>
      <summary>${_("Play a seat yourself")}</summary>
      <div class="chips">
        ${players.map(
          (
            name,
            other,
          ) => html`<button aria-pressed=${line.seats.includes(other)} onClick=${() => toggle(other)}>
            <bdi>${name}</bdi>
          </button>`,
        )}
      </div>
    </details>
    <button class="on-screen" onClick=${() => navigation.stepBack({ line: null, move: line.from })}>
      <${Icon} name="undo" />${_("Back to the game")}
    </button>
  </section>`;
}
