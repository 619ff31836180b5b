import { html, useEffect } from "../vendor/preact.js";
import { entryFor, entryInAddress, setupQuery } from "../form/draft.js";
import { useAddress, useKept, useRulesForm } from "../form/draft.js";
import { Notes } from "../form/notes.js";
import { Players, lengthOf, presetWith } from "../form/presets.js";
import { useSaved } from "../form/saved.js";
import { MAX_ADDRESS, go, linkTo } from "../lib/address.js";
import { describeGame, useAnswer } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { Rulebook } from "../parts/rulebook.js";
import { Loading, Shell } from "../parts/shell.js";

/** @typedef {import("../form/saved.js").Preset} Preset */

/** @param {{ name: GameName }} props */
export function Page({ name }) {
  const { value: game, error } = useAnswer(() => describeGame(name), []);
  return game ? html`<${Rules} game=${game} />` : html`<${Loading} error=${error} />`;
}

/** @param {{ game: GameText }} props */
function Rules({ game }) {
  const [entry, setEntry] = useKept("entry", () => entryInAddress(game));
  const [linked, setLinked] = useKept("linked", () => /** @type {RulesDraft | null} */ (null));
  const editor = useRulesForm(game, entry, setEntry);
  const { form } = editor;
  /** @type {Preset[]} */
  const offered = [...useSaved(game.name).all, ...game.presets];
  useAddress(form);
  useEffect(() => {
    if (form && !linked) setLinked(form.draft);
  }, [form]);
  if (!form) return html`<${Loading} error=${editor.error} />`;

  // The rules that the page opened with stay on offer, so that a look at a preset loses nothing.
  if (linked && !presetWith(offered, linked.base))
    offered.push({ title: _("From the link"), rules: linked.base ?? {}, players: linked.seats });
  const chosen = presetWith(offered, form.draft.base);
  const path = `/new/${game.name}`;
  const address = `${path}?${setupQuery(form.draft)}`;
  /** Rules that are too long for an address go with the history. @param {Event} event */
  function play(event) {
    if (address.length <= MAX_ADDRESS || !form) return;
    event.preventDefault();
    go(path, { entry: entryFor(form.draft) });
  }

  return html`<${Shell} title=${game.title}>
    <h1>${game.title}</h1>
    <${Notes} editor=${editor} />
    <div class="chips presets" role="group" aria-label=${_("Rules")}>
      ${offered.map(
        (preset) => html`<button aria-pressed=${preset === chosen}
          onClick=${() => setEntry(entryFor({ rules: preset.rules, seats: preset.players }))}>
          <bdi>${preset.title}</bdi>
        </button>`,
      )}
    </div>
    <${Players} editor=${editor} line=${lengthOf(game, form)} />
    ${editor.error?.code === "offline" && html`<p class="offline" role="alert">${editor.error.message}</p>`}
    <article class="panel stack"><${Rulebook} text=${form.table} /></article>
    <a class="button primary" href=${linkTo(address)} onClick=${play}>${_("Play by these rules")}</a>
  <//>`;
}
