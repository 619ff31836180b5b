// What the static site says of a link to a game that this device does not have.

import { html } from "../vendor/preact.js";
import { linkTo } from "../lib/address.js";
import { _ } from "../lib/language.js";
import { Shell } from "../parts/shell.js";
import { NeedsServer } from "./needs-server.js";

/** @param {{ isSheet?: boolean }} props */
export const Elsewhere = ({ isSheet }) => html`<${Shell} title="">
  <section class="panel stack">
    <h1 class="modest">
      ${isSheet ? _("This score sheet is not on this device.") : _("This game is not on this device.")}
    </h1>
    <p>${_("On this site, a game stays in the browser where it began, and its link opens it only there.")}</p>
    <p>${_("To carry it on here, save everything to a file on that device, then restore the file on this one.")}</p>
    <a class="button primary" href=${linkTo("/device")}>${_("Restore from a file")}</a>
    <a class="button" href=${linkTo("/")}>${_("Home")}</a>
    <details>
      <summary>${_("To play together, each on his own phone")}</summary>
      <${NeedsServer} />
    </details>
  </section>
<//>`;
