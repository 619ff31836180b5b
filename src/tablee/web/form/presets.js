// Where rules start from: a preset, or rules that this device has saved.

import { html, useState } from "../vendor/preact.js";
import { fingerprint } from "../lib/fingerprint.js";
import { _ } from "../lib/language.js";
import { Row, Stepper } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Note, Notes } from "./notes.js";
import { useSaved } from "./saved.js";

/** @typedef {import("./draft.js").Editor} Editor @typedef {import("./saved.js").Preset} Preset */

const AT_FIRST = 3;

/** @param {Preset[]} presets @param {unknown} rules */
export const presetWith = (presets, rules) =>
  presets.find((one) => fingerprint(one.rules) === fingerprint(rules));

/**
 * How long these rules last, if they are a preset's: no others have been measured.
 * @param {GameText} game @param {RulesForm} form
 */
export function lengthOf(game, { draft, is_changed }) {
  const rules = fingerprint(is_changed ? draft.rules : draft.base);
  return game.presets.find((one) => fingerprint(one.rules) === rules)?.lengths[draft.seats];
}

/** @param {{ editor: Editor, line?: string }} props */
export function Players({ editor, line }) {
  const [min, max] = editor.game.players;
  if (min === max) return null;
  const seats = editor.bind({ action: "resize" }, (editor.form ?? editor.entry).draft.seats);
  return html`
    <${Row} label=${_("Players")} line=${line}>
      <${Stepper} label=${_("Players")} min=${min} max=${max} ...${seats} />
    <//>
    <${Notes} editor=${editor} place="resize" />`;
}

/** @param {{ editor: Editor, form: RulesForm, withLength: boolean }} props */
export function Presets({ editor, form, withLength }) {
  const length = withLength && lengthOf(editor.game, form);
  const { game, entry } = editor;
  const saved = useSaved(game.name);
  const [deleted, setDeleted] = useState(/** @type {{ preset: Preset, index: number }[]} */ ([]));
  const [showsAll, setShowsAll] = useState(false);
  const { seats, rules, base } = form.draft;
  const all = [...saved.all, ...game.presets];
  const exact = presetWith(all, rules);
  const chosen = exact ?? presetWith(all, base);

  /** It keeps the number of players, unless it is made for another. @param {Preset} preset */
  function pick(preset, keepChanges = !saved.all.includes(preset)) {
    const isSaved = saved.all.includes(preset);
    const suits = preset.players === game.usual_players || (!isSaved && seats > preset.players);
    editor.change({
      action: "start",
      rules: preset.rules,
      seats: suits ? seats : preset.players,
      keep_changes: keepChanges,
    });
  }
  /** @param {Preset} preset @param {number} index */
  function remove(preset, index) {
    saved.remove(preset);
    setDeleted([...deleted, { preset, index }]);
  }
  /** @param {(typeof deleted)[0]} one */
  function restore(one) {
    saved.add(one.preset, one.index);
    setDeleted(deleted.filter((other) => other !== one));
  }
  /** @param {Preset} preset */
  const chip = (preset) => html`<button type="button" aria-pressed=${preset === chosen}
    onClick=${() => pick(preset)}>
    <bdi>${preset.title}</bdi>${preset.line && html`<small>${preset.line}</small>`}
  </button>`;
  const offered = game.presets.filter(
    (one, place) => showsAll || place < AT_FIRST || one === chosen,
  );

  // Rules that no button brings back: they came from a link or a file, or were changed here.
  const last = entry.changes.at(-1);
  const hasReplaced =
    last?.action === "start" &&
    !presetWith(all, entry.draft.rules) &&
    !(last.keep_changes && presetWith(all, entry.draft.base));
  const notes = [
    ...(hasReplaced ? [_("The rules that you had are replaced.")] : []),
    ...form.notes,
  ];

  return html`<fieldset class="stack starts">
    <legend>${_("Start from the nearest")}</legend>
    <div class="chips presets">
      ${saved.all.map(
        (preset, index) => html`<span class="saved">
          ${chip(preset)}
          <${IconButton} icon="trash" label=${_("Delete {name}", { name: preset.title })}
            onClick=${() => remove(preset, index)} />
        </span>`,
      )}
      ${offered.map(chip)}
      ${
        offered.length < game.presets.length &&
        html`<button type="button" class="quiet" onClick=${() => setShowsAll(true)}>
          <${Icon} name="plus" />${_("More presets")}
        </button>`
      }
    </div>
    <small>
      ${
        chosen && !exact && form.is_changed
          ? html`<b>${_("With your changes.")}</b> ${length}${" "}
            <button type="button" class="link" onClick=${() => pick(chosen, false)}>
              ${_("Drop my changes")}
            </button>`
          : html`${!chosen && _("Your house rules.")} ${length}`
      }
    </small>
    ${
      entry.place === "start" && editor.isCurrent
        ? notes.length > 0 && html`<${Note} text=${notes.join(" ")} onUndo=${editor.undo} />`
        : html`<${Notes} editor=${editor} place="start" />`
    }
    ${deleted.map(
      (one) => html`<${Note} text=${_("“{name}” is deleted.", { name: one.preset.title })}
        onUndo=${() => restore(one)} />`,
    )}
  </fieldset>`;
}
