// The members, and what each may do about himself, or an organiser about anyone.

import { html, useMemo, useState } from "../vendor/preact.js";
import { go, site } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, ngettext } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { FacePicker } from "../parts/avatar.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { Form, Select, Switch, TextField } from "../parts/fields.js";
import { Icon, IconButton, menuItems } from "../parts/icon.js";
import { Share } from "../parts/share.js";
import { Pending } from "../parts/shell.js";
import { forgetGroup } from "../storage/games.js";
import { Face, byName, dayOfTime, memberOf } from "./common.js";
import { GroupSettings } from "./settings.js";

/** @typedef {import("./common.js").Props} Props */

const SHOWN_NEWS = 10;

/** @param {Props} props */
export function Members(props) {
  const { group } = props;
  const [openId, setOpenId] = useState("");
  const open = memberOf(group, openId);
  /** @param {MemberState[]} members */
  const list = (members) => html`<ul class="seat-list">
    ${byName(members).map(
      (member) => html`<li key=${member.id}>
        <${Face} member=${member} />
        <span class="grow"><b><bdi>${member.name}</bdi></b><small>${remarksOn(group, member)}</small></span>
        ${
          (group.is_organiser || member.id === group.member) &&
          html`<${IconButton} icon="settings" label=${_("Manage {name}", member)} onClick=${() => setOpenId(member.id)} />`
        }
      </li>`,
    )}
  </ul>`;
  return html`<div class="columns">
      <div class="stack">
        <section class="panel stack">
          <h2>${_("Members")}</h2>
          ${list(group.members)}
          ${group.is_organiser && html`<${AddMember} ...${props} />`}
          ${
            group.former_members.length > 0 &&
            html`<details><summary><b>${_("Former members")}</b></summary>${list(group.former_members)}</details>`
          }
        </section>
        ${!site && html`<section class="panel stack"><h2>${_("Invite the others")}</h2><${GroupInvitation} ...${props} /></section>`}
      </div>
      <div class="stack">
        <${GroupSettings} ...${props} />
        ${
          group.news.length > 0 &&
          html`<section class="panel stack group-news">
            <h2>${_("Lately")}</h2>
            <ul>${group.news
              .slice(-SHOWN_NEWS)
              .reverse()
              .map((one) => html`<${NewsLine} news=${one} />`)}</ul>
          </section>`
        }
      </div>
    </div>
    ${open && html`<${MemberDialog} ...${props} member=${open} onClose=${() => setOpenId("")} />`}`;
}

/** @param {GroupState} group @param {MemberState} member */
function remarksOn(group, { id, devices, is_organiser: isOrganiser }) {
  const hasLeft = group.former_members.some((one) => one.id === id);
  const showsDevices = !site && !hasLeft;
  const remarks = [
    id === group.member && _("You"),
    isOrganiser && _("Organiser"),
    showsDevices && devices === 0 && _("No phone"),
    showsDevices && devices > 1 && ngettext("{n} device", "{n} devices", devices),
  ];
  return remarks.filter(Boolean).join(" · ");
}

/** @param {{ news: News }} props */
export function NewsLine({ news }) {
  const words = {
    joined: _("{name} joined the group.", news),
    new_device: _("{name} brought another device.", news),
    given_back: _("{name} is on a new device, by a link from an organiser.", news),
    merged: _("{other} and {name} are now one member, {name}.", news),
    removed: _("{name} is no longer in the group.", news),
    link_replaced: _("The group's link was replaced."),
  }[news.kind];
  return html`<li>${words} <small>${dayOfTime(news.at)}</small></li>`;
}

/**
 * The group's link; and each phoneless member's own, since he would find his name taken.
 * @param {Props} props
 */
export function GroupInvitation(props) {
  const { id, link_key: key, members, is_organiser: isOrganiser } = props.group;
  const [invited, setInvited] = useState(/** @type {MemberState | null} */ (null));
  const phoneless = isOrganiser ? byName(members).filter((one) => !one.devices) : [];
  if (site) return null;
  return html`<small>${_("Whoever has this link can join, with a name and no account.")}</small>
    <${Share} path="/g/${id}${key ? `#key=${key}` : ""}" />
    ${
      phoneless.length > 0 &&
      html`<fieldset>
        <legend>${_("These members each have a link of their own:")}</legend>
        <div class="chips people">
          ${phoneless.map(
            (one) => html`<button key=${one.id} onClick=${() => setInvited(one)}>
              <${Icon} name="link" /><bdi>${one.name}</bdi>
            </button>`,
          )}
        </div>
      </fieldset>`
    }
    ${invited && html`<${MemberLink} ...${props} member=${invited} onClose=${() => setInvited(null)} />`}`;
}

/** @param {Props & { member: MemberState, onClose: () => void }} props */
function MemberLink({ group, token, member, onClose }) {
  const { value, error } = useAnswer(
    () => api("POST", `/groups/${group.id}/members/${member.id}/link`, undefined, token),
    [],
  );
  const keepsDevices = member.id === group.member || !member.devices;
  return html`<${Dialog} title=${member.name} onClose=${onClose}>
    <p>${_("Whoever opens this link becomes {name}. Show it to nobody else.", member)}</p>
    ${value ? html`<${Share} path="/g/${group.id}#member=${value.token}" />` : html`<${Pending} error=${error} />`}
    <small>
      ${_("It works once, within a week, and replaces any earlier one.")}${" "}
      ${keepsDevices ? _("The group will be told.") : _("The devices that {name} had will be shut out, and the group will be told.", member)}
    </small>
  <//>`;
}

/** @param {Props} props */
export function AddMember({ group, token, refresh }) {
  const [name, setName] = useState("");
  const [busy, run] = useAction();
  const key = useMemo(secret, [name]);
  async function add() {
    await api("POST", `/groups/${group.id}/members`, { name, key, no_phone: true }, token);
    toast(_("{name} joined the group.", { name: name.trim() }));
    setName((typed) => (typed === name ? "" : typed));
    refresh();
  }
  return html`<${Form} look="one-field" onSubmit=${() => run(add)}>
    <${TextField} label=${site ? _("Add a member") : _("Add a member who has no phone")} value=${name} onChange=${setName} required />
    <button disabled=${busy}>${_("Add")}</button>
  <//>`;
}

/** @param {Props & { member: MemberState, onClose: () => void }} props */
function MemberDialog(props) {
  const { group, token, refresh, member, onClose } = props;
  const [typed, setTyped] = useState(member.name);
  const [asking, setAsking] = useState("");
  const [busy, run] = useAction();
  const isOwn = member.id === group.member;
  const hasLeft = group.former_members.includes(member);
  /** @param {MemberChanges} changes */
  const change = (changes) =>
    api("PATCH", `/groups/${group.id}/members/${member.id}`, changes, token).finally(refresh);
  async function remove() {
    await api("DELETE", `/groups/${group.id}/members/${member.id}`, undefined, token);
    if (isOwn) return forgetGroup(group.id).then(() => go("/"));
    refresh();
    onClose();
  }
  const item = menuItems(busy);

  if (asking === "merge") return html`<${MergeDialog} ...${props} />`;
  if (asking === "link") return html`<${MemberLink} ...${props} />`;
  const leaving = isOwn ? _("Leave the group") : _("Remove from the group");
  return html`<${Dialog} title=${member.name} onClose=${onClose}>
      <${Form} look="one-field" onSubmit=${() => run(() => change({ name: typed }).then(onClose))}>
        <${TextField} label=${_("Name")} value=${typed} onChange=${setTyped} required />
        <button disabled=${typed.trim() === member.name}>${_("Save")}</button>
      <//>
      <${FacePicker} face=${member.face} onPick=${(/** @type {any} */ face) => run(() => change({ face }))} />
      ${
        group.is_organiser &&
        !site &&
        !hasLeft &&
        html`<${Switch} label=${_("Organiser")} line=${_("With a second one, a lost phone locks nobody out.")}
          checked=${member.is_organiser} onChange=${(/** @type {boolean} */ on) => run(() => change({ is_organiser: on }))} />`
      }
      <div class="menu">
        ${!site && !hasLeft && item("phone", isOwn ? _("Bring another device") : _("A link for a new phone"), () => setAsking("link"))}
        ${hasLeft && item("undo", _("Bring back into the group"), () => run(() => change({ is_back: true })))}
        ${group.is_organiser && item("people", _("Merge with another member"), () => setAsking("merge"))}
        ${!hasLeft && !(site && isOwn) && item("trash", leaving, () => setAsking("remove"))}
      </div>
    <//>
    ${
      asking === "remove" &&
      html`<${Confirm} title=${leaving} onConfirm=${() => run(remove)} onClose=${() => setAsking("")}
        text=${_("{name} will no longer see the group. The games that were played stay in its history.", member)} />`
    }`;
}

/** @param {Props & { member: MemberState, onClose: () => void }} props */
function MergeDialog({ group, token, refresh, member, onClose }) {
  const others = byName([...group.members, ...group.former_members]).filter(
    (one) => one.id !== member.id,
  );
  const [intoId, setInto] = useState("");
  const [busy, run] = useAction();
  const into = others.find((one) => one.id === intoId);
  async function merge() {
    await api("POST", `/groups/${group.id}/members/${member.id}/merge`, { into: intoId }, token);
    refresh();
    onClose();
  }
  // The server lists the members in the order in which they joined.
  const [earlier, later] = group.members.filter(
    (one) => one.devices && [member, into].includes(one),
  );
  return html`<${Dialog} title=${_("Merge with another member")} onClose=${onClose}>
    <${Select} label=${_("{name} is the same person as", member)} choices=${["", ...others.map((one) => one.name)]}
      value=${into ? others.indexOf(into) + 1 : 0} onChange=${(/** @type {number} */ index) => setInto(others[index - 1]?.id ?? "")} />
    ${
      into &&
      html`<p class="notice">
        ${_("All their games will be under the name {name}. This cannot be undone.", into)}${" "}
        ${later && _("The devices that {name} had will be shut out, and the group will be told.", earlier)}
      </p>`
    }
    <button class="danger" disabled=${busy || !into} onClick=${() => run(merge)}>${_("Merge")}</button>
  <//>`;
}
