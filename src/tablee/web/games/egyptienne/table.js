// La Bataille égyptienne. Cards are drawn the moment that they arrive, since slaps are timed from then.

import { html, useEffect, useState } from "../../vendor/preact.js";
import { buzz, complain, useTitle } from "../../lib/alerts.js";
import { sound } from "../../lib/sound.js";
import { classes, clockwise } from "../../lib/hooks.js";
import { claim, isForControl, useKeys } from "../../lib/keys.js";
import { _, tapOrClick } from "../../lib/language.js";
import { useTip } from "../../lib/tips.js";
import { IconButton } from "../../parts/icon.js";
import { HoldingsBar, KEYS, eventOf, packTip, twoSides, useFirstTaps } from "../piles.js";
import { News, useNews } from "./news.js";
import { Claim, Pile } from "./pile.js";
import { Rivals, Zone } from "./seats.js";
import { useSlapping } from "./slapping.js";

/**
 * Only the last pile lingers, before the results.
 * @param {State<EgyptienneView>} before @param {State<EgyptienneView>} after
 * @returns {Scene<EgyptienneView>[]}
 */
export const egyptienneScenes = (before, after) =>
  after.status === "ended" && before.pace_ms
    ? [{ state: { ...after, status: "playing" }, ms: 1800 }]
    : [];

/** @param {TableProps<EgyptienneView>} props */
export function EgyptienneTable({ scene: { state }, table, menu }) {
  const { view, players } = state;
  const mine = table.seats;
  const shared = mine.length > 1;
  const [automatic, setAutomatic] = useState(false);
  const { due, isAsked, flip, flipTip } = useFlipping(state, table, automatic);
  const news = useNews(state);
  const hands = useSlapping(state, table);
  useTitle(due !== null && !isAsked ? `▶ ${_("Your turn")}` : "Bataille égyptienne");
  useSounds(state, mine);

  useKeys((event) => {
    const { key } = event;
    // Space slaps even when the pack has the focus.
    const isOnFelt = Boolean(/** @type {Element} */ (event.target).closest(".desert"));
    if (isForControl(event) && (key === "Enter" || (key === " " && !isOnFelt))) return;
    const slapKeys = shared ? KEYS : [" "];
    const slapper = mine[slapKeys.indexOf(key.toLowerCase())];
    if (slapper === undefined && !["ArrowUp", "Enter", " "].includes(key)) return;
    claim(event);
    if (event.repeat) return;
    if (slapper === undefined) flip(due);
    else hands.slap(slapper, event);
  });

  /** @param {number[]} seats */
  const zones = (seats) =>
    seats.map((seat) => {
      const pack = due === seat && (isAsked ? !table.online && "waiting" : "due");
      return html`<${Zone} key=${seat} state=${state} seat=${seat} mine=${mine} pack=${pack || ""}
        onFlip=${() => flip(seat)} news=${news} hands=${hands} verdict=${table.verdict} />`;
    });
  const { near, far } = mine.length
    ? twoSides(mine, Math.ceil(mine.length / 2))
    : { near: [], far: [] };
  const others = clockwise(mine[0] ?? 0, players.length).filter((seat) => !mine.includes(seat));
  const isMummy = mine.some((seat) => view.mummies.includes(seat));
  const tip = isMummy
    ? mummyTip(view.rules)
    : hands.isNew && mine.length > 0 && slapTip(view.rules.slaps, shared);
  const claimed = html`<${Claim} state=${state} />`;
  const told = html`<${News} news=${news} players=${players} verdict=${table.verdict} tip=${tip}
    afterword=${isMummy && tip} />`;

  return html`
    <header class="hud">
      ${menu}
      <h1 class="unseen">Bataille égyptienne</h1>
      <${HoldingsBar} players=${players} held=${view.packs} />
      ${
        mine.length > 0 &&
        html`<${IconButton} icon="fast" label=${_("Flip automatically")} aria-pressed=${automatic}
          onClick=${() => setAutomatic(!automatic)} />`
      }
    </header>
    ${others.length > 0 && html`<${Rivals} state=${state} seats=${others} shared=${shared} />`}
    <div class=${classes("desert", shared && "shared")}>
      ${shared && html`<div class="side far">${zones(far)}</div>`}
      <div class="middle">
        ${shared ? html`<div class="telling for-far" aria-hidden="true">${claimed}${told}</div>` : claimed}
        <${Pile} state=${state} mine=${mine} tip=${flipTip} hands=${hands} />
        ${shared ? html`<div class="telling for-near">${claimed}${told}</div>` : told}
      </div>
      ${mine.length > 0 && html`<div class="side near">${zones(near)}</div>`}
    </div>`;
}

/** @param {string[]} slaps @param {boolean} shared */
function slapTip(slaps, shared) {
  if (!slaps.length) return false;
  const when = slaps.includes("pair")
    ? _("Two cards of one rank in a row?")
    : _("A good combination?");
  const how = shared
    ? tapOrClick(_("Quick, tap your hand!"), _("Quick, press your key!"))
    : tapOrClick(_("Quick, tap the pile!"), _("Quick, click the pile!"));
  return `${when} ${how}`;
}

/**
 * The tip never depends on the pile, so it does not tell when to slap.
 * @param {EgyptienneView["rules"]} rules
 */
function mummyTip({ slaps, mummy }) {
  const when = slaps.includes("pair")
    ? _("Mummy: wait for a pair, then slap to come back.")
    : _("Mummy: wait for a good combination, then slap to come back.");
  return `${when} ${mummy === "always" ? _("A false slap puts you out.") : _("You have one try!")}`;
}

/**
 * The server holds each card for its time, so a flip may be asked for early. It is asked for again
 * if a false slap has got in first. A claimed pile is collected with no tap.
 * @param {State<EgyptienneView>} state @param {TableProps<EgyptienneView>["table"]} table
 * @param {boolean} automatic
 */
function useFlipping(state, table, automatic) {
  const { view } = state;
  const [askedOn, setAskedOn] = useState("");
  const [isNew, followedTip] = useTip("egyptienne");
  const isFirstTap = useFirstTaps(state.pace_ms);
  const card = `${view.rounds} ${view.flips}`;
  const collecting = view.claimant !== null && view.chances === 0;
  const due = view.to_act !== null && table.seats.includes(view.to_act) ? view.to_act : null;
  const isAsked = due !== null && table.isRunning && (collecting || automatic || askedOn === card);
  useEffect(() => {
    if (isAsked) table.play({ type: collecting ? "collect" : "flip", seat: due }).catch(complain);
  }, [isAsked, state.version]);

  /** @param {number | null} seat */
  function flip(seat) {
    if (seat === null || seat !== due || !table.isRunning || !isFirstTap(seat)) return;
    setAskedOn(card);
    followedTip();
  }
  const flipTip = isNew && due !== null && !state.move_limit && packTip();
  return { due, isAsked, flip, flipTip };
}

/** @param {State<EgyptienneView>} state @param {number[]} mine */
function useSounds(state, mine) {
  useEffect(() => {
    const [good, bad, taken] = ["slapped", "slapped_falsely", "pile_taken"].map((type) =>
      eventOf(state, type),
    );
    if (state.events.length) sound(good ? "slap" : bad ? "oops" : taken ? "take" : "card");
    if (eventOf(state, "mummy_returned")) sound("marvel");
    if (mine.includes((good ?? bad)?.seat)) buzz(good ? [120] : [40, 40, 40]);
  }, [state.version]);
}
