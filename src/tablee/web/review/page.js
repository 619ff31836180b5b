// The coach's page: it finds a record, at a table or in a file, and has its deals reviewed.

import { html } from "../vendor/preact.js";
import { recordOf } from "../history/keeping.js";
import { linkTo } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Fan } from "../parts/card.js";
import { FileButton } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";
import { Review } from "./deal.js";
import { usePlace } from "./place.js";

/** @param {string} table @returns {Promise<OpenedRecord>} */
async function openTable(table) {
  const record = await recordOf(table);
  return api("POST", "/records", new Blob([JSON.stringify(record)]));
}

export function Page() {
  const { place, glanceAt, goTo, openFile } = usePlace();
  const { table, file } = place;
  const [, run] = useAction();
  const fromTable = useAnswer(() => (table ? openTable(table) : null), [table]);
  if (table && !fromTable.value) return html`<${Loading} error=${fromTable.error} />`;
  const opened = table ? fromTable.value : file;
  const upload = (/** @type {File} */ chosen) =>
    run(async () => openFile(await api("POST", "/records", chosen)));
  const opener = html`<${FileButton} label=${_("Open a record")} onFile=${upload} />`;

  return html`<${Shell} title=${_("The coach")} wide=${Boolean(opened)}>
    <div class="row">
      ${
        table &&
        html`<a class="button round" href=${linkTo(`/t/${table}`)} title=${_("To the table")}>
          <${Icon} name="back" />
        </a>`
      }
      <h1 class="grow">${_("The coach")}</h1>
    </div>
    ${
      opened
        ? html`<${Review} key=${file?.id} opened=${opened} spot=${place} onGlance=${glanceAt}
          onGo=${goTo} />
        ${!table && opener}`
        : html`<section class="panel stack centred">
          <${Fan} cards=${["9H", "QS", "KH"]} />
          <p>
            ${_("Step through a Barbu deal with all hands open, see what your moves cost, and try it again.")}
          </p>
          ${opener}
          <small>${_("At a table, the score grid leads here for any finished deal.")}</small>
        </section>`
    }
  <//>`;
}
