// A place on the coach's page, as an address. People send and keep these, so it is a stored format.

import { MAX_ADDRESS, go, here } from "../lib/address.js";

/** The move number that stands for the end of a deal, however many moves it has. */
export const END = 9999;

/**
 * @typedef {Omit<BoardPosition, "players"> & { names: string[] | null }} Entered With no names, the
 *   seats have the usual ones.
 * @typedef {{ from: number, moves: Move[], seats: number[] }} Line It leaves the game at the move
 *   `from`. Its `seats` are those that have been taken over from `expert`.
 * @typedef {object} Place Deals, seats and moves count from 0.
 * @property {string | null} table
 * @property {(OpenedRecord & { id: string }) | null} opened A file.
 * @property {Entered | null} entered
 * @property {"edit" | "summary" | null} view
 * @property {number} deal
 * @property {number} seat
 * @property {number} move
 * @property {Line | null} line
 */

/** @type {Place} */
export const NOWHERE = {
  table: null,
  opened: null,
  entered: null,
  view: null,
  deal: 0,
  seat: 0,
  move: 0,
  line: null,
};

/**
 * A move is its seat, a letter, and what it names: `0kQS`, `1x0`, `2p`.
 * @type {Record<string, [type: string, field?: "card" | "contract" | "suit" | "rank" | "other"]>}
 */
const LETTERS = {
  k: ["play", "card"],
  c: ["choose", "contract"],
  t: ["trump", "suit"],
  o: ["open", "rank"],
  x: ["double", "other"],
  p: ["pass"],
};

/** @param {Move} move */
function writeMove(move) {
  const letter = Object.keys(LETTERS).find((one) => LETTERS[one][0] === move.type) ?? "p";
  const field = LETTERS[letter][1];
  return `${move.seat}${letter}${field ? move[field] : ""}`;
}

/**
 * A damaged move is passed on as it is, and the service refuses it.
 * @param {string} text @returns {Move}
 */
function readMove(text) {
  const [type, field] = LETTERS[text[1]] ?? [text];
  const named = field === "other" ? Number(text.slice(2)) : text.slice(2);
  return { type, seat: Number(text[0]), ...(field && { [field]: named }) };
}

/** @param {Entered} entered */
const enteredFields = ({ names, rules, later_deal, hands, moves, goes_on }) => ({
  rules: JSON.stringify(rules),
  names: names && JSON.stringify(names),
  declarer: later_deal.declarer,
  contracts: later_deal.contracts?.join("."),
  owed: later_deal.owed?.join("."),
  hands: hands.map((hand) => hand.join("") || "-").join("."),
  moves: moves.map(writeMove).join("."),
  again: goes_on ? 1 : null,
});

/** @param {Place} place */
export function addressOf({ table, entered, view, deal, seat, move, line }) {
  const fields = {
    ...(entered ? enteredFields(entered) : { table, deal }),
    ...(line && {
      from: line.from,
      line: line.moves.map(writeMove).join("."),
      mine: line.seats.join("."),
    }),
    view,
    seat,
    move: move === END ? "end" : move,
  };
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `${entered ? "/board" : "/review"}?${query}`;
}

/**
 * What a history entry holds. A file, or a position too long for an address, stays in its tab.
 * @param {Place} place
 */
export function entryOf(place) {
  const { opened, entered } = place;
  const address = addressOf(place);
  return address.length > MAX_ADDRESS
    ? { state: { opened, entered }, address: addressOf({ ...place, entered: null }) }
    : { state: { opened }, address };
}

/** @param {BoardPosition} position @param {number} seat */
export function showOnBoard({ players, ...position }, seat) {
  const { state, address } = entryOf({
    ...NOWHERE,
    entered: { ...position, names: players },
    seat,
    move: END,
  });
  go(address, state);
}

/** @returns {Place} */
export function placeInHistory() {
  const query = here().searchParams;
  /** @param {string} name */
  const count = (name) => Math.max(0, parseInt(query.get(name) ?? "") || 0);
  /** @param {string} name */
  const list = (name) => query.get(name)?.split(".").filter(Boolean) ?? [];
  /** @param {string} name */
  function json(name) {
    try {
      return JSON.parse(query.get(name) ?? "null");
    } catch {
      return query.get(name); // the service will refuse it
    }
  }
  const hands = list("hands").map((hand) => hand.match(/../g) ?? []);
  const names = json("names");
  const entered = hands.length > 0 && {
    names: Array.isArray(names) && names.length === hands.length ? names.map(String) : null,
    rules: json("rules") ?? {},
    later_deal: {
      declarer: count("declarer"),
      contracts: list("contracts"),
      owed: list("owed").map(Number),
    },
    hands,
    moves: list("moves").map(readMove),
    goes_on: query.has("again"),
  };
  const view = query.get("view");
  return {
    table: query.get("table"),
    opened: history.state?.opened ?? null,
    entered: entered || (history.state?.entered ?? null),
    view: view === "edit" || view === "summary" ? view : null,
    deal: count("deal"),
    seat: count("seat"),
    move: query.get("move") === "end" ? END : count("move"),
    line: query.has("from")
      ? { from: count("from"), moves: list("line").map(readMove), seats: list("mine").map(Number) }
      : null,
  };
}
