// Holds every record of the library in memory, in step with the browser's store and with other tabs.

/** @import { PlainFile } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { change, state, tracked } from "../state.js";
import { readAll, readOne, replaceFrom, replaceFromAll } from "./database.js";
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

/** Carries the ID of each record that a tab has written, or "" for several. */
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

/**
 * Says whether a record is of a file, and not of a battle in play or of unsaved work.
 * @param {Stored} record
 */
export const isFile = (record) => !record.served && !record.play;

/**
 * Says whether a record is more than the trace that is left of one that was cleared for good.
 * @param {Stored} record
 */
export const exists = (record) => !record.deleted || (record.text ?? record.data) !== undefined;

/** Returns the files that are listed in the library. */
export const libraryFiles = () => allRecords().filter((record) => !record.deleted && isFile(record));

/**
 * Returns the form of a name that is the same in capitals or not.
 * @param {string} name
 */
export const folded = (name) => name.toLowerCase();

/**
 * Returns the files that can be named, by their folded names: those that are listed, and the deleted ones that are
 * still used. Two files may have come by one name, as in an older library. Then the name means the one that is used.
 */
export function filesByName() {
  const existing = allRecords().filter(exists);
  const usedIDs = new Set(existing.flatMap((record) => record.uses ?? []));
  const files = existing.filter(isFile);
  const used = files.filter((record) => usedIDs.has(record.id));
  const weakestFirst = [
    ...files.filter((record) => !record.deleted),
    ...used.filter((record) => record.deleted),
    ...used.filter((record) => !record.deleted),
  ];
  return new Map(weakestFirst.map((record) => [folded(record.name), record]));
}

/**
 * Finds the file that a name means.
 * @param {string} name
 */
export const fileNamed = (name) => filesByName().get(folded(name));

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
 * Puts records from the store in memory, but not over work that the store would not take.
 * @param {(Stored | undefined)[]} found
 */
function takeUp(found) {
  for (const record of found) {
    if (record && !unstored.has(record.id)) records.set(record.id, record);
  }
}

/**
 * Reads one record from the store, or with no ID all of them.
 * @param {string} [id]
 */
export function load(id) {
  return inTurn(async () => {
    try {
      takeUp(id ? [await readOne(id)] : await readAll());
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
 * Takes note that the store has some records, and tells the other tabs.
 * @param {Stored[]} written
 */
function noteStored(written) {
  for (const { id } of written) unstored.delete(id);
  if (written.length > 0) otherTabs.postMessage(written.length === 1 ? written[0].id : "");
  if (unstored.size === 0) state.storeTrouble = "";
}

/**
 * Takes note that the store would not take some records. Memory must still have their earlier forms.
 * @param {Stored[]} refused
 * @param {unknown} error
 */
function noteUnstored(refused, error) {
  for (const { id } of refused) {
    if (!unstored.has(id)) unstored.set(id, records.get(id)?.revision);
  }
  noteTrouble(error);
}

/**
 * Replaces each of some records with what is made of its latest form. If the store fails, memory still has the results.
 * @param {string[]} ids
 * @param {(latest: Stored | undefined, id: string) => Stored | null} make It returns null to leave a record as it is.
 */
export async function replaceEach(ids, make) {
  if (ids.length === 0) return;
  await inTurn(async () => {
    /** @type {Stored[] | undefined} */
    let made;
    // With nothing new to write, the store is offered again what it would not take.
    const again = (/** @type {string} */ id) => (unstored.has(id) ? records.get(id) : undefined);
    const makeAll = () => ids.flatMap((id) => make(records.get(id), id) ?? again(id) ?? []);
    try {
      await replaceFrom(ids, (found) => {
        for (const stored of found) {
          if (stored && !isBehindMemory(stored)) records.set(stored.id, stored);
        }
        made = makeAll();
        return made;
      });
      noteStored(made ?? []);
    } catch (error) {
      made ??= makeAll();
      noteUnstored(made, error);
    }
    for (const record of made ?? []) records.set(record.id, record);
  });
}

/**
 * Does as replaceEach does, for one record.
 * @param {string} id
 * @param {(latest: Stored | undefined) => Stored | null} make
 */
export const replace = (id, make) => replaceEach([id], make);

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

/** Another tab has given away a name since this one chose it. */
class NameTaken extends Error {}

/**
 * Throws if a change would give a file a name that another has.
 * @param {Stored[]} changed
 */
function checkNames(changed) {
  const named = filesByName();
  for (const record of changed.filter((record) => isFile(record) && !record.deleted)) {
    const holder = named.get(folded(record.name));
    if (holder && holder.id !== record.id) throw new NameTaken(`another tab has just added ${record.name}; try again`);
  }
}

/**
 * Changes or makes some records together, by a plan that is made once memory has all that other tabs have written. No
 * tab can write meanwhile. Every change to a name, and to whether a file is deleted, goes through here.
 * @param {() => (Partial<Stored> & {id: string})[]} plan
 */
export function rearrange(plan) {
  return inTurn(async () => {
    /** @type {Stored[] | undefined} */
    let made;
    const make = () => {
      const changed = plan().map((changes) => revised(changes.id, records.get(changes.id), changes));
      checkNames(changed);
      return changed;
    };
    try {
      await replaceFromAll((stored) => {
        takeUp(stored);
        made = make();
        return made;
      });
      noteStored(made ?? []);
    } catch (error) {
      if (error instanceof NameTaken) throw error;
      made ??= make();
      noteUnstored(made, error);
    }
    for (const record of made ?? []) records.set(record.id, record);
  });
}

/**
 * Runs work that has Go choose names and then takes them. It runs again if another tab took one first.
 * @template T
 * @param {() => Promise<T>} work
 */
export async function withFreeNames(work) {
  const mostTries = 5;
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof NameTaken) || tries === mostTries) throw error;
    }
  }
}

/**
 * Adds a record, and returns its ID.
 * @param {PlainFile & Partial<Stored>} file
 */
export async function add(file) {
  const id = randomID();
  await rearrange(() => [{ ...file, id }]);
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
  return add({ name, text, note, followsTitle: true, play: original?.play, uses: original?.uses });
}

/** Offers the store again what it would not take. */
export const retryUnstored = () => Promise.all([...unstored.keys()].map((id) => replace(id, () => null)));
