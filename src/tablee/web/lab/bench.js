// The lab's form: one variant or two, a number of games, and a seed.

import { html } from "../vendor/preact.js";
import { NeedsServer } from "../device/needs-server.js";
import { entryFor, entryInAddress, setupOf, useKept, useRulesForm } from "../form/draft.js";
import { Players, presetWith } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { useSaved } from "../form/saved.js";
import { site } from "../lib/address.js";
import { useAction, useLatest } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { Form, Select, TextField } from "../parts/fields.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { LETTERS } from "./report.js";
import { COUNTS, SEED_DIGITS } from "./run.js";

/** @typedef {import("../form/draft.js").Entry} Entry @typedef {import("./run.js").Run} Run */

const USUAL_COUNT = site ? 100 : 10_000;

/**
 * `isLinked` says that any rules in the address are for this game. `onChange` is called before the
 * variants change.
 * @param {{ game: GameText, run: Run | null, isLinked: boolean, onChange: () => void,
 *   onPlay: (run: Run) => void, children: unknown }} props
 */
export function Bench({ game, run, isLinked, onChange, onPlay, children }) {
  const classic = entryFor({ seats: game.usual_players, rules: {} });
  const first = () => run?.variants.map(entryFor) ?? [isLinked ? entryInAddress(game) : classic];
  const [entries, setEntries] = useKept(`entries of ${game.name}`, first);
  const [comparing, setComparing] = useKept(`comparing ${game.name}`, () => entries.length > 1);
  const [count, setCount] = useKept("count", () => run?.games ?? USUAL_COUNT);
  const [seed, setSeed] = useKept("seed", () => String(run?.seed ?? ""));
  const [busy, act] = useAction();
  const shown = entries.slice(0, comparing ? 2 : 1);
  const latest = useLatest(shown);

  async function play() {
    const variants = await Promise.all(shown.map((entry) => setupOf(game, entry)));
    if (JSON.stringify(latest.current) !== JSON.stringify(shown)) return; // changed meanwhile
    const drawn = seed ? Number(seed) : Math.floor(Math.random() * 1e6);
    onPlay({ game: game.name, games: count, seed: drawn, variants });
  }
  /** @param {Entry} old */
  const replace = (old) => (/** @type {Entry} */ changed) => {
    onChange();
    setEntries(entries.map((one) => (one === old ? changed : one)));
  };
  async function toggleComparing() {
    onChange();
    if (entries.length < 2) {
      const { seats } = await setupOf(game, entries[0]);
      const other = game.presets.slice(1).find((preset) => preset.players === game.usual_players);
      setEntries([entries[0], entryFor({ seats, rules: other?.rules ?? {} })]);
    }
    setComparing(!comparing);
  }

  const counts = [...new Set([...COUNTS, count])].sort((a, b) => a - b);
  return html`<section class="panel stack on-screen">
    ${children}
    ${shown.map(
      (entry, index) => html`<${Variant} game=${game} entry=${entry} index=${index}
        onChange=${replace(entry)} />`,
    )}
    <button class="quiet" onClick=${() => act(toggleComparing)}>
      <${Icon} name=${comparing ? "minus" : "plus"} />
      ${comparing ? _("Stop comparing") : _("Compare with other rules")}
    </button>
    <${Form} onSubmit=${() => act(play)}>
      <div class="sample">
        <${Select} label=${_("Number of games")} choices=${counts.map((games) => number(games))}
          value=${counts.indexOf(count)}
          onChange=${(/** @type {number} */ index) => setCount(counts[index])} />
        <${TextField} label=${_("Seed")} value=${seed} onChange=${setSeed} inputmode="numeric"
          pattern="[0-9]*" maxlength=${SEED_DIGITS} placeholder=${_("at random")}
          title=${_("A whole number")} />
        <small>${_("The same seed gives the same games. With none, each run is a new sample.")}</small>
      </div>
      ${
        site &&
        html`<details>
          <summary>${_("A million games")}</summary>
          <${NeedsServer} reason=${_("On this device, a thousand games can take half a minute. For a million, Tablée needs a server.")} />
        </details>`
      }
      <button class="primary large" disabled=${busy}>
        <${Icon} name="play" />${_("Play them all")}
      </button>
    <//>
  </section>`;
}

/** @param {{ game: GameText, entry: Entry, index: number, onChange: (entry: Entry) => void }} props */
function Variant({ game, entry, index, onChange }) {
  const editor = useRulesForm(game, entry, onChange);
  const { form, error } = editor;
  const preset = presetWith(
    [...useSaved(game.name).all, ...game.presets],
    (form ?? entry).draft.rules,
  );
  const problem = error?.message ?? (!entry.place && form?.notes[0]);
  return html`<details class="variant">
    <summary>
      <${Avatar} seat=${index} players=${LETTERS} />
      <b>${preset?.title ?? _("House rules")}</b>
      <small>${problem || _("Choose other rules")}</small>
    </summary>
    <div class="stack">
      <${Players} editor=${editor} />
      <${RulesPicker} editor=${editor} id=${LETTERS[index]} />
    </div>
  </details>`;
}
