// A table's record, as a file to keep.

import { html } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { complain } from "../lib/alerts.js";
import { api, download } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";

/** Until the game is over, the server gives only finished deals. @param {State} state */
export const hasRecord = (state) => state.status === "ended" || state.view.deals?.length > 0;

/** @param {{ state: State }} props */
export function RecordLink({ state }) {
  const isWhole = state.status === "ended";
  if (!hasRecord(state)) return null;
  const path = /** @type {const} */ (`/tables/${state.id}/record`);
  const name = `${state.game}-${state.id}.json`;
  /** The static site has no address for it. @param {Event} event */
  function save(event) {
    event.preventDefault();
    api("GET", path).then((record) => download(name, JSON.stringify(record)), complain);
  }
  return html`<a class="button" href=${site ? location.href : `/api${path}`} download=${name}
    onClick=${site && save}>
    <${Icon} name="download" />${isWhole ? _("Download the record") : _("Download the finished deals")}
  </a>`;
}
