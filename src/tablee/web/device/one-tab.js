// On the static site each tab has an engine of its own, whose bots would race another's. So a table
// is open in one tab: the last to ask. The database would refuse a fork in any case.

import { html, useLayoutEffect, useState } from "../vendor/preact.js";
import { here, linkTo } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { Fan } from "../parts/card.js";
import { Shell } from "../parts/shell.js";
import { NAME } from "../storage/database.js";

/** @param {{ children: () => unknown }} props */
export function InOneTab({ children }) {
  const [isElsewhere, setElsewhere] = useState(false);
  useLayoutEffect(() => {
    if (isElsewhere) return;
    const channel = new BroadcastChannel(`${NAME} tables`);
    channel.onmessage = ({ data }) => data === here().pathname && setElsewhere(true);
    channel.postMessage(here().pathname);
    return () => channel.close();
  }, [isElsewhere]);
  if (!isElsewhere) return children();
  return html`<${Shell} title="">
    <section class="panel stack centred">
      <${Fan} cards=${[null, null, null]} />
      <h1 class="modest">${_("This game is open in another tab.")}</h1>
      <button class="primary" onClick=${() => setElsewhere(false)}>${_("Carry on here")}</button>
      <a class="button" href=${linkTo("/")}>${_("Home")}</a>
    </section>
  <//>`;
}
