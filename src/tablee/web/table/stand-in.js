// One person's absence never traps the others: a bot can stand in, and step out again.

import { html } from "../vendor/preact.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { preferences } from "../lib/storage.js";

/** @param {{ state: State, table: import("./client.js").TableClient }} props */
export function StandIn({ state, table }) {
  const [, run] = useAction();
  if (state.seat !== null && state.seats[state.seat].bot) {
    return html`<p class="banner">
      ${_("A bot is playing for you.")}
      <button onClick=${() => run(() => table.ask("DELETE", `/seats/${state.seat}/bot`))}>
        ${_("Take my seat back")}
      </button>
    </p>`;
  }
  // The host may put a bot in at any time, so he is offered it sooner than the other players.
  const { overdue, absent } = table.presence;
  const offered = state.host ? [...overdue, ...absent] : state.seat !== null ? overdue : [];
  const awaited = offered.find((seat) => !table.seats.includes(seat));
  if (awaited === undefined) return null;
  return html`<p class="banner">
    ${_("Still waiting for {name}.", { name: state.players[awaited] })}
    <button
      onClick=${() => run(() => table.ask("PUT", `/seats/${awaited}/bot`, { bot: preferences().bot }))}>
      ${_("Put a bot in")}
    </button>
  </p>`;
}
