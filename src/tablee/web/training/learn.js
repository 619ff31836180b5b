// The guided game, and the list of lessons.

import { html } from "../vendor/preact.js";
import { go } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Icon, Way } from "../parts/icon.js";
import { AskName, ownName } from "../parts/own-name.js";
import { Pending } from "../parts/shell.js";
import { remembered } from "../storage/games.js";
import { sitAlone } from "../table/opening.js";
import { Frame, fetchLessons, learnt } from "./frame.js";

export function Page() {
  const { value: lessons, error } = useAnswer(fetchLessons, []);
  const done = learnt();
  return html`<${Frame} title=${_("Learn")}>
    <${AskName} />
    <${FirstGame} isDone=${done.guided} />
    <h2>${_("One lesson for each contract")}</h2>
    ${!lessons && html`<${Pending} error=${error} />`}
    <div class="lessons">
      ${lessons?.map(
        ({ name, title, motto }) => html`<${Way} path="/learn/${name}" title=${title} line=${motto}
          icon=${done[name] ? "check" : "play"} tag=${done[name] && _("Done")} />`,
      )}
    </div>
  <//>`;
}

const guidedGame = () =>
  remembered().find((one) => one.origin?.kind === "guided" && one.status === "playing");

async function playGuided() {
  const begun = guidedGame();
  if (begun) return go(`/t/${begun.id}`);
  const table = await api("POST", "/training/guided", { name: ownName() });
  sitAlone(table, { kind: "guided", key: "", sender: "", score: 0, uneven: null });
}

/** @param {{ isDone: boolean }} props */
function FirstGame({ isDone }) {
  const [busy, run] = useAction();
  return html`<section class="panel stack">
    <h2>${_("Your first game")} ${isDone && html`<span class="tag house">${_("Done")}</span>`}</h2>
    ${
      !isDone &&
      html`<p>
        ${_("Each player in turn lays one card: that is a trick. The highest card of the suit that was led takes it, and the ace is the highest.")}
      </p>
      <p>
        ${_("Each deal has a contract, which says what to avoid taking. Points are penalties, so the lowest total wins.")}
      </p>`
    }
    <small>${_("Two short deals, with a guide at every card.")}</small>
    <button class=${!isDone && "primary large"} disabled=${busy} onClick=${() => run(playGuided)}>
      <${Icon} name="play" />${guidedGame() ? _("Carry on") : _("Play with a guide")}
    </button>
  </section>`;
}
