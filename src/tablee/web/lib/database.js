// IndexedDB, with promises.

/** @typedef {Record<string, IDBObjectStore>} Stores */

/** Thrown within a transaction, it undoes all of it. */
export class Conflict extends Error {}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * It is opened when it is first needed.
 * @param {string} name @param {Record<string, string[]>} layout The indexes of each store.
 */
export function database(name, layout) {
  const names = Object.keys(layout);
  /** @type {Promise<IDBDatabase> | null} */
  let opened = null;

  function open() {
    opened ??= connect();
    opened.catch(() => (opened = null));
    return opened;
  }

  async function connect() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      for (const [storeName, fields] of Object.entries(layout)) {
        const store = request.result.createObjectStore(storeName);
        for (const field of fields) store.createIndex(field, field);
      }
    };
    const connection = await answerTo(request);
    connection.onclose = connection.onversionchange = () => (connection.close(), (opened = null));
    return connection;
  }

  /**
   * Run `work` in one transaction. A write is on the disk before this returns.
   * @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work
   */
  async function transact(mode, work) {
    const begin = async () => (await open()).transaction(names, mode, { durability: "strict" });
    // Safari drops a connection while its page sleeps, and does not always say so.
    const transaction = await begin().catch(() => ((opened = null), begin()));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(names.map((one) => [one, transaction.objectStore(one)]));
    try {
      return (await Promise.all([work(stores), ended]))[0];
    } catch (error) {
      if (error instanceof Conflict) transaction.abort();
      throw transaction.error ?? error;
    }
  }
  return { open, transact };
}
