// A whole number. A phone's keypad may have no minus key, so the sign is a button.

import { html, useState } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";

/**
 * A number field. `loss` is the sign of a penalty; digits typed alone keep the present sign.
 * @param {{ label: string, line?: string, value: number, max: number, loss?: number,
 *   onChange: (value: number) => void }} props
 */
export function Figure({ label, line, value, max, loss, onChange }) {
  // What was typed stays, even if it is no number, until something else changes the value.
  const [last, setLast] = useState({ text: "", sign: 0, value: NaN });
  const typed = last.value === value ? last : null;
  const text = typed?.text ?? String(Math.abs(value));
  const sign = Math.sign(value) || typed?.sign || loss || 1;
  /** @param {string} digits */
  const sizeOf = (digits) => (/^\d[\d\s]*$/.test(digits) ? Number(digits.replace(/\s/g, "")) : NaN);
  const isWrong = text !== "" && !(sizeOf(text) <= max);

  /** @param {string} text @param {number} sign */
  function enter(text, sign) {
    const size = sizeOf(text) <= max ? sizeOf(text) : Math.abs(value);
    const next = size * sign || 0;
    setLast({ text, sign, value: next });
    if (next !== value) onChange(next);
  }
  /** @param {Typed} event */
  function read({ currentTarget: input }) {
    const mark = loss && input.value.match(/[-−–+]/)?.[0];
    if (mark) enter(input.value.replace(mark, "").trim(), mark === "+" ? 1 : -1);
    else enter(input.value.trim(), sign);
  }

  return html`<div class="figure-row">
    <span class="grow">${line ? html`<b>${label}</b><small>${line}</small>` : label}</span>
    <span class=${classes("figure", loss && (sign === loss ? "loss" : "gain"), isWrong && "wrong")}>
      ${loss && html`<${SignButton} sign=${sign} onClick=${() => enter(text, -sign)} />`}
      <input type="text" inputmode="numeric" autocomplete="off" aria-label=${label}
        aria-invalid=${isWrong} value=${text} onInput=${read}
        onFocus=${(/** @type {Typed} */ event) => event.currentTarget.select()}
        onBlur=${() => text === "" && enter(String(Math.abs(value)), sign)} />
    </span>
    ${
      isWrong &&
      html`<small class="danger">
        ${_("A whole number, up to {max}. For now it counts as {n}.", { max: number(max), n: number(value) })}
      </small>`
    }
  </div>`;
}

/** @param {{ sign: number, onClick: () => void }} props */
export const SignButton = ({ sign, onClick }) => html`
  <button type="button" onClick=${onClick}
    aria-label=${sign < 0 ? _("Minus: change the sign") : _("Plus: change the sign")}>
    ${sign < 0 ? "−" : "+"}
  </button>`;
