// Getting the storage ready before a page is drawn, and keeping it up to date.

import { health } from "./database.js";
import { migrate } from "./migration.js";
import { welcomeBeginner } from "./preferences.js";
import { followOtherTabs, read } from "./things.js";

const RETRY_MS = 2000;

let retryTimer = 0;

/** If the database fails, this returns all the same, and tries again until it is back. */
export async function openStorage() {
  followOtherTabs();
  // A tab that was asleep has not heard what the others did.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  await catchUp();
}

async function catchUp(isLate = false) {
  clearTimeout(retryTimer);
  try {
    await read();
    await migrate();
    welcomeBeginner();
    if (isLate) dispatchEvent(new Event("preferences")); // which draws the page again
  } catch {
    health.report(health.trouble ?? "failed");
    retryTimer = setTimeout(() => catchUp(true), RETRY_MS);
  }
}
