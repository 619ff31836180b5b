// The rules of a lobby in a few lines, with whatever has changed since this player came.

import { html, useRef } from "../vendor/preact.js";
import { _, withMinus } from "../lib/language.js";

/** @param {{ text: TableText }} props */
export function RulesInForce({ text: { preset, in_brief: lines, rules } }) {
  const now = { key: JSON.stringify(rules), lines };
  const seen = useRef({ now, before: now }).current;
  if (seen.now.key !== now.key) seen.before = seen.now;
  seen.now = now;
  const isChanged = seen.before.key !== now.key;
  const was = isChanged ? seen.before.lines : lines;
  return html`<section class="panel in-force">
    <h2>${preset ? _("Rules: {preset}", { preset }) : _("House rules")}</h2>
    <small role="status">${isChanged && _("The rules have changed.")}</small>
    <ul>
      ${lines.map((line) => html`<li>${was.includes(line) ? withMinus(line) : html`<ins>${withMinus(line)}</ins>`}</li>`)}
      ${was.filter((line) => !lines.includes(line)).map((line) => html`<li><del>${withMinus(line)}</del></li>`)}
    </ul>
  </section>`;
}
