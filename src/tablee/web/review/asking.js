// Questions about a position. The same one always has the same answer, so the latest are kept.

import { patiently, request, useAnswer } from "../lib/api.js";
import { language } from "../lib/language.js";

const MOST_KEPT = 300;

/** @typedef {{ hint: Advice, verdict: Verdict, open: EstimateText[], course: Course }} Answers */

/** @type {Map<string, any>} */
const answers = new Map();
/** @type {Promise<unknown>} */
let lastSearch = Promise.resolve();

/** @param {string} topic @param {BoardPosition} position */
const keyOf = (topic, position) => JSON.stringify([language, topic, position]);

/**
 * @template {keyof Answers} Topic
 * @param {Topic} topic @param {BoardPosition} position @returns {Promise<Answers[Topic]>}
 */
export async function ask(topic, position) {
  const key = keyOf(topic, position);
  if (!answers.has(key)) answers.set(key, await request("POST", `/board/${topic}`, position));
  if (answers.size > MOST_KEPT) answers.delete(answers.keys().next().value ?? "");
  return answers.get(key);
}

/**
 * Searches go one at a time, and one that is no longer wanted is never sent. So the move on screen
 * waits for few others, however fast the player steps through the deal.
 * @template T @param {() => Promise<T>} search @param {AbortSignal} unwanted
 */
export function inTurn(search, unwanted) {
  const answer = lastSearch.then(() => {
    unwanted.throwIfAborted();
    return search();
  });
  lastSearch = answer.catch(() => {});
  return answer;
}

/**
 * @template {keyof Answers} Topic
 * @param {Topic} topic @param {BoardPosition | null} position Null to ask nothing.
 * @returns {{ value: Answers[Topic] | null, error: Error | null }}
 */
export function useSearch(topic, position) {
  const key = position && keyOf(topic, position);
  const { value, error, pending } = useAnswer(
    (unwanted) => position && inTurn(() => ask(topic, position), unwanted),
    [key],
  );
  if (pending) return { value: answers.get(key ?? "") ?? null, error: null };
  return error ? { value: null, error } : { value, error };
}

/**
 * A position after its first moves, with all the cards that the rest showed.
 * @param {Shown} shown @param {number} moves
 */
export const cutAt = ({ position, course }, moves) => ({
  ...position,
  hands: course.hands,
  moves: position.moves.slice(0, moves),
  goes_on: course.moments[moves].to_act === position.moves[moves - 1]?.seat,
});

/**
 * What the coach is asked about a moment, and about the move made there if there is one. It leaves
 * out what later moves showed of the other hands, so the answer holds as more cards are entered.
 * @param {Shown} shown @param {number} at
 */
export function questionAt(shown, at) {
  const { to_act, played } = shown.course.moments[at];
  const position = cutAt(shown, played ? at + 1 : at);
  if (isWhole(shown.course)) return position;
  return { ...position, hands: position.hands.map((hand, seat) => (seat === to_act ? hand : [])) };
}

/**
 * The coach's verdict on a move, however long the network is down.
 * @param {Shown} shown @param {number} at @param {AbortSignal} unwanted
 */
export const verdictAt = (shown, at, unwanted) =>
  patiently(() => inTurn(() => ask("verdict", questionAt(shown, at)), unwanted), unwanted);

/** @typedef {{ position: BoardPosition, course: Course }} Shown */

/** @param {Course} course @param {number} seat */
export const isKnown = ({ hands, pack }, seat) => hands[seat].length * hands.length === pack.length;

/** @param {Course} course */
export const isWhole = (course) => course.hands.every((_hand, seat) => isKnown(course, seat));
