// The coach, at the table.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { linkTo } from "../../lib/address.js";
import { complain } from "../../lib/alerts.js";
import { api, offline } from "../../lib/api.js";
import { withFilesOf } from "../../lib/folders.js";
import { useLapse } from "../../lib/hooks.js";
import { _, number, signed, withMinus } from "../../lib/language.js";
import { IconButton } from "../../parts/icon.js";

const NOTICEABLE_MS = 800; // a hint that comes sooner is never shown as awaited
const MOST_DOUBLES_NAMED = 2;

/** @param {State} state @param {number} deal */
export const reviewLink = (state, deal) =>
  linkTo(`/review?table=${state.id}&deal=${deal}&seat=${state.seat ?? 0}`);

/**
 * A hint lasts for the position that it was asked in. Once closed, it is still `known`.
 * @param {State} state @param {import("../../table/client.js").TableClient} table
 */
export function useHint(state, table) {
  // A move that is taken back leads to another table, where versions come round again.
  const position = `${state.id} ${state.version}`;
  const [given, setGiven] = useState(/** @type {Record<string, HintText>} */ ({}));
  const [asked, setAsked] = useState("");
  const [closed, setClosed] = useState("");
  const known = (state.legal.length > 0 && given[position]) || null;
  const asking = asked === position && !known;
  const isSlow = useLapse(NOTICEABLE_MS, asking) && asking;

  async function ask() {
    setClosed("");
    if (known) return;
    setAsked(position);
    try {
      const token = table.tokenOf(state.seat);
      const hint = await api("POST", `/tables/${state.id}/hint`, undefined, token);
      setGiven((others) => ({ ...others, [`${state.id} ${hint.version}`]: hint }));
    } catch (error) {
      complain(error);
    }
    setAsked((latest) => (latest === position ? "" : latest));
  }
  const isGuided = state.origin?.kind === "guided" && state.legal.length > 0;
  useEffect(() => {
    if (isGuided) ask();
  }, [isGuided, position]);
  const hint = closed === position ? null : known;
  return { hint, known, asking, isSlow, ask, dismiss: () => setClosed(position) };
}

/** @param {Move} one @param {Move} other */
export const isSameMove = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** One move; or in the doubling, each double in order. @param {HintText | null} hint */
export const advisedMoves = (hint) => (hint ? [hint.move, ...hint.then] : []);

/** @param {HintText | null} hint @param {Move} move */
export const isAdvised = (hint, move) => advisedMoves(hint).some((one) => isSameMove(one, move));

/** @param {HintText | null} hint @param {Move} move */
const estimateOf = (hint, move) => hint?.estimates.find((one) => isSameMove(one.move, move));

/** Whether a move is the advised one, or as good. @param {HintText | null} hint @param {Move} move */
export const isBest = (hint, move) => estimateOf(hint, move)?.cost === 0;

/** A contract's figure is a difference, so it has a sign. @param {EstimateText} estimate */
export const figureOf = ({ move, figure }) => (move.contract ? signed(figure) : number(figure));

/**
 * A move's figure, if there are others to compare it with.
 * @param {HintText | null} hint @param {Move} move
 */
export function noteOn(hint, move) {
  const estimate = estimateOf(hint, move);
  return estimate && hint?.legend ? figureOf(estimate) : "";
}

/** @param {{ hint: HintText, players: string[], onClose: () => void }} props */
export function Advice({ hint, players, onClose }) {
  const [lines, setLines] = useState(/** @type {unknown} */ (null));
  async function showLines() {
    const { ExampleDialog } = await withFilesOf("review", import("../../review/example.js"));
    const close = () => setLines(null);
    setLines(
      html`<${ExampleDialog} example=${hint.example} players=${players} onClose=${close} />`,
    );
  }
  const passing = hint.estimates.find((one) => one.move.type === "pass");
  const also =
    hint.then.length > MOST_DOUBLES_NAMED ? _("Pick everyone who is framed in gold.") : hint.also;
  return html`<div class="advice" role="status">
    <p tabindex="0">
      ${hint.guide && html`<span class="guide">${hint.guide}${" "}</span>`}
      <b>${_("Best: {move}.", { move: hint.name })}</b> ${hint.reason} <em>${also}</em>
      ${
        hint.example &&
        html`${" "}${withMinus(hint.example.summary)}${" "}
        <button class="link" onClick=${() => showLines().catch(() => complain(offline()))}>
          ${_("See both lines")}
        </button>`
      }
      ${
        hint.legend &&
        html`<small>
          ${hint.legend}${passing && ` ${_("Passing: {points}.", { points: figureOf(passing) })}`}
        </small>`
      }
    </p>
    <${IconButton} icon="close" label=${_("Close")} onClick=${onClose} />
  </div>
  ${lines}`;
}
