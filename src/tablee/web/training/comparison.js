// A player's score at a deal that others play too, beside what each bot makes from his seat.

import { html, useEffect, useState } from "../vendor/preact.js";
import { playedDeal, whyUneven } from "../games/barbu/send.js";
import { knownDeals } from "../history/known-deals.js";
import { finished } from "../history/store.js";
import { api, patiently } from "../lib/api.js";
import { classes } from "../lib/hooks.js";
import { _, botLevels, number } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { Alert } from "../parts/shell.js";

/** @typedef {import("../history/store.js").Finished} Finished */

/** The first go at a day's deal, or a friend's. @param {Finished[]} games @param {string} key */
export const playedAt = (games, key) =>
  games.find(({ origin, seat }) => origin?.key === key && typeof seat === "number");

/**
 * That first go's score, even if its game has been removed.
 * @param {Finished[]} games @param {string} key
 */
export function scoreAt(games, key) {
  const game = playedAt(games, key);
  return game?.result?.standings[Number(game.seat)] ?? knownDeals()[key] ?? null;
}

/**
 * Without the `id` of a game, it has no bots.
 * @param {{ id?: string, seat: number, score: number, origin: TableOrigin, text: TableText }} props
 */
export function Comparison({ id, seat, score, origin, text }) {
  const { scores, error } = useBotScores(id, seat);
  const rows = [
    { name: _("You"), icon: "hand", score, isOwn: true },
    ...(origin.sender && !origin.uneven
      ? [{ name: origin.sender, icon: "people", score: origin.score }]
      : []),
    ...Object.entries(id ? botLevels() : {}).map(([bot, name]) => ({
      name,
      icon: "robot",
      score: scores[bot],
    })),
  ];
  return html`<section class="panel stack comparison" aria-busy=${Boolean(id) && !error && !("expert" in scores)}>
    <h2>${_("From your seat")}</h2>
    <ol class="ranking">
      ${rows.map(
        (row) => html`<li class=${classes("isOwn" in row && "first")}>
          <${Icon} name=${row.icon} />
          <bdi class="grow">${row.name}</bdi>
          <b>${row.score === undefined ? "…" : number(row.score)}</b>
        </li>`,
      )}
    </ol>
    ${origin.uneven && html`<p>${whyUneven(origin)}</p>`}
    <${Alert} text=${error?.message} />
    <small>
      ${text.goal} ${id && _("Each bot plays your cards once, against the same opponents, and sees no other hand. Luck counts for a lot in one deal.")}
    </small>
  </section>`;
}

/**
 * The bots' scores are worked out once, and kept with the game.
 * @param {string | undefined} id @param {number} seat
 */
function useBotScores(id, seat) {
  const [scores, setScores] = useState(/** @type {Record<string, number>} */ ({}));
  const [error, setError] = useState(/** @type {Error | null} */ (null));
  useEffect(() => {
    const left = new AbortController();
    /** @param {string} id */
    async function work(id) {
      const botScores = { ...(await finished.get(id))?.botScores };
      for (const bot of Object.keys(botLevels())) {
        const ask = async () =>
          api("POST", "/training/scores", { ...(await playedDeal(id, 0, seat)), bot });
        if (!(bot in botScores)) {
          botScores[bot] = (await patiently(ask, left.signal)).score;
          await finished.update(id, () => ({ botScores })).catch(() => {}); // a notice says why
        }
        left.signal.throwIfAborted();
        setScores({ ...botScores });
      }
    }
    if (id) work(id).catch((error) => left.signal.aborted || setError(error));
    return () => left.abort();
  }, [id]);
  return { scores, error };
}
