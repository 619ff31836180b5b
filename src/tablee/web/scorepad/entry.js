// Entering what happened in a deal. The server turns it into points.

import { html, useState } from "../vendor/preact.js";
import { classes, range } from "../lib/hooks.js";
import { _, ordinal } from "../lib/language.js";
import { Stepper } from "../parts/fields.js";
import { Avatar } from "../parts/icon.js";

const sum = (/** @type {number[]} */ counts) => counts.reduce((a, b) => a + b, 0);

/**
 * What is missing or too many, if anything is.
 * @param {Tally} tally @param {ContractText} contract @param {number} players
 */
export function whatIsWrong(tally, contract, players) {
  if (contract.played_as === "domino" && (tally.order?.length ?? 0) < players)
    return _("Tap the players in the order that they finished.");
  for (const { key, total, text, nouns } of contract.questions) {
    const gap = sum(tally.counts?.[key] ?? []) - total;
    if (!gap) continue;
    if (!nouns) return text;
    const things = `${Math.abs(gap)}\u00a0${nouns[Math.abs(gap) > 1 ? 1 : 0]}`;
    return gap > 0
      ? _("{things} too many: there are only {total}.", { things, total })
      : _("Still to enter: {things}.", { things });
  }
  return "";
}

/**
 * @param {{ tally: Tally, contract: ContractText, players: string[],
 *   onChange: (tally: Tally) => void }} props
 */
export function Entry({ tally, contract, players, onChange }) {
  if (contract.played_as === "domino") {
    return html`<${Finish} order=${tally.order ?? []} players=${players}
      onChange=${(/** @type {number[]} */ order) => onChange({ ...tally, order })} />`;
  }
  /** @param {string} key */
  const count = (key) => (/** @type {number[]} */ counts) =>
    onChange({ ...tally, counts: { ...tally.counts, [key]: counts } });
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
 * A stepper a player, and a keypad that goes from one to the next. The last player has the rest.
 * @param {Question} props
 */
function Counts({ title, total, players, counts, onChange }) {
  const [current, setCurrent] = useState(0);
  const last = players.length - 1;
  /** @param {number} seat @param {number} count */
  function set(seat, count) {
    const others = range(last).map((other) => (other === seat ? count : (counts?.[other] ?? 0)));
    onChange([...others, Math.max(0, total - sum(others))]);
  }
  return html`<fieldset class="counts">
    <legend>${title} <span class="tag">${total}</span></legend>
    ${players.map(
      (name, seat) => html`<div class=${classes("row", seat === current && "current")}>
        <${Avatar} seat=${seat} name=${name} />
        ${
          seat < last
            ? html`<button class="grow" aria-pressed=${seat === current} onClick=${() => setCurrent(seat)}>
              <bdi>${name}
              </bdi>
            </button>
            <${Stepper} label=${name} value=${counts?.[seat] ?? 0} min=${0} max=${total}
              onChange=${(/** @type {number} */ count) => set(seat, count)} />`
            : html`<bdi class="grow">${name}
            </bdi>
            <span class="rest"><small>${_("the rest")}</small><output>${counts?.[seat] ?? "–"}</output>
            </span>`
        }
      </div>`,
    )}
    <div class="keypad" role="group" aria-label=${`${title}, ${players[current]}`}>
      ${range(total + 1).map(
        (
          count,
        ) => html`<button onClick=${() => (set(current, count), setCurrent((current + 1) % last))}>
          ${count}
        </button>`,
      )}
    </div>
  </fieldset>`;
}

/** With two decks there are two kings: a second tap gives a player both. @param {Question} props */
function Takers({ title, total, players, counts = players.map(() => 0), onChange }) {
  /** @param {number} seat */
  const give = (seat) =>
    onChange(
      counts.map((count, other) => (sum(counts) < total ? count : 0) + Number(other === seat)),
    );
  return html`<fieldset>
    <legend>${title} ${total > 1 && html`<span class="tag">${total}</span>`}</legend>
    <div class="chips">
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
    <div class="chips">
      ${players.map(
        (
          name,
          seat,
        ) => html`<button aria-pressed=${order.includes(seat)} onClick=${() => tap(seat)}>
          ${order.includes(seat) && `${ordinal(order.indexOf(seat) + 1)} `}<bdi>${name}</bdi>
        </button>`,
      )}
    </div>
  </fieldset>`;
}
