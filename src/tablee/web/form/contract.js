// One contract of the list: its total and its prices, with what is rarer folded beneath.

import { html, useState } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Segments, Select, TextField } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Figure } from "./figure.js";
import { Notes } from "./notes.js";
import { Field } from "./options.js";
import { ThingPicker } from "./things.js";

/** @typedef {{ editor: import("./draft.js").Editor, list: ContractList, row: ContractRow }} Props */

/** @param {Props & { index: number }} props */
export function Contract({ editor, list, row, index }) {
  const [open, setOpen] = useState(false);
  const { name: contract, title, salad } = row;
  const place = editor.bind({ action: "reorder", contract }, index, `in ${contract}`);
  const hasIngredients = Boolean(salad?.ingredients.length);
  const trumps = row.trumps && list.trumps.find(({ value }) => value === row.trumps)?.title;
  const sweep = editor.bind({ action: "sweep", contract }, row.sweep, `in ${contract}`);
  const shed = editor.bind({ action: "shed", contract }, row.must_shed, `in ${contract}`);
  const loss = editor.form?.table.loss;
  const reward = editor.bind(
    { action: "reward", contract, loss },
    row.sweep_score,
    `in ${contract}`,
  );
  function remove() {
    const next = list.rows[index + 1];
    editor.change({ action: "remove", contract }, next ? `above ${next.name}` : "contracts");
  }

  return html`<li aria-label=${title} class=${classes(open && "open")}>
    <${Notes} editor=${editor} place="above ${contract}" />
    <div class="contract-head">
      <select aria-label=${_("Place in the list")}
        onChange=${(/** @type {Typed} */ event) => place.onChange(Number(event.currentTarget.value))}>
        ${list.rows.map(
          (_row, at) => html`<option value=${at} selected=${at === place.value}>${at + 1}</option>`,
        )}
      </select>
      <button type="button" aria-expanded=${open} onClick=${() => setOpen(!open)}>
        <span class="grow">
          <bdi>${title}</bdi>
          ${trumps && html`<small>${_("Trumps: {suit}", { suit: trumps.toLowerCase() })}</small>`}
        </span>
        <span class=${classes("total", !editor.isCurrent && "stale")}>${number(row.total)}</span>
        <${Icon} name="up" />
      </button>
    </div>
    ${salad && hasIngredients && html`<${Salad} editor=${editor} row=${row} salad=${salad} />`}
    ${
      hasIngredients && !open
        ? html`<small>${row.cost}</small>`
        : html`<${Prices} editor=${editor} list=${list} row=${row} open=${open} />`
    }
    ${
      row.sweep !== null &&
      html`<${Tick} ...${sweep} label=${_("Sweep: whoever takes it all scores {n}", { n: number(row.sweep_score) })} />`
    }
    ${open && row.sweep && html`<${Figure} label=${_("Points for a sweep")} max=${list.max_price} loss=${loss} ...${reward} />`}
    ${
      row.must_shed !== null &&
      (open || shed.value) &&
      html`<${Tick} ...${shed} label=${_("A penalty card must fall at the first chance")} />`
    }
    ${row.remark && html`<small>${row.remark}</small>`}
    ${row.warnings.map((warning) => html`<small class="warning">${warning}</small>`)}
    ${row.fields.map((field) => html`<${Field} key=${field.option.name} editor=${editor} field=${field} />`)}
    <${Notes} editor=${editor} place="in ${contract}" />
    ${open && row.of_tricks && html`<${Terms} editor=${editor} list=${list} row=${row} />`}
    ${
      open &&
      list.rows.length > 1 &&
      html`<button type="button" class="quiet danger" onClick=${remove}>
        <${Icon} name="trash" />${_("Remove this contract")}
      </button>`
    }
  </li>`;
}

/** @param {{ label: string, value: boolean, onChange: (value: boolean) => void }} props */
const Tick = ({ label, value, onChange }) => html`<label class="contract-choice">
  <input type="checkbox" checked=${value}
    onChange=${(/** @type {Typed} */ event) => onChange(event.currentTarget.checked)} />
  <span>${label}</span>
</label>`;

/** @param {Props & { open: boolean }} props */
function Prices({ editor, list, row, open }) {
  const { name: contract, prices } = row;
  const place = `in ${contract}`;
  const canDrop = open && row.of_tricks && prices.length > 1;
  const loss = editor.form?.table.loss;
  return html`<div class=${row.of_tricks ? "prices" : "prices places"}>
    ${prices.map(
      ({ thing, title, price }) => html`<div key=${thing}>
        <${Figure} label=${title} max=${list.max_price} loss=${loss}
          ...${editor.bind({ action: "price", contract, thing, loss }, price, place)} />
        ${
          canDrop &&
          html`<${IconButton} icon="close" label=${_("Remove: {thing}", { thing: title })}
            onClick=${() => editor.change({ action: "name", contract, thing, value: false }, place)} />`
        }
      </div>`,
    )}
  </div>`;
}

/** @param {Omit<Props, "list"> & { salad: SaladRow }} props */
function Salad({ editor, row, salad }) {
  const place = `in ${row.name}`;
  const divisor = editor.bind({ action: "divide" }, salad.divisor, place);
  const inside = salad.ingredients.filter((one) => one.is_in);
  return html`
    <div class="chips" role="group" aria-label=${_("What goes in")}>
      ${salad.ingredients.map(({ name, title, is_in }) => {
        const { value, onChange } = editor.bind(
          { action: "include", contract: name },
          is_in,
          place,
        );
        return html`<button type="button" key=${name} aria-pressed=${value}
          onClick=${() => onChange(!value)}>
          <${Icon} name=${value ? "check" : "plus"} /><bdi>${title}</bdi>
        </button>`;
      })}
    </div>
    ${
      inside.length > 0 &&
      html`<${Segments} label=${_("Prices")} choices=${{ 1: _("Full price"), 2: _("Half price") }}
        value=${divisor.value} onChange=${(/** @type {string} */ by) => divisor.onChange(Number(by))} />`
    }`;
}

/** @param {Props} props */
function Terms({ editor, list, row }) {
  const [picking, setPicking] = useState(false);
  // The server trims a title, which must not eat the space that has just been typed.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const { name: contract } = row;
  const place = `in ${contract}`;
  const title = editor.bind({ action: "retitle", contract }, row.own_title, place);
  const trumps = editor.bind({ action: "trumps", contract }, row.trumps, place);
  const unnamed = list.things.filter(({ thing }) => row.prices.every((one) => one.thing !== thing));
  /** @param {string} thing */
  function add(thing) {
    editor.change({ action: "name", contract, thing, value: true }, place);
    setPicking(false);
  }
  /** @param {string} text */
  function retitle(text) {
    setTyped(text);
    title.onChange(text);
  }
  return html`
    <button type="button" class="quiet" onClick=${() => setPicking(true)}>
      <${Icon} name="plus" />${_("Something else scores")}
    </button>
    <${Select} label=${_("Trump suit")} choices=${list.trumps.map((offer) => offer.title)}
      value=${list.trumps.findIndex((offer) => offer.value === trumps.value)}
      onChange=${(/** @type {number} */ index) => trumps.onChange(list.trumps[index].value)} />
    <${TextField} label=${_("Title")} value=${typed ?? title.value} maxlength=${list.max_title}
      placeholder=${row.built_in_title} onBlur=${() => setTyped(null)}
      onChange=${retitle} />
    ${
      picking &&
      html`<${Dialog} title=${_("Something else scores")} onClose=${() => setPicking(false)}>
        <${ThingPicker} things=${unnamed} onPick=${add} />
      <//>`
    }`;
}
