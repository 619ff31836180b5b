// After the game.

import { html, useEffect } from "../vendor/preact.js";
import { go, linkTo } from "../lib/address.js";
import { sound } from "../lib/alerts.js";
import { useAnswer } from "../lib/api.js";
import { range, useAction } from "../lib/hooks.js";
import { _, points } from "../lib/language.js";
import { GAMES } from "../games/index.js";
import { Fan } from "../parts/card.js";
import { Icon } from "../parts/icon.js";
import { winnersLine } from "../parts/scores.js";
import { Shell } from "../parts/shell.js";
import { GivenBack } from "./banner.js";
import { RecordLink } from "./record-link.js";

/** @param {{ state: State, table: import("./client.js").TableClient, text: TableText }} props */
export function Results({ state, table, text }) {
  const [busy, run] = useAction();
  const over = state.status === "ended";
  useEffect(() => void (state.events.length && over && sound("win")), []);

  /** The next table finds this device's seat. With everyone at this one, there is nobody to await. */
  async function rematch() {
    const hasLatecomer = state.seats.some((seat) => seat.latecomer);
    const wanted = { wait_for_host: !(state.one_device && state.seat !== null) || hasLatecomer };
    go(`/t/${mayAsk ? (await table.requests.ask("POST", "/rematch", wanted)).id : state.rematch}`);
  }
  const isTraining = over && state.seat !== null && state.origin && state.origin.kind !== "retry";
  const mayAsk = state.host || state.seat !== null || state.awaited_seat !== null;
  const reopen = () => table.requests.ask("POST", "/reopen");
  const hero = html`<div class="hero finale">
    ${
      (isTraining ? state.winners.includes(state.seat ?? 0) : state.winners.length > 0) &&
      html`<div class="confetti" aria-hidden="true">
        ${range(28).map((n) => html`<i class="seat-${n % 10}" style=${{ "--n": n }}></i>`)}
      </div>`
    }
    <${Fan} cards=${state.winners.length ? ["AS", "AD", "AC", "AH"] : [null, null, null]} />
    <h1>${headline(state)}</h1>
    <div class="buttons">
      ${
        over &&
        !isTraining &&
        (mayAsk || state.rematch) &&
        html`<button class="gold" disabled=${busy} onClick=${() => run(rematch)}>
          <${Icon} name="again" />${state.rematch ? _("Join the rematch") : _("Rematch")}
        </button>`
      }
      ${
        state.status === "closed" &&
        state.host &&
        html`<button class="gold" disabled=${busy} onClick=${() => run(reopen)}>
          <${Icon} name="play" />${_("Reopen the table")}
        </button>`
      }
      <${RecordLink} state=${state} />
      ${!isTraining && html`<a class="button" href=${linkTo("/")}><${Icon} name="home" />${_("Home")}</a>`}
    </div>
  </div>`;
  return html`<${Shell} title=${text.title} hero=${hero} wide=${text.counts === "points" && !isTraining}>
    <${GivenBack} state=${state} />
    <${isTraining ? Afterwards : GAMES[state.game].Results} state=${state} text=${text} />
  <//>`;
}

/** Its code loads only now, since an ordinary game has no use for it. @param {object} props */
function Afterwards(props) {
  const { value, error } = useAnswer(() => import("../training/afterwards.js"), []);
  return html`<${value?.Afterwards ?? (error ? GAMES.barbu.Results : "div")} ...${props} />`;
}

/** @param {State} state */
function headline(state) {
  if (state.status === "closed") return _("The host has closed this table.");
  if (state.origin?.key && state.seat !== null)
    return _("You made {points}.", { points: points(state.standings[state.seat]) });
  if (state.ending === "draw") return _("A draw: nobody has a card left.");
  if (state.ending === "endless") return _("This game would go on for ever!");
  return winnersLine(state.winners.map((seat) => state.players[seat]));
}
