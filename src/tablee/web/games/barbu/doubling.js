// The doubling, on one screen: everyone follows it there, and the speaker ticks whom he doubles.

import { html } from "../../vendor/preact.js";
import { classes, clockwise } from "../../lib/hooks.js";
import { _, ngettext } from "../../lib/language.js";
import { Avatar } from "../../parts/avatar.js";
import { Icon } from "../../parts/icon.js";
import { Head } from "../../table/reactions.js";
import { callsInWords, callsOf, hasDoubled } from "./doubles.js";
import { advisedMoves, isAdvised, noteOn } from "./hint.js";
import { Total } from "./seat.js";
import { useSpeaking } from "./speaking.js";

const MOST_IN_ONE_COLUMN = 5;

/** @typedef {ReturnType<typeof useSpeaking>} Speaking */

/**
 * @param {{ state: State<BarbuView>, table: import("./speaking.js").TableClient,
 *   coach: ReturnType<typeof import("./hint.js").useHint> }} props
 */
export function Doubling({ state, table, coach: { hint, known } }) {
  const { players, view } = state;
  const speaking = useSpeaking(state, table, advisedMoves(known));
  const order = clockwise(view.declarer + 1, players.length);
  const now = view.to_act === null ? players.length : order.indexOf(view.to_act);
  return html`<div class=${classes("felt doubling", players.length > MOST_IN_ONE_COLUMN && "many")}>
    <div class="speakers" role="group" aria-label=${_("The doubling")} tabindex="0">
      ${order.map(
        (seat, place) => html`<${Speaker} key=${seat} state=${state} seat=${seat}
          hasSpoken=${place < now} speaking=${speaking} hint=${hint} />`,
      )}
    </div>
    <${Debt} state=${state} obliged=${speaking.obliged !== null} />
    ${speaking.offered.length > 0 && html`<${Answers} state=${state} speaking=${speaking} />`}
  </div>`;
}

/**
 * @param {{ state: State<BarbuView>, seat: number, hasSpoken: boolean, speaking: Speaking,
 *   hint: HintText | null }} props
 */
function Speaker({ state, seat, hasSpoken, speaking, hint }) {
  const { view, players } = state;
  const { picked, pick } = speaking;
  const move = state.legal.find((one) => one.other === seat);
  const isDone = state.seat !== null && hasDoubled(view.doubles, state.seat, seat);
  const owed = view.owed[seat]?.[view.declarer];
  const note = move && noteOn(hint, move);
  /** @param {Event} event */
  function toggle(event) {
    if (seat === speaking.obliged)
      event.preventDefault(); // a disabled box would look unticked
    else pick(picked.includes(seat) ? picked.filter((other) => other !== seat) : [...picked, seat]);
  }
  return html`<label data-seat=${seat}
    class=${classes(
      "speaker",
      move && "offered",
      move && isAdvised(hint, move) && "advised",
      view.to_act === seat && "acting",
      hasDoubled(view.doubles, seat, state.seat) && "against",
    )}>
    <${Head} state=${state} seat=${seat} plain />
    <span class="grow">
      ${view.deals.length > 0 && html`<${Total} view=${view} seat=${seat} />`}
      <bdi class="name">${players[seat]}</bdi>
      <span class="said">
        ${seat === view.declarer && html`<span class="tag">${_("declarer")}</span>`}
        ${note && html`<span class="tag expected">≈ ${note}</span>`}
        <${Said} state=${state} seat=${seat} hasSpoken=${hasSpoken} />
        ${owed > 0 && html`<span class="tag">${ngettext("{n} double owed", "{n} doubles owed", owed)}</span>`}
      </span>
    </span>
    ${
      move &&
      html`<input type="checkbox" checked=${picked.includes(seat)} onClick=${toggle}
        disabled=${speaking.busy} aria-disabled=${seat === speaking.obliged} />`
    }
    ${isDone && html`<${Icon} name="check" />`}
  </label>`;
}

/**
 * What a seat has said. Among many players there is only room for the initials of those doubled.
 * @param {{ state: State<BarbuView>, seat: number, hasSpoken: boolean }} props
 */
function Said({ state: { view, players }, seat, hasSpoken }) {
  const words = callsInWords(view.doubles, seat, players);
  if (!words) return hasSpoken ? _("no double") : view.to_act === seat ? "…" : null;
  const { doubled, redoubled } = callsOf(view.doubles, seat);
  /** @param {string} sign @param {number[]} seats */
  const initials = (sign, seats) =>
    seats.length > 0 &&
    html`<b>${sign}</b>${seats.map((other) => html`<${Avatar} seat=${other} players=${players} tiny />`)}`;
  return html`<span class="words">${words}</span>
  <span class="initials" aria-hidden="true">${initials("X", doubled)}${initials("XX", redoubled)}</span>`;
}

/** @param {{ state: State<BarbuView>, obliged: boolean }} props */
function Debt({ state: { view, players, seat }, obliged }) {
  const owed = seat === null ? 0 : view.owed[seat]?.[view.declarer];
  const facts = { name: players[view.declarer] };
  if (!owed) return null;
  return html`<p class=${classes("debt", obliged && "due")}>
    ${
      obliged
        ? _("You must double {name}: you owe it.", facts)
        : ngettext(
            "You still owe {name} {n} double.",
            "You still owe {name} {n} doubles.",
            owed,
            facts,
          )
    }
  </p>`;
}

/** @param {{ state: State<BarbuView>, speaking: Speaking }} props */
function Answers({ state, speaking: { offered, picked, busy, pick, confirm } }) {
  const isAll = picked.length === offered.length;
  return html`<div class="answers">
    <button disabled=${busy} aria-pressed=${isAll} onClick=${() => pick(isAll ? [] : offered)}>
      ${isAll && html`<${Icon} name="check" />`}${_("All")}
    </button>
    <button class="gold confirm" disabled=${busy} onClick=${confirm}>
      ${answerInWords(state, picked)}
    </button>
  </div>`;
}

/** @param {State<BarbuView>} state @param {number[]} picked */
function answerInWords({ view, seat }, picked) {
  if (!picked.length) return _("Pass");
  const facts = { n: picked.length };
  const onlyRedoubles = picked.every((other) => hasDoubled(view.doubles, other, seat));
  return onlyRedoubles ? _("Redouble ({n})", facts) : _("Double ({n})", facts);
}
