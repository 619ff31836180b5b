// What a first game explains. A tip stays until its player has done the thing a few times.

import { useState } from "../vendor/preact.js";
import { load, save } from "../storage/things.js";

const ENOUGH = 3;

/** @returns {Record<string, number>} */
const timesDone = () => load("tips", {});

/**
 * Whether to show a tip, and what to call each time that it is followed.
 * @param {string} name @returns {[boolean, () => void]}
 */
export function useTip(name) {
  const [times, setTimes] = useState(() => timesDone()[name] ?? 0);
  function followed() {
    if (times >= ENOUGH) return;
    save("tips", { ...timesDone(), [name]: times + 1 });
    setTimes(times + 1);
  }
  return [times < ENOUGH, followed];
}
