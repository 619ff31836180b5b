// The seats of a deal that is entered. Four have the names that bridge players give them.

import { range } from "../lib/hooks.js";
import { _ } from "../lib/language.js";

/** @typedef {import("./address.js").Entered} Entered */

/** South, or else the first. @param {number} count */
export const ownSeat = (count) => (count === 4 ? 2 : 0);

/** @param {Entered} entered @returns {BoardPosition} */
export function positionOf({ names, ...position }) {
  const count = position.hands.length;
  const usual =
    count === 4
      ? [_("North"), _("East"), _("South"), _("West")]
      : range(count).map((seat) => _("Player {n}", { n: seat + 1 }));
  return { ...position, players: names ?? usual };
}
