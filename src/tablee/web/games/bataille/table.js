// La Bataille: tap your pack, and watch the battle.

import { html, useEffect, useRef, useState } from "../../vendor/preact.js";
import { buzz, complain, sound, useTitle } from "../../lib/alerts.js";
import { classes } from "../../lib/hooks.js";
import { useKeys } from "../../lib/keys.js";
import { _, cards } from "../../lib/language.js";
import { Card, rankIndex, rankName } from "../../parts/card.js";
import { Avatar, Icon } from "../../parts/icon.js";
import { HoldingsBar, KEYS, Stack, eventOf, onPress } from "../piles.js";

/** How much quicker the scenes pass, for each speed of automatic play. */
const SPEEDS = [1, 2.5, 8];
const HOLD_AFTER_MS = 450; // a press that lasts longer keeps flipping

/**
 * @param {State<BatailleView>} before @param {State<BatailleView>} after
 * @returns {Scene<BatailleView>[]}
 */
export function batailleScenes(before, after) {
  const [flipped, taken, aside] = ["flipped", "pile_taken", "pair_set_aside"].map((type) =>
    eventOf(after, type),
  );
  const pace = after.pace_ms;
  if (!flipped) return [];
  if (!taken && !aside)
    return eventOf(after, "battle_began") ? [{ state: idle(after), ms: pace }] : [];
  const view = {
    ...before.view,
    packs: before.view.packs.map((count, seat) => count - Number(seat === flipped.seat)),
    piles: before.view.piles.map((pile, seat) =>
      seat === flipped.onto ? [...pile, flipped.card] : pile,
    ),
  };
  const state = idle({ ...before, view, events: aside ? [aside] : [] });
  if (!taken) return [{ state, ms: pace }];
  return [
    { state, ms: pace * (view.ties ? 1.6 : 0.8), taker: taken.seat },
    { state, ms: Math.min(pace, 300), taker: taken.seat, gathering: true },
  ];
}

/** @param {State<BatailleView>} state */
const idle = (state) => ({ ...state, view: { ...state.view, to_flip: [] } });

/** @param {TableProps<BatailleView>} props */
export function BatailleTable({ scene, table, menu }) {
  const { state, taker, gathering } = scene;
  const { view, players } = state;
  const [speed, setSpeed] = useState(-1);
  const { press, release } = useFlipping(scene, table, speed >= 0);
  table.haste = SPEEDS[speed] ?? 1;
  useTitle("Bataille");
  const began = eventOf(state, "battle_began");
  useEffect(() => {
    sound(began ? "battle" : gathering ? "take" : "card");
    if (began) buzz([80, 40, 80]);
  }, [view.piles.flat().length, gathering]);

  const mine = table.seats;
  const shared = mine.length > 1;
  const near = mine[0] ?? 0;
  useKeys((event) => {
    const own = shared ? mine[KEYS.indexOf(event.key.toLowerCase())] : undefined;
    const anywhere =
      event.key === " " && !(/** @type {Element} */ (event.target).closest("button, a"));
    if (own === undefined && !anywhere) return;
    event.preventDefault();
    for (const seat of anywhere ? mine : [own ?? 0]) (press(seat), release(seat));
  });

  /** @param {number} seat */
  const isHeldUp = (seat) => !table.online && table.waiting.some((move) => move.seat === seat);
  /** @param {number} seat */
  const zone = (seat) => {
    const shuffling = state.events.some(
      (event) => event.type === "shuffled" && event.seat === seat,
    );
    const due = view.to_flip.includes(seat);
    const pack = html`<${Stack} count=${view.packs[seat]} />`;
    const letGo = () => release(seat);
    return html`<div
      class=${classes("camp", seat === near ? "near" : "far", shared && "facing", taker === seat && "taking")}>
      <div class="who">
        <${Avatar} seat=${seat} players=${players} bot=${state.seats[seat].bot} />
        <bdi>${players[seat]}</bdi>
        ${shared && html`<kbd>${KEYS[seat].toUpperCase()}</kbd>`}
      </div>
      ${
        mine.includes(seat)
          ? html`<button class=${classes("flipper", due && "due", isHeldUp(seat) && "waiting", shuffling && "shuffling")}
            ...${onPress((event) => (press(seat), event.type === "click" && letGo()))}
            onPointerUp=${letGo} onPointerLeave=${letGo} onPointerCancel=${letGo}>
            <span class="unseen">${_("Flip a card for {name}", { name: players[seat] })}</span>${pack}
          </button>`
          : html`<div class=${classes("flipper", shuffling && "shuffling")}>${pack}</div>`
      }
      <div class="won">
        ${
          view.winnings[seat] > 0 &&
          html`<span class="unseen">${_("Winnings")}
          </span>
          <${Stack} count=${view.winnings[seat]} />`
        }
      </div>
    </div>`;
  };
  /** @param {number} side */
  const pile = (side) => html`
    <div class=${classes("battle-pile", side === near ? "near" : "far", taker === side && "winning")}
      role="group" aria-label=${players[side]}>
      ${view.piles[side].map((card, height) => {
        const supplied = view.supplier === 1 - side && height === view.piles[side].length - 1;
        return html`<div key=${`${view.rounds} ${height} ${card}`} class=${classes(supplied && "supplied")}>
          <${Card} card=${card} />
        </div>`;
      })}
    </div>`;

  return html`
    <header class="hud">
      ${menu}
      <h1 class="unseen">Bataille</h1>
      <${HoldingsBar} players=${players}
        held=${view.packs.map((pack, seat) => pack + view.winnings[seat])} />
      ${
        view.rules.max_rounds > 0 &&
        html`<span class="rounds" title=${_("Rounds")}>
          ${view.rounds}/${view.rules.max_rounds}
        </span>`
      }
    </header>
    <div class=${classes("felt", "battlefield", view.ties && "at-war")}>
      ${zone(1 - near)}
      <div class=${classes("front", gathering && (taker === near ? "to-near" : "to-far"))}>
        ${pile(1 - near)}
        <div class="between"><${Stakes} state=${state} /></div>
        ${pile(near)}
      </div>
      ${zone(near)}
      ${
        began &&
        html`<p key=${view.flips} class="shout" aria-hidden="true">
          <${Icon} name="swords" />
          ${view.ties > 1 ? _("Double battle!") : _("Battle!")}
        </p>`
      }
    </div>
    ${
      mine.length > 0 &&
      html`<footer class="speeds" role="group" aria-label=${_("Automatic play")}>
        ${[_("By hand"), _("Slow"), _("Quick"), _("Lightning")].map(
          (
            title,
            index,
          ) => html`<button aria-pressed=${speed === index - 1} onClick=${() => setSpeed(index - 1)}>
            <${Icon} name=${["hand", "play", "fast", "flame"][index]} /><span>${title}</span>
          </button>`,
        )}
      </footer>`
    }`;
}

/** What this battle is about. @param {{ state: State<BatailleView> }} props */
function Stakes({ state }) {
  const { ties, hunted, face_down: down, waiting, supplier, piles } = state.view;
  if (!ties) return null;
  const note =
    supplier === null
      ? cards(piles.flat().length)
      : _("{name} supplies", { name: state.players[supplier] });
  return html`
    <p class="stakes">
      <${Icon} name="swords" />
      ${
        hunted
          ? html`<span class="hunted" role="img" aria-label=${rankName(hunted)}>${rankIndex(hunted)}
          </span>
          ${_("wins")}`
          : down
            ? _("Face down")
            : _("Highest wins")
      }
      <small>${note}</small>
    </p>
    ${
      waiting.length > 0 &&
      html`<div class="waiting-pairs" role="group" aria-label=${_("Waiting pairs")}>
        ${waiting.map(
          (pair) => html`<span key=${pair[0]}>
            ${pair.map((card) => html`<${Card} card=${card} />`)}
          </span>`,
        )}
      </div>`
    }`;
}

/**
 * Flips for whoever has tapped, or is holding a pack down, as soon as a flip is due.
 * @param {Scene<BatailleView>} scene @param {TableProps<BatailleView>["table"]} table
 * @param {boolean} automatic
 */
function useFlipping(scene, table, automatic) {
  /**
   * By seat: a tap that is not yet played, since when a finger is down, and the last version
   * flipped on.
   */
  const hands = useRef([0, 1].map(() => ({ tapped: false, downAt: Infinity, sentOn: -1 }))).current;
  const [, setTaps] = useState(0);
  const look = () => setTaps((count) => count + 1);

  useEffect(() => {
    const { view, version } = scene.state;
    if (!table.isRunning) return;
    for (const seat of table.seats) {
      const hand = hands[seat];
      const wanted = hand.tapped || automatic || performance.now() - hand.downAt >= HOLD_AFTER_MS;
      if (!wanted || !view.to_flip.includes(seat) || hand.sentOn >= version) continue;
      hand.tapped = false;
      hand.sentOn = Infinity; // until it is answered, so that one tap cannot flip twice
      table
        .play({ type: "flip", seat })
        .then(
          (answer) => (hand.sentOn = answer || table.latest?.version !== version ? version : -1),
          (error) => (complain(error), (hand.sentOn = -1)),
        )
        .then(() => hand.sentOn >= 0 && look());
    }
  });
  return {
    /** @param {number} seat */
    press(seat) {
      Object.assign(hands[seat], { tapped: true, downAt: performance.now() });
      look();
      setTimeout(look, HOLD_AFTER_MS + 10);
    },
    release: (/** @type {number} */ seat) => void (hands[seat].downAt = Infinity),
  };
}
