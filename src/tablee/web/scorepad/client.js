// One score sheet on this device. Edits wait in storage, in order, until the server has them.

import { Refusal, api } from "../lib/api.js";
import { secret } from "../lib/secret.js";
import { memberships, recall, remember } from "../storage/games.js";
import { load, save, storage } from "../storage/things.js";
import { isSame } from "./drafts.js";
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

/** @param {Edit} edit */
export const isNewDeal = (edit) => edit.deal !== undefined && edit.stamp === undefined;

/** @param {Edit[]} edits @param {Edit["deal"]} old @param {string} id */
const renamed = (edits, old, id) =>
  edits.map((one) => ({
    ...one,
    ...(one.deal === old && { deal: id }),
    ...(one.after === old && { after: id }),
    ...(one.also && one.also.deal === old && { also: { ...one.also, deal: id } }),
  }));

/** It fires `change` whenever there is something new to draw. */
export class SheetClient extends EventTarget {
  /** Why there is no sheet to show. @type {Refusal | null} */
  failure = null;
  /** False once a request has failed, or has been too long on its way. */
  online = true;
  /** A link was opened whose token does not write here. Any earlier token is kept. */
  badLink = false;
  /** The server's sheet, as it was last seen. @type {ShownSheet | null} */
  state = null;
  #loaded;
  /** None of the device's groups is the sheet's. */
  #isOutsider = false;
  /** @type {Promise<void> | null} */
  #syncing = null;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    this.#loaded = lastSeen(id).then((state) => {
      this.state = state;
      this.#changed();
    });
  }

  /** The sheet with this device's waiting edits. */
  get evening() {
    return this.state && new Evening(this.state, this.isHeld ? [] : this.outbox);
  }

  /** Whether the server has refused an edit for what it says. Until that is settled, none counts. */
  get isHeld() {
    return Boolean(this.blocked) && this.blocked?.code !== "read_only";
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

  /**
   * The form for a deal after the last.
   * @param {number} declarer @param {Tally} tally @returns {Draft}
   */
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

  /**
   * Only the step that was shown is taken back.
   * @param {"undo" | "redo"} action @param {UndoStep} step
   */
  async step(action, step) {
    // Other rules need other words from the server, so this step does not wait offline.
    if (step.did === "rules") await this.#fetch();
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

  /** Whether the blocked edit may be sent again, to override what another device has done. */
  get canInsist() {
    const [edit] = this.outbox;
    const isDeal = edit?.action === "enter" && !hasNoKnownDeal(edit) && !edit.also;
    return isDeal && CONFLICTS.includes(this.blocked?.code ?? "");
  }

  /** The deal that another writer has entered in the same turn. */
  get rival() {
    const [edit] = this.outbox;
    if (!this.canInsist || !isNewDeal(edit)) return undefined;
    const { deals } = this.#saved;
    const place = deals.findIndex((deal) => deal.id === edit.after);
    return edit.after && place < 0 ? undefined : deals[place + 1];
  }

  /** The turn that the blocked deal would take after all the sheet's deals, if its contract is still open there. */
  get turnIfAdded() {
    const [edit] = this.outbox;
    const saved = this.#saved;
    const { contract = "" } = edit.tally ?? {};
    const isOpen =
      saved.next && (!contract || saved.remaining(saved.next.declarer).includes(contract));
    return isOpen ? saved.next : undefined;
  }

  /** Replace the other writer's version of the deal with this device's. */
  insist() {
    const [edit, ...later] = this.outbox;
    const { rival } = this;
    if (!rival) return this.#unblock([this.#onTheSheetAsItIs(edit), ...later]);
    const mine = { ...edit, deal: rival.id, stamp: rival.stamp };
    this.#unblock([mine, ...renamed(later, edit.deal, rival.id)]);
  }

  /** Keep both writers' deals: the blocked one takes the next turn, and later edits follow it. */
  addAtTheEnd() {
    const [edit, ...later] = this.outbox;
    /** @type {Edit[]} */
    const edits = [];
    for (const one of [this.#onTheSheetAsItIs(edit), ...later]) {
      const { next, rows } = new Evening(this.#saved.state, edits);
      const turn = isNewDeal(one) ? next : rows.find((row) => row.id === one.deal && row.waiting);
      edits.push(one.tally && turn ? { ...one, declarer: turn.declarer } : one);
    }
    this.#unblock(edits);
  }

  /**
   * A draft of the blocked edit. Once entered, it replaces that edit in the queue.
   * @returns {Draft | null}
   */
  get blockedDraft() {
    const [edit] = this.outbox;
    if (!this.blocked || !edit.tally || hasNoKnownDeal(edit)) return null;
    const { rows } = new Evening(this.#saved.state, [edit]);
    const row = rows.find((one) => one.stamp === edit.id);
    const deal = edit.deal ?? edit.id;
    const declarer = edit.declarer ?? row?.declarer ?? 0;
    return { deal, stamp: edit.id, declarer, tally: edit.tally, problem: this.blocked.message };
  }

  /** Drop the blocked edit. Deals entered after it then follow the other writer's, or the one before. */
  discard() {
    const [edit, ...later] = this.outbox;
    const after = this.rival?.id ?? edit.after;
    const follows = (/** @type {Edit} */ one) => isNewDeal(edit) && one.after === edit.deal;
    this.#unblock(later.map((one) => (follows(one) ? { ...one, after } : one)));
  }

  get #saved() {
    return new Evening(/** @type {SheetState} */ (this.state), []);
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
      const follows = (/** @type {Edit} */ one) => one.after === edit.deal;
      return this.#unblock(rest.map((one) => (follows(one) ? { ...one, after: edit.after } : one)));
    }
    const { stamp, after, revision } = edit;
    const asSeen = { ...fix, stamp, after, revision, also: fix.also ?? edit.also };
    this.#unblock([edit.deal ? asSeen : this.#onTheSheetAsItIs(asSeen), ...others]);
  }

  /** @param {Edit} edit @returns {Edit} */
  #onTheSheetAsItIs(edit) {
    const { rows, deals } = this.#saved;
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

  /**
   * A token from a link. It replaces this device's only once the server has accepted it.
   * @param {string} token
   */
  offerToken(token) {
    save(`offered:${this.id}`, token);
    this.sync();
  }

  /** Keeps in step until the returned function is called. */
  follow() {
    const sync = () => {
      if (!document.hidden) this.sync();
    };
    const timer = setInterval(sync, POLL_MS);
    const stopped = new AbortController();
    addEventListener("online", sync, stopped);
    storage.addEventListener("change", () => this.#changed(), stopped);
    document.addEventListener("visibilitychange", sync, stopped);
    this.sync();
    return () => {
      clearInterval(timer);
      stopped.abort();
    };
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
      this.online = true;
      this.failure = null;
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (PASSING.includes(refusal.code)) this.online = false;
      else this.failure = refusal;
    }
  }

  async #checkOfferedToken() {
    const offered = load(`offered:${this.id}`, "");
    if (!offered) return;
    const { writable } = await this.#sheet(offered);
    if (writable) remember(this.id, { kind: "sheet", tokens: [offered] });
    this.badLink = !writable;
    save(`offered:${this.id}`, null);
    if (writable && this.blocked?.code === "read_only") save(`blocked:${this.id}`, null);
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
      if (this.#isAlreadyThere(edit)) this.discard();
    }
  }

  /** Both writers have entered the same deal, in the same way. @param {Edit} edit */
  #isAlreadyThere({ id, declarer, tally }) {
    const { rival } = this;
    if (!rival || !tally || this.outbox[0].id !== id) return false;
    return rival.declarer === declarer && isSame(rival.tally, tally);
  }

  async #fetch() {
    const state = await this.#sheet(this.#token);
    const mayBeMember = state.group && !state.group.id && !state.writable && !this.#isOutsider;
    await this.#take((mayBeMember && (await this.#asMember())) || state);
  }

  /** The sheet as a member sees it, if this device is in its group. That token is then kept. */
  async #asMember() {
    for (const { token } of memberships()) {
      const state = await this.#sheet(token);
      if (!state.group?.id) continue;
      remember(this.id, { kind: "sheet", tokens: [token] });
      return state;
    }
    this.#isOutsider = true;
    return null;
  }

  /** @param {string} token */
  #sheet(token) {
    return this.#watch(api("GET", `/sheets/${this.id}`, undefined, token));
  }

  /** A slow answer counts as being offline. @param {Promise<ShownSheet>} answer */
  async #watch(answer) {
    const slow = setTimeout(() => {
      this.online = false;
      this.#changed();
    }, SLOW_MS);
    try {
      return await answer;
    } finally {
      clearTimeout(slow);
    }
  }

  /**
   * The sheet is stored before its edit leaves the outbox, so a reload loses neither.
   * @param {ShownSheet} state
   */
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
