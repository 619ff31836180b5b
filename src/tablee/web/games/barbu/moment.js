// The Barbu's fall, and a sweep.

import { html } from "../../vendor/preact.js";
import { _ } from "../../lib/language.js";
import { brief } from "../../lib/names.js";
import { Avatar, Portrait } from "../../parts/avatar.js";
import { Moment } from "../../parts/moment.js";

/** @param {{ scene: Scene<BarbuView> }} props */
export function BarbuMoment({ scene: { state, moment, taker = 0 } }) {
  const name = brief(state.players[taker]);
  return moment === "barbu"
    ? html`<${Moment} cry=${_("The Barbu!")} line=${_("He falls to {name}.", { name })}>
      <${Portrait} face="Charles" />
    <//>`
    : html`<${Moment} cry=${_("A sweep!")} line=${_("{name} has taken everything.", { name })}>
      <${Avatar} seat=${taker} players=${state.players} />
    <//>`;
}
