// A deal that was entered by hand. Its moves can be added to, and corrected.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { Icon } from "../parts/icon.js";
import { Analysis } from "./analysis.js";
import { ownSeat, positionOf } from "./seats.js";

/** @param {{ navigation: import("./place.js").Navigation }} props */
export function EnteredDeal({ navigation }) {
  const { entered } = navigation.place;
  if (!entered) return null;
  /** @param {BoardPosition} position @param {number} move */
  const onEnter = ({ moves, goes_on }, move) =>
    navigation.goTo({ entered: { ...entered, moves, goes_on }, move });
  function edit() {
    navigation.stepTo({ view: "edit", line: null });
    scrollTo(0, 0);
  }
  const editor = html`<button onClick=${edit}><${Icon} name="pencil" />${_("Edit the deal")}</button>`;
  return html`<${Analysis} game=${positionOf(entered)} navigation=${navigation} onEnter=${onEnter}
    bottom=${entered.names ? null : ownSeat(entered.hands.length)} picker=${editor} />`;
}
