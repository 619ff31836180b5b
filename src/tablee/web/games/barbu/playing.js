// Sending a player's move, one at a time; and making it for him when he has no choice.

import { useEffect, useRef } from "../../vendor/preact.js";
import { complain, toast } from "../../lib/alerts.js";
import { useLapse } from "../../lib/hooks.js";
import { _ } from "../../lib/language.js";
import { preferences } from "../../storage/preferences.js";

/** @typedef {import("../../table/client.js").TableClient} TableClient */

const NOTICEABLE_MS = 400; // a move that is answered sooner is never shown as waiting
const FIRST_THOUGHTS_MS = [1500, 2200, 3000, 4000]; // until the player's own are known
const THOUGHTS_KEPT = 12;
const LONGEST_THOUGHT_MS = 10_000;

/**
 * `play` gives whether the move was played. `waiting` is one that the network is holding up.
 * @param {State<BarbuView>} state @param {TableClient} table
 */
export function usePlaying(state, table) {
  const [sent] = table.waiting;
  const waiting = useLapse(NOTICEABLE_MS, sent) ? sent : undefined;

  /** @param {Omit<Move, "seat">} move */
  async function play(move) {
    if (table.waiting.length) {
      if (waiting) toast(_("Your last move is still waiting for the network."));
      return false;
    }
    try {
      if (await table.play({ ...move, seat: state.seat ?? 0 }, state.version)) return true;
      toast(
        table.latest?.paused
          ? _("The game is paused.")
          : _("The table had moved on, so that was not played."),
      );
    } catch (error) {
      complain(error);
    }
    return false;
  }
  return { play, waiting };
}

/**
 * On a shared device, a turn that was skipped would tell the others that there was only one card.
 * @param {State<BarbuView>} state @param {TableClient} table
 */
export const playsByItself = ({ forced }, table) =>
  preferences().playForced && (table.isShared ? forced === "openly" : Boolean(forced));

/**
 * A card that always came at once would tell the others that it was the only one. So it takes
 * about as long as one of this player's real choices, picked at random.
 * @param {State<BarbuView>} state @param {TableClient} table
 */
export function useForcedMoves(state, table) {
  const { forced, legal, version, view } = state;
  const thoughts = useRef(FIRST_THOUGHTS_MS);
  const isChoosing = view.step === "playing" && legal.length > 1;
  useEffect(() => {
    if (!isChoosing) return;
    const since = performance.now();
    return () => {
      const ms = Math.min(performance.now() - since, LONGEST_THOUGHT_MS);
      thoughts.current = [...thoughts.current, ms].slice(-THOUGHTS_KEPT);
    };
  }, [isChoosing, version]);

  const isDue = legal.length > 0 && playsByItself(state, table) && table.isRunning;
  useEffect(() => {
    if (!isDue) return;
    const thought = thoughts.current[Math.floor(Math.random() * thoughts.current.length)];
    const isSecret = forced === "secretly" && !state.one_device;
    const timer = setTimeout(
      () => table.waiting.length || table.play(legal[0], version).catch(complain),
      isSecret ? thought * (0.8 + 0.4 * Math.random()) : state.pace_ms,
    );
    return () => clearTimeout(timer);
  }, [isDue, state.id, version]);
}
