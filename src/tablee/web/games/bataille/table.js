// La Bataille: tap your pack, and watch the battle.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { buzz, useTitle } from "../../lib/alerts.js";
import { sound } from "../../lib/sound.js";
import { classes, clockwise } from "../../lib/hooks.js";
import { claim, isForControl, useKeys } from "../../lib/keys.js";
import { _ } from "../../lib/language.js";
import { Icon } from "../../parts/icon.js";
import { HoldingsBar, KEYS, eventOf, packTip, twoSides } from "../piles.js";
import { Battle } from "./battle.js";
import { Camp } from "./camp.js";
import { useFlipping } from "./flipping.js";

/** How much quicker the scenes pass, for each speed of automatic play. */
const SPEEDS = [1, 2.5, 8];

/** @param {TableProps<BatailleView>} props */
export function BatailleTable({ scene, table, menu }) {
  const { state, taker, gathering, isBattleCry } = scene;
  const { view, players } = state;
  const mine = table.seats;
  const shared = mine.length > 1;
  const [speed, setSpeed] = useState(-1);
  const flipping = useFlipping(state, table, speed >= 0);
  table.haste = SPEEDS[speed] ?? 1;
  useTitle("Bataille");
  useEffect(() => {
    sound(isBattleCry ? "battle" : gathering ? "take" : "card");
    if (isBattleCry) buzz([80, 40, 80]);
  }, [view.piles.flat().length, gathering, isBattleCry]);
  useEffect(() => {
    if (eventOf(state, "shuffled")) sound("shuffle");
  }, [state.version]);

  useKeys((event) => {
    const own = shared ? mine[KEYS.indexOf(event.key.toLowerCase())] : undefined;
    if (own === undefined && (event.key !== " " || isForControl(event))) return;
    claim(event);
    for (const seat of own === undefined ? mine : [own]) flipping.tap(seat);
  });

  const order = clockwise(mine[0] ?? 0, players.length);
  const { near, far } = twoSides(order, nearCount(players.length, shared));
  /** @param {number[]} seats */
  const camps = (seats) =>
    seats.map(
      (seat) =>
        html`<${Camp} key=${seat} scene=${scene} table=${table} seat=${seat} flipping=${flipping} />`,
    );
  const mayTap = speed < 0 && mine.length > 0 && !scene.state.move_limit;
  const tip = flipping.isNew && mayTap && packTip();
  const battle = html`<${Battle} scene=${scene} tip=${tip} />`;
  const towards = gathering && (near.includes(taker ?? 0) ? "to-near" : "to-far");

  return html`
    <header class="hud">
      ${menu}
      <h1 class="unseen">Bataille</h1>
      <${HoldingsBar} players=${players}
        held=${view.packs.map((pack, seat) => pack + view.winnings[seat])} />
      ${
        view.rules.max_rounds > 0 &&
        html`<span class="rounds" title=${_("Rounds")}>${view.rounds}/${view.rules.max_rounds}</span>`
      }
    </header>
    <div class="arena">
      <div class=${classes("battlefield", (view.ties || isBattleCry) && "at-war", isBattleCry && "clashing", towards)}>
        <div class="side far">${camps(far)}</div>
        <div class="between">
          ${shared && html`<div class="for-far" aria-hidden="true">${battle}</div>`}
          <div class="for-near">${battle}</div>
        </div>
        <div class="side near">${camps(near)}</div>
      </div>
      ${mine.length > 0 && html`<${Speeds} speed=${speed} onChange=${setSpeed} />`}
    </div>`;
}

/**
 * A player who has the device to himself keeps his side of it, while there is room.
 * @param {number} players @param {boolean} shared
 */
function nearCount(players, shared) {
  if (players > 4) return 3;
  return shared && players === 4 ? 2 : 1;
}

/** @param {{ speed: number, onChange: (speed: number) => void }} props */
const Speeds = ({ speed, onChange }) => html`
  <footer class="speeds" role="group" aria-label=${_("Automatic play")}>
    ${[_("By hand"), _("Slow"), _("Quick"), _("Lightning")].map(
      (
        title,
        index,
      ) => html`<button aria-pressed=${speed === index - 1} onClick=${() => onChange(index - 1)}>
        <${Icon} name=${["hand", "play", "fast", "flame"][index]} /><span>${title}</span>
      </button>`,
    )}
  </footer>`;
