import { html } from "../vendor/preact.js";
import { useChanges } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { updates } from "./updates.js";

/** Whether the static site will open with no network. */
export function OfflineLine() {
  useChanges(updates);
  const [icon, words] = {
    preparing: ["clock", _("Not ready yet to play with no network.")],
    ready: ["check", _("Ready to play with no network.")],
    impossible: ["barred", _("This browser will need the network to open Tablée again.")],
  }[updates.offline];
  return html`<p class="offline-line ${updates.offline}"><${Icon} name=${icon} /> ${words}</p>`;
}
