// The library: every record in memory, kept in step with the browser's store and with other tabs.

/** @import { PlainFile, Stored } from "../types.js" */
import { change, state, token, tracked } from "../state.js";
import { readAll, readOne, replaceOne } from "./database.js";
import { slot } from "./slots.js";

/** @type {Map<string, Stored>} */
export const records = new Map();

/** The records that the store would not take, each with the revision that it has instead. @type {Map<string, string | undefined>} */
export const unstored = new Map();

/** Fires "change" when any record has changed, here or in another tab. */
export const library = new EventTarget();

const otherTabs = new BroadcastChannel("fleetsheet library");
const storeID = slot("store");

/** The files that a fleet can include. */
export const libraryFiles = () => [...records.values()].filter((record) => !record.deleted && !record.served && !record.play);

/** @param {string} name */
export const fileNamed = (name) => libraryFiles().find((record) => record.name.toLowerCase() === name.toLowerCase());

/** @param {Stored} record @returns {PlainFile} */
export const plainFile = ({ name, text, data, updated }) => ({ name, text, data, updated });

/** @param {unknown} error */
const noteTrouble = (error) => change({ storeTrouble: error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused" });

let queue = Promise.resolve();

/** Reads and writes take turns, so that memory never goes back to an older record. @param {() => Promise<void>} work */
function inTurn(work) {
  const done = tracked(queue.then(work)).then(() => {
    library.dispatchEvent(new Event("change"));
    change();
  });
  queue = done.catch(() => {});
  return done;
}

/** Reads one record from the store, or all. @param {string} [id] */
export const load = (id) =>
  inTurn(async () => {
    try {
      for (const record of id ? [await readOne(id)] : await readAll()) if (record && !unstored.has(record.id)) records.set(record.id, record);
    } catch (error) {
      noteTrouble(error);
    }
  });

otherTabs.addEventListener("message", (event) => load(event.data));

/**
 * Replaces a record with what is made of its latest form. If the store fails, memory still has the result.
 * @param {string} id @param {(latest: Stored | undefined) => Stored | null} make It returns null to leave the record.
 */
export const replace = (id, make) =>
  inTurn(async () => {
    let latest = records.get(id);
    /** @type {Stored | null | undefined} */
    let made;
    try {
      await replaceOne(id, (stored) => {
        if (stored && !(unstored.has(id) && unstored.get(id) === stored.revision)) latest = stored;
        return (made = make(latest)) ?? (unstored.has(id) ? (latest ?? null) : null);
      });
      unstored.delete(id);
      if (made) otherTabs.postMessage(id);
      if (unstored.size === 0) state.storeTrouble = "";
    } catch (error) {
      if (made === undefined) made = make(latest);
      if (made && !unstored.has(id)) unstored.set(id, latest?.revision);
      noteTrouble(error);
    }
    const now = made ?? latest;
    if (now) records.set(id, now);
  });

/** Returns a record's next revision. @param {string} id @param {Stored | undefined} latest @param {Partial<Stored>} changes @returns {Stored} */
export function revised(id, latest, changes) {
  if (!storeID.get()) storeID.set(token());
  const clock = { ...latest?.clock, ...changes.clock };
  clock[storeID.get()] = (clock[storeID.get()] ?? 0) + 1;
  return { id, name: "fleet.yaml", updated: Date.now(), ...latest, ...changes, revision: token(), clock };
}

/** @param {string} id @param {Partial<Stored>} changes */
export const write = (id, changes) => replace(id, (latest) => revised(id, latest, changes));

/** Adds a file, and returns its record's ID. @param {PlainFile & Partial<Stored>} file */
export async function add(file) {
  const id = token();
  await write(id, file);
  // Or the browser may clear the library when it is short of room.
  navigator.storage?.persist?.().catch(() => {});
  return id;
}

/** Keeps a text that would otherwise be lost. It takes its proper name when it is next listed. @param {string} text @param {string} note @param {Stored} [like] */
export const addRescued = (text, note, like) => add({ name: like?.play ? like.name : `kept-${token()}.yaml`, text, note, followsTitle: true, play: like?.play });

/** Offers the store again what it would not take. */
export const retryUnstored = () => Promise.all([...unstored.keys()].map((id) => replace(id, () => null)));
