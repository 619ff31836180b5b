// The deal of the day, and those of the week before.

import { html } from "../vendor/preact.js";
import { dayInWords, dayOf } from "../history/words.js";
import { here, linkTo } from "../lib/address.js";
import { range } from "../lib/hooks.js";
import { _, number } from "../lib/language.js";
import { scoreAt } from "./comparison.js";
import { Frame } from "./frame.js";
import { SetDeal } from "./set-deal.js";
import { useFinished } from "./study.js";

/** @param {number} days */
function dayAgo(days) {
  const date = new Date();
  date.setDate(date.getDate() - days);
  return dayOf(date);
}

export function Page() {
  const { games } = useFinished(); // which draws the page again, if it was left open overnight
  const today = dayOf();
  const asked = here().searchParams.get("date") ?? "";
  const date = dayOf(new Date(`${asked}T12:00`)) === asked && asked < today ? asked : today;
  const week = range(7).map(dayAgo).reverse();
  return html`<${Frame} title=${_("The deal of the day")}>
    <p class="day">${dayInWords(date, { dateStyle: "full" })}</p>
    <${SetDeal} wanted=${{ date }} games=${games} />
    <nav class="panel week" aria-label=${_("The last seven days")}>
      ${week.map((day) => {
        const score = scoreAt(games ?? [], day);
        return html`<a href=${linkTo(day === today ? "/daily" : `/daily?date=${day}`)}
          aria-current=${day === date && "page"}>
          <small>${dayInWords(day, { weekday: "short" })}</small>
          <b>${score === null ? "·" : number(score)}</b>
        </a>`;
      })}
    </nav>
  <//>`;
}
