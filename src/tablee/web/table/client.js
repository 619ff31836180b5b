// This device at one table: a socket for each seat that is played here, and the scene to draw.

import { narrate, toast } from "../lib/alerts.js";
import { Refusal, api } from "../lib/api.js";
import { _, language } from "../lib/language.js";
import { recall, remember } from "../lib/storage.js";
import { GAMES } from "../games/index.js";
import { Socket } from "./socket.js";

const MOST_PAUSES = 12; // further behind than this, the page stops lingering

/** What the home page says of a table. @param {State} state */
function homeLine({ game, players, status, view }) {
  const progress = view.deals && { deal: view.deals.length + 1, of: view.deals_in_all };
  return { game, players, status, progress };
}

/** It fires `change` whenever there is something new to draw. */
export class TableClient extends EventTarget {
  /** @type {{ socket: Socket, token?: string, seat: number | null }[]} */
  #lines = [];
  /** @type {Scene[]} */
  #coming = [];
  #timer = 0;
  #lingering = false;
  /** The table as it is now, which the scene may be behind. @type {State | null} */
  latest = null;
  /** @type {Scene | null} */
  scene = null;
  /** @type {VerdictMessage | null} */
  verdict = null;
  /** @type {Refusal | null} */
  failure = null;
  /** @type {PresenceMessage} */
  presence = { seats: [], host: true, overdue: [], absent: [], host_away: false };
  /** Above 1, scenes pass more quickly. */
  haste = 1;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
  }

  get online() {
    return this.#lines.every((line) => line.socket.online);
  }

  /** The seats played on this device. */
  get seats() {
    return this.#lines.flatMap((line) => line.seat ?? []).sort((a, b) => a - b);
  }

  connect() {
    this.stop();
    const { tokens, host } = recall(this.id);
    this.#lines = (tokens.length ? tokens : [undefined]).map((token, index) => {
      const hello = { token: token ?? null, host_token: host, lang: language };
      return {
        token,
        seat: null,
        socket: new Socket(this.id, hello, (message) => this.#receive(index, message)),
      };
    });
  }

  stop() {
    for (const line of this.#lines) line.socket.stop();
  }

  /** Play a move on the state that is on the screen. @param {Move} move @param {number} [version] */
  async play(move, version = this.scene?.state.version ?? 0) {
    const line = this.#lines.find((one) => one.seat === move.seat);
    try {
      return await line?.socket.move(version, move, 7000 + 2 * (this.latest?.pace_ms ?? 0));
    } catch (error) {
      if (!["stale_version", "game_over"].includes(/** @type {Refusal} */ (error).code))
        throw error;
    }
  }

  /** The table, once it has been heard of at this version or later. @param {number} version */
  async reach(version) {
    while (!this.latest || this.latest.version < version)
      await new Promise((heard) => this.addEventListener("change", heard, { once: true }));
    return this.latest;
  }

  /**
   * A request about this table, as its host if this device is.
   * @param {string} method @param {string} path @param {unknown} [body]
   */
  ask(method, path, body) {
    const { host, tokens } = recall(this.id);
    return api(method, `/tables/${this.id}${path}`, body, host ?? tokens[0]);
  }

  /** Go on to the next scene. */
  advance() {
    clearTimeout(this.#timer);
    const scene = this.#coming.shift();
    this.#lingering = Boolean(scene?.ms);
    if (!scene) return;
    if (scene.state.version !== this.scene?.state.version) narrate(scene.state.said.join(" "));
    this.scene = scene;
    if (scene.ms === 0) this.advance();
    else if (scene.ms < Infinity)
      this.#timer = setTimeout(() => this.advance(), scene.ms / this.haste);
    this.#changed();
  }

  /** @param {number} index @param {any} message */
  #receive(index, message) {
    const line = this.#lines[index];
    if (message.type === "state") {
      if (line.token && message.seat === null) return this.#loseSeat(line.token);
      line.seat = message.seat;
      if (index === 0) this.#take(message);
    } else if (message.error === "bad_token") return this.#loseSeat(line.token);
    else if (message.type === "error") this.failure = new Refusal(message.error, message.message);
    else if (message.type === "presence") this.presence = message;
    else if (message.type === "verdict" && index === 0) this.verdict = message;
    this.#changed();
  }

  /** @param {State} state */
  #take(state) {
    const before = this.latest;
    this.latest = state;
    this.failure = null;
    const line = homeLine(state);
    if (!before || JSON.stringify(homeLine(before)) !== JSON.stringify(line))
      remember(this.id, line);
    const hadBegun = before && before.status !== "waiting";
    const follows = hadBegun && (state.events.length > 0 || state.version === before.version);
    if (!follows || this.#coming.filter((scene) => scene.ms).length > MOST_PAUSES)
      [this.#coming, this.#lingering] = [[], false];
    else if (state.events.length) this.#coming.push(...GAMES[state.game].scenes(before, state));
    this.#coming.push({ state, ms: 0 });
    if (!this.#lingering) this.advance();
  }

  /** @param {string | undefined} token */
  #loseSeat(token) {
    remember(this.id, { tokens: recall(this.id).tokens.filter((other) => other !== token) });
    toast(_("This device no longer has a seat at the table."));
    this.connect();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
