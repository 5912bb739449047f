// Remembers the last backup, and works out what the library has that it lacks.

/** @import { Stored } from "../types.js" */
import { allRecords, load } from "../library/records.js";
import { storedValue } from "../library/simple-stores.js";
import { change, state } from "../state.js";
import { settled } from "./editing.js";
import { backUp } from "./transfer.js";

/**
 * What is remembered of a backup. Later releases read it, so its names must not change.
 * @typedef {object} Backup
 * @property {number} time
 * @property {Record<string, string>} digests Those of the records that it holds, by their IDs.
 */

const remembered = storedValue("backup");

/** @type {WeakMap<Stored, string>} */
const knownDigests = new WeakMap();

/**
 * Returns a short text that changes with a record's contents. It is the FNV-1a hash of a text. A picture, a font or a
 * game is never edited, so its length will do.
 * @param {Stored} record
 */
function digestOf(record) {
  const known = knownDigests.get(record);
  if (known) return known;
  const { text = "", data = "" } = record;
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  const digest = `${text.length + data.length} ${hash >>> 0}`;
  knownDigests.set(record, digest);
  return digest;
}

/** Returns the records that the player would miss. A served file with no unsaved work is safe on its disk. */
export function recordsOfWork() {
  return allRecords().filter(({ deleted, served, text, baseText }) => !deleted && !(served && text === baseText));
}

/**
 * Returns the last backup of this library, if there has been one.
 * @returns {Backup | null}
 */
export const lastBackup = () => JSON.parse(remembered.get() || "null");

/** Returns the records of work that the last backup lacks, or has an older form of. */
export function notBackedUp() {
  const digests = lastBackup()?.digests ?? {};
  return recordsOfWork().filter((record) => digests[record.id] !== digestOf(record));
}

/**
 * Describes a backup of the library as it is now.
 * @param {number} time
 * @returns {Backup}
 */
function backupOfNow(time) {
  return { time, digests: Object.fromEntries(allRecords().map((record) => [record.id, digestOf(record)])) };
}

/**
 * Remembers a backup as the last.
 * @param {Backup} backup
 */
function remember(backup) {
  remembered.set(JSON.stringify(backup));
  change({ isReminding: false });
}

/** Backs up the library, and remembers that if the file was handed over. */
export async function makeBackup() {
  // With the server stopped, the work is backed up as it stands.
  if (state.openFile) await settled(state.openFile).catch(() => {});
  await load();
  // This comes first, since the library may change while the share sheet is open.
  const backup = backupOfNow(Date.now());
  if (await backUp()) remember(backup);
}

/**
 * Restores files. If one fills an empty library, it is that library's last backup.
 * @param {File[]} files
 * @param {(files: File[]) => Promise<unknown>} take What adds them to the library.
 */
export async function restoreBackup(files, take) {
  const wasEmpty = recordsOfWork().length === 0;
  await take(files);
  const isOneZip = files.length === 1 && /\.zip$/i.test(files[0].name);
  if (wasEmpty && isOneZip && recordsOfWork().length > 0) remember(backupOfNow(files[0].lastModified));
}
