// The player's own costliest positions, until he gets each right at the first try.

import { html, useEffect, useState } from "../vendor/preact.js";
import { finished } from "../history/store.js";
import { linkTo } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { _, ngettext } from "../lib/language.js";
import { Fan } from "../parts/card.js";
import { Loading } from "../parts/shell.js";
import { puzzlesDue } from "./figures.js";
import { Frame, Studying } from "./frame.js";
import { PuzzleTable } from "./puzzle.js";
import { isAboutTheRecord, useFinished } from "./study.js";

/** @typedef {ReturnType<typeof puzzlesDue>[0]} Due */

/** @param {Due} due */
const keyOf = ({ id, index }) => `${id} ${index}`;

/** @param {Due} due @returns {Promise<Puzzle>} */
const fetchPuzzle = async ({ id, seat, index }) =>
  api("POST", "/training/puzzles", {
    record: (await finished.record(id)) ?? {},
    seat: seat ?? 0,
    index,
  });

export function Page() {
  const { games, awaited, error, update } = useFinished({ studying: true });
  // One whose answer has just been seen waits for another visit: to repeat it would prove nothing.
  const [seen, setSeen] = useState(/** @type {string[]} */ ([]));
  const [current, setCurrent] = useState(/** @type {Due | null} */ (null));
  const due = puzzlesDue(games ?? []);
  const unseen = due.filter((one) => !seen.includes(keyOf(one)));
  useEffect(() => {
    if (!current) setCurrent(unseen[0] ?? null);
  }, [current, unseen.length]);
  const puzzle = useAnswer(() => current && fetchPuzzle(current), [current]);
  function next() {
    if (!current) return;
    setSeen([...seen, keyOf(current)]);
    setCurrent(null);
  }
  const refusal = puzzle.pending ? null : puzzle.error;
  useEffect(() => {
    if (refusal && isAboutTheRecord(refusal)) next();
  }, [refusal]);
  if (!games || (!current && unseen.length)) return html`<${Loading} />`;
  if (!current)
    return html`<${Rest} games=${games} due=${due} awaited=${awaited} error=${error} />`;
  if (puzzle.pending || refusal) return html`<${Loading} error=${refusal} />`;

  const { id, index } = current;
  /** @param {boolean} isRight */
  function note(isRight) {
    const tried = { at: Date.now(), solved: isRight };
    update(id, ({ tries }) => ({ tries: { ...tries, [index]: tried } })).catch(() => {}); // a notice says why
  }
  const left = unseen.filter((one) => keyOf(one) !== keyOf(current)).length;
  return html`<${PuzzleTable} key=${keyOf(current)} puzzle=${puzzle.value} title=${_("Practice")}
    up="/training" count="${seen.length + 1}/${seen.length + 1 + left}" onFirstTry=${note}
    onNext=${next} />`;
}

/**
 * @param {{ games: import("../history/store.js").Finished[], due: Due[], awaited: number,
 *   error: Error | null }} props
 */
function Rest({ games, due, awaited, error }) {
  const tries = games.flatMap((game) => Object.values(game.tries ?? {}));
  const solved = tries.filter((one) => one.solved).length;
  return html`<${Frame} title=${_("Practice")}>
    <${Studying} awaited=${awaited} error=${error} />
    <section class="panel stack centred">
      <${Fan} cards=${["9H", "QS", "KH"]} />
      <p>
        <b>
          ${solved > 0 && ngettext("You have put {n} mistake right.", "You have put {n} mistakes right.", solved)}${" "}
          ${due.length > 0 && ngettext("{n} puzzle will come back next time.", "{n} puzzles will come back next time.", due.length)}
          ${!due.length && !awaited && _("No puzzle is waiting.")}
        </b>
      </p>
      <p>
        ${_("When you finish a game of Barbu, each card that cost you dear comes back here, until you find a better one at the first try.")}
      </p>
      <a class="button primary" href=${linkTo("/daily")}>${_("The deal of the day")}</a>
    </section>
  <//>`;
}
