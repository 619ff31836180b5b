// One score sheet on this device. Edits wait in storage until the server has them.

import { toast } from "../lib/alerts.js";
import { Refusal, api } from "../lib/api.js";
import { load, recall, remember, save, secret } from "../lib/storage.js";

const POLL_MS = 2000;
const PASSING = ["offline", "storage_failed", "busy", "too_fast", "server_fault"];

/** It fires `change` whenever there is something new to draw. */
export class SheetClient extends EventTarget {
  /** @type {SheetState | null} */
  state = null;
  /** @type {Refusal | null} */
  failure = null;
  online = true;
  #syncing = false;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
  }

  /** Edits that are not yet sent, oldest first. @returns {Edit[]} */
  get outbox() {
    return load(`outbox:${this.id}`, []);
  }

  /**
   * Why the first of them cannot go, until the writer decides.
   * @returns {{ code: string, message: string } | null}
   */
  get blocked() {
    return load(`blocked:${this.id}`, null);
  }

  /** @returns {Draft | null} */
  get draft() {
    return load(`draft:${this.id}`, null);
  }

  set draft(draft) {
    save(`draft:${this.id}`, draft);
    this.#changed();
  }

  /** The revision that the sheet will have once the outbox is sent. */
  get revision() {
    const last = this.outbox.at(-1);
    return last ? last.revision + 1 : (this.state?.revision ?? 0);
  }

  /** Keeps in step until the returned function is called. */
  follow() {
    const sync = () => void (!document.hidden && this.sync());
    const timer = setInterval(sync, POLL_MS);
    const stopped = new AbortController();
    addEventListener("online", sync, stopped);
    document.addEventListener("visibilitychange", sync, stopped);
    this.sync();
    return () => (clearInterval(timer), stopped.abort());
  }

  /** @param {Omit<Edit, "id" | "revision">} edit @param {number} [revision] */
  send(edit, revision = this.revision) {
    save(`outbox:${this.id}`, [...this.outbox, { ...edit, revision, id: secret() }]);
    this.#changed();
    this.sync();
  }

  /** Drop the edit that is blocked, or send it again on the sheet as it is now. @param {boolean} keep */
  settle(keep) {
    const revision = this.state?.revision ?? 0;
    const edits = this.outbox
      .slice(keep ? 0 : 1)
      .map((edit, place) => ({ ...edit, revision: revision + place }));
    save(`outbox:${this.id}`, edits.length ? edits : null);
    save(`blocked:${this.id}`, null);
    this.#changed();
    this.sync();
  }

  async sync() {
    if (this.#syncing) return;
    this.#syncing = true;
    const [token] = recall(this.id).tokens;
    try {
      do {
        const [edit] = this.blocked ? [] : this.outbox;
        if (edit) await this.#post(edit, token);
        else this.#take(await api("GET", `/sheets/${this.id}`, undefined, token));
      } while (this.outbox.length && !this.blocked);
      [this.online, this.failure] = [true, null];
    } catch (error) {
      const refusal = /** @type {Refusal} */ (error);
      if (PASSING.includes(refusal.code)) this.online = false;
      else this.failure = refusal;
    }
    this.#syncing = false;
    this.#changed();
  }

  /** @param {Edit} edit @param {string} token */
  async #post(edit, token) {
    try {
      this.#take(await api("POST", `/sheets/${this.id}/edits`, edit, token));
    } catch (error) {
      const { code, message } = /** @type {Refusal} */ (error);
      if (PASSING.includes(code)) throw error;
      this.#take(await api("GET", `/sheets/${this.id}`, undefined, token));
      if (code === "sheet_changed" || this.outbox.length > 1 || this.draft)
        return save(`blocked:${this.id}`, { code, message });
      // A deal that cannot have happened goes back to its form.
      if (edit.tally)
        this.draft = {
          revision: edit.revision,
          index: edit.index,
          tally: edit.tally,
          problem: message,
        };
      else toast(message);
    }
    const left = this.outbox.filter((other) => other.id !== edit.id);
    save(`outbox:${this.id}`, left.length ? left : null);
  }

  /** @param {SheetState} state */
  #take(state) {
    if (state.revision !== this.state?.revision) {
      remember(this.id, {
        kind: "sheet",
        game: "barbu",
        players: state.players,
        status: state.over ? "ended" : "playing",
      });
    }
    this.state = state;
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
