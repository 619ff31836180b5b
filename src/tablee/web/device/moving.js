// At home, a browser keeps everything under the computer's IP address, which can change. So a phone
// can move to the computer's name. Its file waits on the server while it goes from one to the other.

import { html } from "../vendor/preact.js";
import { here, site } from "../lib/address.js";
import { api, useAnswer } from "../lib/api.js";
import { useAction, useStorage } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { remembered } from "../storage/games.js";
import { lastGain, noteReminder, reminders } from "../storage/safety.js";
import { load, save } from "../storage/things.js";
import { restoreFile } from "./backup.js";

/** @typedef {{ to: string, parcel: string, at: number, hasArrived?: boolean }} Move */

const PROBE_MS = 3000;

/** @param {URL | Location} address */
const isNumeric = ({ hostname }) => /^[\d.]+$/.test(hostname);

/** Not every phone can look a `.local` name up. @param {string} url */
const canReach = (url) =>
  fetch(`${url}/api/health`, { mode: "no-cors", signal: AbortSignal.timeout(PROBE_MS) }).then(
    Boolean,
    () => false,
  );

const lastUse = () => Math.max(lastGain(), remembered()[0]?.at ?? 0);

/** The computer's name, if this device can reach it; and its last address, if that has changed. */
async function addresses() {
  const { lasting, earlier } = await api("GET", "/address");
  return { earlier, lasting: lasting && (await canReach(lasting)) ? lasting : null };
}

const useAddresses = () =>
  useAnswer(() => (!site && isNumeric(location) ? addresses() : null), []).value;

/** @param {string} to */
async function move(to) {
  const { file } = await (await import("../storage/file.js")).deviceFile();
  const { id: parcel } = await api("POST", "/parcels", file);
  save("moved", { to, parcel, at: Date.now() });
  location.assign(`${to}/device#${new URLSearchParams({ parcel, from: location.origin })}`);
}

/**
 * Send a device that has moved on to the same page at its new address, and tell whether it went.
 * It stays if it has played here since, or cannot reach that address just now.
 */
export async function followMove() {
  /** @type {Move} */
  const moved = load("moved", /** @type {any} */ (null));
  const isBack = location.hash === `#moved=${moved.parcel}`;
  if (isBack) save("moved", { ...moved, hasArrived: true });
  else if (!moved.hasArrived || lastUse() > moved.at || location.pathname === "/device")
    return false;
  if (!isBack && !(await canReach(moved.to))) return false;
  location.replace(moved.to + (isBack ? "/" : location.pathname + location.search + location.hash));
  return true;
}

/** @param {{ always?: boolean }} props Without `always`, the offer is made when it matters, and can be declined. */
export function AddressNotice({ always }) {
  useStorage();
  const [busy, run] = useAction();
  const { lasting, earlier } = useAddresses() ?? {};
  const isUsed = lastUse() > 0;
  const hasChanged = earlier && (always || !isUsed);
  const subject = `${lasting} ${earlier}`;
  if (!(hasChanged || (lasting && (always || isUsed)))) return null;
  if (!always && reminders().address === subject) return null;
  return html`<section class="panel stack reminder">
    ${
      hasChanged
        ? html`<p><b>${_("The computer's address has changed. It was {address}.", { address: new URL(earlier).host })}</b></p>
          <p>${_("The games are safe, but a phone that played there does not find them here. Whoever runs Tablée on the computer can give you your seats and sheets back.")}</p>`
        : html`<p>${_("This address may change one day, and this device would then lose its seats and rules.")}</p>`
    }
    ${lasting && html`<p>${_("The computer also answers at {address}, which does not change.", { address: new URL(lasting).host })}</p>`}
    <div class="buttons">
      ${lasting && html`<button disabled=${busy} onClick=${() => run(() => move(lasting))}>${_("Move to that address")}</button>`}
      ${!always && html`<button class="quiet" onClick=${() => noteReminder({ address: subject })}>${lasting ? _("No thanks") : _("OK")}</button>`}
    </div>
  </section>`;
}

/** This is shown at the new address. Anyone could have made the link, so nothing comes in without a tap. */
export function Arrival() {
  const [busy, run] = useAction();
  const given = new URLSearchParams(here().hash.slice(1));
  const parcel = given.get("parcel") ?? "";
  const from = given.get("from") ?? "";
  if (site || !/^[\w-]+$/.test(parcel) || !/^http:\/\/[\d.]+(:\d+)?$/.test(from)) return null;
  async function finish() {
    const { text } = await api("GET", `/parcels/${parcel}`);
    await restoreFile(new Blob([text]));
    location.replace(`${from}/#moved=${parcel}`); // The old address notes the move, and returns here.
  }
  return html`<section class="panel stack">
    <p>${_("This is the address that does not change. Your seats, rules and settings are waiting.")}</p>
    <button class="primary" disabled=${busy} onClick=${() => run(finish)}>${_("Bring them here")}</button>
  </section>`;
}
