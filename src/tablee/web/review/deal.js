// A finished Barbu deal, step by step with all hands open, and what the coach makes of one seat.

import { html } from "../vendor/preact.js";
import { api, describeTable, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { ARROWS, useKeys } from "../lib/keys.js";
import { _, language } from "../lib/language.js";
import { Select } from "../parts/fields.js";
import { Icon, IconButton } from "../parts/icon.js";
import { preferences } from "../storage/preferences.js";
import { sitAlone } from "../table/opening.js";
import { Board } from "./board.js";
import { Judgement, Legend, Mistakes, Outcome } from "./verdicts.js";

/**
 * @typedef {import("./place.js").Spot} Spot
 * @typedef {{ opened: OpenedRecord, spot: Spot, onGlance: (move: number) => void,
 *   onGo: (spot: Partial<Spot>) => void }} Props
 */

/** @param {Props} props */
export function Review(props) {
  const { opened, spot, onGo } = props;
  const { record, contracts } = opened;
  const { players } = record;
  const deal = Math.min(spot.deal, contracts.length - 1);
  const seat = Math.min(spot.seat, players.length - 1);
  const described = useAnswer(() => describeTable("barbu", players.length, record.rules), []);
  const review = useAnswer(
    (unwanted) =>
      /** @type {Promise<Step[]>} */ (
        api("POST", "/reviews", { record, deal, seat }, "", language, unwanted)
      ),
    [deal, seat],
  );
  const text = described.value;
  const error = review.pending ? null : (described.error ?? review.error);
  const waiting = html`<p class="waiting" role="status">
    ${error?.message ?? _("The coach is thinking…")}
  </p>`;
  if (!text) return waiting;

  return html`
    <div class="pickers">
      <${Select} label=${_("Deal")} value=${deal}
        onChange=${(/** @type {number} */ deal) => onGo({ deal, move: 0 })}
        choices=${contracts.map((name, index) => `${index + 1}. ${text.contracts[name].title}`)} />
      <${Select} label=${_("Player")} value=${seat} choices=${players}
        onChange=${(/** @type {number} */ seat) => onGo({ seat })} />
    </div>
    ${
      review.pending || review.error
        ? waiting
        : html`<${Steps} ...${props} steps=${review.value} seat=${seat} text=${text} />`
    }`;
}

/**
 * There is a position before each move, and one more after the last.
 * @param {Props & { steps: Step[], seat: number, text: TableText }} props
 */
function Steps({ opened: { record }, spot, onGlance, onGo, steps, seat, text }) {
  const { players } = record;
  const at = Math.min(spot.move, steps.length);
  const step = steps[Math.min(at, steps.length - 1)];
  const end = at === steps.length ? step.end : null;
  const [busy, run] = useAction();
  /** @param {number} by */
  const stride = (by) => onGo({ move: Math.max(0, Math.min(steps.length, at + by)) });
  useKeys((event) => event.key in ARROWS && stride(ARROWS[event.key]));

  /** The record's own bots play again. Between people, the device's usual level does. */
  async function tryAgain() {
    const moves = (end ? steps[0] : step).index;
    const bot = Object.keys(record.bots ?? {}).length ? undefined : preferences().bot;
    sitAlone(await api("POST", "/retries", { record, moves, seat, bot }));
  }
  /** @param {number} move */
  function jumpTo(move) {
    onGo({ move });
    document.querySelector(".board")?.scrollIntoView({ block: "nearest" });
  }

  return html`<div class="columns review">
    <section class="stack">
      <${Board} step=${step} end=${end} players=${players} text=${text} />
      <div class="row steps" data-repeats>
        <${IconButton} icon="back" label=${_("Previous move")} onClick=${() => stride(-1)} />
        <input class="grow" type="range" min="0" max=${steps.length} value=${at} aria-label=${_("Move")}
          onInput=${(/** @type {Typed} */ event) => onGlance(Number(event.currentTarget.value))}
          onChange=${(/** @type {Typed} */ event) => onGo({ move: Number(event.currentTarget.value) })} />
        <${IconButton} icon="next" label=${_("Next move")} onClick=${() => stride(1)} />
      </div>
    </section>
    <div class="stack">
      <section class="panel stack">
        <div class="stack" aria-live="polite">
          ${
            end
              ? html`<${Outcome} end=${end} seat=${seat} players=${players} text=${text} />`
              : html`<${Judgement} step=${step} players=${players} />`
          }
        </div>
        <button disabled=${busy} onClick=${() => run(tryAgain)}>
          <${Icon} name="again" />
          ${end ? _("Try this deal again") : _("Try again from here")}
        </button>
      </section>
      <${Mistakes} steps=${steps} at=${at} seat=${seat} text=${text} onJump=${jumpTo} />
      <${Legend} text=${text} />
    </div>
  </div>`;
}
