import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { noteAttention } from "../lib/attention.js";
import { useLatest } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { IconButton } from "./icon.js";

/**
 * Open for as long as it is drawn. A stray tap outside does not close a `firm` one.
 * Its `footer` stays in sight, however long the rest is. A `tall` one keeps its size, so that
 * nothing moves under a finger when its content grows.
 * @param {{ title: string, firm?: boolean, tall?: boolean, onClose: () => void,
 *   footer?: unknown, children: unknown }} props
 */
export function Dialog({ title, firm, tall, onClose, footer, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const latest = useLatest(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    // A phone's Back button can close it with no `cancel` that the page could refuse.
    const closed = () => {
      if (firm) element?.showModal(); // its owner may have a question to ask first
      latest.current?.();
    };
    element?.addEventListener("close", closed);
    element?.showModal();
    noteAttention();
    return () => {
      element?.removeEventListener("close", closed);
      document.body.append(...(element?.querySelectorAll("#toast, #narrator") ?? []));
      element?.close(); // which gives the focus back
      noteAttention();
    };
  }, []);
  /** @param {Event} event */
  const cancel = (event) => {
    if (event.target !== dialog.current || !event.cancelable) return;
    event.preventDefault();
    onClose();
  };
  return html`<dialog ref=${dialog} class=${tall ? "tall" : null} aria-label=${title}
    oncancel=${cancel} onClick=${firm ? null : cancel}>
    <header>
      <h2>${title}</h2>
      <${IconButton} icon="close" label=${_("Close")} onClick=${onClose} />
    </header>
    <div class="stack" tabindex="0">${children}</div>
    ${footer && html`<footer>${footer}</footer>`}
  </dialog>`;
}

/** @param {{ title: string, text: string, onConfirm: () => void, onClose: () => void }} props */
export function Confirm({ title, text, onConfirm, onClose }) {
  function confirm() {
    onConfirm();
    onClose();
  }
  return html`<${Dialog} title=${title} onClose=${onClose}>
    <p>${text}</p>
    <div class="buttons">
      <button onClick=${onClose}>${_("Cancel")}</button>
      <button class="danger" onClick=${confirm}>${title}</button>
    </div>
  <//>`;
}

/**
 * For a dialog's footer, before something is lost.
 * @param {{ text: string, no: string, yes: string, onNo: () => void, onYes: () => void }} props
 */
export function Question({ text, no, yes, onNo, onYes }) {
  const safe = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => safe.current?.focus(), []);
  return html`<div class="question">
    <p role="alert"><b>${text}</b></p>
    <div class="buttons">
      <button class="danger" onClick=${onYes}>${yes}</button>
      <button class="primary" ref=${safe} onClick=${onNo}>${no}</button>
    </div>
  </div>`;
}
