// What the form has to say, beside the control that caused it.

import { html } from "../vendor/preact.js";
import { _ } from "../lib/language.js";

/** @param {{ text: string, onUndo: (() => void) | false }} props */
export const Note = ({ text, onUndo }) => html`
  <div class="notice note" role="alert">
    <span>${text}</span>
    ${onUndo && html`<button type="button" class="quiet" onClick=${onUndo}>${_("Undo that")}</button>`}
  </div>`;

/**
 * Without `place`, the notes on the rules that the form opened with.
 * @param {{ editor: import("./draft.js").Editor, place?: string }} props
 */
export function Notes({ editor, place }) {
  const { entry, error, form, isCurrent, undo } = editor;
  if (entry.place !== place) return null;
  const onUndo = entry.changes.length > 0 && undo;
  if (error && error.code !== "offline")
    return html`<${Note} text=${error.message} onUndo=${onUndo} />`;
  if (!isCurrent || !form?.notes.length) return null;
  return html`<${Note} text=${form.notes.join(" ")} onUndo=${onUndo} />`;
}
