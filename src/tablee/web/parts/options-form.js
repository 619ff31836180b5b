// A control for each option that a game declares.

import { html, useMemo } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { secret } from "../lib/storage.js";
import { Switch } from "./fields.js";
import { Origin } from "./rulebook.js";

/** @typedef {{ option: OptionText, value: any, onChange: (value: unknown) => void }} Control */

/**
 * `rules` holds only what differs from the defaults.
 * @param {{ options: OptionText[], rules: Options, onChange: (rules: Options) => void }} props
 */
export function OptionsForm({ options, rules, onChange }) {
  const shown = options.filter((one) => one.choices.length || one.between || one.group.length);
  return shown.map((option) => {
    /** @param {unknown} value */
    const set = (value) => {
      const { [option.name]: _old, ...others } = rules;
      const usual = value === null || JSON.stringify(value) === JSON.stringify(option.default);
      onChange(usual ? others : { ...others, [option.name]: value });
    };
    const control = option.group.length
      ? Group
      : option.between
        ? Figure
        : typeof option.default === "boolean"
          ? Flag
          : Choices;
    return html`<${control} option=${option} value=${rules[option.name] ?? option.default}
      onChange=${set} />`;
  });
}

/** @param {{ house: boolean }} what */
const houseTag = ({ house }) => house && html` <${Origin} origin="house" />`;

/** @param {Control} props */
const Flag = ({ option, value, onChange }) =>
  html`<${Switch} label=${option.title} line=${option.line} checked=${value} onChange=${onChange} />`;

/** @param {Control} props */
function Choices({ option, value, onChange }) {
  const group = useMemo(secret, []);
  const automatic = { value: null, title: _("To suit the number of players"), house: false };
  const choices = option.default === null ? [automatic, ...option.choices] : option.choices;
  /** @param {unknown} choice */
  const toggled = (choice) =>
    value.includes(choice)
      ? value.filter((/** @type {unknown} */ one) => one !== choice)
      : [...value, choice];
  return html`<fieldset>
    <legend>${option.title}${houseTag(option)}</legend>
    <small>${option.line}</small>
    <div class="choices">
      ${choices.map((choice) => {
        const on = option.many ? value.includes(choice.value) : value === choice.value;
        return html`<label>
          <input type=${option.many ? "checkbox" : "radio"} name=${group} checked=${on}
            onChange=${() => onChange(option.many ? toggled(choice.value) : choice.value)} />
          <span class="grow">${choice.title}${houseTag(choice)}</span>
          ${
            on &&
            option.name === "contracts" &&
            html`<span class="count">
              ${value.indexOf(choice.value) + 1}
            </span>`
          }
        </label>`;
      })}
    </div>
  </fieldset>`;
}

/** A number, or a list of them. The server says what is wrong with one. @param {Control} props */
const Figure = ({ option, value, onChange }) => html`
  <label class="row">
    <span class="grow"><b>${option.title}</b><small>${option.line}</small></span>
    <input type="text" class=${option.many ? "figures" : "figure"} value=${value ?? ""}
      placeholder=${_("usual")}
      inputmode=${option.between?.[0] === 0 ? "numeric" : "text"}
      onInput=${(/** @type {Typed} */ event) =>
        onChange(event.currentTarget.value || (option.default === null ? null : ""))} />
  </label>`;

/** @param {Control} props */
const Group = ({ option, value, onChange }) => html`
  <details>
    <summary><b>${option.title}</b><small>${option.line}</small></summary>
    <div class="stack">
      <${OptionsForm} options=${option.group} rules=${value ?? {}}
        onChange=${(/** @type {Options} */ inner) => onChange(Object.keys(inner).length ? inner : null)} />
    </div>
  </details>`;
