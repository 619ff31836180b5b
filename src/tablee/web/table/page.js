// A table's page: its lobby, then its game, then its results.

import { html, useEffect, useMemo } from "../vendor/preact.js";
import { useWakeLock } from "../lib/alerts.js";
import { describeTable, useAnswer } from "../lib/api.js";
import { useChanges, useLapse } from "../lib/hooks.js";
import { _ } from "../lib/language.js";
import { GAMES } from "../games/index.js";
import { Loading } from "../parts/shell.js";
import { TableClient } from "./client.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";
import { useSeatLink } from "./opening.js";
import { Results } from "./results.js";
import { StandIn } from "./stand-in.js";

/** @param {{ name: string }} props */
export function Page({ name: id }) {
  const table = useMemo(() => new TableClient(id), []);
  useChanges(table);
  useWakeLock();
  useSeatLink(id, () => table.connect());
  useEffect(() => () => table.stop(), []);

  const { scene, latest } = table;
  const { value: text } = useAnswer(
    () => latest && describeTable(latest.game, latest.players.length, latest.rules),
    [latest?.game, latest?.players.length],
  );
  const connected = Boolean(latest) && table.online;
  const cut = useLapse(1200, connected) && !connected && !table.failure;
  const banner = cut && html`<p class="offline" role="alert">${_("Reconnecting…")}</p>`;
  if (!scene || !text) return html`<${Loading} error=${table.failure} />${banner}`;

  const { state } = scene;
  const props = { state, table, text };
  if (state.status === "waiting") return html`<${Lobby} ...${props} />${banner}`;
  if (state.status !== "playing") return html`<${Results} ...${props} />${banner}`;
  return html`<main class="table ${state.game}" data-version=${state.version}>
    <${GAMES[state.game].Table} scene=${scene} table=${table} text=${text}
      menu=${html`<${Menu} ...${props} />`} />
    <${StandIn} ...${props} />
  </main>${banner}`;
}
