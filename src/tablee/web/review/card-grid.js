// Every card of the pack, to pick from.

import { html } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { cardName, suitName } from "../parts/card.js";
import { Label, SUITS, holding } from "./diagram.js";

/** @param {string[]} cards @param {string} card */
export const copiesOf = (cards, card) => cards.filter((one) => one === card).length;

/**
 * A card that is `gone` is pale, and can still be tapped: the refusal says where it is.
 * @param {{ pack: string[], gone: string[], chosen?: string[], onPick: (card: string) => void }} props
 */
export const CardGrid = ({ pack, gone, chosen, onPick }) => html`<div class="card-grid">
  ${SUITS.map(
    (suit) => html`<div role="group" aria-label=${suitName(suit)}>
      ${holding([...new Set(pack)], suit).map((card) => {
        const held = copiesOf(chosen ?? [], card);
        const isGone = !held && copiesOf(gone, card) >= copiesOf(pack, card);
        return html`<button type="button" data-card=${card} class=${classes(isGone && "gone")}
          aria-label=${cardName(card) + (held > 1 ? ` ×${held}` : "")} aria-pressed=${chosen && held > 0}
          onClick=${() => onPick(card)}>
          <${Label} card=${card} />${held > 1 && html`<sup>×${held}</sup>`}
        </button>`;
      })}
    </div>`,
  )}
</div>`;
