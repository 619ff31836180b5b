// A table's record, as a file to keep.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";

/** Until the game is over, the server gives only finished deals. @param {{ state: State }} props */
export function RecordLink({ state }) {
  const isWhole = state.status === "ended";
  if (!isWhole && !state.view.deals?.length) return null;
  return html`<a class="button" href="/api/tables/${state.id}/record"
    download="${state.game}-${state.id}.json">
    <${Icon} name="download" />${isWhole ? _("Download the record") : _("Download the finished deals")}
  </a>`;
}
