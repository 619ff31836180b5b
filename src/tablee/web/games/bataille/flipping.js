// Flips for whoever taps his pack, or holds it down, or has asked for automatic play.

import { useEffect, useRef, useState } from "../../vendor/preact.js";
import { complain } from "../../lib/alerts.js";
import { useTip } from "../../lib/tips.js";
import { useFirstTaps } from "../piles.js";

const HOLD_AFTER_MS = 450; // a press that lasts longer keeps flipping

/**
 * @param {State<BatailleView>} state @param {TableProps<BatailleView>["table"]} table
 * @param {boolean} automatic
 */
export function useFlipping(state, table, automatic) {
  /** By seat: since when a finger is down, and the last version flipped on. */
  const hands = useRef(state.players.map(() => ({ downAt: Infinity, sentOn: -1 }))).current;
  const isFirstTap = useFirstTaps(state.pace_ms);
  const [isNew, followedTip] = useTip("bataille");
  const [, setLooks] = useState(0);
  const lookAgain = () => setLooks((count) => count + 1);

  /** A tap on a pack that is not due does nothing, then or later. @param {number} seat */
  function flip(seat) {
    const hand = hands[seat];
    const { view, version } = state;
    if (!table.isRunning || !view.to_flip.includes(seat) || hand.sentOn >= version) return false;
    hand.sentOn = Infinity; // until it is answered
    table.play({ type: "flip", seat }, version).then(
      (answer) => {
        hand.sentOn = answer || table.latest?.version !== version ? version : -1;
        lookAgain();
      },
      (error) => {
        complain(error);
        hand.sentOn = -1;
      },
    );
    return true;
  }

  useEffect(() => {
    for (const seat of table.seats)
      if (automatic || performance.now() - hands[seat].downAt >= HOLD_AFTER_MS) flip(seat);
  });

  return {
    isNew,
    /** @param {number} seat */
    tap(seat) {
      const hasFlipped = state.view.to_flip.includes(seat) && isFirstTap(seat) && flip(seat);
      if (hasFlipped && seat === table.seats[0]) followedTip();
    },
    /** @param {number} seat */
    hold(seat) {
      hands[seat].downAt = performance.now();
      setTimeout(lookAgain, HOLD_AFTER_MS + 10);
    },
    release: (/** @type {number} */ seat) => {
      hands[seat].downAt = Infinity;
    },
  };
}
