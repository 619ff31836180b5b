// This device at one table: a socket for each seat that is played here, and the scene to draw.

import { keep } from "../history/keeping.js";
import { replaceHistory } from "../lib/address.js";
import { narrate, toast } from "../lib/alerts.js";
import { Refusal, api, patiently, request } from "../lib/api.js";
import { attention, isLooking } from "../lib/attention.js";
import { _, language } from "../lib/language.js";
import { nextEvent } from "../lib/waiting.js";
import { GAMES } from "../games/index.js";
import { carryOver, recall, remember } from "../storage/games.js";
import { prefer, preferences } from "../storage/preferences.js";
import { storage } from "../storage/things.js";
import { Requests } from "./requests.js";
import { findSeats, lineOf, listRematch, memberAt, sit } from "./seats.js";
import { Socket } from "./socket.js";

const MOST_PAUSES = 12; // with more timed scenes than this to show, the page skips to the present
const TOO_LATE = ["stale_version", "game_over", "paused", "dropped"];

/** It fires `change` whenever there is something new to draw. */
export class TableClient extends EventTarget {
  /** @type {{ socket: Socket, token?: string, seat: number | null, state?: State }[]} */
  #connections = [];
  /** The tokens that the sockets were opened with. @type {string | null} */
  #connectedAs = null;
  #left = new AbortController();
  /** @type {Scene[]} */
  #coming = [];
  #timer = 0;
  #lingering = false;
  #faceAsked = "";
  /** @type {Set<{ move: Move, version: number }>} */
  #unanswered = new Set();
  /** The table as it is now, which the scene may be behind. @type {State | null} */
  latest = null;
  /** @type {Scene | null} */
  scene = null;
  /** @type {VerdictMessage | null} */
  verdict = null;
  /** The countdown to the end of a pause. @type {ResumingMessage | null} */
  resuming = null;
  /** @type {Refusal | null} */
  failure = null;
  /** @type {Omit<PresenceMessage, "type">} */
  presence = { seats: [], host: true, overdue: [], absent: [], host_away: false };
  /** The reactions that are on screen, or wait for their scene. @type {ReactionMessage[]} */
  reactions = [];
  /** The words for its rules, once the page has them. @type {TableText | null} */
  text = null;
  /**
   * Who this device is in the table's group, while it has no seat.
   * @type {Awaited<ReturnType<typeof memberAt>>}
   */
  member = null;
  /** Above 1, scenes pass more quickly. */
  haste = 1;
  /** Sends requests with the host's token, if this device has it. */
  requests = new Requests((method, path, body) => {
    const { host, tokens } = recall(this.id);
    return request(
      method,
      `/tables/${this.id}${path}`,
      body,
      (this.latest?.host && host) || tokens[0],
    );
  });

  /** @param {string} id @param {import("./socket.js").OpenSocket} [openSocket] */
  constructor(id, openSocket) {
    super();
    this.id = id;
    this.openSocket = openSocket;
    const { signal } = this.#left;
    attention.addEventListener("change", () => this.#tellAttention(), { signal });
    // Another tab may have taken a seat, or given one up.
    storage.addEventListener("change", () => this.#connectedAs && this.#openSockets(), { signal });
  }

  get online() {
    return this.#connections.every((connection) => connection.socket.online);
  }

  /** The seats played on this device. */
  get seats() {
    return this.#connections.flatMap((connection) => connection.seat ?? []).sort((a, b) => a - b);
  }

  /** Whether the scene may hold one person's cards while another has the device. */
  get isShared() {
    const drawn = this.scene?.state.seat ?? null;
    const hasLeft = drawn !== null && this.seats.length > 0 && !this.seats.includes(drawn);
    return this.#connections.length > 1 || hasLeft;
  }

  /**
   * The table as one of this device's seats last saw it. Scenes are the first one's.
   * @param {number} seat
   */
  stateOf(seat) {
    return this.#connections.find((connection) => connection.seat === seat)?.state ?? null;
  }

  /** @param {number | null} seat */
  tokenOf(seat) {
    return this.#connections.find((connection) => connection.seat === seat)?.token;
  }

  /** Whether the page may move by itself. The server pauses a device's own table a moment later. */
  get isRunning() {
    if (this.latest?.paused || this.latest?.move_limit) return false;
    return isLooking() || !(this.latest?.one_device || this.latest?.slow);
  }

  /** A slow table never pauses. It only sends no notice to a player who has it on his screen. */
  get #isLooking() {
    return this.latest?.slow ? !document.hidden : isLooking();
  }

  /** The moves that were sent, and have had no effect yet. */
  get waiting() {
    const sent = [...this.#unanswered].filter(({ version }) => version === this.latest?.version);
    return sent.map(({ move }) => move);
  }

  async connect() {
    const { tokens, joining } = recall(this.id);
    const look = async () => (joining ? sit(this.id, joining) : findSeats(this.id));
    // Whatever is refused here, the socket finds out too, and says why.
    if (!tokens.length) await patiently(look, this.#left.signal).catch(() => {});
    const lookForMember = () => patiently(() => memberAt(this.id), this.#left.signal);
    this.member = recall(this.id).tokens.length ? null : await lookForMember().catch(() => null);
    this.#openSockets();
    this.#changed();
  }

  stop() {
    this.#left.abort();
    clearTimeout(this.#timer);
    for (const connection of this.#connections) connection.socket.stop();
  }

  /**
   * Play a move on the state that is on the screen. It gives nothing if its moment had passed.
   * @param {Move} move @param {number} [version]
   */
  async play(move, version = this.scene?.state.version ?? 0) {
    const connection = this.#connections.find((one) => one.seat === move.seat);
    const sent = { move, version };
    this.#unanswered.add(sent);
    this.#changed();
    try {
      return await connection?.socket.move(version, move, 7000 + 2 * (this.latest?.pace_ms ?? 0));
    } catch (error) {
      if (!TOO_LATE.includes(/** @type {Refusal} */ (error).code)) throw error;
    } finally {
      this.#unanswered.delete(sent);
      this.#changed();
    }
  }

  async takeBack() {
    const { id } = this;
    const next = await api("POST", `/tables/${id}/takeback`, undefined, recall(id).tokens[0]);
    if (id === this.id) this.#continueAt(next.id);
    await this.#until(() => this.latest?.id !== id);
  }

  /** The table, once it has been heard of at this version or later. @param {number} version */
  async reach(version) {
    await this.#until(() => (this.latest?.version ?? -1) >= version);
    return /** @type {State} */ (this.latest);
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
    else this.#timeScene();
    this.#changed();
  }

  /** @param {ReactionMessage["reaction"]} reaction */
  react(reaction) {
    this.#connections[0].socket.send({ type: "react", id: "reaction", reaction });
  }

  /** @param {ReactionMessage} message */
  forgetReaction(message) {
    this.reactions = this.reactions.filter((other) => other !== message);
    this.#changed();
  }

  /**
   * If the device has only this player, the face is kept for his next games.
   * @param {number} seat @param {string} face
   */
  async setFace(seat, face) {
    const token = this.tokenOf(seat) ?? recall(this.id).host;
    await api(
      "PUT",
      `/tables/${this.id}/seats/${seat}/face`,
      /** @type {NewFace} */ ({ face }),
      token,
    );
    if (String(this.seats) === String(seat)) prefer({ face });
  }

  /** A pause holds the scene, which then has its whole time again. */
  #timeScene() {
    clearTimeout(this.#timer);
    const ms = this.scene?.ms ?? 0;
    if (this.#lingering && ms < Infinity && !this.latest?.paused)
      this.#timer = setTimeout(() => this.advance(), ms / this.haste);
  }

  /** Open a socket for each of the device's tokens, unless they are open already. */
  #openSockets() {
    const { tokens, host } = recall(this.id);
    const as = JSON.stringify([this.id, tokens, host]);
    if (as === this.#connectedAs || this.#left.signal.aborted) return;
    this.#connectedAs = as;
    const before = this.#connections;
    for (const connection of before) connection.socket.stop();
    this.#connections = (tokens.length ? tokens : [undefined]).map((token, index) => {
      const hello = () => ({
        token: token ?? null,
        host_token: host,
        device_tokens: tokens,
        lang: language,
        looking: this.#isLooking,
      });
      return {
        token,
        seat: before.find((connection) => connection.token === token)?.seat ?? null,
        socket: new Socket(
          this.id,
          hello,
          (message) => this.#receive(index, message),
          this.openSocket,
        ),
      };
    });
  }

  #tellAttention() {
    const message = { type: "attention", looking: this.#isLooking };
    for (const connection of this.#connections) connection.socket.send(message);
    this.#changed();
  }

  /** @param {number} index @param {any} message */
  #receive(index, message) {
    const connection = this.#connections[index];
    if (message.type === "state") {
      if (message.continued_at) return this.#continueAt(message.continued_at);
      const isSeatless = message.seat === null && message.awaited_seat === null;
      if (connection.token && isSeatless) return this.#loseSeat(connection.token);
      connection.seat = message.seat;
      // A pause empties `legal`. The page goes on showing whose turn it is.
      const state = { ...message, legal: message.paused ? message.view.legal : message.legal };
      connection.state = state;
      if (index === 0) this.#take(state);
    } else if (message.error === "bad_token") return this.#loseSeat(connection.token);
    else if (message.id === "reaction") toast(_("Not so fast! Wait a moment."));
    else if (message.type === "error") this.failure = new Refusal(message.error, message.message);
    else if (message.type === "presence") this.presence = message;
    else if (index > 0) return;
    else if (message.type === "verdict") this.verdict = message;
    else if (message.type === "reaction")
      this.reactions = [...this.reactions.filter(({ seat }) => seat !== message.seat), message];
    else if (message.type === "resuming") this.resuming = message;
    else if (message.type === "automatic") this.#tellAutomatic(message.move);
    this.#changed();
  }

  /** @param {State} state */
  #take(state) {
    const before = this.latest;
    this.latest = state;
    this.failure = null;
    if (!state.paused) this.resuming = null;
    const line = lineOf(state, this.seats);
    if (
      before?.id !== state.id ||
      JSON.stringify(lineOf(before, this.seats)) !== JSON.stringify(line)
    )
      remember(this.id, { ...line, at: Date.now(), unseen: undefined });
    if (state.status === "ended" && before?.status !== "ended") keep(this.id).catch(() => {});
    if (Boolean(before?.slow) !== state.slow) queueMicrotask(() => this.#tellAttention());
    this.#wearOwnFace(state);
    listRematch(state).catch(() => {}); // the home page tries both again

    const hadBegun = before && before.status !== "waiting";
    const isAway = state.slow && document.hidden; // he is told of it all when he is back
    const follows =
      hadBegun && !isAway && (state.events.length > 0 || state.version === before.version);
    if (!follows || this.#coming.filter((scene) => scene.ms).length > MOST_PAUSES) {
      this.#coming = [];
      this.#lingering = false;
    } else if (state.events.length)
      this.#coming.push(...GAMES[state.game].scenes(before, state, this.text));
    this.#coming.push({ state, ms: 0 });
    if (!this.#lingering) this.advance();
    else if (Boolean(before?.paused) !== Boolean(state.paused)) this.#timeScene();
  }

  /**
   * Gives the device's face to a seat that came without it, as in training. A member keeps his
   * group's.
   * @param {State} state
   */
  #wearOwnFace({ seat, seats, status, group }) {
    const { face } = preferences();
    const isAlone = seat !== null && this.#connections.length === 1 && status === "playing";
    if (!isAlone || !face || group || [seats[seat].face, this.#faceAsked].includes(face)) return;
    this.#faceAsked = face;
    this.setFace(seat, face).catch(() => {}); // he keeps the one that he was given
  }

  /** @param {Move} move */
  #tellAutomatic({ type, seat }) {
    const name = this.latest?.players[seat];
    toast(
      type === "flip"
        ? _("The table flipped for {name}.", { name })
        : _("The table collected for {name}.", { name }),
    );
  }

  /** The scene stays as it is until the other table has answered. @param {string} id */
  #continueAt(id) {
    carryOver(this.id, id);
    this.id = id;
    replaceHistory(history.state, `/t/${id}`);
    for (const connection of this.#connections) connection.socket.stop();
    this.connect();
  }

  /** @param {string | undefined} token */
  #loseSeat(token) {
    const { tokens } = recall(this.id);
    if (token && tokens.includes(token)) {
      remember(this.id, { tokens: tokens.filter((other) => other !== token), joining: undefined });
      toast(_("This device no longer has a seat at the table."));
    }
    this.connect();
  }

  /** @param {() => boolean} holds */
  async #until(holds) {
    while (!holds()) await nextEvent(this, "change");
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}
