import { html, useState } from "../vendor/preact.js";
import { describeGame, useAnswer } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { Rulebook } from "../parts/rulebook.js";
import { setupInAddress, setupQuery, useChecked } from "../parts/rules-picker.js";
import { Loading, Shell } from "../parts/shell.js";

/** @param {{ name: GameName }} props */
export function Page({ name }) {
  const { value: game, error } = useAnswer(() => describeGame(name), []);
  return game ? html`<${Rules} game=${game} />` : html`<${Loading} error=${error} />`;
}

/** @param {{ game: GameText }} props */
function Rules({ game }) {
  const { name } = game;
  const [setup, setSetup] = useState(() => setupInAddress(game));
  const checked = useChecked(name, setup);
  if (!checked.value) return html`<${Loading} error=${checked.error} />`;
  return html`<${Shell} title=${game.title}>
    <h1>${game.title}</h1>
    <div class="chips" role="group" aria-label=${_("Rules")}>
      ${game.presets.map(
        ({
          title,
          rules,
          players,
        }) => html`<button aria-pressed=${JSON.stringify(rules) === JSON.stringify(setup.rules)}
          onClick=${() => setSetup({ rules, seats: players })}>${title}</button>`,
      )}
    </div>
    <article class="panel stack"><${Rulebook} text=${checked.value} /></article>
    <a class="button primary" href="/new/${name}?${setupQuery(setup)}">${_("Play by these rules")}</a>
  <//>`;
}
