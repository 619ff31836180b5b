// The group's front door: the games under way, a new one, and who is ahead.

import { html, useState } from "../vendor/preact.js";
import { linkTo, site } from "../lib/address.js";
import { api } from "../lib/api.js";
import { classes, useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { YourTurns, turnsIn } from "../pages/turns.js";
import { Confirm } from "../parts/dialog.js";
import { IconButton, Way } from "../parts/icon.js";
import { membership, noteMembership } from "../storage/games.js";
import { byName, dealInWords, pathOf, seasonTitle, titleOf } from "./common.js";
import { PastGame } from "./history.js";
import { AddMember, GroupInvitation, NewsLine } from "./members.js";
import { NewEveningButton } from "./new-evening.js";
import { StandingsTable, rankingRule } from "./standings.js";
import { Start } from "./start.js";

/** @typedef {import("./common.js").Props} Props */

const AT_FIRST = 5; // games under way, and members in the standings
const NEWS_MS = 14 * 86_400_000;

/** @param {Props} props */
export function Front(props) {
  const { group } = props;
  // It stays while the family joins, so that nobody's camera loses the code.
  const [isNew] = useState(group.members.length === 1 || history.state?.isNew);
  const turns = turnsIn(group);
  const others = group.under_way.filter((game) => !turns.some(({ id }) => id === game.id));
  return html`
    <${YourTurns} turns=${turns} />
    <${News} group=${group} />
    ${!group.member && group.members.length > 0 && html`<${WhoAreYou} ...${props} />`}
    ${
      group.evening &&
      html`<${Way} path="/e/${group.evening}" icon="calendar" title=${_("Club evening")}
        line=${_("The tables, and the ranking of the whole room.")} />`
    }
    <div class="columns">
      <div class="stack">
        ${others.length > 0 && html`<${UnderWayList} ...${props} games=${others} />`}
        ${
          isNew &&
          html`<section class="panel stack">
            <h2>${site ? _("Who is in the group?") : _("Invite the others")}</h2>
            <${GroupInvitation} ...${props} />
            ${group.is_organiser && html`<${AddMember} ...${props} />`}
          </section>`
        }
        <${Start} ...${props} />
      </div>
      <div class="stack">
        <${Ahead} ...${props} />
        ${group.is_organiser && html`<${NewEveningButton} ...${props} />`}
      </div>
    </div>`;
}

/**
 * A change of a member's devices is shown until this device dismisses it.
 * @param {{ group: GroupState }} props
 */
function News({ group }) {
  const since = Math.max(membership(group.id).newsSeen ?? 0, Date.now() - NEWS_MS);
  const news = group.news.filter(
    ({ kind, at }) => at > since && !["joined", "removed"].includes(kind),
  );
  if (!news.length) return null;
  return html`<div class="notice note group-news" role="status">
    <ul>${news.map((one) => html`<${NewsLine} news=${one} />`)}</ul>
    <button class="quiet" onClick=${() => noteMembership(group.id, { newsSeen: news[news.length - 1].at })}>
      ${_("OK")}
    </button>
  </div>`;
}

/** Asks whoever opened a group's file which member he is. @param {Props} props */
function WhoAreYou({ group, token, refresh }) {
  const [chosen, setChosen] = useState(/** @type {MemberState | null} */ (null));
  const [busy, run] = useAction();
  const free = byName(group.members.filter((one) => !one.devices));
  if (!free.length) return null;
  const confirm = () =>
    api("PATCH", `/groups/${group.id}/members/${chosen?.id}`, { is_me: true }, token).then(refresh);
  return html`<section class="panel stack join">
    <h2>${_("Which one is you?")}</h2>
    <div class="chips">
      ${free.map(
        (one) => html`<button aria-pressed=${one.id === chosen?.id} onClick=${() => setChosen(one)}>
          <bdi>${one.name}</bdi>
        </button>`,
      )}
    </div>
    ${chosen && html`<button class="primary" disabled=${busy} onClick=${() => run(confirm)}>${_("I am {name}", chosen)}</button>`}
    ${!site && html`<small>${_("Then give each of the others his own link, under “The group”.")}</small>`}
  </section>`;
}

/** @param {Props & { games: UnderWay[] }} props */
function UnderWayList({ games, group, token, catalogue, refresh }) {
  const [showsAll, setShowsAll] = useState(false);
  const [leaving, setLeaving] = useState(/** @type {UnderWay | null} */ (null));
  const [, run] = useAction();
  const putAway = () =>
    api("DELETE", `/groups/${group.id}/games/${leaving?.id}`, undefined, token).then(refresh);
  return html`<section class="panel resume under-way">
    <h2>${_("Under way")}</h2>
    <ul>
      ${games.slice(0, showsAll ? undefined : AT_FIRST).map(
        (game) => html`<li key=${game.id} class=${classes(awaitsMe(game) && "awaiting")}>
          <a href=${linkTo(pathOf(game))}>
            <span><b>${game.kind === "sheet" ? _("Scorepad") : titleOf(catalogue, game.game)}</b><${Turn} game=${game} /></span>
            <small>${detailsOf(game)}</small>
          </a>
          ${game.may_put_away && html`<${IconButton} icon="close" label=${_("Give up this game")} onClick=${() => setLeaving(game)} />`}
        </li>`,
      )}
    </ul>
    ${
      !showsAll &&
      games.length > AT_FIRST &&
      html`<button class="quiet" onClick=${() => setShowsAll(true)}>${_("Show more")}</button>`
    }
    ${
      leaving &&
      html`<${Confirm} title=${_("Give up this game")} onConfirm=${() => run(putAway)} onClose=${() => setLeaving(null)}
        text=${_("It leaves this list, and does not count unless it is finished after all.")} />`
    }
  </section>`;
}

/** @param {UnderWay} game */
const awaitsMe = ({ status, seat }) => status === "waiting" && seat !== null;

/** @param {UnderWay} game */
function detailsOf({ status, deals, players }) {
  const names = players.filter(Boolean).join(", ");
  return [status === "playing" && dealInWords(deals), names].filter(Boolean).join(" · ");
}

/** @param {{ game: UnderWay }} props */
function Turn({ game }) {
  const { status, players, to_act: turn, seat, one_device: isShared } = game;
  if (awaitsMe(game)) return html`<span class="tag mine">${_("Your seat is ready")}</span>`;
  if (status === "waiting") return html`<span class="tag">${_("Not started")}</span>`;
  if (isShared) return html`<span class="tag">${_("On one device")}</span>`;
  if (turn === null) return null;
  if (turn === seat) return html`<span class="tag mine">${_("Your turn")}</span>`;
  return html`<bdi class="tag playing">${_("{name} to play", { name: players[turn] })}</bdi>`;
}

/** @param {Props} props */
function Ahead(props) {
  const { group, catalogue } = props;
  const games = catalogue.filter((game) => group.standings[game.name]);
  return html`<section class="panel stack">
      <h2>${seasonTitle(group.seasons[group.seasons.length - 1])}</h2>
      ${!games.length && html`<p>${_("No game has been finished yet this season.")}</p>`}
      ${games.map(({ name, title }) => {
        const shown = group.standings[name].filter(
          (one, n) => n < AT_FIRST || one.member === group.member,
        );
        return html`<${StandingsTable} group=${group} title=${title} standings=${shown} />
          ${(name === games[0].name || shown.some((one) => !one.place)) && html`<small>${rankingRule(group.fewest_games[name])}</small>`}`;
      })}
      ${group.latest && html`<a class="button" href=${linkTo(`/g/${group.id}/standings`)}>${_("All the standings, and the records")}</a>`}
    </section>
    ${
      group.latest &&
      html`<section class="panel past-games">
        <h2>${_("The last game")}</h2>
        <${PastGame} ...${props} result=${group.latest} />
      </section>`
    }`;
}
