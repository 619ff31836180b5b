// A deal that is being entered: what it still lacks, and how it changes without losing anything.

import { sum } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { estimate, isUnplayed, mayDouble } from "./estimate.js";
import { numberOf, titleOf } from "./words.js";

/** @typedef {import("./page.js").Props} Props */
/** @typedef {Draft & { declarer: number }} OpenDraft */

const MAX_POINTS = 1e9;

/** Opens the form. @param {Props["sheet"]} sheet @param {Draft} draft */
export function begin(sheet, draft) {
  sheet.draft = { ...draft, was: { tally: draft.tally, declarer: draft.declarer } };
}

/** Whether closing the form would lose something. @param {Draft} draft */
export function isTouched({ tally, declarer, also, aside = [], was }) {
  if (!was || also) return true;
  const isNew = (/** @type {Tally} */ one) => hasAnswers(one) && !isSame(one, was.tally);
  const isMoved = declarer !== was.declarer || tally.contract !== was.tally.contract;
  return [tally, ...aside].some(isNew) || (isMoved && hasAnswers(was.tally));
}

/** @param {Tally} tally */
export const hasAnswers = ({ counts = {}, order, doubles, points, title }) =>
  Boolean(Object.keys(counts).length || order?.length || doubles?.length || title) ||
  Boolean(points?.some((one) => one !== 0));

/** @param {Tally} one @param {Tally} other */
export function isSame(one, other) {
  /** @param {Tally} tally */
  const flat = ({ contract, counts = {}, order = [], doubles = [], points, title = "" }) =>
    JSON.stringify([contract, Object.entries(counts).sort(), order, doubles, points, title]);
  return flat(one) === flat(other);
}

/** @param {import("./evening.js").Row} row @param {Draft} draft @returns {OpenDraft} */
export const aimedAt = ({ id, stamp, declarer, tally: old }, { tally }) => ({
  deal: id,
  stamp,
  declarer,
  tally,
  was: { tally: old, declarer },
});

/**
 * The same answers under another contract, where it asks the same questions.
 * @param {Tally} tally @param {string} contract @param {TableText} text @returns {Tally}
 */
export function carried(tally, contract, text) {
  const { doubles, points, order } = tally;
  if (points) return { contract, doubles, points };
  const from = text.contracts[tally.contract];
  const to = text.contracts[contract];
  if (to.played_as === "domino") return { contract, doubles, order };
  /** @type {Record<string, number[]>} */
  const counts = {};
  for (const { key, text: asked, total } of to.questions) {
    const same = from?.questions.find((one) => one.text === asked && one.total === total);
    const answer = tally.counts?.[same?.key ?? key];
    if (answer) counts[key] = answer;
  }
  return { contract, doubles, counts };
}

/**
 * Another contract, or plain points in place of counts. What was entered is put aside, and is
 * found again on coming back.
 * @param {OpenDraft} draft @param {string} contract @param {boolean} plain @param {Props} props
 * @returns {OpenDraft}
 */
export function recast(draft, contract, plain, props) {
  const { tally, aside = [] } = draft;
  /** @param {Tally} one */
  const isWanted = (one) => one.contract === contract && Boolean(one.points) === plain;
  if (isWanted(tally)) return draft;
  const earlier = aside.find((one) => isWanted(one) && hasAnswers(one));
  const { doubles } = tally;
  let next;
  if (plain && !tally.points) {
    const isScored = !whatIsMissing(draft, props);
    const { scores } = estimate(tally, draft.declarer, props.state);
    next = { contract, doubles, points: scores.map((score) => (isScored ? score : 0)) };
  } else next = carried(plain ? tally : { ...tally, points: undefined }, contract, props.text);
  return {
    ...draft,
    tally: earlier ? { ...earlier, doubles } : next,
    aside: [...aside.filter((one) => !isWanted(one)), tally],
    also: contract === tally.contract ? draft.also : undefined,
  };
}

/**
 * The tally, without the answers that the rules do not ask for.
 * @param {Tally} tally @param {Props} props @returns {Tally}
 */
export function tidied(tally, { state, text }) {
  const { contract, points, title = "" } = tally;
  if (!contract) return { contract, points, title: title.trim(), doubles: tally.doubles };
  if (points) return { contract, points, doubles: tally.doubles };
  const tariff = state.tariffs[contract];
  if (isUnplayed(tally, tariff)) return { contract };
  return { ...carried(tally, contract, text), doubles: tariff.per_double ? tally.doubles : [] };
}

/**
 * The other deal that has taken this contract off the same list.
 * @param {OpenDraft} draft @param {Props} props
 */
export function holderOf({ deal, declarer, tally: { contract }, also }, { state, evening }) {
  const saved = state.entered.find((one) => one.id === deal);
  // A sheet from a file may have a contract twice, and each can still be corrected.
  if (!contract || (saved?.tally.contract === contract && saved.declarer === declarer)) return;
  return evening
    .onListOf(declarer)
    .find((row) => row.tally.contract === contract && row.id !== deal && row.id !== also?.deal);
}

/**
 * Why the deal cannot be saved yet, or an empty string.
 * @param {OpenDraft} draft @param {Props} props
 */
export function whatIsWrong(draft, props) {
  if (draft.deal === undefined) return _("Say which deal this corrects.");
  const holder = holderOf(draft, props);
  if (!holder) return whatIsMissing(draft, props);
  const n = numberOf(holder.id, props.evening);
  const title = titleOf(holder.tally, props.text);
  return _("Deal {n} is already “{title}”.", { n, title });
}

/**
 * Why the deal has no scores yet, or an empty string.
 * @param {{ tally: Tally, declarer: number }} draft @param {Props} props
 */
export function whatIsMissing({ tally, declarer }, { state, text }) {
  const { players } = state;
  const contract = text.contracts[tally.contract];
  if (tally.contract && !contract) return _("This contract has left the rules: choose another.");
  if (tally.points) return wrongPoints(tally, tally.points, players);
  const double = impossibleDouble(tally, declarer, state);
  if (double) {
    const [name, other] = double.map((seat) => players[seat]);
    return _("{name} cannot have doubled {other} in this deal.", { name, other });
  }
  if (isUnplayed(tally, state.tariffs[tally.contract])) return "";
  if (contract.played_as === "domino" && (tally.order?.length ?? 0) < players.length)
    return _("Pick the players in the order that they finished.");
  const wrong = contract.questions.map((question) => wrongCounts(tally, question)).find(Boolean);
  return wrong ?? impossibleCounts(tally, state, contract);
}

/** @param {Tally} tally @param {SheetState} state @param {ContractText} contract */
function impossibleCounts({ contract, counts = {} }, { players, tariffs }, { questions }) {
  for (const { weights, most, error, keys = [] } of tariffs[contract].limits ?? []) {
    const name = players.find(
      (_name, seat) =>
        sum(Object.entries(weights).map(([key, weight]) => weight * counts[key][seat])) > most,
    );
    if (name === undefined) continue;
    if (error === "too_few_tricks")
      return _("{name} has too few tricks to hold those cards.", { name });
    if (error === "king_is_a_heart")
      return _("{name} needs more hearts: a king of hearts counts as one too.", { name });
    const [one, other] = keys.map((key) => questions.find((asked) => asked.key === key)?.text);
    return _("{name} cannot have taken that. Check “{one}” and “{other}”.", { name, one, other });
  }
  return "";
}

/** @param {Tally} tally @param {number[]} points @param {string[]} players */
function wrongPoints({ contract, title }, points, players) {
  const seat = points.findIndex(
    (one) => !Number.isFinite(one) || !Number.isInteger(one * 2) || Math.abs(one) > MAX_POINTS,
  );
  if (seat >= 0) return _("{name}: points are whole, or halves.", { name: players[seat] });
  return contract || title?.trim() ? "" : _("Give these points a title.");
}

/** @param {Tally} tally @param {QuestionText} question */
function wrongCounts({ counts }, { key, total, text, nouns }) {
  const gap = sum(counts?.[key] ?? []) - total;
  if (!gap) return "";
  if (!nouns) return text;
  const things = `${Math.abs(gap)}\u00a0${nouns[Math.abs(gap) > 1 ? 1 : 0]}`;
  return gap > 0
    ? _("{things} too many: there are only {total}.", { things, total })
    : _("Still to enter: {things}.", { things });
}

/**
 * Finds a double that is not allowed, left over from another contract or declarer.
 * @param {Tally} tally @param {number} declarer @param {SheetState} state
 */
function impossibleDouble(tally, declarer, state) {
  if (!state.tariffs[tally.contract].per_double) return;
  /** @param {number} seat @param {number} other */
  const mayOpen = (seat, other) =>
    mayDouble({ contract: tally.contract }, declarer, state, seat, other);
  return tally.doubles?.find(
    ([seat, other]) =>
      !mayDouble(tally, declarer, state, seat, other) ||
      !(mayOpen(seat, other) || mayOpen(other, seat)),
  );
}
