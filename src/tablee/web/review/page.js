// The coach's page: a hand that is entered, or a record from a table or a file.

import { html } from "../vendor/preact.js";
import { recordOf } from "../history/keeping.js";
import { linkTo } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction, useLatest } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { FileButton } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";
import { END, NOWHERE, showOnBoard } from "./address.js";
import { EnteredDeal } from "./entered.js";
import { usePlace } from "./place.js";
import { RecordedDeals } from "./recorded.js";
import { Setup } from "./setup.js";

/** @param {string} table @returns {Promise<OpenedRecord>} */
async function openTable(table) {
  const record = await recordOf(table);
  return api("POST", "/records", new Blob([JSON.stringify(record)]));
}

export function Page() {
  const navigation = usePlace();
  const { table, opened: file, entered, view } = navigation.place;
  const [, run] = useAction();
  const isShown = useLatest(true);
  const fromTable = useAnswer(() => (table ? openTable(table) : null), [table]);
  if (table && !fromTable.value) return html`<${Loading} error=${fromTable.error} />`;
  const opened = table ? fromTable.value : file;

  /**
   * A game that has stopped in a deal opens there. If that is its only one, it is ready to go on.
   * @param {File} chosen
   */
  async function upload(chosen) {
    const read = await api("POST", "/records", chosen);
    if (!isShown.current) return;
    const { to_act, deals } = read;
    const [{ later_deal, hands, moves }] = deals;
    const { players, rules } = read.record;
    if (deals.length === 1 && to_act !== null)
      return showOnBoard({ players, rules, later_deal, hands, moves }, to_act);
    const spot = to_act === null ? {} : { deal: deals.length - 1, seat: to_act, move: END };
    navigation.stepTo({ ...NOWHERE, ...spot, opened: { ...read, id: secret() } });
    scrollTo(0, 0);
  }
  const opener = html`<${FileButton} label=${_("Open a record")}
    onFile=${(/** @type {File} */ chosen) => run(() => upload(chosen))} />`;
  const isSetup = !opened && (!entered || view === "edit");

  return html`<${Shell} title=${_("The coach")} wide=${!isSetup}>
    <div class="row coach-title on-screen">
      ${
        table &&
        html`<a class="button round" href=${linkTo(`/t/${table}`)} title=${_("To the table")}>
          <${Icon} name="back" />
        </a>`
      }
      <h1 class="grow">${_("The coach")}</h1>
    </div>
    ${isSetup && opener}
    ${
      opened
        ? html`<${RecordedDeals} key=${file?.id} opened=${opened} navigation=${navigation} />`
        : html`<${isSetup ? Setup : EnteredDeal} navigation=${navigation} />`
    }
    ${!table && !isSetup && html`<div class="buttons on-screen">${opener}</div>`}
  <//>`;
}
