// Picking what a contract gives a price to: tricks, a suit, a rank or one card.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Tile } from "../parts/card.js";

/** @param {{ things: ThingOffer[], onPick: (thing: string) => void }} props */
export function ThingPicker({ things, onPick }) {
  /** @param {string[]} kinds */
  const of = (...kinds) => things.filter(({ kind }) => kinds.includes(kind));
  /** @param {ThingOffer} offer */
  const choice = ({ thing, title, kind }) =>
    html`<button type="button" onClick=${() => onPick(thing)}>
      ${kind === "card" ? html`<${Tile} card=${thing} />` : title}
    </button>`;
  /** @param {string} title @param {ThingOffer[]} offers */
  const group = (title, offers) =>
    offers.length > 0 &&
    html`<fieldset><legend>${title}</legend><div class="chips">${offers.map(choice)}</div></fieldset>`;
  const cards = of("card").reverse();
  return html`
    ${group(_("Tricks"), of("tricks", "one-trick"))}
    ${group(_("Each card of a suit"), of("suit"))}
    ${group(_("Each card of a rank"), of("rank").reverse())}
    <fieldset>
      <legend>${_("One card")}</legend>
      ${[..."HSDC"].map(
        (suit) => html`<div class="card-choices">
          ${cards.filter(({ thing }) => thing[1] === suit).map(choice)}
        </div>`,
      )}
    </fieldset>`;
}
