// A group's rules, seasons and files.

import { html, useState } from "../vendor/preact.js";
import { dayOf } from "../history/words.js";
import { go, site } from "../lib/address.js";
import { api, download } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Confirm, Dialog } from "../parts/dialog.js";
import { Form, Switch } from "../parts/fields.js";
import { menuItems } from "../parts/icon.js";
import { forgetGroup } from "../storage/games.js";
import { seasonTitle } from "./common.js";
import { GroupName } from "./new-group.js";
import { GroupRules } from "./rules.js";

/** @typedef {import("./common.js").Props} Props */

/** @param {Props} props */
export function GroupSettings(props) {
  const { group, token, catalogue, refresh } = props;
  const [dialog, setDialog] = useState("");
  const [busy, run] = useAction();
  const close = () => setDialog("");
  const item = menuItems(busy);
  /** @param {string} extension @param {Promise<Download>} asked */
  async function save(extension, asked) {
    const bytes = Uint8Array.from(atob((await asked).content), (letter) => letter.charCodeAt(0));
    download(
      `${group.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${dayOf()}.${extension}`.replace(/^-+/, ""),
      bytes,
    );
  }
  const saveWorkbook = () =>
    save("xlsx", api("GET", `/groups/${group.id}/workbook`, undefined, token));
  const saveWhole = () => save("tablee", api("GET", `/groups/${group.id}/file`, undefined, token));
  const replaceLink = () => api("POST", `/groups/${group.id}/link`, undefined, token).then(refresh);
  const game = catalogue.find((one) => one.name === dialog);

  return html`<section class="panel">
      <h2>${_("The group's rules")}</h2>
      <div class="menu">${catalogue.map((one) => item("book", one.title, () => setDialog(one.name)))}</div>
    </section>
    ${group.is_organiser && html`<${Seasons} ...${props} />`}
    <section class="panel menu">
      ${item("grid", _("Export to a workbook"), () => run(saveWorkbook))}
      ${item("download", _("Save the group to a file"), () => run(saveWhole))}
      ${group.is_organiser && item("pencil", _("Rename the group"), () => setDialog("rename"))}
      ${group.is_organiser && !site && item("link", _("Replace the link"), () => setDialog("link"))}
      ${site && item("trash", _("Erase the group"), () => setDialog("erase"))}
    </section>
    ${game && html`<${GroupRules} ...${props} game=${game} onClose=${close} />`}
    ${dialog === "rename" && html`<${Rename} ...${props} onClose=${close} />`}
    ${
      dialog === "link" &&
      html`<${Confirm} title=${_("Replace the link")} onConfirm=${() => run(replaceLink)} onClose=${close}
        text=${_("The old link will let nobody in. Every member keeps his place and sees the new one, so first remove anyone who should not be here.")} />`
    }
    ${
      dialog === "erase" &&
      html`<${Confirm} title=${_("Erase the group")} onClose=${close}
        onConfirm=${() => run(() => forgetGroup(group.id).then(() => go("/")))}
        text=${_("This device has the only copy of the group. Its standings will be erased for good.")} />`
    }`;
}

/** @param {Props} props */
function Seasons({ group, token, refresh }) {
  const [isAsking, setAsking] = useState(false);
  const [busy, run] = useAction();
  const season = group.seasons[group.seasons.length - 1];
  /** @param {() => Promise<unknown>} ask */
  const act = (ask) => run(() => ask().finally(refresh));
  return html`<section class="panel stack">
    <h2>${seasonTitle(season)}</h2>
    <${Switch} label=${_("A new season every 1 January")} checked=${group.is_yearly}
      onChange=${(/** @type {boolean} */ on) => act(() => api("PATCH", `/groups/${group.id}`, { is_yearly: on }, token))} />
    <div class="buttons">
      <button disabled=${busy || !Object.keys(group.standings).length} onClick=${() => setAsking(true)}>
        ${_("Close the season")}
      </button>
      ${
        group.may_reopen_season &&
        html`<button disabled=${busy}
          onClick=${() => act(() => api("DELETE", `/groups/${group.id}/seasons/${season.start}`, undefined, token))}>
          ${_("Reopen the last season")}
        </button>`
      }
    </div>
    ${
      isAsking &&
      html`<${Confirm} title=${_("Close the season")} onClose=${() => setAsking(false)}
        onConfirm=${() => act(() => api("POST", `/groups/${group.id}/seasons`, undefined, token))}
        text=${_("Its standings are kept. A new season starts now, and lasts until you close it.")} />`
    }
  </section>`;
}

/** @param {Props & { onClose: () => void }} props */
function Rename({ group, token, refresh, onClose }) {
  const [name, setName] = useState(group.name);
  const [busy, run] = useAction();
  const rename = () =>
    api("PATCH", `/groups/${group.id}`, { name }, token).then(refresh).then(onClose);
  return html`<${Dialog} title=${_("Rename the group")} onClose=${onClose}>
    <${Form} onSubmit=${() => run(rename)}>
      <${GroupName} value=${name} onChange=${setName} />
      <button class="primary" disabled=${busy}>${_("Save")}</button>
    <//>
  <//>`;
}
