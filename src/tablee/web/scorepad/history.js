// Undo and redo, each named after what it will do.

import { html } from "../vendor/preact.js";
import { useAction } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { useIsNoticed } from "../lib/taps.js";
import { Icon } from "../parts/icon.js";

/** @param {UndoStep} step */
const undoing = ({ did, number: n }) =>
  ({
    add: _("Remove deal {n}", { n }),
    correct: _("Undo the correction of deal {n}", { n }),
    swap: _("Undo the swap of deal {n}", { n }),
    remove: _("Put deal {n} back", { n }),
    skip: _("Give deal {n} its place back", { n }),
    names: _("Go back to the former names"),
    rules: _("Go back to the former rules"),
    finish: _("Undo the early finish"),
    resume: _("Finish early after all"),
  })[did];

/** @param {UndoStep} step */
const redoing = ({ did, number: n }) =>
  ({
    add: _("Put deal {n} back", { n }),
    correct: _("Redo the correction of deal {n}", { n }),
    swap: _("Redo the swap of deal {n}", { n }),
    remove: _("Remove deal {n}", { n }),
    skip: _("Go on without deal {n}", { n }),
    names: _("Take the new names again"),
    rules: _("Take the new rules again"),
    finish: _("Finish early after all"),
    resume: _("Undo the early finish"),
  })[did];

/** @param {import("./page.js").Props} props */
export function History({ sheet, evening, state: { undo, redo } }) {
  const isNoticed = useIsNoticed(`${undo?.id} ${redo?.id}`); // another writer may change them
  const [busy, run] = useAction();
  /** @param {"undo" | "redo"} action @param {UndoStep} step @param {string} label */
  const button = (action, step, label) => html`<button key=${action} data-step=${action}
    disabled=${!evening.canStep[action] || !isNoticed || busy}
    onClick=${() => run(() => sheet.step(action, step))}>
    <${Icon} name=${action} />${label}
  </button>`;
  return html`<div class="buttons on-screen">
    ${undo && button("undo", undo, undoing(undo))}${redo && button("redo", redo, redoing(redo))}
  </div>`;
}
