// After the game.

import { html, useEffect } from "../vendor/preact.js";
import { sound } from "../lib/alerts.js";
import { go } from "../lib/api.js";
import { range, useAction } from "../lib/hooks.js";
import { _, cards, gameTitle, ngettext } from "../lib/language.js";
import { recall, remember } from "../lib/storage.js";
import { reviewLink } from "../games/barbu/hint.js";
import { Fan } from "../parts/card.js";
import { Icon } from "../parts/icon.js";
import { Ranking, ScoreChart, ScoreGrid, winnersLine } from "../parts/scores.js";
import { Shell } from "../parts/shell.js";

/** @param {{ state: State, table: import("./client.js").TableClient, text: TableText }} props */
export function Results({ state, table, text }) {
  const [busy, run] = useAction();
  const over = state.status === "ended";
  useEffect(() => void (state.events.length && over && sound("win")), []);

  async function rematch() {
    const { tokens, host } = recall(state.id);
    const id = state.rematch ?? (await table.ask("POST", "/rematch")).id;
    remember(id, { tokens, host, game: state.game });
    go(`/t/${id}`);
  }
  const mayAsk = state.host || state.seat !== null;
  const hero = html`<div class="hero finale">
    ${
      state.winners.length > 0 &&
      html`<div class="confetti" aria-hidden="true">
        ${range(28).map((n) => html`<i class="seat-${n % 10}" style=${{ "--n": n }}></i>`)}
      </div>`
    }
    <${Fan} cards=${state.winners.length ? ["AS", "AD", "AC", "AH"] : [null, null, null]} />
    <h1>${headline(state)}</h1>
    <div class="buttons">
      ${
        over &&
        (mayAsk || state.rematch) &&
        html`<button class="gold" disabled=${busy} onClick=${() => run(rematch)}>
          <${Icon} name="again" />${state.rematch ? _("Join the rematch") : _("Rematch")}
        </button>`
      }
      ${
        (over || state.view.deals?.length > 0) &&
        html`<a class="button" href="/api/tables/${state.id}/record"
          download="${state.game}-${state.id}.json">
          <${Icon} name="download" />${_("Download the record")}
        </a>`
      }
      ${!over && html`<a class="button" href="/"><${Icon} name="home" />${_("Home")}</a>`}
    </div>
  </div>`;
  return html`<${Shell} title=${gameTitle(state.game)} hero=${hero} wide=${state.game === "barbu"}>
    ${
      state.game === "barbu"
        ? state.view.deals.length > 0 && html`<${BarbuResults} state=${state} text=${text} />`
        : over && html`<${BatailleResults} state=${state} />`
    }
  <//>`;
}

/** @param {State} state */
function headline(state) {
  if (state.status === "closed") return _("The host has closed this table.");
  if (state.ending === "draw") return _("A draw: nobody has a card left.");
  if (state.ending === "endless") return _("This game would go on for ever!");
  return winnersLine(state.winners.map((seat) => state.players[seat]));
}

/** @param {{ state: State<BarbuView>, text: TableText }} props */
function BarbuResults({ state, text }) {
  const scores = {
    players: state.players,
    deals: state.view.deals,
    totals: state.view.scores,
    text,
  };
  return html`<div class="columns">
    <section class="panel"><${Ranking} ...${scores} /></section>
    <section class="panel"><${ScoreChart} ...${scores} /></section>
  </div>
  <section class="panel stack">
    <${ScoreGrid} ...${scores} />
    <a class="button" href=${reviewLink(state, 0)}>
      <${Icon} name="search" />
      ${_("Review the deals with the coach")}
    </a>
  </section>`;
}

/** @param {{ state: State<BatailleView | EgyptienneView> }} props */
function BatailleResults({ state }) {
  const { view, players } = state;
  const held = view.packs.map(
    (pack, seat) => pack + ("winnings" in view ? view.winnings[seat] : 0),
  );
  const turned = ngettext("{n} card turned", "{n} cards turned", view.flips);
  return html`<section class="panel stack">
    <${Ranking} players=${players} totals=${held.map((count) => -count)}
      shown=${(/** @type {number} */ seat) => cards(held[seat])} />
    <small>
      ${ngettext("{n} round", "{n} rounds", view.rounds)} · ${turned}
    </small>
  </section>
  ${
    view.rules.slaps?.length > 0 &&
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
