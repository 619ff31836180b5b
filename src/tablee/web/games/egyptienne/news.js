// Slaps and mummies, in words that stay long enough to be read, however quickly the cards go on.

import { html, useRef } from "../../vendor/preact.js";
import { classes, useLapse } from "../../lib/hooks.js";
import { _, cards, listed } from "../../lib/language.js";
import { useBriefNames } from "../../lib/names.js";
import { Icon } from "../../parts/icon.js";
import { Cartoon, eventOf } from "../piles.js";

export const READING_MS = 4000;
const FLIPS_KEPT = 2; // news also stays for this many cards, however slowly they come
const MOST_TIMES = 3;
/** What is told, in this order, each with its picture. @type {Record<string, string>} */
const TOLD = {
  slapped_falsely: "hand",
  slapped: "hand",
  became_mummy: "mummy-waiting",
  went_out: "mummy-out",
  mummy_returned: "mummy-back",
};

/** @typedef {{ event: GameEvent, state: State<EgyptienneView>, at: number }} Item */

/** The recent events that are worth telling, oldest first. @param {State<EgyptienneView>} state */
export function useNews(state) {
  const kept = useRef({ version: 0, items: /** @type {Item[]} */ ([]) }).current;
  const now = performance.now();
  const fresh =
    state.version === kept.version ? [] : state.events.filter(({ type }) => type in TOLD);
  const isStillNews = (/** @type {Item} */ item) =>
    now - item.at < READING_MS ||
    (!fresh.length && state.view.flips <= item.state.view.flips + FLIPS_KEPT);
  // The lab's playback can go backwards.
  const older = state.version < kept.version ? [] : kept.items.filter(isStillNews);
  kept.version = state.version;
  kept.items = [...older, ...fresh.map((event) => ({ event, state, at: now }))];
  useLapse(READING_MS, kept.items[0]); // which draws the page again
  return kept.items;
}

/** What a player's own zone says of his last slap. @param {Item[]} news @param {number} seat */
export function slapNote(news, seat) {
  const item = news.findLast(
    ({ event }) => event.seat === seat && event.type.startsWith("slapped"),
  );
  if (!item) return null;
  const { event, state } = item;
  const count = (/** @type {number} */ n) => cards(n).replace(" ", "\u00a0");
  if (event.type === "slapped")
    return { note: `${_("Won!")} +${count(eventOf(state, "pile_taken")?.count)}` };
  return { note: _("Missed!") + (event.burnt ? ` −${count(event.burnt)}` : ""), bad: true };
}

/** The slaps that were quicker than the winner's. @param {VerdictMessage} verdict */
export const lostToHeadStart = ({ slaps: [winner, ...others] }) =>
  others.filter((one) => one.reaction_ms < winner.reaction_ms);

/**
 * @param {{ news: Item[], players: string[], verdict: VerdictMessage | null,
 *   tip: string | false, afterword: string | false }} props A mummy's `afterword` follows the news that she is one.
 */
export function News({ news, players, verdict, tip, afterword }) {
  const names = useBriefNames(players);
  const last = news.at(-1);
  if (!last)
    return html`<div class="news">${tip && html`<p class="tip"><${Icon} name="hand" />${tip}</p>`}</div>`;

  /** One sentence for all the events of a type. @param {string} type */
  function sentence(type) {
    const items = news.filter(({ event }) => event.type === type);
    const who = listed([...new Set(items.map(({ event }) => names[event.seat]))]);
    const isSeveral = items.some(({ event }) => event.seat !== items[0].event.seat);
    if (isSeveral && type === "slapped_falsely")
      return _("{names} slap for nothing.", { names: who });
    if (isSeveral && type === "became_mummy") return _("{names} become mummies.", { names: who });
    if (isSeveral && type === "went_out") return _("{names} are out.", { names: who });
    return items
      .slice(-1)
      .map(({ event, state }) =>
        state.said[state.events.indexOf(event)].replace(
          players[event.seat],
          () => names[event.seat],
        ),
      )[0];
  }
  const types = Object.keys(TOLD).filter((type) => news.some(({ event }) => event.type === type));
  const won = news.findLast(({ event }) => event.type === "slapped");
  return html`<div class="news">
    <div key=${last.state.version}
      class=${classes(`seat-${last.event.seat}`, last.event.type === "slapped_falsely" && "oops")}>
      <${Cartoon} art=${TOLD[types[types.length - 1]]} />
      <div>
        <b>${types.map(sentence).join(" ")}</b>
        ${last.event.type === "became_mummy" && afterword && ` ${afterword}`}
        ${
          verdict &&
          verdict.version === won?.state.version &&
          html`${lostToHeadStart(verdict).length > 0 && ` ${_("The head start decided it.")}`}
          <ol class="times">
            ${verdict.slaps
              .slice(0, MOST_TIMES)
              .map(
                ({ seat, reaction_ms: ms, head_start_ms: start }) =>
                  html`<li><bdi>${names[seat]}</bdi> ${ms} ms${start > 0 && ` − ${start}`}</li>`,
              )}
          </ol>`
        }
      </div>
    </div>
  </div>`;
}
