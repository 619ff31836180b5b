// The players of a Bataille égyptienne: a zone for each at this device, and a strip for the others.

import { html } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _ } from "../../lib/language.js";
import { Icon } from "../../parts/icon.js";
import { Cartoon, KEYS, Stack, Who, onPress } from "../piles.js";
import { lostToHeadStart, slapNote } from "./news.js";
import { isBarred } from "./slapping.js";

const MOST_RIVALS_WITH_PACKS = 4;
/** Where each player of a shared tablet sits, clockwise from the bottom. */
const EDGES = [
  "",
  "",
  "bottom top",
  "bottom left right",
  "bottom left top right",
  "bottom left top-left top-right right",
];

/** @typedef {{ state: State<EgyptienneView>, seat: number }} SeatProps */

/**
 * @param {SeatProps & { mine: number[], pack: string, onFlip: () => void,
 *   verdict: VerdictMessage | null,
 *   news: import("./news.js").Item[], hands: ReturnType<typeof import("./slapping.js").useSlapping> }} props
 */
export function Zone({ state, seat, mine, pack, onFlip, news, hands, verdict }) {
  const { view } = state;
  const name = state.players[seat];
  const place = mine.indexOf(seat);
  const hasSlaps = view.rules.slaps.length > 0;
  const late = hands.beaten.findLast((one) => one.seat === seat);
  const wasQuicker =
    verdict &&
    lostToHeadStart(verdict).some((one) => one.seat === seat && one.version === late?.version);
  const why = late && (wasQuicker ? _("Beaten by the head start") : _("Too late: {ms} ms", late));
  const told = why ? { note: why, bad: true } : slapNote(news, seat);

  const palm = html`<button class="palm seat-${seat}" aria-disabled=${isBarred(view, seat)}
    ...${onPress((event) => hands.slap(seat, event))}>
    <span class="unseen">${_("Slap for {name}", { name })}</span>
    ${view.barred.includes(seat) ? html`<${Bar} />` : html`<${Cartoon} art="hand" />`}
    <kbd>${KEYS[place].toUpperCase()}</kbd>
  </button>`;
  const keys = html`<p class="keys">
    <kbd>↑</kbd> ${_("flip")}
    ${hasSlaps && html`<br /><kbd>${_("Space")}</kbd> ${_("slap")}`}
  </p>`;
  return html`<div data-seat=${seat}
    class=${classes("zone", EDGES[mine.length].split(" ")[place], view.to_act === seat && "acting")}>
    <${Who} state=${state} seat=${seat} ...${told ?? standing(view, seat)} />
    <button class="flipper ${pack}" ...${onPress(onFlip)}>
      <span class="unseen">${_("Flip a card for {name}", { name })}</span>
      <${Holding} state=${state} seat=${seat} />
    </button>
    ${mine.length === 1 ? keys : hasSlaps && palm}
  </div>`;
}

/** @param {EgyptienneView} view @param {number} seat */
function standing(view, seat) {
  if (view.out.includes(seat)) return { note: _("Out"), bad: true };
  if (view.barred.includes(seat)) return { note: _("May not slap yet"), bad: true };
  if (!view.mummies.includes(seat)) return {};
  return {
    note: view.rules.slaps.includes("pair") ? _("Wait for a pair") : _("Wait for your chance"),
  };
}

export const Bar = () =>
  html`<span class="barred" role="img" aria-label=${_("May not slap yet")}><${Icon} name="barred" /></span>`;

/** A pack, or the mummy that its player has become. @param {SeatProps} props */
function Holding({ state, seat }) {
  const { mummies, out, packs } = state.view;
  /** @param {string} art @param {string} title */
  const mummy = (art, title) => html`<${Cartoon} art=${art} /><span class="unseen">${title}</span>`;
  if (out.includes(seat)) return mummy("mummy-out", _("Out"));
  return mummies.includes(seat)
    ? mummy("mummy-waiting", _("Mummy"))
    : html`<${Stack} count=${packs[seat]} />`;
}

/** @param {{ state: State<EgyptienneView>, seats: number[], shared: boolean }} props */
export const Rivals = ({ state, seats, shared }) => html`
  <div class=${classes("rivals", (shared || seats.length > MOST_RIVALS_WITH_PACKS) && "many")}>
    ${seats.map(
      (seat) => html`<div class=${classes("rival", state.view.to_act === seat && "acting")}>
        <div class="flipper">
          <${Holding} state=${state} seat=${seat} />
          ${state.view.barred.includes(seat) && html`<${Bar} />`}
        </div>
        <${Who} state=${state} seat=${seat} />
      </div>`,
    )}
  </div>`;
