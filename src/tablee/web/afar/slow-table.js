// A table that is played over days: whom it awaits, and coming back to it.

import { html, useState } from "../vendor/preact.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction, useLapse } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { useBriefNames } from "../lib/names.js";
import { useTurns } from "../pages/turns.js";
import { Dialog } from "../parts/dialog.js";
import { ShareText } from "../parts/share.js";
import { preferences } from "../storage/preferences.js";
import { Notices, useNotices } from "./notices.js";
import { Recap } from "./recap.js";

export { Notices };

/** @typedef {import("../table/client.js").TableClient} TableClient */

const MINUTE_MS = 60_000;

/**
 * Keeps the badge and the notices up to date, and tells the player what he missed.
 * @param {{ table: TableClient, wasAway: boolean }} props
 */
export function Return({ table, wasAway }) {
  useTurns({ onTab: false }); // the table's own title says when it is his turn
  useNotices(table, { renews: true });
  return html`<${Recap} key=${table.id} table=${table} wasAway=${wasAway} />`;
}

/**
 * The banner of a slow table: whom it awaits, and for how long.
 * @param {{ state: State, table: TableClient }} props
 */
export function Waiting({ state, table }) {
  const [isAsking, setAsking] = useState(false);
  const [busy, run] = useAction();
  const { mayAsk } = useNotices(table);
  const minutes = Math.floor((Date.now() - (state.awaited_since ?? 0) * 1000) / MINUTE_MS);
  useLapse(MINUTE_MS, minutes);
  const seat = state.view.to_act;
  const isAnother = seat !== null && !table.seats.includes(seat) && !state.seats[seat].bot;
  const isAwaited = isAnother && state.awaited_since !== null;
  const isOverdue = isAwaited && table.presence.overdue.includes(seat);
  const name = useBriefNames(state.players)[seat];
  const standIn = () => table.requests.ask("PUT", `/seats/${seat}/bot`, { bot: preferences().bot });

  function words() {
    if (!isAwaited) return _("This game is played over days.");
    if (minutes < 2) return _("Waiting for {name}.", { name });
    return _("Waiting for {name} for {time}.", { name, time: inWords(minutes) });
  }
  return html`<span>${words()}</span>
    ${isAwaited && html`<${Remind} id=${state.id} name=${state.players[seat]} />`}
    ${
      isOverdue
        ? html`<button disabled=${busy} onClick=${() => run(standIn)}>${_("Put a bot in")}</button>`
        : mayAsk && html`<button onClick=${() => setAsking(true)}>${_("Notify me")}</button>`
    }
    ${isAsking && html`<${Dialog} title=${_("Notifications")} onClose=${() => setAsking(false)}><${Notices} table=${table} /><//>`}`;
}

/** @param {number} minutes */
function inWords(minutes) {
  /** @param {number} count @param {string} unit */
  const spell = (count, unit) =>
    Math.floor(count).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
  if (minutes >= 24 * 60) return spell(minutes / (24 * 60), "day");
  return minutes >= 60 ? spell(minutes / 60, "hour") : spell(minutes, "minute");
}

/**
 * A share sheet opens only at once after a tap, so the link is fetched before.
 * @param {{ id: string, name: string }} props
 */
function Remind({ id, name }) {
  const [isShown, setShown] = useState(false);
  const [busy, run] = useAction();
  const url = useAnswer(() => api("POST", "/links", { path: `/t/${id}` }), [id]).value?.url;
  const text = _("{name}, it is your turn at Barbu!", { name });
  async function remind() {
    if (!navigator.share) return setShown(true);
    await navigator.share({ text, url }).catch((error) => setShown(error.name !== "AbortError"));
  }
  return html`<button disabled=${busy || !url} aria-label=${_("Remind {name}", { name })} onClick=${() => run(remind)}>
      ${_("Remind")}
    </button>
    ${
      isShown &&
      html`<${Dialog} title=${_("Remind {name}", { name })} onClose=${() => setShown(false)}>
        <${ShareText} lines=${[text, url]} />
      <//>`
    }`;
}
