// As much of a WebSocket as `table/socket.js` uses, to the static site's engine.

import { language } from "../lib/language.js";
import { engine } from "./engine.js";

export class DeviceSocket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {(() => void) | null} */
  onopen = null;
  /** @type {((event: { data: string }) => void) | null} */
  onmessage = null;
  /** @type {(() => void) | null} */
  onclose = null;

  /** @param {string} id */
  constructor(id) {
    this.send = engine.connect(id, language, (data) => {
      if (data !== undefined) return this.onmessage?.({ data });
      this.readyState = WebSocket.CLOSED;
      this.onclose?.();
    });
    queueMicrotask(() => this.onopen?.());
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.send();
  }
}
