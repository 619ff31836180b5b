import { html, useState } from "../vendor/preact.js";
import { OfflineLine } from "../device/offline-line.js";
import { linkTo, site } from "../lib/address.js";
import { api, describeGames, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { forget, remembered } from "../lib/storage.js";
import { Fan } from "../parts/card.js";
import { Confirm } from "../parts/dialog.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Loading, Shell } from "../parts/shell.js";
import { openTable, ownName } from "../table/opening.js";
import { refreshLine } from "../table/seats.js";

export function Page() {
  const games = useAnswer(describeGames, []);
  if (!games.value) return html`<${Loading} error=${games.error} />`;
  const hero = html`<div class="hero">
    <div>
      <h1>${_("Everyone round the table.")}</h1>
      <p>${_("Three family card games, by your own house rules. No account: just a link.")}</p>
    </div>
    <${Fan} cards=${["JC", "QD", "QS", "KH"]} />
  </div>`;
  return html`<${Shell} title="" hero=${hero} wide>
    <${Resume} catalogue=${games.value} />
    <div class="games">${games.value.map((game) => html`<${GameCard} game=${game} />`)}</div>
    <div class="tools">
      ${[
        ["/pad", "pencil", _("Scorepad"), _("Barbu with real cards: one phone keeps the score.")],
        [
          "/review",
          "search",
          _("The coach"),
          _("Open a Barbu record, and find the costliest moves."),
        ],
        [
          "/lab",
          "chart",
          _("The lab"),
          site
            ? _("How long is a Bataille? Play a thousand, and see.")
            : _("How long is a Bataille? Play a million, and see."),
        ],
      ].map(
        ([path, icon, title, line]) => html`<a class="button way panel" href=${linkTo(path)}>
          <${Icon} name=${icon} /><span><b>${title}</b><small>${line}</small></span>
        </a>`,
      )}
    </div>
    <div class="home-footer">
      ${site && html`<${OfflineLine} />`}
      <a class="button quiet" href=${linkTo("/device")}>${_("Save or restore my games")}</a>
    </div>
  <//>`;
}

/** @param {{ game: GameText }} props */
function GameCard({ game }) {
  const [busy, run] = useAction();
  const setup = { seats: game.usual_players, rules: {} };
  return html`<section class="panel game" aria-label=${game.title}>
    <div class="emblem"><${Fan} cards=${game.emblem} /></div>
    <div>
      <h2>${game.title}</h2>
      <p>${game.line} <a href=${linkTo(`/rules/${game.name}`)}>${_("Rules")}</a></p>
    </div>
    <div class="buttons">
      <button class="primary" disabled=${busy}
        onClick=${() => run(() => openTable(game.name, setup, [ownName()]))}>
        <${Icon} name="robot" />${_("Play solo")}
      </button>
      <a class="button" href=${linkTo(`/new/${game.name}`)}><${Icon} name="people" />${_("New table")}</a>
    </div>
  </section>`;
}

/** @param {string} id */
async function remove(id) {
  if (site) await api("DELETE", `/device/games/${id}`);
  forget(id);
}

/** This device's games. @param {{ catalogue: GameText[] }} props */
function Resume({ catalogue }) {
  const [all, setAll] = useState(false);
  const [leaving, setLeaving] = useState("");
  const [, run] = useAction();
  const games = remembered();
  const shown = games.slice(0, all ? undefined : 3);
  const open = shown.filter(
    (one) => one.kind !== "sheet" && one.status !== "closed" && !one.rematch,
  );
  // The answer only draws the list again. A table that cannot be reached keeps its last line.
  const ids = open.map((one) => one.id).sort();
  useAnswer(() => Promise.allSettled(ids.map(refreshLine)), ids);
  if (!games.length) return null;
  /** @type {Record<string, string>} */
  const statuses = {
    waiting: _("Not started"),
    playing: _("In progress"),
    ended: _("Finished"),
    closed: _("Closed"),
  };
  /** @param {GameName} [name] */
  const titleOf = (name) => catalogue.find((one) => one.name === name)?.title;
  const date = new Intl.DateTimeFormat(language, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "numeric",
  });
  return html`<section class="panel resume">
    <h2>${_("Your games")}</h2>
    <ul>
      ${shown.map(
        (game) => html`<li key=${game.id}>
          <a href=${linkTo(`/${game.kind === "sheet" ? "s" : "t"}/${game.id}`)}>
            <span>
              <b>${game.kind === "sheet" ? _("Scorepad") : titleOf(game.game)}</b>
              <span class="tag ${game.status}">${statuses[game.status ?? "waiting"]}</span>
            </span>
            ${
              game.status === "playing" &&
              game.progress &&
              html`<small>${_("Deal {deal} of {of}", game.progress)}</small>`
            }
            <small>${date.format(game.at)} · ${game.players?.filter(Boolean).join(", ")}</small>
          </a>
          <${IconButton} icon="close" label=${_("Remove from this list")}
            onClick=${() => setLeaving(game.id)} />
        </li>`,
      )}
    </ul>
    ${
      !all &&
      games.length > 3 &&
      html`<button class="quiet" onClick=${() => setAll(true)}>
        ${_("Show all")}
      </button>`
    }
    ${
      leaving &&
      html`<${Confirm} title=${_("Remove from this list")} onConfirm=${() => run(() => remove(leaving))}
        onClose=${() => setLeaving("")}
        text=${site ? _("This device has the only copy of the game. It will be erased for good.") : _("The game stays on the server, but this device gives up its place in it.")} />`
    }
  </section>`;
}
