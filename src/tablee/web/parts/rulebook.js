import { html } from "../vendor/preact.js";
import { _, withMinus } from "../lib/language.js";
import { Card } from "./card.js";

/** @param {{ origin: string }} props */
const OriginTag = ({ origin }) =>
  origin !== "source" &&
  html`<span class="tag ${origin}">${origin === "ruling" ? _("Ruling") : _("House rule")}</span>`;

/** A game's rules as they are set up. @param {{ text: TableText }} props */
export const Rulebook = ({ text }) => html`
  ${text.sections.map(
    (section) => html`<section class="rules">
      <h2>${section.title}</h2>
      ${section.paragraphs.map(
        (paragraph) => html`
          <p>${withMinus(paragraph.text)} <${OriginTag} origin=${paragraph.origin} /></p>
          ${
            paragraph.cards.length > 0 &&
            html`<figure>
              ${paragraph.cards.map(
                (row) => html`<div>
                  ${row.map((card) => html`<${Card} card=${card} bold />`)}
                </div>`,
              )}
            </figure>`
          }`,
      )}
    </section>`,
  )}
  <footer class="rules key">
    <p><${OriginTag} origin="ruling" /> ${_("settles a point that the traditional rules leave open.")}</p>
    <p>
      <${OriginTag} origin="house" /> ${_("is an option that families play, beyond the traditional rules.")}
    </p>
  </footer>`;
