// The pile of a Bataille égyptienne, and the claim on it.

import { html, useRef } from "../../vendor/preact.js";
import { classes, range } from "../../lib/hooks.js";
import { _, ngettext } from "../../lib/language.js";
import { brief, useBriefNames } from "../../lib/names.js";
import { Card, cardName } from "../../parts/card.js";
import { Icon } from "../../parts/icon.js";
import { Moment } from "../../parts/moment.js";
import { Cartoon, eventOf, onPress } from "../piles.js";
import { Bar } from "./seats.js";

const SHOWN = 4; // cards of the pile

/**
 * The central pile. A player who is alone at this device taps it to slap.
 * @param {{ state: State<EgyptienneView>, mine: number[], tip: string | false,
 *   hands: ReturnType<typeof import("./slapping.js").useSlapping> }} props
 */
export function Pile({ state, mine, tip, hands }) {
  const { view } = state;
  const shared = mine.length > 1;
  const top = view.pile.slice(-SHOWN);
  const lastSeen = useRef(top);
  if (top.length) lastSeen.current = top;
  const taken = !top.length && eventOf(state, "pile_taken");
  const returned = !top.length && eventOf(state, "mummy_returned");
  const showsFirst = view.rules.slaps.includes("top-bottom"); // since it gets covered
  const first = showsFirst && view.pile[0];
  const room = classes("heap-room", showsFirst && "shows-first");

  const content = html`
    ${!top.length && !taken && tip && html`<span class="tip"><${Icon} name="hand" />${tip}</span>`}
    ${
      view.burnt > 0 &&
      html`<b class="burnt" role="img" aria-label=${ngettext("{n} burnt card", "{n} burnt cards", view.burnt)}>
        <${Icon} name="flame" />${view.burnt}
      </b>`
    }
    ${first && html`<span class="first-card"><${Card} card=${first} silent bold twoWay=${shared} /><small>${_("First")}</small></span>`}
    <${Heap} cards=${top} under=${view.pile.length - top.length} round=${view.rounds} twoWay=${shared} />
    ${
      taken &&
      html`<span key=${view.rounds}
        class=${classes("swept", mine.includes(taken.seat) && !shared ? "to-near" : "to-far")}>
        <${Heap} cards=${lastSeen.current} under=${0} round=${-1} twoWay=${shared} />
      </span>`
    }
    ${
      returned &&
      html`<${Moment} cry=${_("The mummy is back!")} line=${brief(state.players[returned.seat])}>
        <${Cartoon} art="mummy-back" />
      <//>`
    }
    ${hands.slapping.map(
      (seat) =>
        html`<span key=${seat} class="landed seat-${seat}"><${Cartoon} art="hand" /></span>`,
    )}`;
  const firstNamed = first ? ` (${_("First")}: ${cardName(first)})` : "";
  const named = top.map(cardName).join(", ") + firstNamed;
  if (mine.length !== 1 || !view.rules.slaps.length)
    return html`<div class=${room} role="img" aria-label=${named || _("The pile is empty")}>${content}</div>`;
  return html`<button class=${room} ...${onPress((event) => hands.slap(mine[0], event))}>
    <span class="unseen">${_("Slap the pile")}: ${named}</span>
    ${content}${view.barred.includes(mine[0]) && html`<${Bar} />`}
  </button>`;
}

/** @param {{ cards: string[], under: number, round: number, twoWay: boolean }} props */
const Heap = ({ cards, under, round, twoWay }) => html`
  <span class="heap" style=${{ "--spread": Math.max(0, cards.length - 1) }}>
    ${cards.map(
      (card, place) => html`<span key=${`${round} ${under + place}`}
        style=${{ "--depth": cards.length - 1 - place, "--tilt": `${(((under + place) * 3) % 5) - 2}deg` }}>
        <${Card} card=${card} silent bold=${place < cards.length - 1} twoWay=${twoWay} />
      </span>`,
    )}
    ${under > 0 && html`<b class="count">${under + cards.length}</b>`}
  </span>`;

/**
 * Whose claim it is, and the chances left against it.
 * @param {{ state: State<EgyptienneView> }} props
 */
export function Claim({ state }) {
  const { claimant, chances, to_act: challenger } = state.view;
  const names = useBriefNames(state.players);
  if (claimant === null || challenger === null) return html`<p class="claim"></p>`;
  const facts = { name: names[challenger] };
  const words = chances
    ? ngettext(
        "{name} has {n} try to turn a figure",
        "{name} has {n} tries to turn a figure",
        chances,
        facts,
      )
    : _("{name} takes the pile", { name: names[claimant] });
  return html`<p class="claim">
    <span>
      <span>${words}</span>
      ${range(chances).map(() => html`<i class="chance"></i>`)}
    </span>
  </p>`;
}
