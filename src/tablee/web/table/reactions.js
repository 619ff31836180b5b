// What players say to each other: a few ready reactions, each shown by its player's face.

import { createContext, html, useContext, useEffect, useState } from "../vendor/preact.js";
import { narrate } from "../lib/alerts.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { sound } from "../lib/sound.js";
import { Avatar, FacePicker } from "../parts/avatar.js";
import { Dialog } from "../parts/dialog.js";
import { Switch } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { prefer, preferences } from "../storage/preferences.js";

/** @typedef {import("./client.js").TableClient} TableClient */

const SHOWN_MS = 3000;

/** A lesson or a playback has no table. */
const Live = createContext(/** @type {{ table: TableClient, open: () => void } | null} */ (null));

/** @returns {Record<ReactionMessage["reaction"], string>} */
const words = () => ({
  bravo: _("Well played!"),
  ouch: _("Ouch!"),
  phew: _("Phew!"),
  laugh: _("Ha ha!"),
  thanks: _("Thanks a lot!"),
  revenge: _("Just you wait!"),
});

/** The reactions that the scene has caught up with. @param {TableClient} table */
const dueAt = (table) =>
  table.reactions.filter(({ version }) => version <= (table.scene?.state.version ?? 0));

/** @param {TableClient} table @param {ReactionMessage} said */
const isWanted = (table, said) => preferences().reactions || table.seats.includes(said.seat);

/**
 * Wraps a game that is being played, and adds the players' reactions to it.
 * @param {{ table: TableClient, state: State, children: unknown }} props
 */
export function WithReactions({ table, state, children }) {
  const [isOpen, setOpen] = useState(false);
  return html`<${Live.Provider} value=${{ table, open: () => setOpen(true) }}>${children}<//>
  ${dueAt(table).map((said) => html`<${Hearing} key=${said.seat} table=${table} said=${said} name=${state.players[said.seat]} />`)}
  ${isOpen && state.seat !== null && html`<${Choice} table=${table} state=${state} seat=${state.seat} onClose=${() => setOpen(false)} />`}`;
}

/**
 * Announces a reaction, and ends it.
 * @param {{ said: ReactionMessage, table: TableClient, name: string }} props
 */
function Hearing({ said, table, name }) {
  useEffect(() => {
    if (isWanted(table, said)) {
      sound("reaction");
      narrate(_("{name}: {words}", { name, words: words()[said.reaction] }));
    }
    const timer = setTimeout(() => table.forgetReaction(said), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return null;
}

/**
 * A player's face at the table, with what he has just said. A tap on one's own offers the reactions,
 * unless it is `plain`.
 * @param {{ state: State, seat: number, plain?: boolean }} props
 */
export function Head({ state, seat, plain }) {
  const live = useContext(Live);
  const avatar = html`<${Avatar} seat=${seat} players=${state.players} bot=${state.seats[seat].bot} />`;
  const said =
    live && dueAt(live.table).find((one) => one.seat === seat && isWanted(live.table, one));
  return html`<span class="head">
    ${
      live && !plain && String(live.table.seats) === String(seat)
        ? html`<button class="react" aria-label=${_("React")} title=${_("React")} onClick=${live.open}>
          ${avatar}<${Icon} name="speech" />
        </button>`
        : avatar
    }
  </span>
  ${said && html`<b key=${said.reaction} class="speech" aria-hidden="true">${words()[said.reaction]}</b>`}`;
}

/** @param {{ table: TableClient, state: State, seat: number, onClose: () => void }} props */
function Choice({ table, state, seat, onClose }) {
  const [, run] = useAction();
  const all = /** @type {[ReactionMessage["reaction"], string][]} */ (Object.entries(words()));
  /** @param {ReactionMessage["reaction"]} reaction */
  function react(reaction) {
    table.react(reaction);
    onClose();
  }
  return html`<${Dialog} title=${_("React")} onClose=${onClose}>
    <div class="reactions">
      ${all.map(
        ([reaction, text]) => html`<button onClick=${() => react(reaction)}>${text}</button>`,
      )}
    </div>
    <${Switch} label=${_("Show reactions")} checked=${preferences().reactions}
      onChange=${(/** @type {boolean} */ reactions) => prefer({ reactions })} />
    <${FacePicker} face=${(table.latest ?? state).seats[seat].face}
      onPick=${(/** @type {string} */ face) => run(() => table.setFace(seat, face))} />
  <//>`;
}
