import { html } from "../vendor/preact.js";
import { AddressNotice } from "../device/moving.js";
import { OfflineLine } from "../device/offline-line.js";
import { BackupReminder, HomeScreenReminder, usePersistence } from "../device/reminders.js";
import { YourGames } from "../history/list.js";
import { linkTo, site } from "../lib/address.js";
import { describeGames, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Fan } from "../parts/card.js";
import { Icon, Way } from "../parts/icon.js";
import { AskName, ownPerson } from "../parts/own-name.js";
import { Loading, Shell } from "../parts/shell.js";
import { openTable } from "../table/opening.js";
import { YourTurns, useTurns } from "./turns.js";
import { YourGroups } from "./your-groups.js";

export function Page() {
  const games = useAnswer(describeGames, []);
  const isPersistent = usePersistence(); // known before the page is drawn, so that nothing moves
  if (!games.value || isPersistent === null) return html`<${Loading} error=${games.error} />`;
  const hero = html`<div class="hero welcome">
    <div>
      <h1>${_("Everyone round the table.")}</h1>
      <p>${_("Three family card games, by your own house rules. No account: just a link.")}</p>
    </div>
    <${Fan} cards=${["JC", "QD", "QS", "KH"]} />
  </div>`;
  return html`<${Shell} title="" hero=${hero} wide>
    <${HomeScreenReminder} />
    <${Yours} catalogue=${games.value} />
    <div class="games">${games.value.map((game) => html`<${GameCard} game=${game} />`)}</div>
    <${BackupReminder} isPersistent=${isPersistent} />
    <${AddressNotice} />
    <${AskName} />
    <div class="tools">
      <${Way} path="/groups" icon="crown" title=${_("Start a group")}
        line=${_("For a family or a club: your games in one place, and who is ahead this year.")} />
      <${Way} path="/training" icon="target" title=${_("Barbu training")}
        line=${_("The deal of the day, lessons, puzzles and your progress.")} />
      <${Way} path="/pad" icon="pencil" title=${_("Scorepad")}
        line=${_("Barbu with real cards: one phone keeps the score.")} />
      <${Way} path="/board" icon="search" title=${_("The coach")}
        line=${_("Ask about any Barbu hand, or go over a game.")} />
      <${Way} path="/lab" icon="chart" title=${_("The lab")}
        line=${
          site
            ? _("How long is a Bataille? Play a thousand, and see.")
            : _("How long is a Bataille? Play a million, and see.")
        } />
    </div>
    <div class="home-footer">
      ${site && html`<${OfflineLine} />`}
      <a class="button quiet" href=${linkTo("/device")}>${_("Save or restore my games")}</a>
    </div>
  <//>`;
}

/** @param {{ catalogue: GameText[] }} props */
function Yours({ catalogue }) {
  const { turns, groups } = useTurns();
  return html`<${YourTurns} turns=${turns} />
    <${YourGroups} states=${groups} />
    <${YourGames} catalogue=${catalogue} except=${turns.map((one) => one.id)} />`;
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
        onClick=${() => run(() => openTable(game.name, setup, [ownPerson()]))}>
        <${Icon} name="robot" />${_("Play solo")}
      </button>
      <a class="button" href=${linkTo(`/new/${game.name}`)}><${Icon} name="people" />${_("New table")}</a>
    </div>
  </section>`;
}
