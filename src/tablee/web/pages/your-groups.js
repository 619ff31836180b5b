// The device's groups, first on the home page.

import { html } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { useChanges, useReturns } from "../lib/hooks.js";
import { _, ngettext } from "../lib/language.js";
import { Way } from "../parts/icon.js";
import { memberships } from "../storage/games.js";
import { storage } from "../storage/things.js";

export function YourGroups() {
  useChanges(storage);
  const groups = memberships();
  if (!groups.length) return null;
  return html`<div class="your-groups">
    ${groups.map((group) => html`<${Group} key=${group.id} ...${group} />`)}
  </div>`;
}

/** On the static site nobody else can have played, so its engine is not waited for. @param {{ id: string, token: string, name: string }} props */
function Group({ id, token, name }) {
  const ask = () => (site ? null : api("GET", `/groups/${id}`, undefined, token));
  const { value } = useAnswer(ask, [useReturns()]);
  const games = value?.under_way ?? [];
  const isMyTurn = games.some(
    (one) => one.seat !== null && one.seat === one.to_act && !one.one_device,
  );
  const line = games.length
    ? ngettext("{n} game under way", "{n} games under way", games.length)
    : _("Play, and see who is ahead.");
  return html`<${Way} path="/g/${id}" icon="crown" title=${value?.name ?? name} line=${line}
    tag=${isMyTurn && _("Your turn")} />`;
}
