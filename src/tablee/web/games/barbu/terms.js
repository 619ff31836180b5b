// What a deal is played for: its contract, its aim, its trumps and its doubles.

import { html } from "../../vendor/preact.js";
import { classes, useLapse, useMedia } from "../../lib/hooks.js";
import { _, tapOrClick, withMinus } from "../../lib/language.js";
import { brief } from "../../lib/names.js";
import { Avatar } from "../../parts/avatar.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { DoublesList, doublesInShort } from "./doubles.js";
import { Named } from "./naming.js";
import { Haul } from "./seat.js";

const READING_MS = 6000;

/** About how many letters fit on two lines of the top bars. */
const useRoom = () =>
  useMedia("(min-width: 700px) and (min-height: 481px)")
    ? { cost: 160, doubles: 180 }
    : { cost: 52, doubles: 84 };

/** @typedef {{ state: State<BarbuView>, text: TableText }} Props */

/** @param {BarbuView} view */
const hasDoubling = (view) => (view.rules.doubling ?? "none") !== "none";

/**
 * The middle of the top bar. A tap on it opens the terms in full.
 * @param {Props & { count?: string, onOpen: () => void }} props
 */
export function Heading({ state: { view, players }, text, count, onOpen }) {
  const contract = view.contract ? text.contracts[view.contract] : null;
  const title = contract?.title ?? _("Choosing the contract");
  const room = useRoom();
  const cost =
    contract &&
    (contract.cost.length > room.cost
      ? tapOrClick(_("Tap for the prices"), _("Click for the prices"))
      : contract.cost);
  return html`<div class="grow heading">
    <h1>
      <button title=${_("This deal")} onClick=${onOpen}>
        <bdi class=${classes(title.length > 22 && "long")}>${title}</bdi>
        <small>${count ?? `${view.deals.length + 1}/${view.deals_in_all}`}</small>
      </button>
    </h1>
    <p>
      ${cost && withMinus(cost)}
      ${view.rules.chooser_doubles && html` <b>${brief(players[view.declarer])} ×2</b>`}
    </p>
  </div>
  <${Named} trumps=${view.trumps} opening=${view.domino?.opening ?? view.opening} />`;
}

/**
 * The aim stays until everyone has spoken or played, so it waits for this player however fast bots are.
 * After two rounds the cards need its room. Whether points are good or bad is said in the first deal.
 * @param {Props} props
 */
export function Aim({ state: { view, players }, text }) {
  const hadTime = useLapse(READING_MS, view.contract);
  const rounds = view.tricks?.taken.length ?? (view.domino?.turns.length ?? 0) / players.length;
  const allSpoke = view.step === "playing" && hasDoubling(view);
  if (!view.contract || rounds >= 2 || (hadTime && (rounds >= 1 || allSpoke))) return null;
  return html`<p class="aim"><b>${text.contracts[view.contract].aim}</b> ${!view.deals.length && html`<span>${text.goal}</span>`}</p>`;
}

/** The doubles, during the play. @param {Props & { onOpen: () => void }} props */
export function DoublesStrip({ state: { view, players }, onOpen }) {
  const room = useRoom();
  if (view.step !== "playing" || !hasDoubling(view)) return null;
  return html`<button class="doubles-strip" title=${_("This deal")} onClick=${onOpen}>
    <span>${view.doubles.length ? doublesInShort(view.doubles, players, room.doubles) : _("Nobody has doubled.")}</span>
    <${Icon} name="next" />
  </button>`;
}

/** @param {Props & { onClose: () => void }} props */
export function TermsDialog({ state, text, onClose }) {
  const { view, players } = state;
  const contract = view.contract ? text.contracts[view.contract] : null;
  return html`<${Dialog} title=${_("This deal")} onClose=${onClose}>
    <div class="row">
      <div class="grow">
        ${contract && html`<h3><bdi>${contract.title}</bdi></h3><p>${contract.aim}</p><p>${withMinus(contract.cost)}</p>`}
        <small>${text.goal}</small>
        <small>${_("Declarer: {name}", { name: players[view.declarer] })}</small>
      </div>
      <${Named} trumps=${view.trumps} opening=${view.domino?.opening ?? view.opening} />
    </div>
    ${Boolean(view.tricks?.taken.length) && html`<${Hauls} state=${state} text=${text} />`}
    ${hasDoubling(view) && html`<${DoublesList} state=${state} />`}
  <//>`;
}

/** What each has taken, in full: a crowded table has no room for it. @param {Props} props */
const Hauls = ({ state: { view, players }, text }) => html`<ul class="hauls">
  ${players.map(
    (name, seat) => html`<li class="row">
      <${Avatar} seat=${seat} players=${players} /><bdi class="grow">${name}</bdi>
      <${Haul} view=${view} text=${text} seat=${seat} />
    </li>`,
  )}
</ul>`;
