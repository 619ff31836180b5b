// Starting a score sheet: names and rules, or a file.

import { html, useState } from "../vendor/preact.js";
import { api, describeGame, go, useAnswer } from "../lib/api.js";
import { range, useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { load, remember, save } from "../lib/storage.js";
import { FileButton, Row, Stepper, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { RulesPicker, useChecked } from "../parts/rules-picker.js";
import { Loading, Shell } from "../parts/shell.js";

export function Page() {
  // The same family usually plays again, so the form starts as it was last left.
  const [form, setForm] = useState(() =>
    load("scorepad", { seats: 4, rules: {}, names: /** @type {string[]} */ ([]) }),
  );
  const [problem, setProblem] = useState("");
  const [busy, run] = useAction();
  const { value: game, error } = useAnswer(() => describeGame("barbu"), []);
  const checked = useChecked("barbu", form);
  if (!game) return html`<${Loading} error=${error} />`;

  /** @param {Partial<typeof form>} changes */
  const change = (changes) => (
    save("scorepad", { ...form, ...changes }),
    setForm({ ...form, ...changes })
  );
  /** @param {number} seat */
  const rename = (seat) => (/** @type {string} */ name) =>
    change({
      names: range(10).map((other) => (other === seat ? name : (form.names[other] ?? ""))),
    });
  const usual = (/** @type {number} */ seat) => _("Player {n}", { n: seat + 1 });
  /** @param {{ id: string, token: string, warnings: string[] }} sheet */
  function open({ id, token, warnings }) {
    remember(id, { kind: "sheet", game: "barbu", tokens: [token] });
    if (warnings.length) save(`warnings:${id}`, warnings);
    go(`/s/${id}`);
  }
  const players = range(form.seats).map((seat) => form.names[seat]?.trim() || usual(seat));
  const start = () => api("POST", "/sheets", { players, rules: form.rules }).then(open);
  /** @param {File} file */
  const importFile = (file) =>
    api(
      "POST",
      `/sheets/import?${new URLSearchParams({ rules: JSON.stringify(form.rules) })}`,
      file,
    ).then(open, (refusal) => setProblem(refusal.message));

  return html`<${Shell} title=${_("Scorepad")}>
    <h1>${_("Scorepad")}</h1>
    <section class="panel stack">
      <${Row} label=${_("Players")} line=${_("Clockwise. The last one deals first.")}>
        <${Stepper} label=${_("Players")} value=${form.seats} min=${game.players[0]} max=${game.players[1]}
          onChange=${(/** @type {number} */ seats) => change({ seats })} />
      <//>
      <div class="names">
        ${range(form.seats).map(
          (seat) => html`<${TextField} label=${usual(seat)} value=${form.names[seat] ?? ""}
            onChange=${rename(seat)} />`,
        )}
      </div>
    </section>
    <section class="panel stack">
      <h2>${_("Rules")}</h2>
      <${RulesPicker} game=${game} setup=${form} checked=${checked} onChange=${change} />
    </section>
    <button class="primary large" disabled=${busy || Boolean(checked.error)} onClick=${() => run(start)}>
      <${Icon} name="pencil" />${_("Start the sheet")}
    </button>
    <${FileButton} label=${_("Import a CSV sheet")} accept=".csv,.tsv,.txt"
      onFile=${(/** @type {File} */ file) => run(() => importFile(file))} />
    ${problem && html`<p class="notice" role="alert">${problem}</p>`}
  <//>`;
}
