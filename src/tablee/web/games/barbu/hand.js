// The player's cards. A first tap lifts one, and a second plays it.

import { html, useEffect, useRef, useState } from "../../vendor/preact.js";
import { classes, useLapse, useMedia } from "../../lib/hooks.js";
import { ARROWS, claim, useKeys } from "../../lib/keys.js";
import { _, tapOrClick } from "../../lib/language.js";
import { useIsNoticed } from "../../lib/taps.js";
import { Card, cardName } from "../../parts/card.js";
import { Icon } from "../../parts/icon.js";
import { preferences } from "../../storage/preferences.js";

const MOST_IN_A_NARROW_ROW = 11;
const MOST_LARGE_CARDS = 8; // on a tall phone, which has room for two rows anyway
const DEALING_MS = 1100;

/** Whether this many cards take two rows, even where height is short. @param {number} count */
export const isLong = (count) => count > MOST_IN_A_NARROW_ROW;

export const twiceTip = () => tapOrClick(_("Tap a card twice."), _("Click a card twice."));

/** A hand comes sorted by suit, from low to high. @param {string[]} cards */
function suitsOf(cards) {
  const suits = [...new Set(cards.map((card) => card[1]))];
  const each = suits.map((suit) => cards.filter((card) => card[1] === suit));
  return preferences().highFirst ? each.map((suit) => suit.reverse()) : each;
}

/**
 * How many cards go in the upper of two rows: as near to half as can be, between two suits.
 * @param {string[][]} suits
 */
function splitOf(suits) {
  const count = suits.flat().length;
  const splits = suits.map((_suit, place) => suits.slice(0, place + 1).flat().length);
  return splits.sort((a, b) => Math.abs(2 * a - count) - Math.abs(2 * b - count))[0];
}

/**
 * `playable` is null when no card is due. Any card may be tried: the server says why it cannot go.
 * A hand that `isRevealed` comes under the finger that asked for it, whose second tap is no choice.
 * @param {{ cards: string[], playable: string[] | null, notes?: Record<string, string>,
 *   best?: string[], suggested?: string, waiting?: string, isRevealed: boolean,
 *   onPlay: (card: string) => Promise<boolean> }} props
 */
export function Hand({ cards, playable, notes, best, suggested, waiting, isRevealed, onPlay }) {
  const [lifted, setLifted] = useState("");
  const [refused, setRefused] = useState("");
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const byKeyboard = useRef(false);
  const narrow = useMedia("(max-width: 640px) and (orientation: portrait), (max-height: 480px)");
  const tall = useMedia("(min-height: 681px)");
  const dealt = useLapse(DEALING_MS, null); // later, a card that changes row is not dealt again
  const isArriving = !useIsNoticed("hand") && isRevealed;
  const buttons = () => [...(element.current?.querySelectorAll("button") ?? [])];

  // With two decks a card can be held twice, and each copy needs a name of its own.
  const suits = suitsOf(cards);
  const held = suits.flat().map((card, place, all) => ({
    card,
    key: card + (all[place - 1] === card ? "'" : ""),
  }));
  const overflows = tall ? held.length > MOST_LARGE_CARDS : isLong(held.length);
  const split = narrow && overflows ? splitOf(suits) : held.length;
  const rows = [held.slice(0, split), held.slice(split)].filter((row) => row.length);

  useEffect(() => {
    if (playable && byKeyboard.current)
      buttons()
        .find((button) => button.matches(".playable"))
        ?.focus();
  }, [Boolean(playable), cards.length]);

  /** @param {string} card @param {string} key @param {MouseEvent} event */
  async function tap(card, key, event) {
    byKeyboard.current = event.detail === 0;
    if (isArriving && !byKeyboard.current) return;
    const forbidden = playable && !playable.includes(card);
    setRefused("");
    if (lifted !== key && !forbidden && !waiting) return setLifted(key);
    const played = await onPlay(card);
    setLifted("");
    if (!played) setRefused(key);
  }

  useKeys((event) => {
    if (event.key === "Escape") setLifted("");
    const step = ARROWS[event.key];
    if (!step) return;
    const all = buttons().filter(
      (button) => !button.matches(".forbidden") || button === event.target,
    );
    const place = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const end = step > 0 ? 0 : -1;
    claim(event);
    all.at(place < 0 ? end : (place + step) % all.length)?.focus();
  });

  return html`<div class=${classes("hand", !(narrow && overflows) && "single", !dealt && !isRevealed && "dealing", isArriving && "arriving")}
    style=${{ "--longest": Math.max(1, ...rows.map((row) => row.length)) }}
    ref=${element} role="group" aria-label=${_("Your hand")}>
    ${rows.map(
      (row) => html`<div class="hand-row">
        ${row.map(({ card, key }, place) => {
          const verdict = playable && (playable.includes(card) ? "playable" : "forbidden");
          const note = notes?.[card];
          const label =
            verdict === "forbidden"
              ? _("{card}, not playable", { card: cardName(card) })
              : cardName(card);
          return html`<button key=${key} data-card=${card} style=${{ "--place": place }}
            aria-pressed=${(waiting ?? lifted) === key}
            class=${classes(verdict, refused === key && "refused", suggested === card && "suggested", waiting === key && "waiting")}
            onClick=${(/** @type {MouseEvent} */ event) => tap(card, key, event)}>
            <i class="unseen">${label}</i>
            <span>
              <${Card} card=${card} silent bold />
              ${waiting === key && html`<${Icon} name="clock" />`}
              ${note && html`<small class=${classes(note.length > 2 && "long-note", best?.includes(card) && "best")}>${note}</small>`}
            </span>
          </button>`;
        })}
      </div>`,
    )}
  </div>`;
}
