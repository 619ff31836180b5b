// Whether the browser is keeping what it is given.

/** @typedef {"full" | "refused" | null} Trouble */

/** It fires `change` whenever the answer is new. */
class Shortage extends EventTarget {
  /** The static site's games; `localStorage`; and finished games. @type {Record<string, Trouble>} */
  #troubles = { games: null, seats: null, records: null };

  get trouble() {
    return Object.values(this.#troubles).find(Boolean) ?? null;
  }

  /** @param {"games" | "seats" | "records"} store @param {Trouble} trouble */
  report(store, trouble) {
    if (this.#troubles[store] === trouble) return;
    this.#troubles[store] = trouble;
    this.dispatchEvent(new Event("change"));
  }
}

export const shortage = new Shortage();

/** @param {unknown} error @returns {"full" | "refused"} */
export const troubleOf = (error) =>
  /** @type {Error} */ (error)?.name === "QuotaExceededError" ? "full" : "refused";
