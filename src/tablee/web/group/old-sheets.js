// Bringing old score sheets into a group: several files at once, and each evening of a file in turn.

import { html, useState } from "../vendor/preact.js";
import { api } from "../lib/api.js";
import { _ } from "../lib/language.js";
import { FileButton } from "../parts/fields.js";
import { ImportDialog } from "../scorepad/import.js";
import { remember } from "../storage/games.js";
import { WhoIsWho } from "./adding.js";

/** @typedef {{ file: File, evening?: string }} Waiting With an `evening`, the earlier ones are done. */

/**
 * A file is read as on the scorepad's page. Then its players and its day are asked for.
 * @param {import("./common.js").Props} props
 */
export function OldSheets({ group, refresh }) {
  const [queue, setQueue] = useState(/** @type {Waiting[]} */ ([]));
  const [game, setGame] = useState(/** @type {import("./adding.js").Game | null} */ (null));
  const [current, ...later] = queue;
  const formRules = async () => group.setups.barbu.rules ?? {};

  /** @param {{ id: string, token: string }} sheet @param {ImportQuestion} [evenings] */
  async function opened({ id, token }, evenings) {
    remember(id, { kind: "sheet", game: "barbu", tokens: [token] });
    const { players: names } = await api("GET", `/sheets/${id}`);
    const { file } = current;
    const titles = Object.fromEntries(evenings?.choices ?? []);
    const source = [file.name, titles[evenings?.answer ?? ""]].filter(Boolean).join(" · ");
    setGame({
      kind: "sheet",
      id,
      token,
      players: names.map((name) => ({ name })),
      at: null,
      source,
    });
    const next = String(Number(evenings?.answer) + 1);
    setQueue(next in titles ? [{ file, evening: next }, ...later] : later);
  }
  function counted() {
    refresh();
    setGame(null);
  }
  function dialog() {
    if (game)
      return html`<${WhoIsWho} group=${group} game=${game} onDone=${counted} onClose=${() => setGame(null)} />`;
    if (!current) return null;
    return html`<${ImportDialog} key="${later.length} ${current.evening}" ...${current}
      formRules=${formRules} formTitle=${_("Use the group's rules")} onOpened=${opened}
      onSkip=${later.length > 0 ? () => setQueue(later) : null} onClose=${() => setQueue([])} />`;
  }
  return html`<${FileButton} label=${_("Import old sheets")} multiple
      onFile=${(/** @type {File} */ file) => setQueue((files) => [...files, { file }])} />
    ${dialog()}`;
}
