// An uneven deal, for either Bataille: how many cards each seat starts with.

import { html } from "../vendor/preact.js";
import { range } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Row, Stepper } from "../parts/fields.js";

/**
 * `counts` is empty for an even deal.
 * @param {{ names: string[], cards: number, counts: number[], onChange: (counts: number[]) => void }} props
 */
export function Handicap({ names, cards, counts, onChange }) {
  const seats = range(names.length);
  const even = seats.map((seat) => Math.ceil((cards - seat) / seats.length));
  const shown = counts.length ? counts : even;

  /**
   * A card comes from whoever has most, and goes to whoever has fewest.
   * @param {number} seat @param {number} count
   */
  function set(seat, count) {
    const gain = count - shown[seat];
    const [giver] = seats
      .filter((one) => one !== seat)
      .sort((a, b) => gain * (shown[b] - shown[a]));
    const next = shown.map((old, one) => (one === seat ? count : one === giver ? old - gain : old));
    onChange(String(next) === String(even) ? [] : next);
  }
  return html`<details class="handicap">
    <summary>
      <b>${_("Cards at the start")}</b>
      <small>${counts.length ? counts.join(" · ") : _("The same for all. You can deal more to the youngest.")}</small>
    </summary>
    <div class="stack">
      ${names.map(
        (name, seat) => html`<${Row} label=${name}>
          <${Stepper} label=${_("Cards of {name}", { name })} value=${shown[seat]} min=${1}
            max=${cards - seats.length + 1} onChange=${(/** @type {number} */ count) => set(seat, count)} />
        <//>`,
      )}
      ${counts.length > 0 && html`<button type="button" onClick=${() => onChange([])}>${_("Deal evenly")}</button>`}
    </div>
  </details>`;
}
