// Keeps the thumbnails of the library's pictures from one visit to the next. They have a database of their own, since
// they are no part of the library: any that is lost, or cannot be stored, is only made again.

/**
 * @typedef {object} StoredThumbnail
 * @property {string} id Its picture's record's.
 * @property {string} revision That record's, when the thumbnail was made.
 * @property {string} png The file in base 64, or "" if the picture cannot be shown.
 */

const storeName = "thumbnails";

/**
 * Opens the database, and makes its store on a first visit.
 * @returns {Promise<IDBDatabase>}
 */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("fleetsheet thumbnails", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName, { keyPath: "id" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => resolve(request.result);
  });
}

/**
 * Runs one transaction, and returns its result, or undefined if it fails.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T | undefined>}
 */
async function transact(mode, use) {
  try {
    const database = await open();
    const transaction = database.transaction(storeName, mode);
    const request = use(transaction.objectStore(storeName));
    // The database stays open until the transaction ends.
    database.close();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    return undefined;
  }
}

/**
 * Reads one thumbnail.
 * @param {string} id
 * @returns {Promise<StoredThumbnail | undefined>}
 */
export const readThumbnail = (id) => transact("readonly", (store) => store.get(id));

/**
 * Stores a thumbnail, in place of its picture's last.
 * @param {StoredThumbnail} thumbnail
 */
export const storeThumbnail = (thumbnail) => transact("readwrite", (store) => store.put(thumbnail));

/**
 * Removes some pictures' thumbnails.
 * @param {string[]} ids
 */
export async function removeThumbnails(ids) {
  for (const id of ids) await transact("readwrite", (store) => store.delete(id));
}
