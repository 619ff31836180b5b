// The server sends a card and all that it led to at once. This tells it a step at a time.

import { _, listed, ngettext } from "../../lib/language.js";
import { brief } from "../../lib/names.js";
import { rankOf } from "../../parts/card.js";
import { eventOf } from "../piles.js";

/** How long each kind of scene stays, in times the table's pace. A battle is the slow part. */
const PACES = { round: 0.8, battleTurn: 1.2, battle: 2, battleWon: 2.2, toRead: 3 };
const GATHERING_MS = 300;

/**
 * @param {State<BatailleView>} before @param {State<BatailleView>} after
 * @returns {Scene<BatailleView>[]}
 */
export function batailleScenes(before, after) {
  const flipped = eventOf(after, "flipped");
  if (!flipped) return [];
  const pace = after.pace_ms;
  const laid = still({ ...before, view: withCard(before.view, flipped) });
  const hasRunOut = Boolean(eventOf(after, "game_ended")) && after.view.piles.flat().length > 0;
  let shown = laid;
  let isBattle = before.view.ties > 0;

  /** @type {Scene<BatailleView>[]} */
  const scenes = [];
  for (const [index, event] of after.events.entries()) {
    if (event.type === "pair_set_aside") {
      const news = _("Another pair! It waits, and gets its own battle next.");
      scenes.push({ state: laid, ms: pace * PACES.toRead, news });
    } else if (event.type === "battle_began") {
      if (event.waited) shown = still(after);
      const ms = pace * (event.waited ? PACES.toRead : PACES.battle);
      scenes.push({ state: shown, ms, news: after.said[index], isBattleCry: true });
      isBattle = true;
    } else if (event.type === "last_card_kept") {
      scenes.push({ state: laid, ms: pace * PACES.battle, news: after.said[index] });
    } else if (event.type === "pile_taken") {
      const short = isBattle ? leftShort(before.view, laid.view, after, event.seat) : [];
      if (short.length)
        scenes.push({ state: laid, ms: pace * PACES.toRead, news: hasRunOutLine(short, after) });
      const taking = { state: laid, taker: event.seat };
      scenes.push({ ...taking, ms: pace * (isBattle ? PACES.battleWon : PACES.round) });
      scenes.push({ ...taking, ms: Math.min(pace, GATHERING_MS), gathering: true });
    }
  }
  const endsTurn = before.view.to_flip.length === 1;
  if (hasRunOut)
    scenes.push({ state: still(after), ms: pace * PACES.toRead, news: runningOut(after) });
  else if (!scenes.length && isBattle && endsTurn)
    scenes.push({ state: still(after), ms: pace * PACES.battleTurn });
  return scenes;
}

/**
 * The seats that lose a battle for want of cards, and not to the card that has just been turned.
 * @param {BatailleView} before @param {BatailleView} laid @param {State} after @param {number} taker
 */
function leftShort(before, laid, after, taker) {
  const tie = eventOf(after, "battle_began");
  const rankAt = (/** @type {number} */ seat) => rankOf(laid.piles[seat].at(-1) ?? "?");
  const isUndecided =
    tie || before.face_down > 0 || (before.hunted && rankAt(taker) !== before.hunted);
  const stillIn = before.contenders.filter((seat) => !tie || rankAt(seat) === tie.rank);
  return isUndecided ? stillIn.filter((seat) => seat !== taker && isEmpty(laid, seat)) : [];
}

/** @param {BatailleView} view @param {number} seat */
const isEmpty = (view, seat) => view.packs[seat] + view.winnings[seat] <= 0;

/** @param {number[]} seats @param {State} state */
const hasRunOutLine = (seats, { players }) =>
  ngettext(
    "{names} has no card left to fight on!",
    "{names} have no card left to fight on!",
    seats.length,
    {
      names: listed(seats.map((seat) => brief(players[seat]))),
    },
  );

/** @param {State<BatailleView>} state */
function runningOut(state) {
  const { view, players } = state;
  const empty = [...players.keys()].filter((seat) => isEmpty(view, seat));
  if (empty.length === players.length) return _("A draw: nobody has a card left.");
  return hasRunOutLine(
    empty.filter((seat) => view.piles[seat].length),
    state,
  );
}

/**
 * A state to look at, in which nobody flips.
 * @param {State<BatailleView>} state @returns {State<BatailleView>}
 */
const still = (state) => ({
  ...state,
  status: "playing",
  events: [],
  view: { ...state.view, to_flip: [] },
});

/** @param {BatailleView} view @param {GameEvent} flipped */
const withCard = (view, flipped) => ({
  ...view,
  packs: view.packs.map((count, seat) => count - Number(seat === flipped.seat)),
  piles: view.piles.map((pile, seat) => (seat === flipped.onto ? [...pile, flipped.card] : pile)),
});
