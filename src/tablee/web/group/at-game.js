// What a group adds to a table's page and to a sheet's.

import { html, useState } from "../vendor/preact.js";
import { go } from "../lib/address.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Dialog } from "../parts/dialog.js";
import { Way } from "../parts/icon.js";
import { memberships, recall } from "../storage/games.js";
import { sit } from "../table/seats.js";
import { CountInGroup } from "./adding.js";
import { acceptOffer } from "./joining.js";

/** @typedef {import("../table/client.js").TableClient} TableClient */

/** Offers a member his seat, which another device holds. @param {{ table: TableClient }} props */
export function Claim({ table }) {
  const [isAsking, setAsking] = useState(true);
  const [busy, run] = useAction();
  const name = table.member?.member ?? "";
  if (!isAsking) return null;
  return html`<${Dialog} title=${_("Your seat is on another device")} firm onClose=${() => setAsking(false)}>
    <p>${_("If you take it here, that device loses it, and the whole table is told.")}</p>
    <div class="buttons">
      <button onClick=${() => setAsking(false)}>${_("Only watch")}</button>
      <button class="primary" disabled=${busy} onClick=${() => run(() => sit(table.id, name).then(() => table.connect()))}>
        ${_("Take my seat back")}
      </button>
    </div>
  <//>`;
}

/** Lets in a player of the game from which the group was started. @param {{ state: State }} props */
export function JoinBySeat({ state }) {
  const [busy, run] = useAction();
  const id = state.group?.id ?? "";
  async function join() {
    // If his seat does not let him in, the group's page asks for his name.
    await acceptOffer(id, recall(state.id).tokens[0]).catch((error) => {
      if (error.code === "offline") throw error;
    });
    go(`/g/${id}`);
  }
  return html`<${Way} icon="crown" title=${_("Join the group")} disabled=${busy} onClick=${() => run(join)}
    line=${_("This game counts in a group, and you are one of its players.")} />`;
}

/** @param {{ state: State, table: TableClient }} props */
export function AfterTable({ state, table }) {
  const { tokens, host } = recall(state.id);
  const players = state.seats.map(({ person, face }, seat) => ({
    name: state.players[seat],
    is_bot: !person,
    face,
  }));
  const ownSeat = table.seats.length === 1 ? table.seats[0] : undefined;
  const game = { kind: "table", id: state.id, token: tokens[0] ?? host, players, ownSeat };
  return game.token && players.some((one) => !one.is_bot) && html`<${Offer} game=${game} />`;
}

/** @param {{ state: SheetState }} props */
export function AfterSheet({ state: { id, players } }) {
  const game = {
    kind: "sheet",
    id,
    token: recall(id).tokens[0],
    players: players.map((name) => ({ name })),
  };
  return html`<div class="stack on-screen"><${Offer} game=${game} /></div>`;
}

/** @param {{ game: import("./adding.js").Game }} props */
function Offer({ game }) {
  const [isOpen, setOpen] = useState(false);
  return html`<${Way} icon="crown" onClick=${() => setOpen(true)}
      title=${memberships().length ? _("Count this game in a group") : _("Start a group with this game")}
      line=${_("Keep your results together, and see who is ahead this year.")} />
    ${isOpen && html`<${CountInGroup} game=${game} onClose=${() => setOpen(false)} />`}`;
}
