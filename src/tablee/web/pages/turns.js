// The slow games that await this device's player, at its own tables and in its groups.

import { html, useEffect, useState } from "../vendor/preact.js";
import { site } from "../lib/address.js";
import { setTabBadge } from "../lib/alerts.js";
import { api, useAnswer } from "../lib/api.js";
import { useReturns, useStorage } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { Way } from "../parts/icon.js";
import { memberships, remember, remembered } from "../storage/games.js";
import { refreshLine } from "../table/seats.js";

const POLL_MS = 30_000; // in a hidden tab too, for its badge

/** @typedef {{ id: string, players: (string | null)[], progress?: { deal: number, of: number } }} Turn */

const slowTables = () =>
  remembered().filter((one) => one.slow && ["waiting", "playing"].includes(one.status ?? ""));

/** Bring the slow tables' lines up to date, and give the groups. */
async function askServer() {
  /** @param {any} refusal */
  const unlessOffline = (refusal) => (refusal.code === "offline" ? Promise.reject(refusal) : null);
  const lines = slowTables().map(({ id }) =>
    refreshLine(id).catch((refusal) => {
      if (refusal.code !== "no_such_table") return unlessOffline(refusal);
      remember(id, { slow: undefined, isMyTurn: undefined });
    }),
  );
  const groups = memberships().map(({ id, token }) =>
    api("GET", `/groups/${id}`, undefined, token).catch(unlessOffline),
  );
  const [answers] = await Promise.all([Promise.all(groups), Promise.all(lines)]);
  return answers.flatMap((group) => group ?? []);
}

/** @param {GroupState} group @returns {Turn[]} */
export const turnsIn = (group) =>
  group.under_way
    .filter((game) => game.slow && game.seat !== null && game.seat === game.to_act)
    .map(({ id, players, deals }) => ({
      id,
      players,
      progress: deals ? { deal: deals[0] + 1, of: deals[1] } : undefined,
    }));

/**
 * Finds the games that await this player, and shows their number on the app's icon and the tab. The static site has no such games.
 * @param {{ onTab?: boolean, known?: GroupState | null }} how With a group that the page follows itself.
 */
export function useTurns({ onTab = true, known } = {}) {
  useStorage();
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick((count) => count + 1), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  const tokens = memberships().map((one) => one.token);
  const inputs = [tick, useReturns(), tokens, known ? turnsIn(known) : []];
  const groups = useAnswer(() => (site ? null : askServer()), inputs).value ?? [];

  // A table's own line is the fresher, once the device has opened it.
  const tables = site ? [] : slowTables().filter((one) => one.tokens.length);
  const unopened = groups.flatMap(turnsIn).filter(({ id }) => !tables.some((one) => one.id === id));
  const turns = /** @type {Turn[]} */ ([...tables.filter((one) => one.isMyTurn), ...unopened]);
  useEffect(() => {
    navigator.setAppBadge?.(turns.length).catch(() => {});
    if (onTab) setTabBadge(turns.length);
    return () => setTabBadge(0);
  }, [turns.length]);
  return { turns, groups };
}

/** @param {{ turns: Turn[] }} props */
export const YourTurns = ({ turns }) =>
  turns.length > 0 &&
  html`<div class="your-turns">
    ${turns.map(({ id, players, progress }) => {
      const line = [progress && _("Deal {deal} of {of}", progress), players.join(", ")];
      return html`<${Way} key=${id} path="/t/${id}" icon="play" title=${_("Your turn")}
        line=${line.filter(Boolean).join(" · ")} />`;
    })}
  </div>`;
