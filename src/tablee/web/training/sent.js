// A deal that a friend has sent.

import { html } from "../vendor/preact.js";
import { here } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { Frame } from "./frame.js";
import { SetDeal } from "./set-deal.js";
import { useFinished } from "./study.js";

export function Page() {
  const { games } = useFinished();
  const code = here().searchParams.get("code") ?? "";
  return html`<${Frame} title=${_("A friend's deal")} up="/">
    <${SetDeal} wanted=${{ code }} games=${games} />
  <//>`;
}
