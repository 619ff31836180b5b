import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { _ } from "../lib/language.js";
import { IconButton } from "./icon.js";

/**
 * Open for as long as it is drawn. A stray tap outside does not close a `firm` one.
 * Its `footer` stays in sight, however long the rest is.
 * @param {{ title: string, firm?: boolean, onClose: () => void, footer?: unknown,
 *   children: unknown }} props
 */
export function Dialog({ title, firm, onClose, footer, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const element = dialog.current;
    // A phone's Back button can close it with no `cancel` that the page could refuse.
    const closed = () => latest.current();
    element?.addEventListener("close", closed);
    element?.showModal();
    return () => {
      element?.removeEventListener("close", closed);
      document.body.append(...(element?.querySelectorAll("#toast, #narrator") ?? []));
      element?.close(); // which gives the focus back
    };
  }, []);
  /** @param {Event} event */
  const cancel = (event) => {
    if (event.target !== dialog.current || !event.cancelable) return;
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${dialog} aria-label=${title} oncancel=${cancel} onClick=${firm ? null : cancel}>
    <header>
      <h2>${title}</h2>
      <${IconButton} icon="close" label=${_("Close")} onClick=${onClose} />
    </header>
    <div class="stack" tabindex="0">${children}</div>
    ${footer && html`<footer>${footer}</footer>`}
  </dialog>`;
}

/** @param {{ title: string, text: string, onConfirm: () => void, onClose: () => void }} props */
export const Confirm = ({ title, text, onConfirm, onClose }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <p>${text}</p>
    <div class="buttons">
      <button onClick=${onClose}>${_("Cancel")}</button>
      <button class="danger" onClick=${() => (onConfirm(), onClose())}>${title}</button>
    </div>
  <//>`;
