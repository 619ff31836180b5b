// One score sheet on this device. Edits wait in storage, in order, until the server has them.

import { Refusal, api } from "../lib/api.js";
import { secret } from "../lib/secret.js";
import { recall, remember } from "../storage/games.js";
import { load, save, storage } from "../storage/things.js";
import { Evening } from "./evening.js";
import { lastSeen, noteSheet } from "./last-seen.js";
import { convertedEdit, hasNoKnownDeal } from "./old-edits.js";

const POLL_MS = 2000;
const SLOW_MS = 1500;
const UNSTORED = ["storage_failed", "device_full", "device_refuses"];
const PASSING = ["offline", "busy", "too_fast", "server_fault", ...UNSTORED];
// These refuse an edit only for what another device did, so its writer may insist.
const CONFLICTS = ["sheet_changed", "deal_changed", "deal_removed"];

/** @typedef {import("./evening.js").Row} Row */
/** @typedef {Omit<Edit, "id" | "revision">} Wanted */

/** It fires `change` whenever there is something new to draw. */
export class SheetClient extends EventTarget {
  /** Why there is no sheet to show. @type {Refusal | null} */
  failure = null;
  /** False once a request has failed, or has been too long on its way. */
  online = true;
  /** A link was opened whose token does not write here. Any earlier token is kept. */
  badLink = false;
  /** The server's sheet, as it was last seen. @type {SheetState | null} */
  state = null;
  #loaded;
  /** @type {Promise<void> | null} */
  #syncing = null;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    this.#loaded = lastSeen(id).then((state) => ((this.state = state), this.#changed()));
  }

  /** The sheet with this device's waiting edits. */
  get evening() {
    return this.state && new Evening(this.state, this.outbox);
  }

  /** Edits that are not yet sent, oldest first. @returns {Edit[]} */
  get outbox() {
    return load(`outbox:${this.id}`, []);
  }

  /**
   * Why the first of them cannot go. Nothing passes it until its writer decides.
   * @returns {{ code: string, message: string } | null}
   */
  get blocked() {
    return this.outbox.length ? load(`blocked:${this.id}`, null) : null;
  }

  /** @returns {Draft | null} */
  get draft() {
    return load(`draft:${this.id}`, null);
  }

  set draft(draft) {
    save(`draft:${this.id}`, draft);
    this.#changed();
  }

  // What a writer does

  /** The form for a deal after the last. @param {number} declarer @param {Tally} tally @returns {Draft} */
  newDraft(declarer, tally) {
    return { deal: secret(), after: this.evening?.deals.at(-1)?.id ?? "", declarer, tally };
  }

  /** The form for a deal, or for a gap, as it is now. @param {Row} row @returns {Draft} */
  draftOf({ id, stamp, declarer, tally }) {
    return { deal: id, stamp, declarer, tally };
  }

  /** @param {Draft} draft */
  enter({ deal, stamp, after, declarer, tally, also }) {
    this.#send({ action: "enter", deal, stamp, after, declarer, tally, also });
  }

  /** A deal leaves a gap, and a gap leaves nothing. @param {Draft} draft */
  remove({ deal, stamp }) {
    this.#send({ action: "remove", deal, stamp });
  }

  /** Only the step that was shown is taken back. @param {"undo" | "redo"} action @param {UndoStep} step */
  step(action, step) {
    this.#send({ action, stamp: step.id });
  }

  /** @param {boolean} stopped */
  stop(stopped) {
    this.#send({ action: stopped ? "finish" : "resume", stamp: "" });
  }

  /**
   * The sheet as new names or rules would leave it. This needs the network.
   * @param {{ players?: string[], rules?: Options }} changes @returns {Promise<SheetState>}
   */
  preview(changes) {
    /** @type {Edit} */
    const edit = {
      ...changes,
      action: "change",
      id: secret(),
      revision: this.state?.revision ?? 0,
    };
    return api("POST", `/sheets/${this.id}/previews`, edit, this.#token);
  }

  /** @param {{ players?: string[], rules?: Options }} changes @param {SheetState} previewed */
  change(changes, previewed) {
    this.#send({ ...changes, action: "change" }, previewed.revision);
  }

  /** @param {Wanted} wanted @param {number} [revision] */
  #send(wanted, revision = this.state?.revision ?? 0) {
    this.#keep([...this.outbox, { ...wanted, revision, id: secret() }]);
    if (this.blocked) this.#takeInCorrections();
    this.sync();
  }

  // An edit that is blocked

  /** Whether it can go as it is, over what another device has done. */
  get canInsist() {
    const [edit] = this.outbox;
    const isDeal = edit?.action === "enter" && !hasNoKnownDeal(edit) && !edit.also;
    return isDeal && CONFLICTS.includes(this.blocked?.code ?? "");
  }

  insist() {
    const [edit, ...later] = this.outbox;
    this.#unblock([this.#onTheSheetAsItIs(edit), ...later]);
  }

  /** A draft of the blocked edit. Once entered, it replaces that edit in the queue. @returns {Draft | null} */
  get blockedDraft() {
    const [edit] = this.outbox;
    if (!this.blocked || !edit.tally || hasNoKnownDeal(edit)) return null;
    const row = this.evening?.rows.find((one) => one.stamp === edit.id);
    const [deal, declarer] = [edit.deal ?? edit.id, edit.declarer ?? row?.declarer ?? 0];
    return { deal, stamp: edit.id, declarer, tally: edit.tally, problem: this.blocked.message };
  }

  discard() {
    const [edit, ...later] = this.outbox;
    const isNew = edit.deal !== undefined && edit.stamp === undefined;
    this.#unblock(
      later.map((one) => (isNew && one.after === edit.deal ? { ...one, after: edit.after } : one)),
    );
  }

  /** A correction or a removal of the blocked deal replaces it, so that the order is kept. */
  #takeInCorrections() {
    const [edit, ...later] = this.outbox;
    const deal = edit.deal ?? edit.id;
    const fix = later.find((one) => one.deal === deal && one.stamp === edit.id);
    if (!fix) return;
    const others = later.filter((one) => one !== fix);
    const isNew = edit.action === "enter" && edit.stamp === undefined;
    if (fix.action === "remove" && isNew) {
      // What would have filled its gap becomes the new deal.
      const refill = others.find((one) => one.deal === deal && one.stamp === fix.id);
      const rest = others.filter((one) => one !== refill);
      if (refill?.tally)
        return this.#unblock([{ ...refill, stamp: undefined, after: edit.after }, ...rest]);
      this.#keep([edit, ...rest]);
      return this.discard();
    }
    const { stamp, after, revision } = edit;
    const asSeen = { ...fix, stamp, after, revision, also: fix.also ?? edit.also };
    this.#unblock([edit.deal ? asSeen : this.#onTheSheetAsItIs(asSeen), ...others]);
  }

  /** @param {Edit} edit @returns {Edit} */
  #onTheSheetAsItIs(edit) {
    const { rows, deals } = new Evening(/** @type {SheetState} */ (this.state), []);
    const row = rows.find((one) => one.id === edit.deal);
    return {
      ...edit,
      deal: edit.deal ?? edit.id,
      stamp: row?.stamp,
      after: deals.at(-1)?.id ?? "",
    };
  }

  /** @param {Edit[]} edits */
  #unblock(edits) {
    save(`blocked:${this.id}`, null);
    this.#keep(edits);
    this.sync();
  }

  /** @param {Edit[]} edits */
  #keep(edits) {
    save(`outbox:${this.id}`, edits.length ? edits : null);
    this.#changed();
  }

  // The server

  get #token() {
    return recall(this.id).tokens[0];
  }

  /** A token from a link. It replaces this device's only once the server has accepted it. @param {string} token */
  offerToken(token) {
    save(`offered:${this.id}`, token);
    this.sync();
  }

  /** Keeps in step until the returned function is called. */
  follow() {
    const sync = () => void (!document.hidden && this.sync());
    const timer = setInterval(sync, POLL_MS);
    const stopped = new AbortController();
    addEventListener("online", sync, stopped);
    storage.addEventListener("change", () => this.#changed(), stopped);
    document.addEventListener("visibilitychange", sync, stopped);
    this.sync();
    return () => (clearInterval(timer), stopped.abort());
  }

  /** Sends what waits, and fetches the sheet. */
  sync() {
    return (this.#syncing ??= this.#exchange().finally(() => {
      this.#syncing = null;
      this.#changed();
    }));
  }

  async #exchange() {
    await this.#loaded;
    try {
      do {
        await this.#checkOfferedToken();
        const [edit] = this.blocked ? [] : this.outbox;
        await (edit ? this.#post(edit) : this.#fetch());
      } while ((this.outbox.length && !this.blocked) || load(`offered:${this.id}`, null));
      [this.online, this.failure] = [true, null];
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (PASSING.includes(refusal.code)) this.online = false;
      else this.failure = refusal;
    }
  }

  async #checkOfferedToken() {
    const offered = load(`offered:${this.id}`, "");
    if (!offered) return;
    // What is not a token's own letters could not even be sent.
    const state = /^[\w-]+$/.test(offered) ? await this.#sheet(offered) : null;
    if (state?.writable) remember(this.id, { kind: "sheet", tokens: [offered] });
    this.badLink = !state?.writable;
    save(`offered:${this.id}`, null);
    if (state?.writable && this.blocked?.code === "read_only") save(`blocked:${this.id}`, null);
  }

  /** @param {Edit} edit */
  async #post(edit) {
    if ("index" in edit) {
      await this.#fetch();
      const converted = convertedEdit(edit, /** @type {SheetState} */ (this.state));
      return this.#keep(this.outbox.map((one) => (one.id === edit.id ? converted : one)));
    }
    try {
      await this.#take(
        await this.#watch(api("POST", `/sheets/${this.id}/edits`, edit, this.#token)),
      );
      this.#keep(this.outbox.filter((other) => other.id !== edit.id));
    } catch (error) {
      const { code, message } = /** @type {Refusal} */ (error);
      if (PASSING.includes(code)) throw error;
      await this.#fetch();
      if (this.outbox[0]?.id !== edit.id) return; // another tab has dealt with it
      save(`blocked:${this.id}`, { code, message });
      this.#takeInCorrections();
    }
  }

  async #fetch() {
    await this.#take(await this.#sheet(this.#token));
  }

  /** @param {string} token */
  #sheet(token) {
    return this.#watch(api("GET", `/sheets/${this.id}`, undefined, token));
  }

  /** A slow answer counts as being offline. @param {Promise<SheetState>} answer */
  async #watch(answer) {
    const slow = setTimeout(() => ((this.online = false), this.#changed()), SLOW_MS);
    try {
      return await answer;
    } finally {
      clearTimeout(slow);
    }
  }

  /** It is stored first, since an edit leaves the outbox next. @param {SheetState} state */
  async #take(state) {
    const isNews =
      state.revision !== this.state?.revision || state.writable !== this.state.writable;
    if (isNews) await noteSheet(state, { at: Date.now() });
    this.state = state;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
