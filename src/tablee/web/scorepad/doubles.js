// Who doubled whom in a deal, and the doubles that are still owed.

import { html } from "../vendor/preact.js";
import { callsOf, hasDoubled } from "../games/barbu/doubles.js";
import { classes } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { shortNames } from "../lib/names.js";
import { mayDouble } from "./estimate.js";

const MOST_UPRIGHT = 5; // with more players, the names above the grid are turned on their side
const NAME_PX = 48;

/**
 * A row for each player who doubles, and a column for each who is doubled.
 * @param {import("./deal-form.js").FormProps & { onChange: (changes: Partial<Tally>) => void }} props
 */
export function DoublesGrid({ state, evening, draft, onChange }) {
  const { players } = state;
  const { tally, declarer } = draft;
  const { doubles = [] } = tally;
  const isCrowded = players.length > MOST_UPRIGHT;
  const names = shortNames(players, NAME_PX, 0.75);

  /** @param {number} seat @param {number} other */
  function cell(seat, other) {
    const isTicked = hasDoubled(doubles, seat, other);
    if (!isTicked && !mayDouble(tally, declarer, state, seat, other)) return html`<td></td>`;
    const rest = doubles.filter(([by, whom]) => by !== seat || whom !== other);
    const isRedouble = isTicked
      ? callsOf(doubles, seat).redoubled.includes(other)
      : hasDoubled(doubles, other, seat);
    const pair = { name: players[seat], other: players[other] };
    const label = isRedouble
      ? _("{name} redoubled {other}", pair)
      : _("{name} doubled {other}", pair);
    return html`<td>
      <button aria-pressed=${isTicked} aria-label=${label} title=${label}
        data-stake=${isRedouble ? "XX" : "X"}
        onClick=${() => onChange({ doubles: isTicked ? rest : [...rest, [seat, other]] })}></button>
    </td>`;
  }
  /** @param {string} scope @param {number} seat */
  const heading = (
    scope,
    seat,
  ) => html`<th scope=${scope} class=${classes(seat === declarer && "declarer")}>
    <bdi title=${players[seat]}>${names[seat]}</bdi>
  </th>`;

  return html`<fieldset>
    <legend>${_("Who doubled whom?")}</legend>
    <small>${_("On each player’s line, tick those whom he doubled or redoubled.")}</small>
    <table class=${classes("doubles-grid", isCrowded && "crowded")}>
      <thead><tr><td></td>${players.map((_name, seat) => heading("col", seat))}</tr></thead>
      <tbody>
        ${players.map(
          (_name, seat) =>
            html`<tr>${heading("row", seat)}${players.map((_other, other) => cell(seat, other))}</tr>`,
        )}
      </tbody>
    </table>
    ${!evening.deals.some((row) => row.id === draft.deal) && html`<${OwedTo} evening=${evening} declarer=${declarer} doubles=${doubles} />`}
  </fieldset>`;
}

/**
 * "Bo (2), Cy (1)". `doubles` are those of a deal that is not written down yet.
 * @param {import("./evening.js").Evening} evening @param {number} declarer
 * @param {Tally["doubles"]} [doubles]
 */
export const debtorsOf = ({ owed, state }, declarer, doubles = []) =>
  owed
    .map((row, seat) => row[declarer] - Number(hasDoubled(doubles, seat, declarer)))
    .flatMap((count, seat) => (count > 0 ? `${state.players[seat]}\u00a0(${count})` : []))
    .join(", ");

/**
 * @param {{ evening: import("./evening.js").Evening, declarer: number,
 *   doubles?: Tally["doubles"] }} props
 */
export function OwedTo({ evening, declarer, doubles }) {
  if (!evening.owed.length) return null;
  const name = evening.state.players[declarer];
  const debtors = debtorsOf(evening, declarer, doubles);
  return html`<small class="owed">
    ${
      debtors
        ? _("Doubles still owed to {name}: {debtors}", { name, debtors })
        : _("No double is still owed to {name}.", { name })
    }
  </small>`;
}
