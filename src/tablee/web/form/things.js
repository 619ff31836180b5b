// Picking what a contract gives a price to: tricks, a suit, a rank or one card.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Tile, rankIndex, rankOf } from "../parts/card.js";

/** @param {{ things: ThingOffer[], onPick: (thing: string) => void }} props */
export function ThingPicker({ things, onPick }) {
  /** @param {string} title @param {ThingOffer[]} offers @param {(offer: ThingOffer) => unknown} [face] */
  const group = (title, offers, face) =>
    offers.length > 0 &&
    html`<fieldset>
      <legend>${title}</legend>
      <div class="chips things" data-kind=${offers[0].kind}>
        ${offers.map(
          (offer) => html`<button type="button" aria-label=${offer.title}
            onClick=${() => onPick(offer.thing)}>${face ? face(offer) : offer.title}</button>`,
        )}
      </div>
    </fieldset>`;
  /** @param {string[]} kinds */
  const of = (...kinds) => things.filter(({ kind }) => kinds.includes(kind));
  const cards = [..."HSDC"].flatMap((suit) =>
    of("card")
      .filter(({ thing }) => thing[1] === suit)
      .reverse(),
  );
  return [
    group(_("Tricks"), of("tricks", "one-trick")),
    group(_("Each card of a suit"), of("suit")),
    group(_("Each card of a rank"), of("rank").reverse(), ({ thing }) => rankIndex(rankOf(thing))),
    group(_("One card"), cards, ({ thing }) => html`<${Tile} card=${thing} />`),
  ];
}
