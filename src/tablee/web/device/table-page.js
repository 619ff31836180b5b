// A table's page on the static site: it talks to the engine, and is open in one tab.

import { html } from "../vendor/preact.js";
import { here } from "../lib/address.js";
import { Page as TablePage } from "../table/page.js";
import { InOneTab } from "./one-tab.js";
import { DeviceSocket } from "./socket.js";

/** @param {string} id */
const openSocket = (id) => new DeviceSocket(id);

export function Page() {
  // A move that is taken back changes the address, since the game goes on at another table.
  const table = () =>
    html`<${TablePage} name=${here().pathname.split("/")[2]} openSocket=${openSocket} />`;
  return html`<${InOneTab}>${table}<//>`;
}
