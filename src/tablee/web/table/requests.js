// Requests about a table. They go one at a time, so a slow link neither drops nor reorders them.

import { useEffect, useState } from "../vendor/preact.js";
import { complain } from "../lib/alerts.js";

export class Requests {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /**
   * The changes that are not yet sent, by setting.
   * @type {Map<string, { value: unknown, answer: Promise<unknown> }>}
   */
  #unsent = new Map();

  /** @param {(method: string, path: string, body?: unknown) => Promise<any>} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {string} method @param {string} path @param {unknown} [body] */
  ask(method, path, body) {
    return this.#inTurn(() => this.send(method, path, body));
  }

  /**
   * Of several values that wait for one setting, only the last is sent.
   * @param {string} setting @param {unknown} value
   */
  adjust(setting, value) {
    const answer =
      this.#unsent.get(setting)?.answer ??
      this.#inTurn(() => {
        const body = { [setting]: this.#unsent.get(setting)?.value };
        this.#unsent.delete(setting);
        return this.send("PATCH", "/settings", body);
      });
    this.#unsent.set(setting, { value, answer });
    return answer;
  }

  /** @param {() => Promise<any>} request */
  #inTurn(request) {
    const answer = this.#last.then(request);
    this.#last = answer.catch(() => {});
    return answer;
  }
}

/**
 * A setting of the table, and how to change it. It shows what was asked at once, so that each tap
 * starts from the one before.
 * @template T @param {Requests} requests @param {string} setting @param {T} stored
 * @param {(refusal: any, value: T) => void} onRefusal @returns {[T, (value: T) => void]}
 */
export function useSetting(requests, setting, stored, onRefusal = complain) {
  const [asked, setAsked] = useState(/** @type {{ value: T, isStored?: boolean } | null} */ (null));
  useEffect(() => setAsked((now) => (now?.isStored ? null : now)), [JSON.stringify(stored)]);

  /** @param {T} value */
  function change(value) {
    const mine = { value, isStored: false };
    setAsked(mine);
    requests.adjust(setting, value).then(
      () => (mine.isStored = true),
      (refusal) => {
        setAsked((now) => (now === mine ? null : now));
        onRefusal(refusal, value);
      },
    );
  }
  return [asked ? asked.value : stored, change];
}
