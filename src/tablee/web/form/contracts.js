// Barbu's contracts, as a list in which each can be added, moved, repriced or invented.

import { html, useState } from "../vendor/preact.js";
import { _, ngettext } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Contract } from "./contract.js";
import { Notes } from "./notes.js";
import { ThingPicker } from "./things.js";

/** @param {{ editor: import("./draft.js").Editor, list: ContractList }} props */
export function Contracts({ editor, list }) {
  const [inventing, setInventing] = useState(false);
  const [title, setTitle] = useState("");
  /** @param {string} thing */
  function invent(thing) {
    const named = list.things.find((offer) => offer.thing === thing)?.title;
    editor.change({ action: "invent", title: title.trim() || named, thing }, "contracts");
    setInventing(false);
    setTitle("");
  }
  return html`
    <small>
      ${ngettext("{n} deal in all.", "{n} deals in all.", list.deals)}
      ${" "}${_("Beside each contract is the total of a deal. − and + change a sign.")}
    </small>
    <ol class="contract-list">
      ${list.rows.map(
        (row, index) =>
          html`<${Contract} key=${row.name} editor=${editor} list=${list} row=${row} index=${index} />`,
      )}
    </ol>
    <${Notes} editor=${editor} place="contracts" />
    <fieldset>
      <legend>${_("Add a contract")}</legend>
      <div class="chips">
        ${list.others.map(
          ({ value, title }) => html`<button type="button" key=${value}
            onClick=${() => editor.change({ action: "add", contract: value }, "contracts")}>
            <${Icon} name="plus" /><bdi>${title}</bdi>
          </button>`,
        )}
        <button type="button" class="invent" onClick=${() => setInventing(true)}>
          <${Icon} name="pencil" />${_("Invent a contract")}
        </button>
      </div>
    </fieldset>
    ${
      inventing &&
      html`<${Dialog} title=${_("Invent a contract")} onClose=${() => setInventing(false)}>
        <${TextField} label=${_("Title")} value=${title} onChange=${setTitle}
          maxlength=${list.max_title} autofocus />
        <p>${_("What scores in it? You can set the price, and add more, afterwards.")}</p>
        <${ThingPicker} things=${list.things} onPick=${invent} />
      <//>`
    }`;
}
