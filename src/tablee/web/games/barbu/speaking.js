// A player's turn in the doubling: whom he has picked, and the moves that say so.

import { useState } from "../../vendor/preact.js";
import { toast } from "../../lib/alerts.js";
import { useAction } from "../../lib/hooks.js";
import { _ } from "../../lib/language.js";
import { load, save } from "../../storage/things.js";

/** @typedef {import("../../table/client.js").TableClient} TableClient */

/**
 * The picks are kept on the device. After a reload, even between two moves, those that were not
 * sent are still ticked, and the player confirms them again: nothing is said in his place.
 * @param {State<BarbuView>} state @param {TableClient} table @param {Move[]} advised
 */
export function useSpeaking(state, table, advised) {
  const { legal, view, seat: speaker } = state;
  const key = `doubles:${state.id}`;
  const deal = view.deals.length;
  const [ticked, setTicked] = useState(() => {
    const kept = load(key, { deal, speaker, ticked: /** @type {number[]} */ ([]) });
    return kept.deal === deal && (kept.speaker ?? speaker) === speaker ? kept.ticked : [];
  });
  const [busy, run] = useAction();

  const offered = legal.flatMap((move) => move.other ?? []);
  const mayPass = legal.some((move) => move.type === "pass");
  const obliged = offered.length > 0 && !mayPass ? view.declarer : null;
  const picked = offered.filter((seat) => seat === obliged || ticked.includes(seat));

  /** @param {number[]} seats */
  function pick(seats) {
    setTicked(seats);
    save(key, { deal, speaker, ticked: seats });
  }
  async function confirm() {
    // A review judges one double at a time, so those of a hint go first, and in its order.
    const first = advised.flatMap(({ other }) => picked.filter((seat) => seat === other));
    if (await speak(table, state, [...new Set([...first, ...picked])])) save(key, null);
    else toast(_("The table moved on meanwhile: check your doubles."));
  }
  return { offered, obliged, picked, busy, pick, confirm: () => run(confirm) };
}

/**
 * Sends each double, then passes unless the turn has ended by itself. Every move names the version
 * that the one before led to, so it stops, and gives false, if anyone else has moved in between.
 * @param {TableClient} table @param {State<BarbuView>} state @param {number[]} others
 */
async function speak(table, state, others) {
  const { seat } = state.legal[0];
  let { version } = state;
  for (const other of others) {
    if (!(await table.play({ type: "double", seat, other }, version))) return false;
    version += 1;
  }
  const now = await table.reach(version);
  const stillSpeaking = now.view.step === "doubling" && now.view.to_act === seat;
  if (!stillSpeaking) return true;
  return Boolean(await table.play({ type: "pass", seat }, version));
}
