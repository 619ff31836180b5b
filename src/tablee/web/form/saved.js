// The rules that this device has saved.

import { html, useEffect, useState } from "../vendor/preact.js";
import { fingerprint } from "../lib/fingerprint.js";
import { _ } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { Dialog } from "../parts/dialog.js";
import { Form, TextField } from "../parts/fields.js";

/** @typedef {{ title: string, line?: string, rules: Options, players: number }} Preset */

/** @param {GameName} game @returns {Preset[]} */
function savedRules(game) {
  const stored = load(`rules:${game}`, /** @type {Preset[]} */ ([]));
  return Array.isArray(stored) ? stored.filter((one) => one?.title) : [];
}

/** Each change starts from what is stored now, since another tab may have saved. @param {GameName} game */
export function useSaved(game) {
  const [, setCount] = useState(0);
  const redraw = () => setCount((count) => count + 1);
  useEffect(() => {
    const types = ["storage", "saved-rules"]; // from another tab, and from this one
    for (const type of types) addEventListener(type, redraw);
    return () => types.forEach((type) => removeEventListener(type, redraw));
  }, []);
  /** @param {(all: Preset[]) => Preset[]} change */
  function update(change) {
    save(`rules:${game}`, change(savedRules(game)));
    dispatchEvent(new Event("saved-rules"));
  }
  return {
    all: savedRules(game),
    /** @param {string} title */
    named: (title) =>
      savedRules(game).find((one) => String(one.title).toLowerCase() === title.toLowerCase()),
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
    other ? setTaken(other) : keep();
  }
  return html`<${Dialog} title=${_("Save these rules")} onClose=${onClose}>
    <${Form} onSubmit=${submit}>
      <${TextField} label=${_("Their name")} value=${title} required pattern=".*\\S.*" autofocus
        onChange=${(/** @type {string} */ text) => (setTitle(text), setTaken(undefined))} />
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
