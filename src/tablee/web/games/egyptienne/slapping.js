// Slaps. Each is timed from the moment that the top card was drawn, or uncovered after a pause.

import { useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { complain } from "../../lib/alerts.js";
import { useTip } from "../../lib/tips.js";
import { sleep } from "../../lib/waiting.js";
import { READING_MS } from "./news.js";

const HAND_MS = 250; // time to see it on the pile

/** @param {EgyptienneView} view @param {number} seat */
export const isBarred = (view, seat) => view.barred.includes(seat) || view.out.includes(seat);

/**
 * `slapping` has the seats whose hand is on the pile. `beaten` has the reaction of those whose
 * slap has just come too late.
 * @param {State<EgyptienneView>} state @param {TableProps<EgyptienneView>["table"]} table
 */
export function useSlapping(state, table) {
  const [slapping, setSlapping] = useState(/** @type {number[]} */ ([]));
  const [beaten, setBeaten] = useState(
    /** @type {{ seat: number, ms: number, version: number }[]} */ ([]),
  );
  const [isNew, followedTip] = useTip("slap");
  const drawnAt = useRef(0);
  const { view, version } = state;
  const isPaused = Boolean(state.paused);
  useLayoutEffect(() => {
    drawnAt.current = performance.now();
    const frame = requestAnimationFrame(() => (drawnAt.current = performance.now()));
    return () => cancelAnimationFrame(frame);
  }, [view.flips, view.rounds, isPaused]);

  /** @param {number} seat @param {Event} event */
  async function slap(seat, event) {
    followedTip();
    const isOpen = !isPaused && view.pile.length > 0 && view.rules.slaps.length > 0;
    if (!isOpen || isBarred(view, seat) || slapping.includes(seat)) return;
    const ms = Math.max(0, Math.round(event.timeStamp - drawnAt.current));
    setSlapping((seats) => [...seats, seat]);
    const [answer] = await Promise.all([
      table.play({ type: "slap", seat, reaction_ms: ms }, version).catch(complain),
      sleep(Math.min(HAND_MS, state.pace_ms)),
    ]);
    setSlapping((seats) => seats.filter((other) => other !== seat));
    if (!["late", "lost"].includes(answer?.slap)) return;
    const late = { seat, ms, version };
    setBeaten((all) => [...all, late]);
    setTimeout(() => setBeaten((all) => all.filter((other) => other !== late)), READING_MS);
  }
  return { slap, slapping, beaten, isNew };
}
