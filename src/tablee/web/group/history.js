// A group's finished games.

import { html, useState } from "../vendor/preact.js";
import { useKept } from "../form/draft.js";
import { linkTo } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { classes, range, useAction } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Icon, IconButton, menuItems } from "../parts/icon.js";
import { WhoIsWho } from "./adding.js";
import { dayOfTime, pathOf, titleOf } from "./common.js";
import { SeasonChoice } from "./figures.js";
import { OldSheets } from "./old-sheets.js";

/** @typedef {import("./common.js").Props} Props */

const PAGE = 30; // as many as the server gives at once

/** @param {Props} props */
export function History(props) {
  const { group, token } = props;
  const [season, setSeason] = useKept("season", () => "all");
  const [pages, setPages] = useState(1);
  /** @param {number} page */
  const askPage = (page) =>
    api(
      "GET",
      `/groups/${group.id}/results?season=${season}&skip=${page * PAGE}`,
      undefined,
      token,
    );
  const { value, error } = useAnswer(
    () => Promise.all(range(pages).map(askPage)),
    [season, pages, group.revision],
  );
  /** @param {string} chosen */
  function chooseSeason(chosen) {
    setSeason(chosen);
    setPages(1);
  }
  const results = value?.flatMap((page) => page.results) ?? [];
  return html`<section class="panel choosing">
      <${SeasonChoice} group=${group} value=${season} onChange=${chooseSeason} />
      <${OldSheets} ...${props} />
    </section>
    ${
      results.length
        ? html`<ul class="panel past-games">
          ${results.map((result) => html`<li key=${result.id}><${PastGame} ...${props} result=${result} /></li>`)}
        </ul>`
        : html`<p class="waiting" role="status">${value ? _("No game has been finished yet.") : (error?.message ?? _("Loading…"))}</p>`
    }
    ${Boolean(value?.at(-1)?.more) && html`<button onClick=${() => setPages(pages + 1)}>${_("Show more")}</button>`}`;
}

/** @param {Props & { result: GroupResult }} props */
export function PastGame(props) {
  const { catalogue, result } = props;
  const [isOpen, setOpen] = useState(false);
  const title = titleOf(catalogue, result.game);
  return html`<div class=${classes("past-game", result.is_struck && "struck")}>
    <div class="grow">
      <p>
        <b>${title}</b> <span>${dayOfTime(result.at ?? 0)}</span>${" "}
        ${result.is_struck && html`<span class="tag ruling">${_("Struck out")}</span>`}
      </p>
      <${Places} players=${result.players} />
    </div>
    <${IconButton} icon="more" label=${_("More about this game")} onClick=${() => setOpen(true)} />
    ${isOpen && html`<${GameMenu} ...${props} title=${title} onClose=${() => setOpen(false)} />`}
  </div>`;
}

/** @param {{ players: Player[] }} props */
const Places = ({ players }) => html`<ol class="final-places">
    ${[...players]
      .sort((a, b) => a.place - b.place)
      .map(
        ({
          name,
          total,
          won,
          member,
          is_bot: isBot,
        }) => html`<li class=${classes(won && "leading", !member && "guest")}>
          ${won && html`<${Icon} name="crown" />`}${isBot && html`<${Icon} name="robot" />`}
          <bdi>${name}</bdi> <b>${number(total)}</b>
        </li>`,
      )}
  </ol>
  ${players.map((one) => one.had_stand_in && html`<small>${_("A bot played for {name}.", one)}</small>`)}`;

/** @param {Props & { result: GroupResult, title: string, onClose: () => void }} props */
function GameMenu({ group, token, refresh, result, title, onClose }) {
  const [isAsking, setAsking] = useState(false);
  const [busy, run] = useAction();
  function done() {
    refresh();
    onClose();
  }
  const strike = () =>
    api(
      "PATCH",
      `/groups/${group.id}/results/${result.id}`,
      { is_struck: !result.is_struck },
      token,
    ).then(done);
  const isHere = !result.is_from_file;
  if (isAsking) {
    const game = { kind: result.kind, id: result.id, players: result.players, at: result.at };
    return html`<${WhoIsWho} group=${group} game=${game} onDone=${done} onClose=${onClose} />`;
  }
  const item = menuItems(busy);
  const striking = result.is_struck
    ? item("undo", _("Let it count again"), () => run(strike))
    : item("barred", _("Strike it out of the standings"), () => run(strike));
  return html`<${Dialog} title="${title}, ${dayOfTime(result.at ?? 0)}" onClose=${onClose}>
    <div><${Places} players=${result.players} /></div>
    <div class="menu">
      ${
        isHere &&
        html`<a class="button" href=${linkTo(pathOf(result))}>
          <${Icon} name="grid" />${result.kind === "sheet" ? _("Open the sheet") : _("Open the results")}
        </a>`
      }
      ${
        result.evening &&
        html`<a class="button" href=${linkTo(`/e/${result.evening}`)}>
          <${Icon} name="calendar" />${_("Its club evening")}
        </a>`
      }
      ${group.is_organiser && isHere && item("people", _("Who is who?"), () => setAsking(true))}
      ${group.is_organiser && striking}
    </div>
  <//>`;
}
