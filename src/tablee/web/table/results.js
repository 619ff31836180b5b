// After the game.

import { html, useEffect, useState } from "../vendor/preact.js";
import { go, linkTo } from "../lib/address.js";
import { sound } from "../lib/sound.js";
import { useAnswer } from "../lib/api.js";
import { range, useAction } from "../lib/hooks.js";
import { _, listed, points } from "../lib/language.js";
import { GAMES } from "../games/index.js";
import { Avatar } from "../parts/avatar.js";
import { Fan } from "../parts/card.js";
import { Dialog } from "../parts/dialog.js";
import { Icon, IconButton } from "../parts/icon.js";
import { OfGroup, WayToGroup } from "../parts/of-group.js";
import { winnersLine } from "../parts/scores.js";
import { Shell } from "../parts/shell.js";
import { membership } from "../storage/games.js";
import { GivenBack } from "./banner.js";
import { RecordLink, hasRecord } from "./record-link.js";

/** @param {{ state: State, table: import("./client.js").TableClient, text: TableText }} props */
export function Results({ state, table, text }) {
  const [busy, run] = useAction();
  const [hasMenu, setMenu] = useState(false);
  const over = state.status === "ended";
  useEffect(() => {
    if (state.events.length && over) sound("win");
  }, []);

  /** The next table finds this device's seat. With everyone at this one, there is nobody to await. */
  async function rematch() {
    const hasLatecomer = state.seats.some((seat) => seat.latecomer);
    const wanted = { wait_for_host: !(state.one_device && state.seat !== null) || hasLatecomer };
    go(`/t/${mayAsk ? (await table.requests.ask("POST", "/rematch", wanted)).id : state.rematch}`);
  }
  const isTraining = over && state.seat !== null && state.origin && state.origin.kind !== "retry";
  const mayAsk = state.host || state.seat !== null || state.awaited_seat !== null;
  const reopen = () => table.requests.ask("POST", "/reopen");
  const groupId = state.group?.id;
  const hero = html`<div class="hero finale">
    ${
      (isTraining ? state.winners.includes(state.seat ?? 0) : state.winners.length > 0) &&
      html`<div class="confetti" aria-hidden="true">
        ${range(28).map((n) => html`<i class="seat-${n % 10}" style=${{ "--n": n }}></i>`)}
      </div>`
    }
    ${
      state.winners.length && !isTraining
        ? html`<div class="row champions">
          ${state.winners.map((seat) => html`<${Avatar} seat=${seat} players=${state.players} />`)}
        </div>`
        : html`<${Fan} cards=${isTraining ? ["AS", "AD", "AC", "AH"] : [null, null, null]} />`
    }
    <h1>${headline(state, table.seats)}</h1>
    ${over && state.games_before > 0 && html`<${Tally} state=${state} />`}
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
      ${!isTraining && html`<a class="button" href=${linkTo("/")}><${Icon} name="home" />${_("Home")}</a>`}
      ${hasRecord(state) && html`<${IconButton} icon="more" label=${_("Menu")} onClick=${() => setMenu(true)} />`}
    </div>
  </div>`;
  return html`<${Shell} title=${text.title} hero=${hero} wide=${text.counts === "points" && !isTraining}>
    <${GivenBack} state=${state} />
    <${WayToGroup} mark=${state.group} />
    ${groupId && !membership(groupId).token && html`<${OfGroup} part="JoinBySeat" state=${state} />`}
    <${isTraining ? Afterwards : GAMES[state.game].Results} state=${state} text=${text} />
    ${over && !state.group && !state.origin && html`<${OfGroup} part="AfterTable" state=${state} table=${table} />`}
    ${
      hasMenu &&
      html`<${Dialog} title=${text.title} onClose=${() => setMenu(false)}>
        <div class="menu"><${RecordLink} state=${state} /></div>
      <//>`
    }
  <//>`;
}

/**
 * The games that each has won, over this one and those of which it is a rematch.
 * @param {{ state: State }} props
 */
function Tally({ state: { players, seats, games_before: before } }) {
  const order = [...players.keys()].sort((a, b) => seats[b].wins - seats[a].wins);
  return html`<ul class="rematches">
    <li>${_("Wins in {n} games:", { n: before + 1 })}</li>
    ${order.map((seat) => html`<li><bdi>${players[seat]}</bdi> <b>${seats[seat].wins}</b></li>`)}
  </ul>`;
}

/** Its code loads only now, since an ordinary game has no use for it. @param {object} props */
function Afterwards(props) {
  const { value, error } = useAnswer(() => import("../training/afterwards.js"), []);
  return html`<${value?.Afterwards ?? (error ? GAMES.barbu.Results : "div")} ...${props} />`;
}

/** @param {State} state @param {number[]} mine The seats at this device. */
function headline(state, mine) {
  if (state.status === "closed") return _("The host has closed this table.");
  if (state.origin?.key && state.seat !== null)
    return _("You made {points}.", { points: points(state.standings[state.seat]) });
  if (state.ending === "draw") return _("A draw: nobody has a card left.");
  if (state.ending === "endless") return _("This game would go on for ever!");
  const others = state.winners.filter((seat) => mine.length > 1 || seat !== mine[0]);
  const names = others.map((seat) => state.players[seat]);
  if (others.length === state.winners.length) return winnersLine(names);
  return names.length
    ? _("You share the win with {names}!", { names: listed(names) })
    : _("You won!");
}
