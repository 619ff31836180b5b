// The server sends a card and all that it led to at once. This tells it a step at a time.

import { _ } from "../../lib/language.js";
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
    } else if (event.type === "pile_taken") {
      const taking = { state: laid, taker: event.seat };
      scenes.push({ ...taking, ms: pace * (isBattle ? PACES.battleWon : PACES.round) });
      scenes.push({ ...taking, ms: Math.min(pace, GATHERING_MS), gathering: true });
    }
  }
  const endsTurn = before.view.to_flip.length === 1;
  if (hasRunOut)
    scenes.push({ state: still(after), ms: pace * PACES.toRead, news: runningOut(after.view) });
  else if (!scenes.length && isBattle && endsTurn)
    scenes.push({ state: still(after), ms: pace * PACES.battleTurn });
  return scenes;
}

/** @param {BatailleView} view */
const runningOut = ({ packs, winnings }) =>
  packs.some((pack, seat) => pack + winnings[seat])
    ? _("No card left to go on with the battle!")
    : _("A draw: nobody has a card left.");

/** A state to look at, in which nobody flips. @param {State<BatailleView>} state @returns {State<BatailleView>} */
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
