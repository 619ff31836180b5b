// A moment of a game: a picture and a cry, over a table that has nothing else to show just then.

import { html } from "../vendor/preact.js";

/** The narrator has told it already. @param {{ cry: string, line: string, children: unknown }} props */
export const Moment = ({ cry, line, children }) => html`<div class="moment" aria-hidden="true">
  <div class="picture">${children}</div>
  <p><b>${cry}</b><bdi>${line}</bdi></p>
</div>`;
