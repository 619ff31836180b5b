// The evening's result as a few lines of text, for a message.

import { html, useState } from "../vendor/preact.js";
import { _, ngettext, number, ordinal } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { ranked, winnersLine } from "../parts/scores.js";
import { ShareText } from "../parts/share.js";
import { leadersOf } from "./scores.js";

/** @param {import("./page.js").Props} props */
export function ShareResult({ state: { players }, evening: { totals, deals }, text }) {
  const [isOpen, setOpen] = useState(false);
  const lines = [
    ngettext("Barbu, in {n} deal", "Barbu, in {n} deals", deals.length),
    winnersLine(leadersOf(players, totals, text)),
    ...ranked(players, totals, text).map(({ name, seat, place }) =>
      _("{place} {name}: {points}", { place: ordinal(place), name, points: number(totals[seat]) }),
    ),
  ];
  return html`<button onClick=${() => setOpen(true)}>
      <${Icon} name="upload" />${_("Share the result")}
    </button>
    ${
      isOpen &&
      html`<${Dialog} title=${_("Share the result")} onClose=${() => setOpen(false)}>
        <${ShareText} lines=${lines} />
      <//>`
    }`;
}
