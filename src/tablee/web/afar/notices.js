// Notices of a player's turn. A device asks once, and then has them at each slow table that it opens.

import { html } from "../vendor/preact.js";
import { HomeScreenList } from "../device/reminders.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction, useChanges, useReturns } from "../lib/hooks.js";
import { _, language } from "../lib/language.js";
import { sleep } from "../lib/waiting.js";
import { Switch } from "../parts/fields.js";
import { Pending } from "../parts/shell.js";
import { isIosBrowserTab } from "../storage/safety.js";

/** @typedef {import("../table/client.js").TableClient} TableClient */

const SUBSCRIBING_MS = 60_000;

/** It fires `change` when notices are turned on or off. */
const notices = new EventTarget();

const ownWorker = async () => navigator.serviceWorker?.getRegistration("/");

/** @param {NoticeOffer} offer */
function obstacleOf({ obstacle }) {
  if (obstacle) return obstacle;
  if (!isSecureContext) return "no_https";
  if (!("PushManager" in window && "Notification" in window))
    return isIosBrowserTab() ? "home_screen" : "old_browser";
  return Notification.permission === "denied" ? "denied" : null;
}

/**
 * This device's subscription. One that was made for an earlier key of the server's is dropped.
 * @param {string} key
 */
async function ownSubscription(key) {
  const found = await (await ownWorker())?.pushManager.getSubscription();
  if (!found) return null;
  const bytes = new Uint8Array(found.options.applicationServerKey ?? new ArrayBuffer(0));
  if (String.fromCharCode(...bytes) === atob(key.replaceAll("-", "+").replaceAll("_", "/")))
    return found;
  await found.unsubscribe();
  return null;
}

/** @param {TableClient} table @param {PushSubscription} subscription */
function tellTable(table, subscription, isWanted = true) {
  const keys = isWanted ? /** @type {any} */ (subscription.toJSON().keys) : null;
  const wanted = { endpoint: subscription.endpoint, keys };
  return Promise.all(
    table.seats.map((seat) =>
      api("PUT", `/tables/${table.id}/notices`, wanted, table.tokenOf(seat)),
    ),
  );
}

/**
 * Whether notices are on. With `renews`, this table is told so, and its notice leaves the screen.
 * @param {TableClient} table
 */
export function useNotices(table, { renews = false } = {}) {
  const inputs = [table.id, table.seats, language, useChanges(notices), useReturns()];
  const { value, error } = useAnswer(async () => {
    const offer = await api("GET", "/notices");
    const obstacle = obstacleOf(offer);
    const subscription = obstacle ? null : await ownSubscription(offer.key ?? "");
    if (subscription && renews) {
      await tellTable(table, subscription);
      const shown = await (await ownWorker())?.getNotifications({ tag: `/t/${table.id}` });
      for (const notice of shown ?? []) notice.close();
    }
    return { key: offer.key ?? "", obstacle, subscription };
  }, inputs);
  const mayAsk = Boolean(value && !value.obstacle && !value.subscription && table.seats.length);
  return { value, error, mayAsk };
}

/** @param {TableClient} table @param {string} key */
async function turnOn(table, key) {
  // Safari asks only at once after a tap.
  if ((await Notification.requestPermission()) !== "granted") return;
  async function subscribe() {
    await navigator.serviceWorker.register("/sw.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  }
  const tooLate = sleep(SUBSCRIBING_MS).then(() => null);
  const subscription = await Promise.race([subscribe(), tooLate]).catch(() => null);
  if (!subscription)
    throw new Error(_("This browser could not reach its notification service. Try again later."));
  await tellTable(table, subscription).catch(async (refusal) => {
    await subscription.unsubscribe();
    throw refusal;
  });
}

/**
 * The other tables find out when the push service refuses their next notice.
 * @param {TableClient} table @param {PushSubscription} subscription
 */
async function turnOff(table, subscription) {
  await subscription.unsubscribe();
  await tellTable(table, subscription, false);
}

/** @param {{ table: TableClient }} props */
export function Notices({ table }) {
  const { value, error } = useNotices(table);
  const [busy, run] = useAction();
  if (!value) return html`<${Pending} error=${error} />`;
  const { key, obstacle, subscription } = value;
  if (obstacle) {
    /** @type {Record<string, string>} */
    const reasons = {
      not_installed: _(
        "This server sends no notifications. Whoever runs it can turn them on, with “python run.py share” or the extra “push”.",
      ),
      address_changes: _(
        "Notifications need an address that lasts, and this one is for one evening.",
      ),
      no_https: _("Notifications need a secure address, which starts with https."),
      home_screen: _("On an iPhone or an iPad, notifications work only from the home screen."),
      old_browser: _("This browser cannot receive notifications."),
      denied: _("Notifications are blocked for this site. Allow them in the browser's settings."),
    };
    return html`<p class="notice">${reasons[obstacle]}</p>
      ${obstacle === "home_screen" && html`<${HomeScreenList} hasGames />`}
      <small>${_("The home page still shows where it is your turn, and the others can remind you.")}</small>`;
  }
  const change = () =>
    (subscription ? turnOff(table, subscription) : turnOn(table, key)).finally(() =>
      notices.dispatchEvent(new Event("change")),
    );
  return html`<${Switch} label=${_("Tell me when it is my turn")} checked=${Boolean(subscription) !== busy}
      line=${_("On this device, for all your games over days. A notification shows no card.")}
      onChange=${() => run(change)} />`;
}
