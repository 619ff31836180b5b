// For whoever runs the server: inviting guests; and giving back a seat, a place in a group, or the right to write on a sheet.

import { html, useEffect, useState } from "../vendor/preact.js";
import { here, replaceHistory } from "../lib/address.js";
import { api, describeGames, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, ngettext, number } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Icon } from "../parts/icon.js";
import { Share } from "../parts/share.js";
import { Loading, Shell } from "../parts/shell.js";
import { save } from "../storage/things.js";
import { seatLink } from "../table/seat-link.js";

/**
 * @typedef {object} Gift
 * @property {string} id
 * @property {string} warning
 * @property {string} line Said with the link.
 * @property {() => Promise<string>} makeLink
 */

/** Others will look at this screen, so the secret leaves the address, and stays in the tab's history. */
function useSecret() {
  const secret = here().hash.slice(1) || history.state?.secret || "";
  useEffect(() => replaceHistory({ secret }, "/owner"), [secret]);
  return secret || "?"; // which the server refuses, with the reason
}

export function Page() {
  const secret = useSecret();
  const [made, setMade] = useState(/** @type {string[]} */ ([])); // the links, by `Gift.id`
  const [gift, setGift] = useState(/** @type {Gift | null} */ (null));
  const { value, error } = useAnswer(
    () =>
      Promise.all([
        api("GET", "/owner/games", undefined, secret),
        describeGames(),
        api("GET", "/address"),
      ]),
    [secret],
  );
  const guestsKey = value?.[0].guests_key;
  useEffect(() => {
    if (guestsKey) save("pass", guestsKey);
  }, [guestsKey]);
  if (!value) return html`<${Loading} error=${error} />`;
  const [{ tables, sheets, groups }, catalogue, { earlier_public: earlier }] = value;

  /** @param {string} id @param {number} seat @param {string} name @returns {Gift} */
  const seatGift = (id, seat, name) => ({
    id: `${id} ${seat}`,
    warning: _("The device that {name} had will lose the seat, and the whole table will be told.", {
      name,
    }),
    line: _("Whoever opens this link takes the seat of {name}. Show it to nobody else.", { name }),
    makeLink: async () =>
      seatLink(
        id,
        (await api("POST", `/owner/tables/${id}/seats/${seat}/token`, undefined, secret)).token,
      ),
  });
  /** @param {string} id @returns {Gift} */
  const sheetGift = (id) => ({
    id,
    warning: _("The devices that write on this sheet will then only follow it."),
    line: _("Whoever opens this link can write on the sheet."),
    makeLink: async () =>
      `/s/${id}#seat=${(await api("POST", `/owner/sheets/${id}/token`, undefined, secret)).token}`,
  });
  /** @param {string} id @param {MemberState} member @returns {Gift} */
  const memberGift = (id, { id: member, name }) => ({
    id: `${id} ${member}`,
    warning: _("The devices that {name} had will be shut out, and the group will be told.", {
      name,
    }),
    line: _("Whoever opens this link becomes {name}. Show it to nobody else.", { name }),
    makeLink: async () =>
      `/g/${id}#member=${(await api("POST", `/owner/groups/${id}/members/${member}/link`, undefined, secret)).token}`,
  });
  /** @param {string} label @param {Gift} given */
  const button = (label, given) =>
    html`<button onClick=${() => setGift(given)}>
      <${Icon} name=${made.includes(given.id) ? "check" : "link"} /><bdi>${label}</bdi>
    </button>`;
  /** @param {OwnersGame} game @param {string | undefined} title */
  const heading = ({ players, deals, scores }, title) => html`<p>
    <b>${title}</b> · ${players.map((name, seat) => (scores.length ? `${name}\u00a0(${number(scores[seat])})` : name)).join(", ")}<br />
    ${deals && html`<small>${_("Deals played: {played} of {of}", { played: deals[0], of: deals[1] })}</small>`}
  </p>`;

  return html`<${Shell} title=${_("Your server")}>
    <h1>${_("Your server")}</h1>
    ${
      guestsKey &&
      html`<details class="panel" open=${!earlier}>
        <summary><b>${_("Invite guests")}</b></summary>
        <p>${_("Whoever has this link can open tables, sheets and groups here. So can those who play with them.")}</p>
        <${Share} path="/#guest=${guestsKey}" />
      </details>`
    }
    <h2>${_("Give a seat or a sheet back")}</h2>
    ${
      earlier &&
      html`<p class="notice">
        ${_("The address has changed: it was {address}. Send each player who is far away his own new link. A group's member needs only that of his group.", { address: new URL(earlier).host })}
      </p>`
    }
    <p>${_("For a phone that has lost its place: pick it here, then send the link or show the QR code.")}${" "}
      ${_("The latest come first.")}</p>
    ${tables.length + sheets.length === 0 && html`<p class="notice">${_("This server has no game in progress, and no score sheet.")}</p>`}
    ${groups.map(
      ({ id, name, members }) => html`<details class="panel" open=${Boolean(earlier)}>
        <summary><b><bdi>${name}</bdi></b><small>${ngettext("{n} member", "{n} members", members.length)}</small></summary>
        <div class="buttons">${members.map((member) => button(member.name, memberGift(id, member)))}</div>
      </details>`,
    )}
    ${tables.map(
      (table) => html`<section class="panel stack">
        ${heading(table, catalogue.find((one) => one.name === table.game)?.title)}
        <div class="buttons">
          ${table.people.map((seat) => button(table.players[seat], seatGift(table.id, seat, table.players[seat])))}
        </div>
      </section>`,
    )}
    ${sheets.map(
      (sheet) => html`<section class="panel stack">
        ${heading(sheet, _("Scorepad"))}
        <div class="buttons">${button(_("Give the right to write"), sheetGift(sheet.id))}</div>
      </section>`,
    )}
    ${gift && html`<${Giving} ...${gift} onMade=${() => setMade([...made, gift.id])} onClose=${() => setGift(null)} />`}
  <//>`;
}

/** @param {Gift & { onMade: () => void, onClose: () => void }} props */
function Giving({ warning, line, makeLink, onMade, onClose }) {
  const [path, setPath] = useState("");
  const [busy, run] = useAction();
  return html`<${Dialog} title=${_("Make a new link")} onClose=${onClose}>
    ${
      path
        ? html`<p>${line}</p><${Share} path=${path} />`
        : html`<p>${warning}</p>
          <button class="primary" disabled=${busy} onClick=${() => run(() => makeLink().then(setPath).then(onMade))}>
            ${_("Make a new link")}
          </button>`
    }
  <//>`;
}
