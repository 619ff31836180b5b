// The lab: choose rules, play many games, and compare two variants.

import { html, useState } from "../vendor/preact.js";
import { api, describeGames, download, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { Row, Segments, Stepper } from "../parts/fields.js";
import { Avatar, Icon } from "../parts/icon.js";
import { RulesPicker, useChecked } from "../parts/rules-picker.js";
import { Loading, Shell } from "../parts/shell.js";
import { Findings, LETTERS } from "./findings.js";
import { Playback } from "./playback.js";

/** @typedef {{ seats: number, rules: Options }} Setup */
/** @typedef {import("./findings.js").Found} Found */

const COUNTS = [1000, 100_000, 1_000_000];

export function Page() {
  const games = useAnswer(describeGames, []);
  const [chosen, setChosen] = useState("");
  if (!games.value) return html`<${Loading} error=${games.error} />`;
  // Games of pure chance come first: the lab has most to say about them.
  const offered = [...games.value].sort((a, b) => Number(a.has_choices) - Number(b.has_choices));
  const game = offered.find((one) => one.name === chosen) ?? offered[0];
  const choices = Object.fromEntries(offered.map((one) => [one.name, one.title]));
  return html`<${Shell} title=${_("The lab")} wide>
    <h1>${_("The lab")}</h1>
    <${Bench} key=${game.name} game=${game}>
      <${Segments} label=${_("Game")} choices=${choices} value=${game.name} onChange=${setChosen} />
    <//>
  <//>`;
}

/** @param {{ game: GameText, children: unknown }} props */
function Bench({ game, children }) {
  const [setups, setSetups] = useState([{ seats: game.usual_players, rules: {} }]);
  const [count, setCount] = useState(COUNTS[1]);
  const [found, setFound] = useState(/** @type {Found[]} */ ([]));
  const [asked, setAsked] = useState(0);
  const [watched, setWatched] = useState(/** @type {unknown} */ (null));
  const [busy, run] = useAction();

  async function simulate() {
    const seed = Math.floor(Math.random() * 1e9);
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
  /** @param {Setup} old */
  const replace = (old) => (/** @type {Setup} */ changed) =>
    setSetups(setups.map((one) => (one === old ? changed : one)));
  const other = game.presets.find(
    (preset, index) => index > 0 && preset.players === game.usual_players,
  );

  if (watched)
    return html`<${Playback} game=${game} longest=${watched} onClose=${() => setWatched(null)} />`;
  return html`<div class="columns">
    <section class="panel stack">
      ${children}
      ${setups.map(
        (setup, index) => html`<${Variant} game=${game} setup=${setup} index=${index}
          onChange=${replace(setup)} />`,
      )}
      ${
        setups.length < 2
          ? html`<button class="quiet"
            onClick=${() => setSetups([setups[0], { seats: setups[0].seats, rules: other?.rules ?? {} }])}>
            <${Icon} name="plus" />${_("Compare with other rules")}
          </button>`
          : html`<button class="quiet" onClick=${() => setSetups([setups[0]])}>
            <${Icon} name="minus" />
            ${_("Stop comparing")}
          </button>`
      }
      <${Segments} label=${_("Number of games")} value=${count}
        onChange=${(/** @type {string} */ games) => setCount(Number(games))}
        choices=${Object.fromEntries(COUNTS.map((games) => [games, number(games)]))} />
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
                <${Avatar} seat=${index} name=${LETTERS[index]} />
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

/** @param {{ game: GameText, setup: Setup, index: number, onChange: (setup: Setup) => void }} props */
function Variant({ game, setup, index, onChange }) {
  const checked = useChecked(game.name, setup);
  const preset = game.presets.find(
    ({ rules }) => JSON.stringify(rules) === JSON.stringify(setup.rules),
  );
  const [min, max] = game.players;
  return html`<details class="variant">
    <summary>
      <${Avatar} seat=${index} name=${LETTERS[index]} />
      <b>${preset?.title ?? _("House rules")}
      </b>
      <small>${checked.error?.message ?? _("Change the rules")}
      </small>
    </summary>
    <div class="stack">
      ${
        min < max &&
        html`<${Row} label=${_("Players")}>
          <${Stepper} label=${_("Players")} value=${setup.seats} min=${min} max=${max}
            onChange=${(/** @type {number} */ seats) => onChange({ ...setup, seats })} />
        <//>`
      }
      <${RulesPicker} game=${game} setup=${setup} checked=${checked} onChange=${onChange} />
    </div>
  </details>`;
}
