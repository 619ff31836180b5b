// The lab: choose rules, play many games, and compare two variants.

import { html, useEffect, useMemo, useState } from "../vendor/preact.js";
import { useKept } from "../form/draft.js";
import { here, pushHistory, site } from "../lib/address.js";
import { describeGames, useAnswer } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { Segments } from "../parts/fields.js";
import { Alert, Loading, Shell } from "../parts/shell.js";
import { Bench } from "./bench.js";
import { Playback } from "./playback.js";
import { Questions } from "./questions.js";
import { Results } from "./results.js";
import { pathOf, runInAddress, stepTo } from "./run.js";

/** @typedef {import("./run.js").Run} Run @typedef {import("./results.js").Watched} Watched */

export function Page() {
  const games = useAnswer(describeGames, []);
  // Back and Forward start the lab afresh from their address. The static site does so by itself.
  const [visit, setVisit] = useState(0);
  useEffect(() => {
    const restart = () => site || setVisit((before) => before + 1);
    addEventListener("popstate", restart);
    return () => removeEventListener("popstate", restart);
  }, []);
  if (!games.value) return html`<${Loading} error=${games.error} />`;
  // Games of pure chance come first: the lab has most to say about them.
  const offered = [...games.value].sort((a, b) => Number(a.has_choices) - Number(b.has_choices));
  return html`<${Lab} key=${visit} games=${offered} />`;
}

/** @param {{ games: GameText[] }} props */
function Lab({ games }) {
  const [{ run, problem }, setShown] = useState(() => runInAddress(games));
  const linked = useMemo(() => here().searchParams.get("game") ?? games[0].name, []);
  const [chosen, setChosen] = useKept("game", () => linked);
  // A question outlasts other rules and another number of games, but not another game.
  const [question, setQuestion] = useKept("question", () => run?.question ?? "");
  const [watched, setWatched] = useState(/** @type {Watched | null} */ (null));
  const game = games.find((one) => one.name === (run?.game ?? chosen)) ?? games[0];

  /** @param {Run} chosenRun */
  function play(chosenRun) {
    const next = { ...chosenRun, question };
    if (!run || pathOf(run) !== pathOf(next)) stepTo(next.game, next);
    setShown({ run: next });
  }
  /** Results never outlive the rules that gave them. Back finds them again. */
  function leaveRun(name = game.name) {
    if (run || problem) stepTo(name, null);
    setShown({ run: null });
  }
  /** @param {GameName} name */
  function choose(name) {
    leaveRun(name);
    setChosen(name);
    setQuestion("");
  }
  /** It takes a step in the history, so that Back closes it. @param {Watched} longest */
  function watch(longest) {
    pushHistory(history.state);
    setWatched(longest);
  }

  const choices = Object.fromEntries(games.map((one) => [one.name, one.title]));
  return html`<${Shell} title=${_("The lab")} wide>
    <h1 class="on-screen">${_("The lab")}</h1>
    <${Alert} text=${problem} />
    ${
      watched
        ? html`<${Playback} game=${game} ...${watched} onClose=${() => history.back()} />`
        : html`<div class="columns lab">
          <${Bench} key=${game.name} game=${game} run=${run}
            isLinked=${game.name === linked && !problem} onChange=${leaveRun} onPlay=${play}>
            <${Segments} label=${_("Game")} choices=${choices} value=${game.name}
              onChange=${choose} />
          <//>
          ${
            run &&
            html`<div class="stack findings">
              <${Results} key=${pathOf(run)} game=${game} run=${run} onWatch=${watch} />
            </div>`
          }
          <${Questions} games=${games} />
        </div>`
    }
  <//>`;
}
