// The deals of a record, one at a time or all summed up.

import { html } from "../vendor/preact.js";
import { api, describeTable, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Select } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/shell.js";
import { preferences } from "../storage/preferences.js";
import { sitAlone } from "../table/opening.js";
import { showOnBoard } from "./address.js";
import { Analysis } from "./analysis.js";
import { Summary } from "./summary.js";

/** @param {{ opened: OpenedRecord, navigation: import("./place.js").Navigation }} props */
export function RecordedDeals({ opened: { record, deals }, navigation }) {
  const { players, rules } = record;
  const { place, goTo, stepTo } = navigation;
  const [busy, run] = useAction();
  const { value: text, error } = useAnswer(() => describeTable("barbu", players.length, rules), []);
  if (!text) return html`<${Pending} error=${error} />`;

  /** @type {BoardPosition[]} */
  const positions = deals.map(({ later_deal, hands, moves }) => ({
    players,
    rules,
    later_deal,
    hands,
    moves,
  }));
  const titles = deals.map(({ contract }) => (contract ? text.contracts[contract].title : "…"));
  if (place.view === "summary")
    return html`<${Summary} positions=${positions} titles=${titles} text=${text} navigation=${navigation} />`;

  const deal = Math.min(place.deal, deals.length - 1);
  const { first } = deals[deal];
  /**
   * The record's own bots play again. Between people, the device's usual level does.
   * @param {number} moves @param {number} seat
   */
  async function tryAgain(moves, seat) {
    const bot = Object.keys(record.bots ?? {}).length ? undefined : preferences().bot;
    sitAlone(await api("POST", "/retries", { record, moves, seat, bot }));
  }
  function showSummary() {
    stepTo({ view: "summary", line: null });
    scrollTo(0, 0);
  }
  /** @param {number} move @param {number} seat @param {boolean} isOver */
  const actions = (move, seat, isOver) => html`
    ${
      first !== null &&
      !place.line &&
      html`<button disabled=${busy} onClick=${() => run(() => tryAgain(first + (isOver ? 0 : move), seat))}>
        <${Icon} name="again" />${isOver ? _("Try this deal again") : _("Try again from here")}
      </button>`
    }
    ${
      !place.table &&
      html`<button onClick=${() => showOnBoard(positions[deal], seat)}>
        <${Icon} name="pencil" />${_("Change or continue this deal")}
      </button>`
    }
    <button onClick=${showSummary}>
      <${Icon} name="chart" />${_("Summary of the match")}
    </button>`;
  const picker = html`<${Select} label=${_("Deal")} value=${deal}
    choices=${titles.map((title, index) => `${index + 1}. ${title}`)}
    onChange=${(/** @type {number} */ deal) => goTo({ deal, move: 0, line: null })} />`;
  return html`<${Analysis} game=${positions[deal]} navigation=${navigation} picker=${picker}
    actions=${actions} />`;
}
