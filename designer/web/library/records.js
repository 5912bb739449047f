// Holds every record of the library in memory, in step with the browser's store and with other tabs.

/** @import { PlainFile } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { change, state, tracked } from "../state.js";
import { readAll, readOne, replaceOne } from "./database.js";
import { storedValue } from "./simple-stores.js";

/**
 * Every record, by its ID.
 * @type {Map<string, Stored>}
 */
export const records = new Map();

/**
 * The IDs of the records that the store would not take, each with the revision that the store has instead.
 * @type {Map<string, string | undefined>}
 */
export const unstored = new Map();

/** Fires "change" when any record has changed, here or in another tab. */
export const library = new EventTarget();

/** Carries the ID of each record that a tab has written. */
const otherTabs = new BroadcastChannel("fleetsheet library");
otherTabs.addEventListener("message", (event) => load(event.data));

/** The ID under which this browser's store counts its writes in each record's clock. */
const storeID = storedValue("store");

/** Resolves when the last read or write that was asked for has ended. */
let lastTurn = Promise.resolve();

/** Returns an ID that no other tab or browser will choose. */
export function randomID() {
  const parts = [...crypto.getRandomValues(new Uint32Array(2))];
  return parts.map((part) => part.toString(36)).join("");
}

/** Returns every record, with deleted files, drafts of served files and battles in play. */
export const allRecords = () => [...records.values()];

/** Returns the files that a fleet can include. */
export const libraryFiles = () => allRecords().filter((record) => !record.deleted && !record.served && !record.play);

/**
 * Finds a file by its name, in capitals or not.
 * @param {string} name
 */
export const fileNamed = (name) => libraryFiles().find((record) => record.name.toLowerCase() === name.toLowerCase());

/**
 * Orders records for sort.
 * @param {Stored} a
 * @param {Stored} b
 */
export const newestFirst = (a, b) => b.updated - a.updated;

/**
 * Returns only what Go needs of a record.
 * @param {Stored} record
 * @returns {PlainFile}
 */
export const plainFile = ({ name, text, data, updated }) => ({ name, text, data, updated });

/**
 * Shows that the store has failed.
 * @param {unknown} error
 */
function noteTrouble(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  change({ storeTrouble: isFull ? "full" : "refused" });
}

/**
 * Runs a read or a write after all earlier ones, so that memory never goes back to an older record.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  const done = tracked(lastTurn.then(work)).then(() => {
    library.dispatchEvent(new Event("change"));
    change();
  });
  lastTurn = done.catch(() => {});
  return done;
}

/**
 * Reads one record from the store, or with no ID all of them.
 * @param {string} [id]
 */
export function load(id) {
  return inTurn(async () => {
    try {
      const found = id ? [await readOne(id)] : await readAll();
      for (const record of found) {
        if (record && !unstored.has(record.id)) records.set(record.id, record);
      }
    } catch (error) {
      noteTrouble(error);
    }
  });
}

/**
 * Says whether memory has a later form of a record than the store, because the store would not take it and no other tab
 * has written it since.
 * @param {Stored} stored
 */
const isBehindMemory = (stored) => unstored.has(stored.id) && unstored.get(stored.id) === stored.revision;

/**
 * Replaces a record with what is made of its latest form. If the store fails, memory still has the result.
 * @param {string} id
 * @param {(latest: Stored | undefined) => Stored | null} make It returns null to leave the record as it is.
 */
export function replace(id, make) {
  return inTurn(async () => {
    let latest = records.get(id);
    /**
     * It stays undefined if the store fails before make is called.
     * @type {Stored | null | undefined}
     */
    let made;
    try {
      await replaceOne(id, (stored) => {
        if (stored && !isBehindMemory(stored)) latest = stored;
        made = make(latest);
        if (made) return made;
        // With nothing new to write, the store is offered again what it would not take.
        return unstored.has(id) ? (latest ?? null) : null;
      });
      unstored.delete(id);
      if (made) otherTabs.postMessage(id);
      if (unstored.size === 0) state.storeTrouble = "";
    } catch (error) {
      if (made === undefined) made = make(latest);
      if (made && !unstored.has(id)) unstored.set(id, latest?.revision);
      noteTrouble(error);
    }
    const result = made ?? latest;
    if (result) records.set(id, result);
  });
}

/**
 * Returns a record's next revision, with this store's write counted in its clock.
 * @param {string} id
 * @param {Stored | undefined} latest
 * @param {Partial<Stored>} changes
 * @returns {Stored}
 */
export function revised(id, latest, changes) {
  if (!storeID.get()) storeID.set(randomID());
  const store = storeID.get();
  const clock = { ...latest?.clock, ...changes.clock };
  clock[store] = (clock[store] ?? 0) + 1;
  return { id, name: "fleet.yaml", updated: Date.now(), ...latest, ...changes, revision: randomID(), clock };
}

/**
 * Changes some of a record's fields, or makes the record.
 * @param {string} id
 * @param {Partial<Stored>} changes
 */
export const write = (id, changes) => replace(id, (latest) => revised(id, latest, changes));

/**
 * Adds a file, and returns its record's ID.
 * @param {PlainFile & Partial<Stored>} file
 */
export async function add(file) {
  const id = randomID();
  await write(id, file);
  // Without this, the browser may clear the library when it is short of room.
  navigator.storage?.persist?.().catch(() => {});
  return id;
}

/**
 * Keeps a text that would otherwise be lost. It takes its proper name when it is next listed.
 * @param {string} text
 * @param {string} note Why it was kept.
 * @param {Stored} [original] The record that it is a version of. A version of a battle in play is in play too.
 */
export function addRescued(text, note, original) {
  const name = original?.play ? original.name : `kept-${randomID()}.yaml`;
  return add({ name, text, note, followsTitle: true, play: original?.play });
}

/** Offers the store again what it would not take. */
export const retryUnstored = () => Promise.all([...unstored.keys()].map((id) => replace(id, () => null)));
