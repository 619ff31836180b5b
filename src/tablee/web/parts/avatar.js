// A player's face: a portrait from the court cards or, away from a table, his initials.

import { createContext, html, useContext, useMemo } from "../vendor/preact.js";
import { classes } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { initialsOf } from "../lib/names.js";

/** A table provides each seat's face. */
export const Faces = createContext(/** @type {string[]} */ ([]));
/** @type {Record<string, string>} */
// prettier-ignore
const CARDS = {
  Judith: "QH", Rachel: "QD", Argine: "QC", Pallas: "QS",
  Lahire: "JH", Hector: "JD", Lancelot: "JC", Ogier: "JS",
  Charles: "KH", César: "KD", Alexandre: "KC", David: "KS",
};

/** @param {{ face: string }} props */
export const Portrait = ({ face }) => html`
  <svg class="portrait suit-${CARDS[face][1]}" viewBox="4 12 56 56" aria-hidden="true">
    <use href="#court-${CARDS[face]}" width="64" height="104" />
  </svg>`;

/**
 * A `tiny` avatar has only initials.
 * @param {{ seat: number, players: (string | null)[], bot?: unknown, tiny?: boolean }} props
 */
export function Avatar({ seat, players, bot, tiny }) {
  const faces = useContext(Faces);
  const face = !tiny && faces[seat];
  const initials = useMemo(() => initialsOf(players), [JSON.stringify(players)])[seat];
  return html`<span class=${classes(`avatar seat-${seat}`, bot && "bot", face && "framed")} aria-hidden="true">
    ${face ? html`<${Portrait} face=${face} />` : initials}
  </span>`;
}

/** @param {{ face: string, onPick: (face: string) => void }} props */
export const FacePicker = ({ face, onPick }) => html`<fieldset>
  <legend>${_("Face")}</legend>
  <div class="faces">
    ${Object.keys(CARDS).map(
      (
        one,
      ) => html`<button type="button" aria-pressed=${one === face} aria-label=${one} title=${one}
        onClick=${() => onPick(one)}><${Portrait} face=${one} /></button>`,
    )}
  </div>
</fieldset>`;
