// One device passed round: whose hand may be drawn, and who is to have the device next.

import { useLayoutEffect, useState } from "../../vendor/preact.js";
import { clearToast } from "../../lib/alerts.js";
import { playsByItself } from "./playing.js";

/** @typedef {import("../../table/client.js").TableClient} TableClient */

/**
 * @typedef {object} Sharing
 * @property {Scene<BarbuView>} scene As whoever has the device may see it.
 * @property {State<BarbuView> | null} mover The state of the seat here whose turn it is. Not to be drawn.
 * @property {number | null} awaited The seat that the device must be passed to.
 * @property {() => void} reveal That player has it, and is ready.
 */

/** @param {Scene<BarbuView>} scene @param {TableClient} table @returns {Sharing} */
export function useSharing(scene, table) {
  const [ready, setReady] = useState(/** @type {{ seat: number, deal: number } | null} */ (null));
  const own = ready && table.stateOf(ready.seat);
  const isShown =
    own &&
    own.view.deals.length === ready.deal &&
    isStillToAct(own, scene) &&
    table.isRunning &&
    !document.hidden;
  useLayoutEffect(() => {
    if (isShown || !ready) return;
    setReady(null);
    clearToast(); // a refusal tells of the hand
  }, [isShown, ready]);
  if (!table.isShared) return { scene, mover: scene.state, awaited: null, reveal() {} };

  const mover = moverIn(scene, table);
  const awaited = !isShown && mover && !playsByItself(mover, table) ? mover.seat : null;
  return {
    scene: { ...scene, state: isShown ? withHand(scene.state, own) : withNoHand(scene.state) },
    mover,
    awaited,
    reveal: () =>
      awaited !== null && setReady({ seat: awaited, deal: scene.state.view.deals.length }),
  };
}

/**
 * Whoever takes a trick leads the next, so he keeps the device while it is gathered.
 * @param {State<BarbuView>} own @param {Scene<BarbuView>} scene
 */
const isStillToAct = (own, scene) =>
  own.view.to_act === own.seat && (scene.taker ?? scene.state.view.to_act) === own.seat;

/**
 * Each seat hears of a move on its own socket, a moment before or after the others.
 * @param {Scene<BarbuView>} scene @param {TableClient} table
 */
function moverIn({ state: { view, seats, version } }, table) {
  if (view.to_act === null || seats[view.to_act].bot) return null;
  const own = table.stateOf(view.to_act);
  return own?.version === version ? own : null;
}

/** @param {State<BarbuView>} state @returns {State<BarbuView>} */
const withNoHand = (state) => ({
  ...state,
  seat: null,
  legal: [],
  view: { ...state.view, hand: [] },
});

/** @param {State<BarbuView>} state @param {State<BarbuView>} own @returns {State<BarbuView>} */
const withHand = (state, own) => ({
  ...state,
  seat: own.seat,
  legal: own.version === state.version && state.view.to_act === own.seat ? own.legal : [],
  view: { ...state.view, hand: own.view.hand },
});
