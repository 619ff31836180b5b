// Choosing rules: a preset, one's own saved rules, or any option.

import { html, useState } from "../vendor/preact.js";
import { complain, toast } from "../lib/alerts.js";
import { api, describeTable, download, useAnswer } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { load, save } from "../lib/storage.js";
import { Dialog } from "./dialog.js";
import { FileButton, Form, TextField } from "./fields.js";
import { Icon, IconButton } from "./icon.js";
import { OptionsForm } from "./options-form.js";
import { Rulebook } from "./rulebook.js";
import { Share } from "./share.js";

/** @typedef {{ seats: number, rules: Options }} Setup */
/** @typedef {{ title: string, line?: string, rules: Options, players: number }} Preset */

/** @param {Setup} setup */
export const setupQuery = ({ seats, rules }) =>
  new URLSearchParams({ seats: String(seats), rules: JSON.stringify(rules) }).toString();

/** The setup that the address carries, as a shared link does. @param {GameText} game @returns {Setup} */
export function setupInAddress(game) {
  const query = new URLSearchParams(location.search);
  const [fewest, most] = game.players;
  const asked = Math.trunc(Number(query.get("seats"))) || game.usual_players;
  const seats = Math.min(Math.max(asked, fewest), most);
  try {
    return { seats, rules: { ...JSON.parse(query.get("rules") ?? "{}") } };
  } catch {
    toast(_("The rules in this link are damaged, so the usual ones are shown."));
    return { seats, rules: {} };
  }
}

/**
 * The server's word on a setup: its description, or why it cannot be played.
 * @param {GameName} game @param {Setup} setup
 */
export const useChecked = (game, { seats, rules }) =>
  useAnswer(() => describeTable(game, seats, rules), [game, seats, rules]);

/** @param {Options} rules */
const fingerprint = (rules) => JSON.stringify(Object.entries(rules).sort());

/**
 * @param {{ game: GameText, setup: Setup, checked: ReturnType<typeof useChecked>,
 *   onChange: (setup: Setup) => void }} props
 */
export function RulesPicker({ game, setup, checked, onChange }) {
  const [dialog, setDialog] = useState("");
  const [own, setOwn] = useState(() => load(`rules:${game.name}`, /** @type {Preset[]} */ ([])));
  const [title, setTitle] = useState("");
  const text = checked.error ? null : checked.value;
  const current = fingerprint(text && !checked.pending ? text.rules : setup.rules);
  const close = () => setDialog("");

  /** @param {Preset[]} presets */
  const keep = (presets) => (save(`rules:${game.name}`, presets), setOwn(presets));
  function saveOwn() {
    const others = own.filter((preset) => preset.title !== title.trim());
    keep([...others, { title: title.trim(), rules: text?.rules ?? {}, players: setup.seats }]);
    close();
  }
  /** @param {File} file */
  async function open(file) {
    const rules = (await api("POST", "/rules/file", file))[game.name];
    if (rules) onChange({ ...setup, rules });
    toast(
      rules
        ? _("The rules are loaded.")
        : _("This file has no rules for {game}.", { game: game.title }),
    );
  }
  /** A preset keeps the number of players, unless it is made for another. @param {Preset} preset */
  const pick = (preset) => {
    const suits =
      preset.players === game.usual_players ||
      (!own.includes(preset) && setup.seats > preset.players);
    onChange({ rules: preset.rules, seats: suits ? setup.seats : preset.players });
  };

  return html`
    <div class="presets" role="group" aria-label=${_("Rules")}>
      ${[...game.presets, ...own].map(
        (preset) => html`<div>
          <button type="button" aria-pressed=${fingerprint(preset.rules) === current}
            onClick=${() => pick(preset)}>
            <b>${preset.title}</b><small>${preset.line ?? _("Your house rules.")}</small>
          </button>
          ${
            own.includes(preset) &&
            html`<${IconButton} icon="trash" label=${_("Delete {name}", { name: preset.title })}
              onClick=${() => keep(own.filter((other) => other !== preset))} />`
          }
        </div>`,
      )}
    </div>
    <details class="options">
      <summary><b>${_("All options")}</b><small>${_("Play it the way your family does.")}</small></summary>
      <div class="stack">
        <${OptionsForm} options=${game.options} rules=${setup.rules}
          onChange=${(/** @type {Options} */ rules) => onChange({ ...setup, rules })} />
        <div class="buttons">
          <button type="button" disabled=${!text} onClick=${() => setDialog("save")}>
            <${Icon} name="check" />
            ${_("Save these rules")}
          </button>
          <button type="button" disabled=${!text} onClick=${() => setDialog("share")}>
            <${Icon} name="link" />
            ${_("Share these rules")}
          </button>
          <${FileButton} label=${_("Open a rules file")} accept=".toml,.txt"
            onFile=${(/** @type {File} */ file) => open(file).catch(complain)} />
        </div>
      </div>
    </details>
    ${checked.error && html`<p class="notice" role="alert">${checked.error.message}</p>`}
    <button type="button" class="quiet" disabled=${!text} onClick=${() => setDialog("read")}>
      <${Icon} name="book" />${_("Read these rules")}
    </button>
    ${
      dialog === "read" &&
      text &&
      html`<${Dialog} title=${game.title} onClose=${close}>
        <${Rulebook} text=${text} />
      <//>`
    }
    ${
      dialog === "save" &&
      html`<${Dialog} title=${_("Save these rules")} onClose=${close}>
        <${Form} onSubmit=${saveOwn}>
          <${TextField} label=${_("Their name")} value=${title} onChange=${setTitle} required
            pattern=".*\\S.*" autofocus />
          <button class="primary">${_("Save")}</button>
        <//>
      <//>`
    }
    ${
      dialog === "share" &&
      text &&
      html`<${Dialog} title=${_("Share these rules")} onClose=${close}>
        <${Share} path="/new/${game.name}?${setupQuery({ seats: setup.seats, rules: text.rules })}" />
        <button onClick=${() => download(`${game.name}.toml`, text.rules_file)}>
          <${Icon} name="download" />${_("Download as a rules file")}
        </button>
      <//>`
    }`;
}
