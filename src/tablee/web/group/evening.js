// A club evening's page: every table, and the ranking of the whole room, live.

import { html, useState } from "../vendor/preact.js";
import { linkTo, site } from "../lib/address.js";
import { complain, useWakeLock } from "../lib/alerts.js";
import { api } from "../lib/api.js";
import { classes, range, useAction } from "../lib/hooks.js";
import { _, listed, number, withMinus } from "../lib/language.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { Icon, menuItems } from "../parts/icon.js";
import { Share } from "../parts/share.js";
import { Loading, Reconnecting, Shell } from "../parts/shell.js";
import { membership, memberships } from "../storage/games.js";
import { dayOfTime, dealInWords, pathOf, useLive } from "./common.js";
import { AddMember } from "./members.js";
import { Register } from "./new-evening.js";
import { scoreInFigures } from "./standings.js";

const IN_A_COLUMN = 20; // places of the ranking

/** @typedef {{ room: RoomState, id: string, token?: string, refresh: () => void }} Props */

/**
 * An evening's link does not name its group, so each of the device's tokens is tried.
 * @param {string} id
 */
async function fetchRoom(id) {
  for (const { token } of memberships()) {
    const room = await api("GET", `/evenings/${id}`, undefined, token);
    if (room.group) return room;
  }
  return api("GET", `/evenings/${id}`);
}

/** @param {{ name: string }} props */
export function Page({ name: id }) {
  const { value: room, error, refresh } = useLive(() => fetchRoom(id), []);
  useWakeLock();
  if (!room) return html`<${Loading} error=${error} />`;
  const props = { room, id, token: membership(room.group ?? "").token, refresh };
  const isOver = room.rounds.flat().every((table) => table.status !== "playing");
  const ranking = room.ranking.length > 0 && html`<${Ranking} room=${room} isOver=${isOver} />`;
  const rounds = room.rounds.map(
    (tables, n) => html`<${Round} key=${n} room=${room} tables=${tables} number=${n + 1} />`,
  );
  const latest = room.rounds.at(-1) ?? [];
  const own = latest.find((table) =>
    table.players.some((one) => one.member && one.member === room.member),
  );
  const waiting = listed(room.waiting.map((one) => room.names[one]));
  return html`<${Shell} title=${_("Club evening")} wide>
      <div class="room stack">
        <div class="room-title">
          <h1>${room.group ? html`<a href=${linkTo(`/g/${room.group}`)}><bdi>${room.name}</bdi></a>` : room.name}</h1>
          <p>${_("Club evening")} · ${dayOfTime(room.at)}</p>
        </div>
        ${
          own?.id &&
          own.status === "playing" &&
          html`<a class="button primary large on-screen" href=${linkTo(pathOf({ kind: room.kind, id: own.id }))}>
            ${_("You are at table {n}", { n: latest.indexOf(own) + 1 })}<${Icon} name="next" />
          </a>`
        }
        ${
          room.waiting.length > 0 &&
          html`<p class="notice" role="status">${_("Waiting for a table: {names}.", { names: waiting })}</p>`
        }
        <${Tools} ...${props} />
        <div class="room-parts">
          ${ranking}
          <div class="stack">${rounds.reverse()}</div>
        </div>
      </div>
    <//>
    ${error && html`<${Reconnecting} />`}`;
}

/**
 * A long ranking is cut into columns, so that a screen shows it whole.
 * @param {{ room: RoomState, isOver: boolean }} props
 */
function Ranking({ room, isOver }) {
  const count = Math.ceil(room.ranking.length / IN_A_COLUMN);
  const length = Math.ceil(room.ranking.length / count);
  const columns = range(count).map((n) => room.ranking.slice(n * length, (n + 1) * length));
  return html`<section class="panel stack room-ranking">
    <h2>${isOver ? _("Ranking") : _("Ranking, as things stand")}</h2>
    <div class="room-columns">
      ${columns.map(
        (places) => html`<table class="standings">
          <thead>
            <tr>
              <th scope="col" colspan="2"><span class="unseen">${_("Players")}</span></th>
              ${room.rounds.length > 1 && html`<th scope="col">${_("Played")}</th>`}
              <th scope="col">${_("Margin")}</th>
              <th scope="col">${_("Score")}</th>
            </tr>
          </thead>
          <tbody>
            ${places.map(
              ({
                member,
                place,
                played,
                score,
                margin,
              }) => html`<tr key=${member} class=${classes(place === 1 && "first", member === room.member && "own")}>
                <td class="place">${place}</td>
                <th scope="row"><bdi>${room.names[member]}</bdi></th>
                ${room.rounds.length > 1 && html`<td>${played}</td>`}
                <td>${(margin > 0 ? "+" : "") + withMinus(scoreInFigures(margin))}</td>
                <td><b>${scoreInFigures(score)}</b></td>
              </tr>`,
            )}
          </tbody>
        </table>`,
      )}
    </div>
    <small>${_("Your score is the share of your opponents that you beat. Between equals, the margin decides: how many points you did better than your table's average.")}</small>
  </section>`;
}

/** @param {{ room: RoomState, tables: RoomTable[], number: number }} props */
function Round({ room, tables, number: round }) {
  /** @type {Record<string, string>} */
  const statuses = { ended: _("Finished"), struck: _("Struck out"), abandoned: _("Given up") };
  const notes = new Set(tables.flatMap((table) => room.notes[table.players.length] ?? []));
  return html`<section class="stack round-of-tables">
    <h2>${room.rounds.length > 1 ? _("Round {n}", { n: round }) : _("The tables")}</h2>
    <ul class="room-tables">
      ${tables.map(({ id, players, status, deals }, n) => {
        const hasBegun = status === "playing" ? Boolean(deals?.[0]) : status !== "abandoned";
        const title = _("Table {n}", { n: n + 1 });
        return html`<li class="panel">
          <h3>${id ? html`<a href=${linkTo(pathOf({ kind: room.kind, id }))}>${title}</a>` : title}</h3>
          <small>${statuses[status] ?? dealInWords(deals)}</small>
          <ol>
            ${players.map(
              (one) => html`<li class=${classes(hasBegun && one.place === 1 && "leading")}>
                <bdi>${one.name}</bdi>${hasBegun && html`<b>${number(one.total)}</b>`}
              </li>`,
            )}
          </ol>
        </li>`;
      })}
    </ul>
    ${[...notes].map((note) => html`<small>${withMinus(note)}</small>`)}
  </section>`;
}

/** @param {Props} props */
function Tools(props) {
  const { room, id, token, refresh } = props;
  const [dialog, setDialog] = useState("");
  const [draws, setDraws] = useState(0); // as they stood when the question was asked
  const [busy, run] = useAction();
  const close = () => setDialog("");
  /** @param {boolean} isNew */
  const draw = (isNew) =>
    run(() =>
      api(
        "POST",
        `/groups/${room.group}/evenings/${id}/draws`,
        { draws, new_round: isNew },
        token,
      ).finally(refresh),
    );
  const item = menuItems(busy);
  /** @param {"reseat" | "round"} question */
  function ask(question) {
    setDraws(room.draws);
    setDialog(question);
  }
  function fillScreen() {
    close();
    document.querySelector(".room")?.requestFullscreen().catch(complain);
  }
  const isPlaying = room.rounds.at(-1)?.some((table) => table.status === "playing");
  return html`<div class="buttons on-screen room-tools">
      ${room.is_organiser && room.may_reseat && item("people", _("Seat everyone again"), () => ask("reseat"), "primary")}
      ${room.is_organiser && item("check", _("Who is here?"), () => setDialog("present"))}
      ${room.is_organiser && item("again", _("Another round"), () => ask("round"))}
      ${item("tablet", _("On a screen"), () => setDialog("screen"))}
      ${item("print", _("Print"), () => print())}
    </div>
    ${dialog === "present" && html`<${Attendance} ...${props} onClose=${close} />`}
    ${
      dialog === "reseat" &&
      html`<${Confirm} title=${_("Seat everyone again")} onConfirm=${() => draw(false)} onClose=${close}
        text=${_("As few people as possible move. A table that has begun stays as it is, but one that has written no deal yet may change, and get a new sheet.")} />`
    }
    ${
      dialog === "round" &&
      html`<${Confirm} title=${_("Draw another round")} onConfirm=${() => draw(true)} onClose=${close}
        text="${isPlaying ? `${_("Some tables have not finished.")} ` : ""}${_("Everyone who is here gets a new table, with other opponents if possible.")}" />`
    }
    ${
      dialog === "screen" &&
      html`<${Dialog} title=${_("On a screen")} onClose=${close}>
        ${
          document.fullscreenEnabled &&
          html`<button class="primary" onClick=${fillScreen}>
            ${_("Fill this screen")}
          </button>`
        }
        ${
          !site &&
          html`<p>${_("Or open this link on the room's computer. It shows the evening, and changes nothing.")}</p>
          <${Share} path="/e/${id}" />`
        }
      <//>`
    }`;
}

/** @param {Props & { onClose: () => void }} props */
function Attendance({ room, id, token, refresh, onClose }) {
  const live = useLive(() => api("GET", `/groups/${room.group}`, undefined, token), []);
  // A tick shows at once, and goes back if it is refused.
  const [ticks, setTicks] = useState(/** @type {Record<string, boolean | undefined>} */ ({}));
  /** @param {string} member @param {boolean} isPresent */
  async function tick(member, isPresent) {
    setTicks((all) => ({ ...all, [member]: isPresent }));
    const wanted = { member, is_present: isPresent };
    await api("POST", `/groups/${room.group}/evenings/${id}/attendance`, wanted, token).then(
      refresh,
      (error) => {
        complain(error);
        setTicks((all) => ({ ...all, [member]: undefined }));
      },
    );
  }
  const members = live.value?.members ?? [];
  const present = members
    .map((one) => one.id)
    .filter((id) => ticks[id] ?? room.present.includes(id));
  const footer = html`<button class="primary" onClick=${onClose}>${_("OK")}</button>`;
  return html`<${Dialog} title=${_("Who is here?")} tall footer=${footer} onClose=${onClose}>
    <small>${_("Tick whoever arrives, and untick whoever leaves. The games that were played still count.")}</small>
    <${Register} members=${members} present=${present} onTick=${tick} />
    ${live.value && html`<${AddMember} group=${live.value} token=${token} refresh=${live.refresh} />`}
  <//>`;
}
