// Starting a score sheet: names and rules, or a file.

import { html, useState } from "../vendor/preact.js";
import { fillForm, setupOf, useRulesForm } from "../form/draft.js";
import { Players } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { go } from "../lib/address.js";
import { api, describeGame, useAnswer } from "../lib/api.js";
import { range, useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { FileButton, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";
import { remember } from "../storage/games.js";
import { load, save } from "../storage/things.js";
import { ImportDialog } from "./import.js";

/** @typedef {RulesDraft & Partial<Omit<Entry, "draft">> & { names: string[] }} Stored */
/** @typedef {import("../form/draft.js").Entry} Entry */

export function Page() {
  const { value: game, error } = useAnswer(() => describeGame("barbu"), []);
  return game ? html`<${NewSheet} game=${game} />` : html`<${Loading} error=${error} />`;
}

/** @param {{ game: GameText }} props */
function NewSheet({ game }) {
  // The same family usually plays again, so the form starts as it was last left.
  const [form, setForm] = useState(() =>
    load("scorepad", /** @type {Stored} */ ({ seats: game.usual_players, rules: {}, names: [] })),
  );
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const [busy, run] = useAction();
  /** @param {Partial<Stored>} changes */
  const change = (changes) => {
    save("scorepad", { ...form, ...changes });
    setForm({ ...form, ...changes });
  };
  const { seats, rules, base, spare_places, changes = [], place } = form;
  const entry = { draft: { seats, rules, base, spare_places }, changes, place };
  const editor = useRulesForm(game, entry, (next) =>
    change({ ...next.draft, changes: next.changes, place: next.place }),
  );
  if (!editor.form) return html`<${Loading} error=${editor.error} />`;

  /** @param {number} seat */
  const rename = (seat) => (/** @type {string} */ name) =>
    change({
      names: range(game.players[1]).map((other) =>
        other === seat ? name : (form.names[other] ?? ""),
      ),
    });
  const usual = (/** @type {number} */ seat) => _("Player {n}", { n: seat + 1 });
  /** @param {{ id: string, token: string }} sheet */
  function open({ id, token }) {
    remember(id, { kind: "sheet", game: "barbu", tokens: [token] });
    go(`/s/${id}`);
  }
  async function start() {
    const { draft } = await fillForm(game, entry);
    change({ ...draft, changes: [], place: undefined }); // the next evening starts with no note
    const { seats, rules } = draft;
    const players = range(seats).map((seat) => form.names[seat]?.trim() || usual(seat));
    open(await api("POST", "/sheets", { players, rules }));
  }
  const formRules = async () => (await setupOf(game, entry)).rules;

  return html`<${Shell} title=${_("Scorepad")}>
    <h1>${_("Scorepad")}</h1>
    <section class="panel stack">
      <${Players} editor=${editor} line=${_("Clockwise. The last one deals first.")} />
      <div class="names">
        ${range(editor.form.draft.seats).map(
          (seat) => html`<${TextField} label=${usual(seat)} value=${form.names[seat] ?? ""}
            onChange=${rename(seat)} />`,
        )}
      </div>
    </section>
    <section class="panel stack">
      <h2>${_("Rules")}</h2>
      <${RulesPicker} editor=${editor} withLength=${false} />
    </section>
    <button class="primary large" disabled=${busy} onClick=${() => run(start)}>
      <${Icon} name="pencil" />${_("Start the sheet")}
    </button>
    <${FileButton} label=${_("Import a sheet (CSV or Excel)")} onFile=${setFile} />
    ${
      file &&
      html`<${ImportDialog} file=${file} formRules=${formRules} onOpened=${open}
        onClose=${() => setFile(null)} />`
    }
  <//>`;
}
