// La Bataille égyptienne. Cards are drawn the moment that they arrive, since slaps are timed from then.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { buzz, complain, sound, toast, useTitle } from "../../lib/alerts.js";
import { classes, range } from "../../lib/hooks.js";
import { useKeys } from "../../lib/keys.js";
import { _, ngettext } from "../../lib/language.js";
import { Card, cardName } from "../../parts/card.js";
import { Avatar, Icon, IconButton } from "../../parts/icon.js";
import { Cartoon, HoldingsBar, KEYS, Stack, eventOf, onPress } from "../piles.js";

const SHOWN = 4; // cards of the pile
/** Where each player of a shared device sits, clockwise from the bottom. */
const SIDES = [
  "",
  "",
  "bottom top",
  "bottom left right",
  "bottom left top right",
  "bottom left top-left top-right right",
];

/**
 * Only the last pile lingers, before the results.
 * @param {State<EgyptienneView>} before @param {State<EgyptienneView>} after
 * @returns {Scene<EgyptienneView>[]}
 */
export const egyptienneScenes = (before, after) =>
  after.status === "ended" && before.pace_ms
    ? [{ state: { ...after, status: "playing" }, ms: 1800 }]
    : [];

/** @typedef {{ state: State<EgyptienneView>, seat: number }} SeatProps */

/** @param {TableProps<EgyptienneView>} props */
export function EgyptienneTable({ scene, table, menu }) {
  const { state } = scene;
  const { view, players } = state;
  const mine = table.seats;
  const shared = mine.length > 1;
  const [automatic, setAutomatic] = useState(false);
  const { slap, slapping } = useSlapping(state, table);
  const collecting = view.claimant !== null && view.chances === 0;
  const due = view.to_act !== null && mine.includes(view.to_act) ? view.to_act : null;
  const taken = useLastTaking(state);
  useTitle(due !== null && !collecting ? `▶ ${_("Your turn")}` : "Bataille égyptienne");
  useSounds(state, mine);

  // The server holds each card for its time, so a flip may be asked for early. It is asked for
  // again if a false slap has got in first.
  const card = `${view.rounds} ${view.flips}`;
  const [asked, setAsked] = useState("");
  const wanted = due !== null && table.isRunning && (collecting || automatic || asked === card);
  useEffect(() => {
    if (wanted) table.play({ type: collecting ? "collect" : "flip", seat: due }).catch(complain);
  }, [wanted, state.version]);
  const flip = (/** @type {number | null} */ seat) => seat === due && setAsked(card);

  useKeys((event) => {
    const onControl = /** @type {Element} */ (event.target).closest(".hud");
    const own = shared
      ? mine[KEYS.indexOf(event.key.toLowerCase())]
      : event.key === " " && !onControl
        ? mine[0]
        : undefined;
    const flips =
      !onControl &&
      (event.key === "ArrowUp" ||
        (event.key === "Enter" && event.target === document.body) ||
        (shared && event.key === " "));
    if (own === undefined && !flips) return;
    event.preventDefault();
    if (event.repeat) return;
    if (own === undefined) flip(due);
    else slap(own, event);
  });

  /** A pointer leaves no focus here, so that Space still slaps. @param {Typed & MouseEvent} event */
  function toggleAutomatic(event) {
    setAutomatic(!automatic);
    if (event.detail) event.currentTarget.blur();
  }
  /** @param {number} seat */
  const side = (seat) => shared && SIDES[mine.length].split(" ")[mine.indexOf(seat)];
  /** @param {number} seat */
  const zone = (seat) => html`
    <div class=${classes("zone", side(seat), view.to_act === seat && "acting")}>
      <div class="who">
        <${Avatar} seat=${seat} players=${players} bot=${state.seats[seat].bot} />
        <bdi>${players[seat]}
        </bdi>
      </div>
      <button class=${classes("flipper", due === seat && !wanted && "due", due === seat && wanted && !table.online && "waiting")} ...${onPress(() => flip(seat))}>
        <span class="unseen">${_("Flip a card for {name}", { name: players[seat] })}</span>
        <${Holding} state=${state} seat=${seat} />
      </button>
      ${
        shared && view.rules.slaps.length > 0
          ? html`<button class="palm seat-${seat}" disabled=${view.out.includes(seat)}
            ...${onPress((event) => slap(seat, event))}>
            <span class="unseen">${_("Slap for {name}", { name: players[seat] })}</span>
            <${Cartoon} art="hand" /><kbd>${KEYS[mine.indexOf(seat)].toUpperCase()}</kbd>
          </button>`
          : html`<p class="keys">
            <kbd>↑</kbd> ${_("flip")}
            ${view.rules.slaps.length > 0 && html`<br /><kbd>${_("Space")}</kbd> ${_("slap")}`}
          </p>`
      }
    </div>`;

  const top = view.pile.slice(-SHOWN);
  const pile = html`
    ${
      view.burnt > 0 &&
      html`<span class="burnt" role="img"
        aria-label=${ngettext("{n} burnt card", "{n} burnt cards", view.burnt)}>
        <${Card} card=${null} silent /><b><${Icon} name="flame" />${view.burnt}</b>
      </span>`
    }
    <${Heap} cards=${top} under=${view.pile.length - top.length} round=${view.rounds} />
    ${
      taken &&
      !view.pile.length &&
      html`<span key=${view.rounds}
        class=${classes("swept", mine.includes(taken.seat) && !shared ? "to-near" : "to-far")}>
        <${Heap} cards=${taken.cards} under=${0} round=${-1} />
      </span>`
    }
    ${slapping.map(
      (seat) => html`<span key=${seat} class="landed seat-${seat}">
        <${Cartoon} art="hand" />
      </span>`,
    )}`;
  const others = range(players.length)
    .map((step) => ((mine[0] ?? 0) + step) % players.length)
    .filter((seat) => !mine.includes(seat));

  return html`
    <header class="hud">
      ${menu}
      <h1 class="unseen">Bataille égyptienne</h1>
      <${HoldingsBar} players=${players} held=${view.packs} />
      ${
        mine.length > 0 &&
        html`<${IconButton} icon="fast" label=${_("Flip automatically")}
          aria-pressed=${automatic}
          onClick=${toggleAutomatic} />`
      }
    </header>
    ${
      others.length > 0 &&
      html`<div class="seat-strip rivals">
        ${others.map((seat) => html`<${Rival} state=${state} seat=${seat} />`)}
      </div>`
    }
    <div class=${classes("felt", "desert", shared && "shared")}>
      <div class="middle">
        <${Claim} state=${state} />
        ${
          mine.length === 1 && view.rules.slaps.length
            ? html`<button class="heap-room" ...${onPress((event) => slap(mine[0], event))}>
              <span class="unseen">${_("Slap the pile")}: ${top.map(cardName).join(", ")}</span>${pile}
            </button>`
            : html`<div class="heap-room" role="img"
              aria-label=${top.map(cardName).join(", ") || _("The pile is empty")}>
              ${pile}
            </div>`
        }
        <${News} state=${state} verdict=${table.verdict} />
      </div>
      ${mine.map(zone)}
    </div>`;
}

/** @param {{ cards: string[], under: number, round: number }} props */
const Heap = ({ cards, under, round }) => html`
  <span class="heap" style=${{ "--spread": Math.max(0, cards.length - 1) }}>
    ${cards.map(
      (card, place) => html`<span key=${`${round} ${under + place}`}
        style=${{ "--depth": cards.length - 1 - place, "--tilt": `${(((under + place) * 5) % 9) - 4}deg` }}>
        <${Card} card=${card} silent />
      </span>`,
    )}
    ${under > 0 && html`<b class="count">${under + cards.length}</b>`}
  </span>`;

/** A pack, or the mummy that its player has become. @param {SeatProps} props */
function Holding({ state, seat }) {
  const { mummies, out, packs } = state.view;
  if (out.includes(seat)) return html`<${Cartoon} art="mummy-out" /><small>${_("Out")}</small>`;
  if (mummies.includes(seat))
    return html`<${Cartoon} art="mummy-waiting" /><small>${_("Mummy")}</small>`;
  return html`<${Stack} count=${packs[seat]} />`;
}

/** @param {SeatProps} props */
const Rival = ({ state, seat }) => html`
  <div class=${classes("rival", state.view.to_act === seat && "acting")}>
    <div class="flipper"><${Holding} state=${state} seat=${seat} /></div>
    <span class="who">
      <${Avatar} seat=${seat} players=${state.players} bot=${state.seats[seat].bot} />
      <bdi>${state.players[seat]}
      </bdi>
    </span>
  </div>`;

/** Whose claim it is, and the chances left against it. @param {{ state: State<EgyptienneView> }} props */
function Claim({ state }) {
  const { claimant, chances, to_act: challenger } = state.view;
  if (claimant === null || challenger === null) return html`<p class="claim"></p>`;
  const who = (/** @type {number} */ seat) =>
    html`<${Avatar} seat=${seat} players=${state.players} bot=${state.seats[seat].bot} />`;
  const name = state.players[claimant];
  const left = ngettext("{name} has {n} chance", "{name} has {n} chances", chances, {
    name: state.players[challenger],
  });
  return html`<p class="claim">
    <span>
      <${Icon} name="crown" />
      ${who(claimant)}
      <bdi>${chances ? name : _("{name} collects", { name })}
      </bdi>
    </span>
    ${
      chances > 0 &&
      html`<span role="img" aria-label=${left}>
        ${who(challenger)}${range(chances).map(() => html`<i class="chance"></i>`)}
      </span>`
    }
  </p>`;
}

/**
 * The latest slap, with everyone's time, or what it did to someone.
 * @param {{ state: State<EgyptienneView>, verdict: VerdictMessage | null }} props
 */
function News({ state, verdict }) {
  const latest = useRef(/** @type {State<EgyptienneView> | null} */ (null));
  const kinds = ["slapped", "slapped_falsely", "went_out", "became_mummy"];
  if (kinds.some((kind) => eventOf(state, kind))) latest.current = state;
  const news = latest.current;
  const current = news && news.version <= state.version && state.view.flips <= news.view.flips + 2;
  if (!current) return html`<div class="news"></div>`;

  const art = eventOf(news, "mummy_returned")
    ? "mummy-back"
    : eventOf(news, "went_out")
      ? "mummy-out"
      : eventOf(news, "became_mummy")
        ? "mummy-waiting"
        : "hand";
  const told = [...kinds, "mummy_returned"];
  const slapper = (eventOf(news, "slapped") ?? eventOf(news, "slapped_falsely"))?.seat;
  return html`<div class="news">
    <div key=${news.version}
      class=${classes(`seat-${slapper}`, eventOf(news, "slapped_falsely") && "oops")}>
      <${Cartoon} art=${art} />
      <div>
        <b>${news.said.filter((_line, index) => told.includes(news.events[index].type)).join(" ")}</b>
        ${
          verdict?.version === news.version &&
          html`<ol class="times">
            ${verdict.slaps.map(
              ({ seat, reaction_ms: ms, head_start_ms: start }) =>
                html`<li><bdi>${state.players[seat]}</bdi> ${ms} ms${start > 0 && ` − ${start}`}</li>`,
            )}
          </ol>`
        }
      </div>
    </div>
  </div>`;
}

/**
 * Times a slap from the moment that the top card was drawn, or uncovered after a pause.
 * @param {State<EgyptienneView>} state @param {TableProps<EgyptienneView>["table"]} table
 */
function useSlapping(state, table) {
  const [slapping, setSlapping] = useState(/** @type {number[]} */ ([]));
  const seen = useRef({ drawnAt: 0, version: 0, slappable: false }).current;
  const { flips, rounds, pile } = state.view;
  const isPaused = Boolean(state.paused);
  useLayoutEffect(() => {
    seen.drawnAt = performance.now();
    const frame = requestAnimationFrame(() => (seen.drawnAt = performance.now()));
    return () => cancelAnimationFrame(frame);
  }, [flips, rounds, isPaused]);
  Object.assign(seen, {
    version: state.version,
    slappable: !isPaused && pile.length > 0 && state.view.rules.slaps.length > 0,
  });

  /** @param {number} seat @param {Event} event */
  async function slap(seat, event) {
    if (!seen.slappable || slapping.includes(seat)) return;
    const reaction_ms = Math.max(0, Math.round(event.timeStamp - seen.drawnAt));
    setSlapping((seats) => [...seats, seat]);
    const [answer] = await Promise.all([
      table.play({ type: "slap", seat, reaction_ms }, seen.version).catch(complain),
      new Promise((done) => setTimeout(done, Math.min(250, state.pace_ms))), // time to see the hand
    ]);
    if (answer?.slap === "late")
      toast(_("Too late, {name}: {ms} ms.", { name: state.players[seat], ms: reaction_ms }));
    setSlapping((seats) => seats.filter((other) => other !== seat));
  }
  return { slap, slapping };
}

/** The pile that was just taken, to be seen going. @param {State<EgyptienneView>} state */
function useLastTaking(state) {
  const cards = useRef(/** @type {string[]} */ ([]));
  if (state.view.pile.length) cards.current = state.view.pile.slice(-SHOWN);
  const taken = eventOf(state, "pile_taken");
  return taken && { seat: taken.seat, cards: cards.current };
}

/** @param {State<EgyptienneView>} state @param {number[]} mine */
function useSounds(state, mine) {
  useEffect(() => {
    const [good, bad, taken] = ["slapped", "slapped_falsely", "pile_taken"].map((type) =>
      eventOf(state, type),
    );
    if (state.events.length) sound(good ? "slap" : bad ? "oops" : taken ? "take" : "card");
    if (mine.includes((good ?? bad)?.seat)) buzz(good ? [120] : [40, 40, 40]);
  }, [state.version]);
}
