// The coach, at the table.

import { html, useState } from "../../vendor/preact.js";
import { api } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { _, number } from "../../lib/language.js";
import { recall } from "../../lib/storage.js";
import { IconButton } from "../../parts/icon.js";

/** @typedef {{ version: number, move: Move, name: string, reason: string, estimates: Estimate[] }} Hint */

/** @param {State} state @param {number} deal */
export const reviewLink = (state, deal) =>
  `/review?table=${state.id}&deal=${deal}&seat=${state.seat ?? 0}`;

/**
 * A hint lasts for the position that it was asked in. Its `notes` are points, by card or contract.
 * @param {State} state
 */
export function useHint(state) {
  const [hint, setHint] = useState(/** @type {Hint | null} */ (null));
  const [asking, run] = useAction();
  const ask = async () =>
    setHint(await api("POST", `/tables/${state.id}/hint`, undefined, recall(state.id).tokens[0]));
  const holds = hint && hint.version === state.version && state.legal.length > 0;
  /** @type {Record<string, string>} */
  const notes = Object.fromEntries(
    hint?.estimates.map(({ move, points }) => [
      move.card ?? move.contract ?? "pass",
      number(points),
    ]) ?? [],
  );
  return {
    hint: holds ? { ...hint, notes } : null,
    asking,
    ask: () => run(ask),
    dismiss: () => setHint(null),
  };
}

/** @param {{ hint: Hint & { notes: Record<string, string> }, onClose: () => void }} props */
export const Advice = ({ hint, onClose }) => html`
  <div class="advice" role="status">
    <p class="grow">
      <b>${_("Best: {move}.", { move: hint.name })}</b> ${hint.reason}
      ${
        hint.estimates.length > 1 &&
        html`<small>
          ${_("Each figure is the score to expect for this deal.")}
          ${hint.notes.pass && ` ${_("Passing: {points}.", { points: hint.notes.pass })}`}
        </small>`
      }
    </p>
    <${IconButton} icon="close" label=${_("Close")} onClick=${onClose} />
  </div>`;
