// The way in to training.

import { html } from "../vendor/preact.js";
import { dayOf } from "../history/words.js";
import { _, ngettext, points } from "../lib/language.js";
import { Way } from "../parts/icon.js";
import { scoreAt } from "./comparison.js";
import { puzzlesDue } from "./figures.js";
import { Frame, Studying, learnt } from "./frame.js";
import { useFinished } from "./study.js";

export function Page() {
  const { games, awaited, error } = useFinished({ studying: true });
  const today = scoreAt(games ?? [], dayOf());
  const due = puzzlesDue(games ?? []).length;
  const lessons = Object.keys(learnt()).filter((name) => name !== "guided").length;
  return html`<${Frame} title=${_("Barbu training")} up="/">
    <${Way} path="/daily" icon="calendar" title=${_("The deal of the day")}
      line=${
        today !== null
          ? _("You made {points}. There is a new deal tomorrow.", {
              points: points(today),
            })
          : _("The same cards for everyone, against three experts.")
      } />
    <${Way} path="/learn" icon="book" title=${_("Learn")}
      line=${
        lessons
          ? ngettext("{n} lesson done.", "{n} lessons done.", lessons)
          : _("Never played? A guided game, then short lessons.")
      } />
    <${Way} path="/practice" icon="again" title=${_("Practice")}
      line=${
        due
          ? ngettext("{n} of your mistakes is waiting.", "{n} of your mistakes are waiting.", due)
          : _("Your costliest mistakes come back as puzzles.")
      } />
    <${Way} path="/progress" icon="chart" title=${_("Progress")}
      line=${_("Your results, and where your points go.")} />
    <${Studying} awaited=${awaited} error=${error} />
    <small class="centred">${_("All of this stays on this device.")}</small>
  <//>`;
}
