// What the declarer decides with his hand in sight: the contract, then the trumps or domino's rank.

import { html, useState } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _, withMinus } from "../../lib/language.js";
import { Fan, Suit, rankIndex, rankName, rankOf, suitName } from "../../parts/card.js";
import { isAdvised, isBest, noteOn } from "./hint.js";

/**
 * @typedef {{ legal: Move[], text: TableText, hint: HintText | null,
 *   onChoose: (move: Move) => void }} PickerProps
 */

/** @param {PickerProps} props */
export const ContractPicker = ({ legal, text, hint, onChoose }) => html`
  <div class="picker" role="group" aria-label=${_("Choose the contract")}>
    ${legal.map((move) => {
      const { emblem, title, cost } = text.contracts[move.contract ?? ""];
      const note = noteOn(hint, move);
      const isWordy = title.length > 24 || cost.length > 70;
      return html`<button data-contract=${move.contract}
        class=${classes(isAdvised(hint, move) && "gold advised", isBest(hint, move) && "best", isWordy && "wordy")}
        onClick=${() => onChoose(move)}>
        <${Fan} cards=${emblem} />
        <span><b><bdi>${title}</bdi></b><small>${note ? `≈ ${note}` : withMinus(cost)}</small></span>
      </button>`;
    })}
  </div>`;

/**
 * A tap picks, and a button confirms: a second tap on the contract must not name anything.
 * @param {PickerProps} props
 */
export function Naming({ legal, hint, onChoose }) {
  const [picked, setPicked] = useState(/** @type {number | null} */ (null));
  const question = namingQuestion(legal);
  const move = picked === null ? null : legal[picked];
  return html`<div class="felt naming">
    <div class=${classes("nameable", legal[0].suit && "suits")} role="group" aria-label=${question}>
      ${legal.map((one, place) => {
        const note = noteOn(hint, one);
        return html`<button data-name=${one.suit ?? one.rank} aria-pressed=${place === picked}
          class=${classes(isAdvised(hint, one) && "advised", isBest(hint, one) && "best")}
          onClick=${() => setPicked(place)}>
          ${
            one.suit
              ? html`<${Suit} suit=${one.suit} /><span>${suitName(one.suit)}</span>`
              : html`<b aria-hidden="true">${rankIndex(rankIn(one))}</b>
              <span class="unseen">${rankName(rankIn(one))}</span>`
          }
          ${note && html`<small>${note}</small>`}
        </button>`;
      })}
    </div>
    <button class="gold confirm" disabled=${!move} onClick=${() => move && onChoose(move)}>
      ${move ? namedInWords(move.suit, move.rank ? rankIn(move) : null) : _("Confirm")}
    </button>
  </div>`;
}

/** @param {Move} move */
const rankIn = (move) => rankOf(move.rank ?? "");

/** @param {Move[]} legal */
export const namingQuestion = (legal) =>
  legal[0].suit ? _("Name the trumps") : _("Name the opening rank");

/** @param {string | null | undefined} trumps @param {number | null} opening */
const namedInWords = (trumps, opening) =>
  trumps
    ? _("Trumps: {suit}", { suit: suitName(trumps) })
    : _("Series open with: {rank}", { rank: rankName(opening ?? 0) });

/**
 * The trumps or domino's rank, as a badge.
 * @param {{ trumps: string | null, opening: number | null }} props
 */
export function Named({ trumps, opening }) {
  if (!trumps && !opening) return null;
  return html`<span class="named" role="img" aria-label=${namedInWords(trumps, opening)}>
    <small>${trumps ? _("trumps") : _("opens")}</small>
    ${trumps ? html`<${Suit} suit=${trumps} />` : html`<b>${rankIndex(opening ?? 0)}</b>`}
  </span>`;
}
