// The sheet as its writer sees it: the server's, with the edits that still wait laid over it.

import { estimate } from "./estimate.js";
import { hasNoKnownDeal } from "./old-edits.js";

/**
 * @typedef {object} Row A deal, or the gap that a removed one has left.
 * @property {string} id
 * @property {string} stamp
 * @property {number} declarer
 * @property {Tally} tally
 * @property {number[]} scores
 * @property {boolean} gap
 * @property {boolean} waiting The server does not have it as it is here.
 */

export class Evening {
  /** @param {SheetState} saved @param {Edit[]} waiting */
  constructor(saved, waiting) {
    const state = waiting.reduce((seen, edit) => afterStep(seen, edit, saved) ?? seen, saved);
    /** The server's sheet, or what a waiting undo or redo makes of it. */
    this.state = state;
    /**
     * While edits wait, a step can be taken only if its result is known.
     * @param {"undo" | "redo"} action
     */
    const open = (action) => {
      const edit = { action, stamp: state[action]?.id };
      return !waiting.length || (waiting.every(isStep) && Boolean(afterStep(state, edit, saved)));
    };
    this.canStep = { undo: open("undo"), redo: open("redo") };
    this.stopped = state.stopped;
    this.toCome = [...state.to_come];
    /** @type {Row[]} */
    this.rows = state.entered.map(({ id, stamp, declarer, tally }, index) => {
      const { scores } = state.deals[index];
      return { id, stamp, declarer, tally, scores, gap: false, waiting: false };
    });
    for (const { id, stamp, declarer, contract, index } of [...state.gaps].reverse()) {
      const tally = { contract };
      this.rows.splice(index, 0, {
        id,
        stamp,
        declarer,
        tally,
        scores: [],
        gap: true,
        waiting: false,
      });
    }
    const before = this.deals;
    for (const edit of waiting) this.#lay(edit);
    /** How many doubles each seat still owes each other. It is empty if the rules have none. */
    this.owed = state.owed.map((row, seat) =>
      row.map((owed, other) =>
        Math.max(0, owed + paid(before, seat, other) - paid(this.deals, seat, other)),
      ),
    );
  }

  get deals() {
    return this.rows.filter((row) => !row.gap);
  }

  get totals() {
    const { deals } = this;
    return this.state.players.map((_name, seat) =>
      deals.reduce((total, deal) => total + deal.scores[seat], 0),
    );
  }

  /** The first removed deal that can be entered again. */
  get gap() {
    if (this.stopped) return undefined;
    return this.rows.find((row) => row.gap && this.remaining(row.declarer).length > 0);
  }

  /** The turn after the last deal, unless the evening is over. */
  get next() {
    const declarers = [...this.toCome, ...this.state.turns.map((turn) => turn.declarer)];
    const declarer = declarers.find((seat) => this.remaining(seat).length > 0);
    return this.stopped || declarer === undefined ? undefined : this.turn(declarer);
  }

  get dealsInAll() {
    const lists = new Map(this.state.turns.map((turn) => [turn.list_number, turn.declarer]));
    const left = [...lists.values()].flatMap((declarer) => this.remaining(declarer));
    return this.deals.length + left.length;
  }

  /** @param {number} declarer */
  turn(declarer) {
    return /** @type {Turn} */ (this.state.turns.find((turn) => turn.declarer === declarer));
  }

  /** The deals whose contracts came off this declarer's list. @param {number} declarer */
  onListOf(declarer) {
    const { list_number: list } = this.turn(declarer);
    return this.deals.filter((deal) => this.turn(deal.declarer).list_number === list);
  }

  /** @param {number} declarer */
  remaining(declarer) {
    const played = this.onListOf(declarer).map((deal) => deal.tally.contract);
    return this.state.contracts.filter((name) => !played.includes(name));
  }

  /** @param {Edit} edit */
  #lay(edit) {
    if (edit.action === "finish" || edit.action === "resume")
      this.stopped = edit.action === "finish";
    if (hasNoKnownDeal(edit)) return;
    const old = this.rows.find((row) => row.id === edit.deal);
    if (edit.action === "remove" && old) this.#remove(old, edit.id);
    if (edit.action !== "enter" || !edit.tally) return;

    const declarer = edit.declarer ?? old?.declarer ?? this.next?.declarer ?? 0;
    this.#write(old, this.#row(edit.deal ?? edit.id, edit.id, declarer, edit.tally));
    const other = this.rows.find((row) => row.id === edit.also?.deal);
    if (other && edit.also) {
      const { tally, declarer } = edit.also;
      this.#write(other, this.#row(other.id, edit.id, declarer ?? other.declarer, tally));
    }
  }

  /** @param {string} id @param {string} stamp @param {number} declarer @param {Tally} tally */
  #row(id, stamp, declarer, tally) {
    const { scores } = estimate(tally, declarer, this.state);
    return { id, stamp, declarer, tally, scores, gap: false, waiting: true };
  }

  /** @param {Row | undefined} old @param {Row} row */
  #write(old, row) {
    const lastDeal = this.rows.findLastIndex((one) => !one.gap);
    if (old) {
      const index = this.rows.indexOf(old);
      this.rows[index] = row;
      if (index <= lastDeal) return;
    } else this.rows = [...this.rows.slice(0, lastDeal + 1), row];
    // It is the latest deal, so the turns go on from its own.
    const place = this.toCome.indexOf(row.declarer);
    this.toCome = [...this.toCome.slice(place + 1), ...this.toCome.slice(0, place + 1)];
  }

  /** @param {Row} row @param {string} stamp */
  #remove(row, stamp) {
    const { contract } = row.tally;
    const gap = { ...row, stamp, tally: { contract }, scores: [], gap: true, waiting: true };
    this.rows.splice(this.rows.indexOf(row), 1, ...(row.gap || !contract ? [] : [gap]));
  }
}

/** @param {Edit} edit */
const isStep = ({ action }) => action === "undo" || action === "redo";

/**
 * The server sends the sheet that each of its two steps leads to. From there, one step leads back.
 * @param {SheetState} seen @param {Pick<Edit, "action" | "stamp">} edit @param {SheetState} saved
 */
function afterStep(seen, { action, stamp }, saved) {
  if ((action !== "undo" && action !== "redo") || seen[action]?.id !== stamp) return null;
  const first = saved[action === "undo" ? "redo" : "undo"];
  return first?.sheet === seen ? saved : seen[action]?.sheet;
}

/** @param {Row[]} deals @param {number} seat @param {number} declarer */
const paid = (deals, seat, declarer) =>
  deals.filter(
    (deal) =>
      deal.declarer === declarer &&
      deal.tally.doubles?.some(([one, other]) => one === seat && other === declarer),
  ).length;
