// Picking what a contract gives a price to: tricks, a suit, a rank or one card.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Tile } from "../parts/card.js";

/** @param {{ things: ThingOffer[], onPick: (thing: string) => void }} props */
export function ThingPicker({ things, onPick }) {
  /** @param {string} title @param {ThingOffer[]} offers */
  const group = (title, offers) =>
    offers.length > 0 &&
    html`<fieldset>
      <legend>${title}</legend>
      <div class=${offers[0].kind === "card" ? "card-choices" : "chips"}>
        ${offers.map(
          ({ thing, title, kind }) => html`<button type="button" onClick=${() => onPick(thing)}>
            ${kind === "card" ? html`<${Tile} card=${thing} />` : title}
          </button>`,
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
    group(_("Each card of a rank"), of("rank").reverse()),
    group(_("One card"), cards),
  ];
}
