// The lab: choose rules, play many games, and compare two variants.

import { html, useState } from "../vendor/preact.js";
import { NeedsServer } from "../device/needs-server.js";
import { entryFor, entryInAddress, setupOf, useKept, useRulesForm } from "../form/draft.js";
import { Players, presetWith } from "../form/presets.js";
import { RulesPicker } from "../form/rules-picker.js";
import { useSaved } from "../form/saved.js";
import { here, site } from "../lib/address.js";
import { api, describeGames, download, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { Segments } from "../parts/fields.js";
import { Avatar, Icon } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";
import { Findings, LETTERS } from "./findings.js";
import { Playback } from "./playback.js";

/** @typedef {import("../form/draft.js").Entry} Entry */
/** @typedef {import("./findings.js").Found} Found */

const COUNTS = site ? [100, 1000] : [1000, 100_000, 1_000_000];

export function Page() {
  const games = useAnswer(describeGames, []);
  const linked = here().searchParams.get("game");
  const [chosen, setChosen] = useKept("game", () => linked ?? "");
  if (!games.value) return html`<${Loading} error=${games.error} />`;
  // Games of pure chance come first: the lab has most to say about them.
  const offered = [...games.value].sort((a, b) => Number(a.has_choices) - Number(b.has_choices));
  const game = offered.find((one) => one.name === chosen) ?? offered[0];
  const isLinked = game.name === (linked ?? offered[0].name);
  const first = isLinked
    ? entryInAddress(game)
    : entryFor({ seats: game.usual_players, rules: {} });
  const choices = Object.fromEntries(offered.map((one) => [one.name, one.title]));
  return html`<${Shell} title=${_("The lab")} wide>
    <h1>${_("The lab")}</h1>
    <${Bench} key=${game.name} game=${game} first=${first}>
      <${Segments} label=${_("Game")} choices=${choices} value=${game.name} onChange=${setChosen} />
    <//>
  <//>`;
}

/** @param {{ game: GameText, first: Entry, children: unknown }} props */
function Bench({ game, first, children }) {
  const [entries, setEntries] = useKept(`entries of ${game.name}`, () => [first]);
  const [comparing, setComparing] = useKept(`comparing ${game.name}`, () => false);
  const shown = entries.slice(0, comparing ? 2 : 1);
  const [count, setCount] = useState(COUNTS[1]);
  const [found, setFound] = useState(/** @type {Found[]} */ ([]));
  const [asked, setAsked] = useState(0);
  const [watched, setWatched] = useState(/** @type {unknown} */ (null));
  const [busy, run] = useAction();

  async function simulate() {
    const seed = Math.floor(Math.random() * 1e9);
    const setups = await Promise.all(shown.map((entry) => setupOf(game, entry)));
    setFound(
      await Promise.all(
        setups.map((setup) =>
          api("POST", "/lab/statistics", { game: game.name, games: count, seed, ...setup }),
        ),
      ),
    );
    setAsked(count);
    setTimeout(() => document.querySelector(".findings")?.scrollIntoView({ block: "nearest" }));
  }
  /** The same games once more, for what was not kept. @param {string} path @param {Found} one */
  const again = (path, { games, seed, players, rules }) =>
    api("POST", path, { game: game.name, games, seed, seats: players, rules });
  /** @param {Found} one */
  const saveCsv = async (one) =>
    download(`${game.name}-${one.seed}.csv`, await again("/lab/csv", one));
  /** @param {Entry} old */
  const replace = (old) => (/** @type {Entry} */ changed) =>
    setEntries(entries.map((one) => (one === old ? changed : one)));
  const other = game.presets.find(
    (preset, index) => index > 0 && preset.players === game.usual_players,
  );
  async function compare() {
    if (entries.length < 2) {
      const { seats } = await setupOf(game, entries[0]);
      setEntries([entries[0], entryFor({ seats, rules: other?.rules ?? {} })]);
    }
    setComparing(true);
  }

  if (watched)
    return html`<${Playback} game=${game} longest=${watched} onClose=${() => setWatched(null)} />`;
  return html`<div class="columns">
    <section class="panel stack">
      ${children}
      ${shown.map(
        (entry, index) => html`<${Variant} game=${game} entry=${entry} index=${index}
          onChange=${replace(entry)} />`,
      )}
      ${
        !comparing
          ? html`<button class="quiet" onClick=${() => run(compare)}>
            <${Icon} name="plus" />${_("Compare with other rules")}
          </button>`
          : html`<button class="quiet" onClick=${() => setComparing(false)}>
            <${Icon} name="minus" />
            ${_("Stop comparing")}
          </button>`
      }
      <${Segments} label=${_("Number of games")} value=${count}
        onChange=${(/** @type {string} */ games) => setCount(Number(games))}
        choices=${Object.fromEntries(COUNTS.map((games) => [games, number(games)]))} />
      ${
        site &&
        html`<details>
          <summary>${_("A million games")}</summary>
          <${NeedsServer} reason=${_("On this device, a thousand games can take half a minute. For a million, Tablée needs a server.")} />
        </details>`
      }
      <button class="primary large" disabled=${busy} onClick=${() => run(simulate)}>
        <${Icon} name="play" />
        ${_("Play them all")}
      </button>
      <p role="status" class=${busy ? "waiting" : "unseen"}>
        ${busy && _("Playing… Runs take turns, and the very first is slower.")}
      </p>
    </section>
    <div class="stack findings">
      ${
        !found.length
          ? html`<p class="waiting">
            ${_("Do four aces win a Bataille? Can a game go on for ever? Choose rules, and find out.")}
          </p>`
          : html`<${Findings} game=${game} found=${found} />
          ${found.map(
            (one, index) => html`<section class="panel stack">
              <div class="row">
                <${Avatar} seat=${index} players=${[...LETTERS]} />
                <small class="grow">
                  ${_("{games} games, from seed {seed}.", { games: number(one.games), seed: one.seed })}
                  ${one.games < asked && ` ${_("The lab's time ran out there.")}`}
                </small>
              </div>
              <div class="buttons">
                ${
                  one.flips?.max &&
                  html`<button disabled=${busy}
                    onClick=${() => run(async () => setWatched(await again("/lab/longest", one)))}>
                    <${Icon} name="play" />${_("Watch the longest game")}
                  </button>`
                }
                <button disabled=${busy} onClick=${() => run(() => saveCsv(one))}>
                  <${Icon} name="download" />
                  ${one.games > COUNTS[1] ? _("CSV of the first {games}", { games: number(COUNTS[1]) }) : "CSV"}
                </button>
              </div>
            </section>`,
          )}`
      }
    </div>
  </div>`;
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
      <${Avatar} seat=${index} players=${[...LETTERS]} />
      <b>${preset?.title ?? _("House rules")}</b>
      <small>${problem || _("Choose other rules")}</small>
    </summary>
    <div class="stack">
      <${Players} editor=${editor} />
      <${RulesPicker} editor=${editor} id=${LETTERS[index]} />
    </div>
  </details>`;
}
