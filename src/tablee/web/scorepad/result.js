// What a deal comes to: each score, a sweep, and the payments of its doubles.

import { html } from "../vendor/preact.js";
import { _, number, signed } from "../lib/language.js";
import { shortNames } from "../lib/names.js";
import { Dialog } from "../parts/dialog.js";
import { Avatar } from "../parts/avatar.js";
import { toneOf } from "../parts/scores.js";
import { estimate, isUnplayed } from "./estimate.js";
import { nameOf, whoseDeal } from "./words.js";

/** @typedef {import("./page.js").Props} Props */

/** How many players' scores share a line, in short. */
export const PER_LINE = 5;
const NARROWEST = 280; // pixels, for such a line on a small phone

/** @param {{ state: SheetState, tally: Tally, declarer: number }} props */
export const ScoresInShort = ({ state, tally, declarer }) =>
  html`<${InShort} players=${state.players} scores=${estimate(tally, declarer, state).scores} />`;

/** @param {{ players: string[], scores: number[] }} props */
export function InShort({ players, scores }) {
  const columns = Math.ceil(scores.length / Math.ceil(scores.length / PER_LINE));
  return html`<ul class="in-short" style=${{ "--columns": columns }}>
    ${shortNames(players, NARROWEST / columns, 0.72).map(
      (name, seat) => html`<li><bdi>${name}</bdi> <b>${number(scores[seat])}</b></li>`,
    )}
  </ul>`;
}

/** @param {Props & { deal: { tally: Tally, declarer: number } }} props */
export function Result({ state, text, deal: { tally, declarer } }) {
  const { players } = state;
  const { scores, taken, undoubled, payments } = estimate(tally, declarer, state);

  /**
   * Where a score comes from, if it is more than the player's own points.
   * @param {number} seat @returns {[string, number][]}
   */
  function linesOf(seat) {
    /** @type {[string, number][]} */
    const lines = [];
    for (const { seat: by, other, times, amount } of payments) {
      if (seat !== by && seat !== other) continue;
      const name = players[seat === by ? other : by];
      const doubled =
        seat === by ? _("Doubled {name}", { name }) : _("Doubled by {name}", { name });
      lines.push([
        times > 1 ? _("Redoubled with {name}", { name }) : doubled,
        seat === by ? amount : -amount,
      ]);
    }
    if (!lines.length && scores[seat] !== undoubled[seat])
      lines.push([_("For having chosen"), scores[seat] - undoubled[seat]]);
    const was = taken[seat];
    const now = undoubled[seat];
    if (now !== was)
      lines.unshift([
        _("Sweep: {was} becomes {now}", { was: number(was), now: number(now) }),
        now - was,
      ]);
    return lines.length ? [[_("Own points"), was], ...lines] : [];
  }

  return html`<section class="report">
    <h3>${_("Scores")}</h3>
    ${
      !tally.points &&
      isUnplayed(tally, state.tariffs[tally.contract]) &&
      html`<small>${_("Nobody doubled, so the deal is not played: its points are shared out.")}</small>`
    }
    <ul>
      ${players.map(
        (name, seat) => html`<li>
          <p class="row">
            <${Avatar} seat=${seat} players=${players} />
            <b class="grow"><bdi>${name}</bdi></b>
            <b class="score ${toneOf(scores[seat], text)}">${signed(scores[seat])}</b>
          </p>
          ${linesOf(seat).map(
            ([words, points]) =>
              html`<p class="line"><span>${words}</span><span>${signed(points)}</span></p>`,
          )}
        </li>`,
      )}
    </ul>
  </section>`;
}

/**
 * A deal as a follower sees it.
 * @param {Props & { deal: import("./evening.js").Row, onClose: () => void }} props
 */
export function DealDetails(props) {
  const { state, evening, text, deal, onClose } = props;
  const { contract, counts = {}, order = [] } = deal.tally;
  /** @param {QuestionText} question */
  const takers = ({ key, total }) =>
    counts[key].flatMap((count, seat) =>
      count ? state.players[seat] + (total > 1 ? `\u00a0(${count})` : "") : [],
    );
  const answers = (text.contracts[contract]?.questions ?? [])
    .filter((question) => counts[question.key])
    .map((question) => ({ asked: question.text, names: takers(question) }));
  if (order.length)
    answers.push({ asked: _("Finishing order"), names: order.map((seat) => state.players[seat]) });
  return html`<${Dialog} title=${nameOf(deal, evening, text)} onClose=${onClose}>
    <p>${whoseDeal(deal.declarer, evening)}</p>
    ${answers.map(({ asked, names }) => html`<p><b>${asked}</b><small>${names.join(", ")}</small></p>`)}
    <${Result} ...${props} />
  <//>`;
}
