// Form controls.

import { html, useMemo } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { Icon, IconButton } from "./icon.js";

/**
 * @param {{ label: string, value: number, min: number, max: number, step?: number,
 *   shown?: string, onChange: (value: number) => void }} props
 */
export const Stepper = ({ label, value, min, max, step = 1, shown, onChange }) => html`
  <div class="stepper" data-repeats role="group" aria-label=${label}>
    <${IconButton} icon="minus" label=${_("Fewer")} disabled=${value <= min}
      onClick=${() => onChange(Math.max(min, value - step))} />
    <output>${shown ?? value}</output>
    <${IconButton} icon="plus" label=${_("More")} disabled=${value >= max}
      onClick=${() => onChange(Math.min(max, value + step))} />
  </div>`;

/** @param {{ label: string, line?: string, children: unknown }} props */
export const Row = ({ label, line, children }) => html`
  <div class="row">
    <span class="grow"><b>${label}</b>${line && html`<small>${line}</small>`}</span>
    ${children}
  </div>`;

/** @param {{ label: unknown, line?: string, checked: boolean, onChange: (on: boolean) => void }} props */
export const Switch = ({ label, line, checked, onChange }) => html`
  <label class="row">
    <span class="grow"><b>${label}</b>${line && html`<small>${line}</small>`}</span>
    <input type="checkbox" role="switch" checked=${checked}
      onChange=${(/** @type {Typed} */ event) => onChange(event.currentTarget.checked)} />
  </label>`;

/**
 * One of a few, side by side.
 * @param {{ label: string, choices: Record<string, string>, value: unknown,
 *   onChange: (value: string) => void }} props
 */
export function Segments({ label, choices, value, onChange }) {
  const group = useMemo(secret, []);
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="segments">
      ${Object.entries(choices).map(
        ([key, title]) => html`<label>
          <input type="radio" name=${group} checked=${key === String(value)}
            onChange=${() => onChange(key)} />
          <span>${title}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

/**
 * @param {{ label: string, value: string, onChange: (value: string) => void } & Record<string,
 *   unknown>} props
 */
export const TextField = ({ label, value, onChange, ...rest }) => html`
  <label class="field">
    <b>${label}</b>
    <input type="text" maxlength="40" autocomplete="off" value=${value} ...${rest}
      onInput=${(/** @type {Typed} */ event) => onChange(event.currentTarget.value)} />
  </label>`;

/**
 * It offers every file, and `onFile` must refuse a wrong one. Under `accept`, an iPhone greys out
 * the kinds that it does not know, such as `.toml`. With `multiple`, `onFile` is called for each.
 * @param {{ label: string, multiple?: boolean, onFile: (file: File) => void }} props
 */
export function FileButton({ label, multiple, onFile }) {
  /** @param {Typed} event */
  const chosen = ({ currentTarget: input }) => {
    for (const file of input.files ?? []) onFile(file);
    input.value = "";
  };
  return html`<label class="button">
    <${Icon} name="upload" />${label}
    <input class="unseen" type="file" multiple=${multiple} onChange=${chosen} />
  </label>`;
}

/** @param {{ look?: string, onSubmit: () => void, children: unknown }} props */
export function Form({ look = "stack", onSubmit, children }) {
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    onSubmit();
  }
  return html`<form class=${look} onSubmit=${submit}>${children}</form>`;
}

/**
 * A choice by its place in a list.
 * @param {{ label: string, choices: string[], value: number,
 *   onChange: (value: number) => void }} props
 */
export const Select = ({ label, choices, value, onChange }) => html`
  <label class="field">
    <b>${label}</b>
    <select onChange=${(/** @type {Typed} */ event) => onChange(Number(event.currentTarget.value))}>
      ${choices.map(
        (title, index) => html`<option value=${index} selected=${index === value}>
          ${title}
        </option>`,
      )}
    </select>
  </label>`;
