// One person's absence never traps the others: a bot can stand in, and step out again.

import { html } from "../vendor/preact.js";
import { useAction, useLapse } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { preferences } from "../lib/storage.js";

/** A little over the server's own patience, after which it lets any player act. */
export const PATIENCE_MS = 31_000;

/** @param {{ state: State, table: import("./client.js").TableClient }} props */
export function StandIn({ state, table }) {
  const [, run] = useAction();
  /** @type {number | null} */
  const awaited = state.view.to_act ?? state.view.to_flip?.[0] ?? null;
  const overdue = useLapse(PATIENCE_MS, state.version);
  const gone =
    useLapse(5000, state.version) && awaited !== null && !table.presence.seats.includes(awaited);

  if (state.seat !== null && state.seats[state.seat].bot) {
    return html`<p class="banner">
      ${_("A bot is playing for you.")}
      <button onClick=${() => run(() => table.ask("DELETE", `/seats/${state.seat}/bot`))}>
        ${_("Take my seat back")}
      </button>
    </p>`;
  }
  if (awaited === null || state.seats[awaited].bot || table.seats.includes(awaited)) return null;
  if (!(overdue && (state.host || state.seat !== null)) && !(gone && state.host)) return null;
  return html`<p class="banner">
    ${_("Still waiting for {name}.", { name: state.players[awaited] })}
    <button
      onClick=${() => run(() => table.ask("PUT", `/seats/${awaited}/bot`, { bot: preferences().bot }))}>
      ${_("Put a bot in")}
    </button>
  </p>`;
}
