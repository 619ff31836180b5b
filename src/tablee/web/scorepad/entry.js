// Entering what happened in a deal. The server turns it into points.

import { html, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { classes, range, sum } from "../lib/hooks.js";
import { _, ordinal, tapOrClick } from "../lib/language.js";
import { Stepper } from "../parts/fields.js";
import { Avatar } from "../parts/avatar.js";

const correctTip = () =>
  tapOrClick(_("Tap a name to correct it."), _("Click a name to correct it."));

/**
 * @param {{ tally: Tally, contract: ContractText, players: string[],
 *   onChange: (changes: Partial<Tally>) => void }} props
 */
export function Entry({ tally, contract, players, onChange }) {
  if (contract.played_as === "domino") {
    return html`<${Finish} order=${tally.order ?? []} players=${players}
      onChange=${(/** @type {number[]} */ order) => onChange({ order })} />`;
  }
  /** @param {string} key */
  const count = (key) => (/** @type {number[]} */ counts) =>
    onChange({ counts: { ...tally.counts, [key]: counts } });
  return contract.questions.map(
    ({ key, text, total, nouns }) => html`<${nouns ? Counts : Takers} key=${key} title=${text}
      total=${total} players=${players} counts=${tally.counts?.[key]} onChange=${count(key)} />`,
  );
}

/**
 * @typedef {{ title: string, total: number, players: string[], counts?: number[],
 *   onChange: (counts: number[]) => void }} Question
 */

/**
 * A stepper a player, and a keypad that goes from one to the next and stops after the last.
 * The last player has the rest, unless he is given another count: then the sum is checked.
 * @param {Question} props
 */
function Counts({ title, total, players, counts, onChange }) {
  // Over counts that are already there, the keypad waits to be told whose to change.
  const [current, setCurrent] = useState(counts ? null : 0);
  const tray = useRef(/** @type {Element | null} */ (null));
  // The keypad may lie over the lower rows. They come out from under it, and it stays put.
  useLayoutEffect(() => {
    const row = tray.current?.parentElement?.querySelector(".current");
    if (!current || !row || !tray.current) return;
    const hidden = row.getBoundingClientRect().bottom - tray.current.getBoundingClientRect().top;
    if (hidden > 0) tray.current.closest(".stack")?.scrollBy(0, hidden);
  }, [current]);
  const last = players.length - 1;
  const shown = counts ?? players.map(() => 0);
  const restOf = (/** @type {number[]} */ all) => Math.max(0, total - sum(all.slice(0, last)));
  const hasRest = !counts || counts[last] === restOf(counts);
  /** @param {number} seat @param {number} count */
  function set(seat, count) {
    const next = shown.map((old, other) => (other === seat ? count : old));
    if (hasRest && seat < last) next[last] = restOf(next);
    onChange(next);
  }
  /** @param {number} count */
  function type(count) {
    if (current === null) return;
    set(current, count);
    setCurrent(current + 1);
  }

  return html`<fieldset class="counts">
    <legend>${title} <span class="tag">${total}</span></legend>
    ${players.map(
      (name, seat) => html`<div class=${classes("row", seat === current && "current")}>
        <${Avatar} seat=${seat} players=${players} />
        <button class="grow" aria-pressed=${seat === current} onClick=${() => setCurrent(seat)}>
          <bdi>${name}</bdi>
          ${seat === last && hasRest && html`<small>${_("the rest")}</small>`}
        </button>
        <${Stepper} label=${name} value=${shown[seat]} min=${0} max=${total}
          onChange=${(/** @type {number} */ count) => set(seat, count)} />
      </div>`,
    )}
    ${
      current === null
        ? html`<small>${correctTip()}</small>`
        : html`<div class="keypad-tray" ref=${tray}>
          <${Keypad} title=${title} total=${total} name=${players[current]} onKey=${type} />
        </div>`
    }
  </fieldset>`;
}

/**
 * With no `name`, every player has had his turn, and the keys are off.
 * @param {{ title: string, total: number, name?: string, onKey: (count: number) => void }} props
 */
const Keypad = ({ title, total, name, onKey }) => html`
  <small aria-live="polite">
    ${name ? _("How many for {name}?", { name }) : correctTip()}
  </small>
  <div class="keypad" data-repeats role="group" aria-label=${title}>
    ${range(total + 1).map(
      (count) => html`<button disabled=${!name} onClick=${() => onKey(count)}>${count}</button>`,
    )}
  </div>`;

/** With two decks there are two kings: a second tap gives a player both. @param {Question} props */
function Takers({ title, total, players, counts = players.map(() => 0), onChange }) {
  /** @param {number} seat */
  const give = (seat) =>
    onChange(
      counts.map((count, other) => (sum(counts) < total ? count : 0) + Number(other === seat)),
    );
  return html`<fieldset>
    <legend>${title} ${total > 1 && html`<span class="tag">${total}</span>`}</legend>
    <div class="chips" data-repeats>
      ${players.map(
        (name, seat) =>
          html`<button aria-pressed=${counts[seat] > 0} onClick=${() => give(seat)}>
            <bdi>${name}
            </bdi>
            ${counts[seat] > 1 && ` ×${counts[seat]}`}
          </button>`,
      )}
    </div>
  </fieldset>`;
}

/**
 * Tapping a placed player takes back that place and those after it.
 * @param {{ order: number[], players: string[], onChange: (order: number[]) => void }} props
 */
function Finish({ order, players, onChange }) {
  /** @param {number} seat */
  function tap(seat) {
    if (order.includes(seat)) return onChange(order.slice(0, order.indexOf(seat)));
    const left = range(players.length).filter((other) => other !== seat && !order.includes(other));
    onChange([...order, seat, ...(left.length === 1 ? left : [])]);
  }
  return html`<fieldset>
    <legend>${_("Finishing order")}</legend>
    <div class="chips finishers">
      ${players.map(
        (
          name,
          seat,
        ) => html`<button aria-pressed=${order.includes(seat)} onClick=${() => tap(seat)}>
          <span>${order.includes(seat) && ordinal(order.indexOf(seat) + 1)}</span> <bdi>${name}</bdi>
        </button>`,
      )}
    </div>
  </fieldset>`;
}
