// A deal that others play too, the day's or a friend's: before it is played, and after.

import { html } from "../vendor/preact.js";
import { SendDeal, whyUneven } from "../games/barbu/send.js";
import { knownDeals, noteKnown } from "../history/known-deals.js";
import { finished } from "../history/store.js";
import { go, linkTo } from "../lib/address.js";
import { api, describeTable, useAnswer } from "../lib/api.js";
import { useAction } from "../lib/hooks.js";
import { _, botLevels, points, withMinus } from "../lib/language.js";
import { Fan } from "../parts/card.js";
import { Icon } from "../parts/icon.js";
import { AskName, ownName } from "../parts/own-name.js";
import { Alert, Pending } from "../parts/shell.js";
import { remembered } from "../storage/games.js";
import { sitAlone } from "../table/opening.js";
import { check } from "../table/seats.js";
import { Comparison, playedAt, scoreAt } from "./comparison.js";

/** @typedef {{ date: string } | { code: string }} Wanted */

/** @param {Wanted} wanted */
async function describe(wanted) {
  const offer = /** @type {DealOffer} */ (await api("POST", "/training/offers", wanted));
  return { offer, text: await describeTable("barbu", offer.players, offer.rules) };
}

/** @param {string} key */
const begunAt = (key) =>
  remembered().find(({ origin, tokens }) => origin?.key === key && tokens.length);

/** Another tab may have begun it, or even finished it, since the page was drawn.
 * @param {Wanted} wanted @param {TableOrigin} origin */
async function play(wanted, origin) {
  const own = playedAt(await finished.all(), origin.key) ?? begunAt(origin.key);
  if (own && (await isStillThere(own.id))) return go(`/t/${own.id}`);
  const again = Boolean(own) || origin.key in knownDeals();
  const table = await api("POST", "/training/deals", { ...wanted, name: ownName(), again });
  noteKnown(origin.key, null);
  sitAlone(table, again ? undefined : origin);
}

/** @param {string} id */
const isStillThere = (id) => check(id, []).then(Boolean, (error) => error.code !== "no_such_table");

/** @param {{ wanted: Wanted, games: import("../history/store.js").Finished[] | null }} props */
export function SetDeal({ wanted, games }) {
  const { value, error, pending } = useAnswer(() => describe(wanted), [wanted]);
  const [busy, run] = useAction();
  if (error && !pending) return html`<${Alert} text=${error.message} />`;
  if (!value || pending || !games) return html`<${Pending} />`;

  const { offer, text } = value;
  const { origin, rivals } = offer;
  const game = playedAt(games, origin.key);
  const score = scoreAt(games, origin.key);
  const isBegun = Boolean(begunAt(origin.key));
  const isKnown = !isBegun && origin.key in knownDeals();
  const challenge =
    whyUneven(origin) ??
    _("{name} made {points} with these cards. Can you do better?", {
      name: origin.sender,
      points: points(origin.score),
    });
  const action = isBegun ? _("Carry on") : isKnown ? _("Try this deal again") : _("Play the deal");
  const comparison =
    score !== null &&
    html`<${Comparison} key=${game?.id} id=${game?.id} seat=${game?.seat} score=${score}
      origin=${origin} text=${text} />`;
  return html`
    ${!game && (comparison || html`<${AskName} />`)}
    <section class="panel stack">
      <${Contract} contract=${text.contracts[offer.contract]} />
      ${
        !game &&
        html`${
          isKnown
            ? html`<p><b>${_("You have already seen these cards. Another go will not count.")}</b></p>`
            : origin.sender && html`<p><b>${challenge}</b></p>`
        }
        <small>
          ${_("One deal. The bots' level: {level}.", { level: botLevels()[rivals] ?? rivals })}${" "}
          ${text.goal}
        </small>
        <button class=${isKnown ? "" : "primary large"} disabled=${busy}
          onClick=${() => run(() => play(wanted, origin))}>
          <${Icon} name="play" />${busy ? _("One moment…") : action}
        </button>`
      }
    </section>
    ${game && comparison}
    ${
      game &&
      html`<a class="button primary" href=${linkTo(`/review?table=${game.id}&seat=${game.seat}`)}>
        <${Icon} name="search" />${_("Review this deal")}
      </a>
      <${SendDeal} id=${game.id} deal=${0} seat=${game.seat} />`
    }`;
}

/** @param {{ contract: ContractText }} props */
export const Contract = ({ contract: { emblem, title, aim, cost } }) => html`
  <div class="contract-card">
    <div class="emblem"><${Fan} cards=${emblem} /></div>
    <div>
      <h2><bdi>${title}</bdi></h2>
      <p>${aim}</p>
      <small>${withMinus(cost)}</small>
    </div>
  </div>`;
