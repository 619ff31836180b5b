// A finished game whose table is no longer there, from the device's own copy.

import { html } from "../vendor/preact.js";
import { Elsewhere } from "../device/elsewhere.js";
import { linkTo, site } from "../lib/address.js";
import { describeGame, download, useAnswer } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";
import { finished } from "./store.js";
import { resultInWords } from "./words.js";

/** @param {string} id */
async function find(id) {
  const game = await finished.get(id);
  const record = await finished.record(id);
  return game && record && { game, record, text: await describeGame(record.game) };
}

/** `error` is shown if the device has no copy. @param {{ id: string, error: Error }} props */
export function KeptGame({ id, error }) {
  const { value, pending } = useAnswer(() => find(id), []);
  if (!value && !pending && site) return html`<${Elsewhere} />`;
  if (!value) return html`<${Loading} error=${pending ? null : error} />`;
  const { game, record, text } = value;
  return html`<${Shell} title=${text.title}>
    <h1>${text.title}</h1>
    <section class="panel stack">
      <p><b>${resultInWords(game, text.counts)}</b></p>
      <p>${_("Its table cannot be found here, but this device has kept the game.")}</p>
      ${
        text.has_choices &&
        html`<a class="button primary" href=${linkTo(`/review?table=${id}&seat=${game.seat ?? 0}`)}>
          <${Icon} name="search" />${_("Review the deals with the coach")}
        </a>`
      }
      <button onClick=${() => download(`${record.game}-${id}.json`, JSON.stringify(record))}>
        <${Icon} name="download" />${_("Download the record")}
      </button>
    </section>
  <//>`;
}
