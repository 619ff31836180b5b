// A control for each option that the server puts in the form.

import { html, useMemo } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { Row, Select, Stepper, Switch } from "../parts/fields.js";
import { Figure } from "./figure.js";
import { Notes } from "./notes.js";

/** @typedef {{ option: OptionText, value: any, onChange: (value: unknown) => void }} Control */

const MOST_CHOICES_SHOWN = 4;
const MOST_STEPS = 20;

/** @param {{ editor: import("./draft.js").Editor, field: FormField }} props */
export function Field({ editor, field: { option, value, remark } }) {
  const control = editor.bind({ action: "set", option: option.name }, value);
  return html`<div class="option">
    <${controlFor(option)} option=${option} ...${control} />
    ${remark && html`<small>${remark}</small>`}
    <${Notes} editor=${editor} place=${option.name} />
  </div>`;
}

/** @param {OptionText} option */
function controlFor(option) {
  if (option.between) return option.between[1] > MOST_STEPS ? Large : Small;
  if (typeof option.default === "boolean") return Flag;
  return option.many || option.choices.length <= MOST_CHOICES_SHOWN ? Choices : Menu;
}

/** What a folded part holds, in a line. @param {FormPart} part */
export const inBrief = ({ title, fields }) =>
  fields
    .filter(({ option, value }, index) => index === 0 || value !== option.default)
    .map(({ option, value }) => {
      const chosen = option.choices.find((choice) => choice.value === value)?.title ?? value;
      if (option.title === title) return chosen;
      return _("{option}: {value}", { option: option.title, value: String(chosen).toLowerCase() });
    })
    .join(" · ");

/** @param {Control} props */
const Flag = ({ option, value, onChange }) =>
  html`<${Switch} label=${option.title} line=${option.line} checked=${value} onChange=${onChange} />`;

/** @param {Control} props */
const Small = ({ option, value, onChange }) => html`
  <${Row} label=${option.title} line=${option.line}>
    <${Stepper} label=${option.title} value=${value} min=${option.between?.[0]}
      max=${option.between?.[1]} onChange=${onChange} />
  <//>`;

/** @param {Control} props */
const Large = ({ option, value, onChange }) =>
  html`<${Figure} label=${option.title} line=${option.line} value=${value}
    max=${option.between?.[1]} onChange=${onChange} />`;

/** @param {Control} props */
const Menu = ({ option: { title, choices }, value, onChange }) =>
  html`<${Select} label=${title} choices=${choices.map((choice) => choice.title)}
    value=${choices.findIndex((choice) => choice.value === value)}
    onChange=${(/** @type {number} */ index) => onChange(choices[index].value)} />`;

/** @param {Control} props */
function Choices({ option, value, onChange }) {
  const group = useMemo(secret, []);
  /** @param {unknown} choice */
  const toggled = (choice) =>
    option.choices
      .map((one) => one.value)
      .filter((one) => value.includes(one) !== (one === choice));
  return html`<fieldset>
    <legend>${option.title}</legend>
    <small>${option.line}</small>
    <div class="choices">
      ${option.choices.map(
        (choice) => html`<label key=${choice.value}>
          <input type=${option.many ? "checkbox" : "radio"} name=${group}
            checked=${option.many ? value.includes(choice.value) : value === choice.value}
            onChange=${() => onChange(option.many ? toggled(choice.value) : choice.value)} />
          <span class="grow">${choice.title}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}
