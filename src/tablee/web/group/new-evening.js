// Starting a club evening: ticking who is there.

import { html, useMemo, useState } from "../vendor/preact.js";
import { useKept } from "../form/draft.js";
import { go, linkTo, site } from "../lib/address.js";
import { api } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, ngettext } from "../lib/language.js";
import { secret } from "../lib/secret.js";
import { Dialog } from "../parts/dialog.js";
import { Segments } from "../parts/fields.js";
import { Way } from "../parts/icon.js";
import { byName } from "./common.js";
import { AddMember } from "./members.js";

/** @typedef {import("./common.js").Props} Props */

const [FEWEST, MOST] = [6, 40];

/** @param {Props} props */
export function NewEveningButton(props) {
  const [isOpen, setOpen] = useState(false);
  return html`<${Way} icon="calendar" title=${_("Start a club evening")} onClick=${() => setOpen(true)}
      line=${_("Barbu for 6 to 40: Tablée draws the tables, and ranks the whole room.")} />
    ${isOpen && html`<${NewEvening} ...${props} onClose=${() => setOpen(false)} />`}`;
}

/** @param {{ members: MemberState[], present: string[], onTick: (id: string, isPresent: boolean) => void }} props */
export const Register = ({ members, present, onTick }) => html`<div class="choices register">
  ${byName(members).map(
    ({ id, name }) => html`<label key=${id}>
      <input type="checkbox" checked=${present.includes(id)}
        onChange=${(/** @type {Typed} */ event) => onTick(id, event.currentTarget.checked)} />
      <bdi>${name}</bdi>
    </label>`,
  )}
</div>`;

/**
 * The ticks outlast a reload, and a stray tap that closes the dialog.
 * @param {Props & { onClose: () => void }} props
 */
function NewEvening(props) {
  const { group, token, onClose } = props;
  const [ticked, setTicked] = useKept("present", () => /** @type {string[]} */ ([]));
  const [kind, setKind] = useState(/** @type {"sheet" | "table"} */ ("sheet"));
  const [busy, run] = useAction();
  const key = useMemo(secret, []);
  const everyone = group.members.map((one) => one.id);
  const present = everyone.filter((id) => ticked.includes(id));
  const isAll = present.length === everyone.length;
  /** @param {string} id @param {boolean} isPresent */
  const tick = (id, isPresent) =>
    setTicked(isPresent ? [...present, id] : present.filter((one) => one !== id));
  async function start() {
    const { id } = await api("POST", `/groups/${group.id}/evenings`, { present, kind, key }, token);
    go(`/e/${id}`);
  }
  const suits = present.length >= FEWEST && present.length <= MOST;
  const footer = html`<button class=${group.evening ? "" : "primary"} disabled=${busy || !suits}
    onClick=${() => run(start)}>
    ${
      suits
        ? ngettext(
            "Draw the tables for {n} player",
            "Draw the tables for {n} players",
            present.length,
          )
        : _("Tick {low} to {high} players: {n} so far", {
            low: FEWEST,
            high: MOST,
            n: present.length,
          })
    }
  </button>`;
  return html`<${Dialog} title=${_("Who is here?")} tall footer=${footer} onClose=${onClose}>
    ${
      group.evening &&
      html`<div class="notice stack" role="status">
        <p>${_("An evening has already begun. Add latecomers or draw another round from its page. Drawing here starts a separate evening.")}</p>
        <a class="button primary" href=${linkTo(`/e/${group.evening}`)}>${_("Go to that evening")}</a>
      </div>`
    }
    ${
      !site &&
      html`<${Segments} label=${_("At each table")} value=${kind} onChange=${setKind}
        choices=${{ sheet: _("Real cards"), table: _("A phone each") }} />`
    }
    <button onClick=${() => setTicked(isAll ? [] : everyone)}>${isAll ? _("Untick everyone") : _("Tick everyone")}</button>
    <${Register} members=${group.members} present=${present} onTick=${tick} />
    <${AddMember} ...${props} />
  <//>`;
}
