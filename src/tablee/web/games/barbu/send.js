// Sending a finished deal to a friend, who then plays the same cards from the same seat.

import { html, useState } from "../../vendor/preact.js";
import { recordOf } from "../../history/keeping.js";
import { noteKnown } from "../../history/known-deals.js";
import { api } from "../../lib/api.js";
import { useAction } from "../../lib/hooks.js";
import { _, points } from "../../lib/language.js";
import { Dialog } from "../../parts/dialog.js";
import { Icon } from "../../parts/icon.js";
import { Share } from "../../parts/share.js";

/**
 * A deal of a game against bots, as a request names it.
 * @param {string} id @param {number} deal @param {number} seat
 */
export async function playedDeal(id, deal, seat) {
  const record = await recordOf(id);
  return { record, deal, seat, rivals: Object.values(record.bots)[0] };
}

/** @param {{ id: string, deal: number, seat: number, isRetry?: boolean, hasDoubles?: boolean,
 *   quiet?: boolean }} props */
export function SendDeal({ id, deal, seat, isRetry = false, hasDoubles, quiet }) {
  const [sent, setSent] = useState(
    /** @type {{ code: string, origin: TableOrigin } | null} */ (null),
  );
  const [busy, run] = useAction();
  async function open() {
    const wanted = { ...(await playedDeal(id, deal, seat)), known_cards: isRetry };
    const { code, origin } = await api("POST", "/training/codes", wanted);
    noteKnown(origin.key, origin.uneven ? null : origin.score);
    setSent({ code, origin });
  }
  return html`<button class=${quiet && "quiet"} disabled=${busy} onClick=${() => run(open)}>
    <${Icon} name="link" />${_("Send this deal to a friend")}
  </button>
  ${
    sent &&
    html`<${Dialog} title=${_("Send this deal to a friend")} onClose=${() => setSent(null)}>
      <p>
        ${_("Your friend plays your cards against the same bots.")}${" "}
        ${hasDoubles && _("Doubles are left out, for both of you.")}${" "}
        ${
          whyUneven(sent.origin) ??
          _("The score to beat: {points}.", { points: points(sent.origin.score) })
        }
      </p>
      <${Share} path="/deal?code=${sent.code}" />
    <//>`
  }`;
}

/** Why the sender's score is no contest, if it is none. @param {TableOrigin} origin */
export function whyUneven({ uneven, sender: name, score }) {
  const facts = { name, points: points(score) };
  const reasons = {
    doubles: _(
      "{name} made {points}, but with other doubles, so the scores do not compare.",
      facts,
    ),
    known_cards: _(
      "{name} made {points}, but knew the cards, so the scores do not compare.",
      facts,
    ),
    other_rivals: _(
      "{name} made {points}, but against other bots, so the scores do not compare.",
      facts,
    ),
    unplayed: _("{name} did not play this deal, since nobody doubled.", facts),
  };
  return uneven ? reasons[uneven] : undefined;
}
