// Coming into a group: by its link, or by a member's own.

import { html, useEffect, useState } from "../vendor/preact.js";
import { go, linkTo, site } from "../lib/address.js";
import { toast } from "../lib/alerts.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction, useAttempt } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { Form, TextField } from "../parts/fields.js";
import { OwnFace } from "../parts/own-name.js";
import { Alert, Loading, Shell } from "../parts/shell.js";
import { forgetGroup, membership, noteMembership } from "../storage/games.js";
import { ownFace, prefer, preferences } from "../storage/preferences.js";
import { nameOf } from "./common.js";

/** Every try sends the same key, so a lost answer makes no second member. @param {string} id */
function joinKey(id) {
  if (!membership(id).joinKey) noteMembership(id, { joinKey: secret() });
  return membership(id).joinKey;
}

/** @param {string} id @param {Joined} joined */
const enter = (id, { token }) => noteMembership(id, { token: token ?? "", joinKey: undefined });

/** @param {string} id @param {string} offer A member's link, or his seat in the game that began the group. */
export const acceptOffer = async (id, offer) =>
  enter(id, await api("POST", `/groups/${id}/devices`, { key: joinKey(id) }, offer));

/** @param {{ id: string, linkKey: string, wasIn: boolean }} props */
export function Joining({ id, linkKey, wasIn }) {
  const { value, error } = useAnswer(
    () => api("GET", `/groups/${id}/invitation`, undefined, linkKey),
    [linkKey],
  );
  const [name, setName] = useState(preferences().name);
  const { busy, run, problem, clearProblem } = useAttempt();
  const shutOut = _(
    "This device is no longer in the group. If it should be, ask the organiser for your own link.",
  );
  if (wasIn && error?.code === "link_replaced")
    return html`<${Gone} id=${id} message=${shutOut} />`;
  if (!value) return html`<${Loading} error=${error} />`;
  /** @param {string} typed */
  function type(typed) {
    setName(typed);
    clearProblem();
  }
  async function join() {
    const wanted = { name, face: ownFace(), key: joinKey(id) };
    enter(id, await api("POST", `/groups/${id}/members`, wanted, linkKey));
    prefer({ name: name.trim() });
  }
  return html`<${Shell} title=${value.name}>
    <h1><bdi>${value.name}</bdi></h1>
    ${wasIn && html`<p class="notice" role="status">${shutOut}</p>`}
    <section class="panel stack join">
      <h2>${_("Join the group")}</h2>
      <${Form} onSubmit=${() => run(join)}>
        <${TextField} label=${_("Your name")} value=${name} onChange=${type} required autocomplete="given-name" />
        <${OwnFace} />
        <${Alert} text=${problem} />
        <button class="primary" disabled=${busy}>${_("Join")}</button>
      <//>
      <small>${_("Already a member? Get a link from your other device, or from the organiser.")}</small>
    </section>
    ${wasIn && html`<${Forget} id=${id} />`}
  <//>`;
}

/**
 * A member's own link is accepted only on a tap, so that a preview does not spend it.
 * @param {{ id: string, offer: string, group: GroupState | false, onDone: () => void }} props
 */
export function NewPhone({ id, offer, group, onDone }) {
  const [busy, run] = useAction();
  const { value, error } = useAnswer(async () => {
    try {
      return await api("GET", `/groups/${id}/invitation?own=true`, undefined, offer);
    } catch (/** @type {any} */ refusal) {
      if (refusal.code !== "link_spent" || !membership(id).joinKey) throw refusal;
      return acceptOffer(id, offer).then(onDone); // it was spent here, and the answer was lost
    }
  }, []);
  const own = group && group.member && nameOf(group, group.member);
  // A member comes back, week after week, by the link in the message that first brought him.
  const isBack = Boolean(group) && error?.code === "link_spent";
  useEffect(() => {
    if (!isBack) return;
    if (own) toast(_("This device is already in the group, as {name}.", { name: own }));
    onDone();
  }, [isBack]);
  if (!value) return html`<${Loading} error=${isBack ? null : error} />`;
  const name = value.offered;
  return html`<${Shell} title=${_("Join the group")}>
    <h1><bdi>${value.name}</bdi></h1>
    <section class="panel stack join">
      <p>${_("This link is for {name}, and works once.", { name })}</p>
      ${own && html`<p class="notice">${_("This device is already in the group, as {name}.", { name: own })}</p>`}
      ${
        name !== own &&
        html`<button class=${own ? "danger" : "primary"} disabled=${busy}
          onClick=${() => run(() => acceptOffer(id, offer).then(onDone))}>${_("I am {name}", { name })}</button>`
      }
      ${own && html`<button class="primary" onClick=${onDone}>${_("Stay {name}", { name: own })}</button>`}
    </section>
  <//>`;
}

/** @param {{ id: string, message: string }} props */
export const Gone = ({ id, message }) => html`<${Shell} title="">
  <section class="panel stack">
    <h1 class="modest">${site ? _("This group is not on this device.") : message}</h1>
    <a class="button primary" href=${linkTo("/")}>${_("Home")}</a>
    <${Forget} id=${id} />
  </section>
<//>`;

/** @param {{ id: string }} props */
function Forget({ id }) {
  const [busy, run] = useAction();
  return html`<button class="quiet" disabled=${busy} onClick=${() => run(() => forgetGroup(id).then(() => go("/")))}>
    ${_("Take this group off my home page")}
  </button>`;
}
