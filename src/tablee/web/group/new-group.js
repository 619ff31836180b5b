// Starting a group: from nothing, or from a group's file.

import { html, useMemo, useState } from "../vendor/preact.js";
import { go, site } from "../lib/address.js";
import { api } from "../lib/api.js";
import { useAction, useAttempt } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { YourGroups } from "../pages/your-groups.js";
import { FileButton, Form, TextField } from "../parts/fields.js";
import { OwnFace } from "../parts/own-name.js";
import { Alert, Shell } from "../parts/shell.js";
import { noteMembership } from "../storage/games.js";
import { ownFace, prefer, preferences } from "../storage/preferences.js";
import { utcOffset } from "./common.js";

/** @param {string} name @param {Founder} founder @param {string} key The same at every try. */
export async function foundGroup(name, founder, key) {
  const { id, token } = await api("POST", "/groups", {
    name,
    founder,
    key,
    utc_offset: utcOffset(),
  });
  noteMembership(id, { token, name: name.trim() });
  return id;
}

/** @param {{ value: string, onChange: (name: string) => void }} props */
export const GroupName = (props) =>
  html`<${TextField} label=${_("The group's name")} placeholder=${_("The Sunday table")} required
    pattern=".*\\S.*" ...${props} />`;

export function Page() {
  const [name, setName] = useState("");
  const [own, setOwn] = useState(preferences().name);
  const opening = useAttempt();
  const [busy, run] = useAction();
  const key = useMemo(secret, []);
  async function start() {
    const id = await foundGroup(name, { name: own, face: ownFace() }, key);
    prefer({ name: own.trim() });
    go(`/g/${id}`);
  }
  /** @param {File} file */
  async function open(file) {
    const retry = `${key}-${file.size}-${file.lastModified}`;
    const { id, token } = await api("POST", "/groups/import", file, retry);
    noteMembership(id, { token });
    go(`/g/${id}`);
  }
  return html`<${Shell} title=${_("Start a group")}>
    <${YourGroups} states=${[]} />
    <h1>${_("Start a group")}</h1>
    <section class="panel stack">
      <p>
        ${
          site
            ? _(
                "Your games and score sheets add up to standings, season after season. Here, a group lives on this device alone.",
              )
            : _(
                "One link for good, for your family or your club. Its games and score sheets add up to standings, season after season.",
              )
        }
      </p>
      <${Form} onSubmit=${() => run(start)}>
        <${GroupName} value=${name} onChange=${setName} />
        <${TextField} label=${_("Your name")} value=${own} onChange=${setOwn} required autocomplete="given-name" />
        <${OwnFace} />
        <button class="primary large" disabled=${busy}>${_("Start the group")}</button>
      <//>
    </section>
    <${FileButton} label=${_("Open a group's file")}
      onFile=${(/** @type {File} */ file) => opening.run(() => open(file))} />
    <${Alert} text=${opening.problem} />
  <//>`;
}
