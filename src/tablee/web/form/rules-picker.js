// The form for a table's rules: a preset, then whatever the table does otherwise.

import { html, useState } from "../vendor/preact.js";
import { complain, toast } from "../lib/alerts.js";
import { api, download } from "../lib/api.js";
import { MAX_ADDRESS } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { FileButton } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Rulebook } from "../parts/rulebook.js";
import { Share } from "../parts/share.js";
import { Pending } from "../parts/shell.js";
import { Contracts } from "./contracts.js";
import { setupQuery, useKept } from "./draft.js";
import { Notes } from "./notes.js";
import { Field, inBrief } from "./options.js";
import { Presets } from "./presets.js";
import { SaveDialog } from "./saved.js";

/** @typedef {{ editor: import("./draft.js").Editor, form: RulesForm }} Props */

/**
 * `id` tells two forms on one page apart. A preset's length is that of a game on screens.
 * @param {Pick<Props, "editor"> & { id?: string, withLength?: boolean }} props
 */
export function RulesPicker({ editor, id = "", withLength = true }) {
  const [open, setOpen] = useKept(`open${id}`, () => false);
  const [reading, setReading] = useState(false);
  const { form, error } = editor;
  if (!form) return html`<${Pending} error=${error} />`;
  return html`
    ${
      error?.code === "offline" &&
      html`<p class="offline" role="alert">
        ${_("The server cannot be reached. Your changes are kept until it is back.")}
      </p>`
    }
    <${Notes} editor=${editor} />
    <${Presets} editor=${editor} form=${form} withLength=${withLength} />
    <details class="rules-form" open=${open}
      ontoggle=${(/** @type {any} */ event) => setOpen(event.currentTarget.open)}>
      <summary><b>${_("Change the rules")}</b><small>${_("Play it the way your family does.")}</small></summary>
      <div class="stack">
        ${form.parts.map(
          (part) => html`<${Part} key=${part.title} editor=${editor} form=${form} part=${part} />`,
        )}
        <${Keeping} editor=${editor} form=${form} />
      </div>
    </details>
    <button type="button" class="quiet" onClick=${() => setReading(true)}>
      <${Icon} name="book" />${_("Read these rules")}
    </button>
    ${
      reading &&
      html`<${Dialog} title=${form.table.title} onClose=${() => setReading(false)}>
        <${Rulebook} text=${form.table} />
      <//>`
    }`;
}

/** @param {Props & { part: FormPart }} props */
function Part({ editor, form, part }) {
  const fields = part.fields.map((field) =>
    form.contracts && field.option.name === "contracts"
      ? html`<${Contracts} editor=${editor} list=${form.contracts} />`
      : html`<${Field} key=${field.option.name} editor=${editor} field=${field} />`,
  );
  if (!part.folded)
    return html`<section class="stack part">${part.title && html`<h3>${part.title}</h3>`}${fields}</section>`;
  return html`<details class="part">
    <summary><h3>${part.title}</h3><small>${inBrief(part)}</small></summary>
    <div class="stack">${fields}</div>
  </details>`;
}

/** Saving, sharing and opening rules. @param {Props} props */
function Keeping({ editor, form }) {
  const [dialog, setDialog] = useState("");
  const { game, isCurrent } = editor;
  const { seats, rules } = form.draft;
  const path = `/new/${game.name}?${setupQuery(form.draft)}`;
  const close = () => setDialog("");

  function saved() {
    editor.change({ action: "start", rules, seats, keep_changes: false });
    toast(_("The rules are saved on this device."));
    close();
  }
  /** @param {File} file */
  async function open(file) {
    const rules = (await api("POST", "/rules/file", file))[game.name];
    if (!rules) return toast(_("This file has no rules for {game}.", { game: game.title }));
    editor.change({ action: "start", rules, seats, keep_changes: false });
    toast(_("The rules are loaded."));
    document.querySelector(".starts")?.scrollIntoView({ block: "center" }); // where its notes are
  }

  return html`<div class="buttons part">
    <button type="button" disabled=${!isCurrent} onClick=${() => setDialog("save")}>
      <${Icon} name="check" />${_("Save these rules")}
    </button>
    <button type="button" disabled=${!isCurrent} onClick=${() => setDialog("share")}>
      <${Icon} name="link" />${_("Share these rules")}
    </button>
    <${FileButton} label=${_("Open a rules file")}
      onFile=${(/** @type {File} */ file) => open(file).catch(complain)} />
  </div>
  ${
    dialog === "save" &&
    html`<${SaveDialog} game=${game.name} draft=${form.draft} onSaved=${saved} onClose=${close} />`
  }
  ${
    dialog === "share" &&
    html`<${Dialog} title=${_("Share these rules")} onClose=${close}>
      ${
        path.length > MAX_ADDRESS
          ? html`<p class="notice">${_("These rules are too long for a link. Send them as a file.")}</p>`
          : html`<${Share} path=${path} />`
      }
      <button onClick=${() => download(`${game.name}.toml`, form.table.rules_file)}>
        <${Icon} name="download" />${_("Download as a rules file")}
      </button>
    <//>`
  }`;
}
