// A recorded game, played back on the real table.

import { html, useEffect, useMemo, useState } from "../vendor/preact.js";
import { describeTable, download, useAnswer } from "../lib/api.js";
import { _, number } from "../lib/language.js";
import { GAMES } from "../games/index.js";
import { IconButton } from "../parts/icon.js";

const SPEEDS = [1, 3, 10, 30];
const PACE_MS = 700;

/**
 * @typedef {{ players: string[], rules: Options, record: string, flips: number, frames: { view: any,
 *   events: GameEvent[], said: string[] }[] }} Longest
 */

/** @param {GameText} game @param {Longest} longest */
function scenesOf(game, { players, rules, frames }) {
  const seats = players.map(() => ({ bot: null }));
  /** @type {any[]} */
  const states = frames.map((frame, version) => ({
    ...frame,
    view: { ...frame.view, rules },
    seat: null,
    legal: [],
    players,
    seats,
    version,
    pace_ms: PACE_MS,
  }));
  const moveMs = game.timing === "together" ? PACE_MS / players.length : PACE_MS;
  return states.flatMap((state, index) => [
    ...(index ? GAMES[game.name].scenes(states[index - 1], state) : []),
    { state, ms: moveMs },
  ]);
}

/** @param {{ game: GameText, longest: Longest, fileName: string, onClose: () => void }} props */
export function Playback({ game, longest, fileName, onClose }) {
  const scenes = useMemo(() => scenesOf(game, longest), []);
  const { value: text } = useAnswer(
    () => describeTable(game.name, longest.players.length, longest.rules),
    [],
  );
  const onlooker = useMemo(() => ({ seats: [], verdict: null }), []);
  const [at, setAt] = useState(0);
  const [speed, setSpeed] = useState(0);
  const [playing, setPlaying] = useState(true);
  useEffect(() => {
    if (!text || !playing || at === scenes.length - 1) return;
    const timer = setTimeout(() => setAt(at + 1), scenes[at].ms / SPEEDS[speed]);
    return () => clearTimeout(timer);
  }, [at, playing, speed, text]);

  const shown = longest.frames[longest.frames.length - 1].view.flips;
  const close = html`<${IconButton} icon="close" label=${_("Close")} onClick=${onClose} />`;
  return html`<div class="table">
    ${
      text
        ? html`<${GAMES[game.name].Table} scene=${scenes[at]} table=${onlooker} text=${text}
          menu=${close} />`
        : close
    }
    <div class="playback">
      ${
        shown < longest.flips &&
        html`<p>
          ${_("This playback stops after {shown} cards, out of {all}. Download the record to have the whole game.", { shown: number(shown), all: number(longest.flips) })}
        </p>`
      }
      <${IconButton} icon=${playing ? "pause" : "play"} label=${playing ? _("Pause") : _("Go on")}
        onClick=${() => setPlaying(!playing)} />
      <button class="quiet" title=${_("Speed")}
        onClick=${() => setSpeed((speed + 1) % SPEEDS.length)}>×${SPEEDS[speed]}
      </button>
      <input type="range" min="0" max=${scenes.length - 1} value=${at} aria-label=${_("Move")}
        onInput=${(/** @type {Typed} */ event) => setAt(Number(event.currentTarget.value))} />
      <span>${number(scenes[at].state.view.flips)}</span>
      <${IconButton} icon="download" label=${_("Download the record")}
        onClick=${() => download(fileName, longest.record)} />
    </div>
  </div>`;
}
