// The rules that this device has saved.

import { html, useState } from "../vendor/preact.js";
import { fingerprint } from "../lib/fingerprint.js";
import { useStorage } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";
import { load, save } from "../storage/things.js";

/** @typedef {{ title: string, line?: string, rules: Options, players: number }} Preset */

/** @param {GameName} game @returns {Preset[]} */
const savedRules = (game) => load(`rules:${game}`, []);

/**
 * Each change starts from what is stored now, since another tab may have saved.
 * @param {GameName} game
 */
export function useSaved(game) {
  useStorage();
  /** @param {(all: Preset[]) => Preset[]} change */
  const update = (change) => save(`rules:${game}`, change(savedRules(game)));
  return {
    all: savedRules(game),
    /** @param {string} title */
    named: (title) =>
      savedRules(game).find((one) => one.title.toLowerCase() === title.toLowerCase()),
    /** @param {Preset} preset @param {number} [index] */
    add: (preset, index = Infinity) =>
      update((all) => [...all.slice(0, index), preset, ...all.slice(index)]),
    /** @param {Preset} preset */
    remove: (preset) =>
      update((all) => all.filter((one) => fingerprint(one) !== fingerprint(preset))),
  };
}

/**
 * @param {{ game: GameName, draft: RulesDraft, onSaved: () => void, onClose: () => void }} props
 */
export function SaveDialog({ game, draft, onSaved, onClose }) {
  const saved = useSaved(game);
  const [title, setTitle] = useState("");
  const [taken, setTaken] = useState(/** @type {Preset | undefined} */ (undefined));
  function keep() {
    if (taken) saved.remove(taken);
    saved.add({ title: title.trim(), rules: draft.rules ?? {}, players: draft.seats });
    onSaved();
  }
  function submit() {
    const other = saved.named(title.trim());
    if (other) setTaken(other);
    else keep();
  }
  /** @param {string} text */
  function type(text) {
    setTitle(text);
    setTaken(undefined);
  }
  return html`<${Dialog} title=${_("Save these rules")} onClose=${onClose}>
    <${Form} onSubmit=${submit}>
      <${TextField} label=${_("Their name")} value=${title} required pattern=".*\\S.*" autofocus
        onChange=${type} />
      ${
        taken
          ? html`<p class="notice" role="alert">
              ${_("You already have rules called “{name}”. Replace them, or type another name.", { name: taken.title })}
            </p>
            <button type="button" class="danger" key="replace" onClick=${keep}>${_("Replace them")}</button>`
          : html`<button class="primary" key="save">${_("Save")}</button>`
      }
    <//>
  <//>`;
}
