/** As `Store` in `database.js`, for a browser that refuses IndexedDB. It cannot undo a write. */
export class MemoryStore {
  /** @type {Map<string, string>} */
  #texts = new Map();

  /** @param {string} key */
  async get(key) {
    return JSON.parse(this.#texts.get(key) ?? "null");
  }

  async keys(prefix = "") {
    return [...this.#texts.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  /** @returns {Promise<[string, any][]>} */
  async entries(prefix = "") {
    return Promise.all((await this.keys(prefix)).map(async (key) => [key, await this.get(key)]));
  }

  /** @param {string} prefix */
  async lastKey(prefix) {
    return (await this.keys(prefix)).at(-1);
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    if (value === null) this.#texts.delete(key);
    else this.#texts.set(key, JSON.stringify(value));
  }

  /** @param {string} prefix */
  clear(prefix) {
    for (const key of this.#texts.keys()) if (key.startsWith(prefix)) this.#texts.delete(key);
  }
}
