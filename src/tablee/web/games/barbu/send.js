// Sending a finished deal to a friend, who then plays the same cards from the same seat.

import { html, useState } from "../../vendor/preact.js";
import { recordOf } from "../../history/keeping.js";
import { api } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { _ } from "../../lib/language.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { Share } from "../../parts/share.js";

/** A deal of a game against bots, as a request names it. @param {string} id @param {number} deal @param {number} seat */
export async function playedDeal(id, deal, seat) {
  const record = await recordOf(id);
  return { record, deal, seat, rivals: Object.values(record.bots)[0] };
}

/** @param {{ id: string, deal: number, seat: number, quiet?: boolean }} props */
export function SendDeal({ id, deal, seat, quiet }) {
  const [code, setCode] = useState("");
  const [busy, run] = useAction();
  async function open() {
    setCode((await api("POST", "/training/codes", await playedDeal(id, deal, seat))).code);
  }
  return html`<button class=${quiet && "quiet"} disabled=${busy} onClick=${() => run(open)}>
    <${Icon} name="link" />${_("Send this deal to a friend")}
  </button>
  ${
    code &&
    html`<${Dialog} title=${_("Send this deal to a friend")} onClose=${() => setCode("")}>
      <p>${_("Your friend plays your cards against the same bots, and sees your name and score.")}</p>
      <${Share} path="/deal?code=${code}" />
    <//>`
  }`;
}
