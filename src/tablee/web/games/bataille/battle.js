// Between the two sides: what the battle is about, or what has just happened in it.

import { html } from "../../vendor/preact.js";
import { classes } from "../../lib/hooks.js";
import { _, cards } from "../../lib/language.js";
import { rankIndex, rankName, rankOf } from "../../parts/card.js";
import { Icon } from "../../parts/icon.js";

const LONGEST_CRY = 24; // letters, for it to be written large
const MOST_WAITING_SHOWN = 3;
const QUEEN = 12; // who is feminine in French

/** @param {{ scene: Scene<BatailleView>, tip: string | false }} props */
export function Battle({ scene: { state, news, isBattleCry }, tip }) {
  const { ties, hunted, face_down: down, waiting, piles } = state.view;
  if (news) {
    return html`<p key=${news} class=${classes("shout", isBattleCry && "cry", news.length > LONGEST_CRY && "long")}>
      ${isBattleCry && html`<${Icon} name="swords" />`}${news}
    </p>`;
  }
  if (!ties) return tip && html`<p class="tip"><${Icon} name="hand" />${tip}</p>`;
  const aim = down ? _("Face down") : _("The highest will win");
  const sentence =
    hunted === QUEEN
      ? _("The first {queen} wins", { queen: "|" })
      : _("The first {rank} wins", { rank: "|" });
  const [before, after] = sentence.split("|");
  return html`
    <p class="stakes">
      <${Icon} name="swords" />
      <span>
        <b>${hunted ? html`${before}<${Rank} rank=${hunted} kind="hunted" />${after}` : aim}</b>
        <small>${_("{cards} at stake", { cards: cards(piles.flat().length) })}</small>
      </span>
    </p>
    ${
      waiting.length > 0 &&
      html`<div class="waiting-pairs" role="group" aria-label=${_("Waiting pairs")}>
        <${Icon} name="clock" />
        ${waiting.slice(0, MOST_WAITING_SHOWN).map(([card]) => html`<${Rank} rank=${rankOf(card)} kind="pair" />`)}
        ${waiting.length > MOST_WAITING_SHOWN && "…"}
      </div>`
    }`;
}

/** @param {{ rank: number, kind: string }} props */
const Rank = ({ rank, kind }) =>
  html`<span class="rank ${kind}" role="img" aria-label=${rankName(rank)}>${rankIndex(rank)}</span>`;
