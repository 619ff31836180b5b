// How either Bataille ended: the cards that each player holds, and the slaps.

import { html } from "../vendor/preact.js";
import { _, cards, ngettext } from "../lib/language.js";
import { Ranking } from "../parts/scores.js";

/** @param {{ state: State<BatailleView | EgyptienneView>, text: TableText }} props */
export function PileResults({ state, text }) {
  if (state.status !== "ended") return null;
  const { view, players } = state;
  const held = view.packs.map(
    (pack, seat) => pack + ("winnings" in view ? view.winnings[seat] : 0),
  );
  const turned = ngettext("{n} card turned", "{n} cards turned", view.flips);
  const rounds =
    "pile" in view
      ? ngettext("{n} pile taken", "{n} piles taken", view.rounds)
      : ngettext("{n} round", "{n} rounds", view.rounds);
  return html`<section class="panel stack">
    <${Ranking} players=${players} totals=${held.map((count) => -count)}
      shown=${(/** @type {number} */ seat) => cards(held[seat])} />
    <small>
      ${rounds} · ${turned}
    </small>
  </section>
  ${
    text.has_slaps &&
    html`<section class="panel">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${_("Players")}</span></th>
            ${[_("Slaps won"), _("False slaps"), _("Best time")].map(
              (title) => html`<th scope="col">
                ${title}
              </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${state.seats.map(
            ({ slaps }, seat) => html`<tr>
              <th scope="row"><bdi>${players[seat]}</bdi></th>
              <td>${slaps?.won}</td>
              <td>${slaps?.false}</td>
              <td>${slaps?.best_ms ? `${slaps.best_ms} ms` : "–"}</td>
            </tr>`,
          )}
        </tbody>
      </table>
    </section>`
  }`;
}
