// The coach, at the table.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { api } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { _, number } from "../../lib/language.js";
import { IconButton } from "../../parts/icon.js";

/** @typedef {{ version: number, move: Move, name: string, reason: string, estimates: Estimate[] }} Hint */

/** @param {State} state @param {number} deal */
export const reviewLink = (state, deal) =>
  `/review?table=${state.id}&deal=${deal}&seat=${state.seat ?? 0}`;

/**
 * A hint lasts for the position that it was asked in.
 * @param {State} state @param {import("../../table/client.js").TableClient} table
 */
export function useHint(state, table) {
  const [hint, setHint] = useState(/** @type {Hint | null} */ (null));
  const [asking, run] = useAction();
  const ask = async () =>
    setHint(await api("POST", `/tables/${state.id}/hint`, undefined, table.tokenOf(state.seat)));
  useEffect(() => setHint(null), [state.id]); // a move was taken back, so versions come round again
  const holds = hint && hint.version === state.version && state.legal.length > 0;
  return { hint: holds ? hint : null, asking, ask: () => run(ask), dismiss: () => setHint(null) };
}

/** @param {Move} one @param {Move} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Hint | null} hint @param {Move} move */
export const isAdvised = (hint, move) => Boolean(hint && isSame(hint.move, move));

/** The score to expect after a move, if the hint has one. @param {Hint | null} hint @param {Move} move */
export function noteOn(hint, move) {
  const estimate = hint?.estimates.find((one) => isSame(one.move, move));
  if (!estimate) return "";
  const { points } = estimate;
  return number(Math.abs(points) < 100 ? points : Math.round(points));
}

/** @param {{ hint: Hint, text: TableText, onClose: () => void }} props */
export function Advice({ hint, text, onClose }) {
  const passing = hint.estimates.find((one) => one.move.type === "pass");
  return html`<div class="advice" role="status">
    <p tabindex="0">
      <b>${_("Best: {move}.", { move: hint.name })}</b> ${hint.reason}
      ${
        hint.estimates.length > 1 &&
        html`<small>
          ${
            text.loss > 0
              ? _("Each figure is the score to expect for this deal: lower is better.")
              : _("Each figure is the score to expect for this deal: higher is better.")
          }
          ${passing && ` ${_("Passing: {points}.", { points: number(passing.points) })}`}
        </small>`
      }
    </p>
    <${IconButton} icon="close" label=${_("Close")} onClick=${onClose} />
  </div>`;
}
