// The deal to come, or the removed one that comes first.

import { html } from "../vendor/preact.js";
import { _, withMinus } from "../lib/language.js";
import { Card, Fan } from "../parts/card.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { OwedTo, debtorsOf } from "./doubles.js";
import { begin } from "./drafts.js";
import { hasDoubling, numberOf, titleOf, whoseDeal } from "./words.js";

/** @typedef {import("./page.js").Props} Props */
/** @typedef {import("./evening.js").Row} Row */

/** @param {Props & { turn: Turn }} props */
export function NextDeal(props) {
  const { sheet, state, evening, text, turn } = props;
  const { chooser, declarer } = turn;
  const remaining = evening.remaining(declarer);
  const offered = chooser === null ? remaining.slice(0, 1) : remaining;
  const n = evening.deals.length + 1;

  return html`<section class="panel stack next-deal">
    <h2>${_("Deal {n} of {all}", { n, all: evening.dealsInAll })}</h2>
    <${Roles} state=${state} turn=${turn} />
    <${OwedTo} evening=${evening} declarer=${declarer} />
    ${
      n === 1 &&
      text.left_out.length > 0 &&
      html`<div class="left-out">
        <b>${_("Leave out")}</b>
        ${text.left_out.map((card) => html`<${Card} card=${card} bold />`)}
      </div>`
    }
    <div class="contracts">
      ${offered.map((contract) => {
        const { title, cost, emblem } = text.contracts[contract];
        const content = html`<${Fan} cards=${emblem} />
          <span class="grow"><b><bdi>${title}</bdi></b><small>${withMinus(cost)}</small></span>`;
        return state.writable
          ? html`<button key=${contract} class=${offered.length === 1 ? "primary" : ""}
            data-contract=${contract}
            onClick=${() => begin(sheet, sheet.newDraft(declarer, { contract }))}>
            ${content}<${Icon} name="pencil" />
          </button>`
          : html`<div>${content}</div>`;
      })}
    </div>
    ${
      chooser === null &&
      remaining.length > 1 &&
      html`<small>${_("Still to play: {contracts}", { contracts: titles(remaining.slice(1), text) })}</small>`
    }
    ${state.turns[0].list_number !== state.turns[1].list_number && html`<${Lists} ...${props} />`}
    ${state.writable && html`<${OtherPoints} ...${props} />`}
  </section>`;
}

/** @param {string[]} names @param {TableText} text */
const titles = (names, text) => names.map((name) => text.contracts[name].title).join(", ");

/** @param {{ state: SheetState, turn: Turn }} props */
function Roles({ state, turn: { dealer, chooser, declarer, leader } }) {
  /** @type {[string, number | null][]} */
  const roles = [
    [_("deals"), dealer],
    chooser === null && hasDoubling(state) ? [_("declarer"), declarer] : [_("chooses"), chooser],
    [_("leads"), leader],
  ];
  return html`<ul class="roles">
    ${roles.map(
      ([role, seat]) =>
        seat !== null &&
        html`<li>
          <${Avatar} seat=${seat} players=${state.players} />
          <span><b><bdi>${state.players[seat]}</bdi></b><small>${role}</small></span>
        </li>`,
    )}
  </ul>`;
}

/** The contracts that each player has left, if each must declare them all. @param {Props} props */
function Lists({ state, evening, text }) {
  return html`<details class="lists">
    <summary><b>${_("What each has left to play")}</b></summary>
    ${state.players.map((name, seat) => {
      const left = evening.remaining(seat);
      const debtors = debtorsOf(evening, seat);
      return html`<p>
        <b><bdi>${name}</bdi></b>
        <small>${titles(left, text) || "–"}</small>
        ${debtors && left.length > 0 && html`<${OwedTo} evening=${evening} declarer=${seat} />`}
      </p>`;
    })}
  </details>`;
}

/** A line of free points, for a house rule that no contract covers. @param {Props} props */
export function OtherPoints({ sheet, state, evening }) {
  const { declarer } = evening.next ?? state.turns[0];
  const tally = { contract: "", points: state.players.map(() => 0) };
  return html`<button class="quiet on-screen" onClick=${() => begin(sheet, sheet.newDraft(declarer, tally))}>
    <${Icon} name="plus" />${_("Points under another title")}
  </button>`;
}

/**
 * Opens a gap's form, on its own contract if that is still free.
 * @param {Row} gap @param {Props} props
 */
export function refill(gap, { sheet, state, evening }) {
  const free = evening.remaining(gap.declarer);
  const contract = free.includes(gap.tally.contract) ? gap.tally.contract : free[0];
  const tally = contract ? { contract } : { contract: "", points: state.players.map(() => 0) };
  begin(sheet, { ...sheet.draftOf(gap), tally });
}

/** @param {Props & { gap: Row }} props */
export function RemovedDeal(props) {
  const { sheet, state, evening, text, gap } = props;
  return html`<section class="panel stack next-deal">
    <h2>${_("Deal {n} was removed", { n: numberOf(gap.id, evening) })}</h2>
    <p><b><bdi>${titleOf(gap.tally, text)}</bdi></b><small>${whoseDeal(gap.declarer, evening)}</small></p>
    ${
      state.writable &&
      html`<div class="buttons">
        <button class="primary" onClick=${() => refill(gap, props)}>
          <${Icon} name="pencil" />${_("Enter it again")}
        </button>
        <button onClick=${() => sheet.remove(sheet.draftOf(gap))}>${_("Go on without it")}</button>
      </div>
      <small>${_("Entered again, it keeps its place and its player. Otherwise its contract is still to play.")}</small>`
    }
  </section>`;
}
