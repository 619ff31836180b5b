// What the scorepad calls a deal, and the player whose deal it is.

import { _ } from "../lib/language.js";

/** @typedef {import("./evening.js").Evening} Evening */

/** @param {Tally} tally @param {TableText} text */
export function titleOf({ contract, title }, text) {
  if (!contract) return title?.trim() || _("Other points");
  return text.contracts[contract]?.title ?? _("Former contract");
}

/**
 * A deal's number, from 1. A gap or a new deal has the number that it would take.
 * @param {string | undefined} id @param {Evening} evening
 */
export function numberOf(id, { rows }) {
  const place = rows.findIndex((row) => row.id === id);
  return 1 + (place < 0 ? rows : rows.slice(0, place)).filter((row) => !row.gap).length;
}

/** @param {{ id?: string, tally: Tally }} deal @param {Evening} evening @param {TableText} text */
export const nameOf = ({ id, tally }, evening, text) =>
  _("Deal {n}: {title}", { n: numberOf(id, evening), title: titleOf(tally, text) });

/** @param {SheetState} state */
export const hasDoubling = (state) => Object.values(state.tariffs).some((one) => one.per_double);

/**
 * A table knows a deal by its chooser, by the declarer whom it doubles, or else by its dealer.
 * @param {SheetState} state @returns {{ label: string, seatOf: (turn: Turn) => number }}
 */
export function leadingRole(state) {
  if (state.turns[0].chooser !== null)
    return { label: _("Who chose"), seatOf: (turn) => turn.declarer };
  if (hasDoubling(state)) return { label: _("Who declared"), seatOf: (turn) => turn.declarer };
  return { label: _("Who dealt"), seatOf: (turn) => turn.dealer };
}

/** @param {number} declarer @param {Evening} evening */
export function whoseDeal(declarer, evening) {
  const { players } = evening.state;
  const { chooser, dealer } = evening.turn(declarer);
  if (chooser !== null) return _("Chosen by {name}", { name: players[chooser] });
  if (hasDoubling(evening.state)) return _("Declarer: {name}", { name: players[declarer] });
  return _("Dealt by {name}", { name: players[dealer] });
}
