// Whether the page itself is in front of its player: not hidden, and not behind a dialog.

/** It fires `change` whenever the answer may be new. */
export const attention = new EventTarget();

export const isLooking = () => !document.hidden && !document.querySelector("dialog[open]");

/** It waits for the drawing under way, since one dialog often gives way to another. */
export const noteAttention = () =>
  queueMicrotask(() => attention.dispatchEvent(new Event("change")));

document.addEventListener("visibilitychange", noteAttention);
