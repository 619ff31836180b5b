// The server sends a finished trick and the next state at once. This puts the pauses back.

/** @param {State<BarbuView>} before @param {State<BarbuView>} after @returns {Scene<BarbuView>[]} */
export function barbuScenes(before, after) {
  /** @param {string} type */
  const find = (type) => after.events.find((event) => event.type === type);
  const [played, taken, scored] = ["card_played", "trick_taken", "deal_scored"].map(find);
  if (!taken && !scored) return [];

  // A deal that nobody doubled can end with no card played.
  const view = { ...(played ? withCard(before.view, played) : before.view), to_act: null };
  const state = { ...before, view, legal: [], events: after.events };
  const pace = after.pace_ms;
  /** @type {Scene<BarbuView>[]} */
  const scenes = [{ state, ms: pace * 1.5, taker: taken?.seat }];
  if (taken) scenes.push({ state, ms: Math.min(pace, 400), taker: taken.seat, gathering: true });
  if (scored) {
    const cleared = { ...view, tricks: view.tricks && { ...view.tricks, current: [] } };
    scenes.push({ state: { ...state, view: cleared }, ms: Infinity, scored: after });
  }
  return scenes;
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
