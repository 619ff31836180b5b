// A group's page: its front door for a member, and its invitation for anyone else.

import { html, useEffect } from "../vendor/preact.js";
import { here, linkTo, pushHistory, replaceHistory } from "../lib/address.js";
import { api, describeGames, useAnswer } from "../lib/api.js";
import { useChanges, useStorage } from "../lib/hooks.js";
import { _, ngettext } from "../lib/language.js";
import { useTurns } from "../pages/turns.js";
import { Loading, Reconnecting, Shell } from "../parts/shell.js";
import { membership, noteMembership } from "../storage/games.js";
import { useLive } from "./common.js";
import { Figures } from "./figures.js";
import { Front } from "./front.js";
import { History } from "./history.js";
import { Gone, Joining, NewPhone } from "./joining.js";
import { Members } from "./members.js";

/** @type {Record<string, [title: () => string, Part: unknown]>} */
const PARTS = {
  "": [() => _("Play"), Front],
  standings: [() => _("Standings"), Figures],
  history: [() => _("History"), History],
  members: [() => _("The group"), Members],
};

/** @param {{ name: string }} props */
export function Page({ name: id }) {
  useStorage();
  useChanges(window, "hashchange"); // opening a link over the page does not reload it
  const link = new URLSearchParams(here().hash.slice(1));
  const { token } = membership(id);
  const ask = async () => (token ? api("GET", `/groups/${id}`, undefined, token) : null);
  const { value: group, error, refresh } = useLive(ask, [token]);
  useTurns({ known: group });
  const games = useAnswer(describeGames, []);
  useEffect(() => {
    if (group) noteMembership(id, { name: group.name });
  }, [group?.name]);
  const isIn = Boolean(group) && !error;
  useEffect(() => {
    if (isIn && link.has("key")) dropLink();
  }, [isIn, link.has("key")]);

  const offer = link.get("member");
  if (offer)
    return html`<${NewPhone} key=${offer} id=${id} offer=${offer} group=${isIn && group} onDone=${dropLink} />`;
  if (error?.code === "no_such_group") return html`<${Gone} id=${id} message=${error.message} />`;
  if (!token || error?.code === "not_a_member")
    return html`<${Joining} id=${id} linkKey=${link.get("key") ?? ""} wasIn=${Boolean(token)} />`;
  if (!group || !games.value) return html`<${Loading} error=${error ?? games.error} />`;

  const asked = here().pathname.split("/")[3] ?? "";
  const part = Object.hasOwn(PARTS, asked) ? asked : "";
  const pathTo = (/** @type {string} */ name) => `/g/${id}${name && "/"}${name}`;
  /** Changes the tab without loading the page again. @param {MouseEvent} click @param {string} name */
  function openPart(click, name) {
    if (click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    if (name !== part) pushHistory(null, pathTo(name));
    refresh();
  }
  const hero = html`<div class="hero group-hero">
    <h1><bdi>${group.name}</bdi></h1>
    <p>${ngettext("{n} member", "{n} members", group.members.length)}</p>
    <ul class="tabs">
      ${Object.entries(PARTS).map(
        ([path, [title]]) => html`<li>
          <a href=${linkTo(pathTo(path))} aria-current=${path === part ? "page" : null}
            onClick=${(/** @type {MouseEvent} */ click) => openPart(click, path)}>${title()}</a>
        </li>`,
      )}
    </ul>
  </div>`;
  return html`<${Shell} title=${group.name} hero=${hero} wide>
      <${PARTS[part][1]} group=${group} token=${token} catalogue=${games.value} refresh=${refresh} />
    <//>
    ${error && html`<${Reconnecting} />`}`;
}

/** Take a link's key or token out of the address, once it has been used. */
function dropLink() {
  replaceHistory(history.state, here().pathname);
  dispatchEvent(new Event("hashchange"));
}
