// What a deal is played for: its contract, its aim, its trumps and its doubles.

import { html } from "../../vendor/preact.js";
import { classes, useLapse } from "../../lib/hooks.js";
import { _, withMinus } from "../../lib/language.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { DoublesList, doublesInShort } from "./doubles.js";
import { Named } from "./naming.js";

const READING_MS = 6000;

/** @typedef {{ state: State<BarbuView>, text: TableText }} Props */

/** @param {BarbuView} view */
const hasDoubling = (view) => (view.rules.doubling ?? "none") !== "none";

/** The middle of the top bar. A tap on it opens the terms in full. @param {Props & { onOpen: () => void }} props */
export function Heading({ state: { view, players }, text, onOpen }) {
  const contract = view.contract ? text.contracts[view.contract] : null;
  const title = contract?.title ?? _("Choosing the contract");
  return html`<div class="grow heading">
    <h1>
      <button title=${_("This deal")} onClick=${onOpen}>
        <bdi class=${classes(title.length > 22 && "long")}>${title}</bdi>
        <small>${view.deals.length + 1}/${view.deals_in_all}</small>
      </button>
    </h1>
    <p>
      ${contract ? withMinus(contract.cost) : text.goal}
      ${view.rules.chooser_doubles && html` <b>${players[view.declarer]} ×2</b>`}
    </p>
  </div>
  <${Named} trumps=${view.trumps} opening=${view.domino?.opening ?? view.opening} />`;
}

/**
 * The aim stays until everyone has spoken or played, so it waits for this player however fast bots are.
 * @param {Props} props
 */
export function Aim({ state: { view, players }, text }) {
  const hadTime = useLapse(READING_MS, view.contract);
  const allPlayed = view.tricks?.taken.length || (view.domino?.turns.length ?? 0) >= players.length;
  const allSpoke = view.step === "playing" && hasDoubling(view);
  if (!view.contract || (hadTime && (allPlayed || allSpoke))) return null;
  return html`<p class="aim"><b>${text.contracts[view.contract].aim}</b> ${text.goal}</p>`;
}

/** The doubles, during the play. @param {Props & { onOpen: () => void }} props */
export function DoublesStrip({ state: { view, players }, onOpen }) {
  if (view.step !== "playing" || !hasDoubling(view)) return null;
  return html`<button class="doubles-strip" title=${_("This deal")} onClick=${onOpen}>
    <span>${view.doubles.length ? doublesInShort(view.doubles, players) : _("Nobody has doubled.")}</span>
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
    ${hasDoubling(view) && html`<${DoublesList} state=${state} />`}
  <//>`;
}
