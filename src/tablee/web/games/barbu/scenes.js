// The server sends a finished trick and the next state at once. This puts the pauses back.

const MOMENT_PACES = 2.5;

/**
 * @param {State<BarbuView>} before @param {State<BarbuView>} after @param {TableText | null} [text]
 * @returns {Scene<BarbuView>[]}
 */
export function barbuScenes(before, after, text) {
  /** @param {string} type */
  const find = (type) => after.events.find((event) => event.type === type);
  const [played, taken, scored] = ["card_played", "trick_taken", "deal_scored"].map(find);
  if (!taken && !scored) return [];

  // A deal that nobody doubled can end with no card played.
  const view = { ...(played ? withCard(before.view, played) : before.view), to_act: null };
  const state = { ...before, view, legal: [], events: after.events };
  const cleared = { ...state, view: withTrickTaken(view, taken) };
  const pace = after.pace_ms;
  const taker = taken?.seat;
  /** @type {Scene<BarbuView>[]} */
  const scenes = [{ state, ms: pace * 1.5, taker }];
  if (taken) scenes.push({ state, ms: Math.min(pace, 400), taker, gathering: true });
  const named = text?.contracts[view.contract ?? ""]?.named_cards ?? [];
  const isCostly = taken?.points * (text?.loss ?? 1) > 0;
  const hasBarbu = ["KH", "XH"].some((king) => named.includes(king) && taken?.cards.includes(king));
  const isSweep = scored && after.swept_by !== null;
  if (isSweep || (hasBarbu && isCostly)) {
    const [moment, seat] = isSweep ? ["sweep", after.swept_by] : ["barbu", taker];
    scenes.push({ state: cleared, ms: pace * MOMENT_PACES, taker: seat, moment });
  }
  if (scored) scenes.push({ state: cleared, ms: Infinity, scored: after });
  return scenes;
}

/** @param {BarbuView} view @param {GameEvent} [taken] @returns {BarbuView} */
function withTrickTaken(view, taken) {
  if (!taken || !view.tricks) return view;
  const trick = /** @type {TrickTaken} */ (taken);
  return {
    ...view,
    points: view.points.map((points, seat) => points + (seat === trick.seat ? trick.points : 0)),
    tricks: { ...view.tricks, current: [], taken: [...view.tricks.taken, trick] },
  };
}

/** The view once a card has left its hand. @param {BarbuView} view @param {GameEvent} played */
export function withCard(view, played) {
  const { hand, tricks, domino } = view;
  const place = played.seat === view.seat ? hand.indexOf(played.card) : -1;
  return {
    ...view,
    hand: hand.filter((_card, index) => index !== place),
    hand_sizes: view.hand_sizes.map((size, seat) => size - Number(seat === played.seat)),
    tricks: tricks && { ...tricks, current: [...tricks.current, played.card] },
    domino: domino && { ...domino, turns: [...domino.turns, /** @type {CardPlayed} */ (played)] },
  };
}
