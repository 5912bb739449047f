// Reads and writes the library's records in IndexedDB.

/** @import { Stored } from "../types.js" */

const storeName = "files";

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * Opens the database, and makes its store on a first visit.
 * @returns {Promise<IDBDatabase>}
 */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("fleetsheet", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * Runs one transaction, which outlasts a flat battery. After a failure the next one opens the database again.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function transact(mode, use) {
  try {
    opened ??= open();
    const database = await opened;
    const transaction = database.transaction(storeName, mode, { durability: "strict" });
    const request = use(transaction.objectStore(storeName));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    opened = null;
    throw error;
  }
}

/**
 * Reads every record.
 * @returns {Promise<Stored[]>}
 */
export const readAll = () => transact("readonly", (store) => store.getAll());

/**
 * Reads one record.
 * @param {string} id
 * @returns {Promise<Stored | undefined>}
 */
export const readOne = (id) => transact("readonly", (store) => store.get(id));

/**
 * Reads and then writes, with no other tab coming between.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} read
 * @param {(stored: T) => Stored[]} make It returns the records to write.
 */
async function readThenWrite(read, make) {
  /** @type {unknown} */
  let failure;
  await transact("readwrite", (store) => {
    const request = read(store);
    request.onsuccess = () => {
      try {
        for (const record of make(request.result)) store.put(record);
      } catch (error) {
        failure = error;
      }
    };
    return request;
  });
  if (failure) throw failure;
}

/**
 * Writes the records that are made from a look at one or more.
 * @param {string[]} ids
 * @param {(stored: (Stored | undefined)[]) => Stored[]} make
 */
export function replaceFrom(ids, make) {
  /** @type {IDBRequest<Stored | undefined>[]} */
  let requests = [];
  /** @param {IDBObjectStore} store */
  function read(store) {
    requests = ids.map((id) => store.get(id));
    // Requests are answered in order, so the last one's answer says that all are ready.
    return requests[requests.length - 1];
  }
  return readThenWrite(read, () => make(requests.map((request) => request.result)));
}

/**
 * Writes the records that are made from a look at all of them.
 * @param {(stored: Stored[]) => Stored[]} make
 */
export const replaceFromAll = (make) => readThenWrite((store) => store.getAll(), make);
