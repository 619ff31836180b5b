// Working out the mistakes in the device's finished games. That is done only while a training page
// is in sight, and one choice at a time, so no game ever waits for it.

import { useEffect, useState } from "../vendor/preact.js";
import { keepAll } from "../history/keeping.js";
import { finished } from "../history/store.js";
import { api, patiently } from "../lib/api.js";
import { useReturns } from "../lib/hooks.js";
import { sleep } from "../lib/waiting.js";

/**
 * @typedef {import("../history/store.js").Finished} Finished
 * @typedef {import("../history/store.js").Study} Study
 * @typedef {import("../lib/api.js").Refusal} Refusal
 */

/** @type {Study} */
const NOT_BEGUN = { next: 0, deals: {}, puzzles: [] };
const REST_MS = 3000; // after a refusal that will pass
const PASSING = [429, 503];

/** A damaged record must hold up no other. @param {Refusal} refusal */
export const isAboutTheRecord = ({ status, code }) =>
  [400, 409, 422].includes(status) && code !== "no_kernels";

/** Whether a game counts for progress. A second try and a guided game do not. @param {Finished} game */
const showsOwnPlay = ({ game, seat, hasRecord, origin }) =>
  game === "barbu" &&
  hasRecord &&
  typeof seat === "number" &&
  !["retry", "guided"].includes(origin?.kind ?? "");

/** @param {Finished} game */
const isAwaited = (game) => showsOwnPlay(game) && game.study?.next !== null;

/**
 * Every finished game, the oldest first, and null until they are read. With `studying`, they gain
 * their mistakes as those are found.
 * @param {{ studying?: boolean }} [wanted]
 */
export function useFinished({ studying } = {}) {
  const [games, setGames] = useState(/** @type {Finished[] | null} */ (null));
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  const returns = useReturns();
  /** @param {string} id @param {Finished} [changed] None if it has been removed. */
  const note = (id, changed) =>
    setGames((all) => all && all.flatMap((one) => (one.id === id ? (changed ?? []) : one)));

  useEffect(() => {
    const left = new AbortController();
    async function work() {
      setGames(await finished.all());
      await keepAll(left.signal);
      const all = await finished.all();
      setGames(all);
      setError(null);
      if (!studying) return;
      for (const game of all.filter(isAwaited).reverse()) await study(game, left.signal, note);
    }
    work().catch((error) => left.signal.aborted || setError(error));
    return () => left.abort();
  }, [returns]);

  /** @param {string} id @param {Parameters<typeof finished.update>[1]} changesTo */
  const update = async (id, changesTo) => note(id, await finished.update(id, changesTo));
  return { games, error, update, awaited: games?.filter(isAwaited).length ?? 0 };
}

/**
 * @param {Finished} first @param {AbortSignal} signal
 * @param {(id: string, changed?: Finished) => void} note
 */
async function study(first, signal, note) {
  const { id, seat } = first;
  const record = await finished.record(id);
  /** @type {Finished | undefined} */
  let game = first;
  while (record && game && isAwaited(game)) {
    const index = game.study?.next ?? 0;
    const choice = await patiently(
      () => nextChoice({ record, seat: seat ?? 0, index }, signal),
      signal,
    );
    // Another tab may have got further meanwhile.
    game = await finished.update(id, ({ study = NOT_BEGUN }) =>
      study.next === index ? { study: withChoice(study, choice) } : {},
    );
    note(id, game);
  }
}

/** @param {Place} place @param {AbortSignal} signal @returns {Promise<Judged | null>} */
async function nextChoice(place, signal) {
  for (;;) {
    signal.throwIfAborted();
    try {
      if (!document.hidden) return (await api("POST", "/training/choices", place)).choice;
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (isAboutTheRecord(refusal)) return null;
      if (!PASSING.includes(refusal.status)) throw error;
    }
    await sleep(REST_MS);
  }
}

/** @param {Study} study @param {Judged | null} choice @returns {Study} */
function withChoice({ deals, puzzles }, choice) {
  if (!choice) return { next: null, deals, puzzles };
  const { index, deal, contract, title, stake, cost } = choice;
  const lost = (deals[deal]?.lost ?? 0) + cost;
  return {
    next: index + 1,
    deals: { ...deals, [deal]: { contract, title, stake, lost } },
    puzzles: choice.is_puzzle ? [...puzzles, { index, deal, cost }] : puzzles,
  };
}
