// Deletes records, brings them back, and clears them for good.

/** @import { Stored } from "../types.js" */
import { tell } from "../state.js";
import { counted } from "../words.js";
import { listAgain, rearrangeKnowingUses, titleOf } from "./listing.js";
import { allRecords, exists, isFile, retryUnstored, write } from "./records.js";
import { neededIDs, usersOf } from "./uses.js";

/**
 * Names the one file among some, or counts them.
 * @param {Stored[]} files
 */
export const inShort = (files) => (files.length === 1 ? titleOf(files[0]) : counted(files.length, "file"));

/**
 * Deletes a record, which stays among the deleted ones until the player clears those.
 * @param {Stored} record
 */
export async function deleteFile(record) {
  await rearrangeKnowingUses(() => [{ id: record.id, deleted: true }]);
  const users = usersOf(record);
  const kept = users.length > 0 ? ` It is kept for ${inShort(users)}, which will print as before.` : "";
  tell(`Deleted ${titleOf(record)}.${kept}`, { label: "Undo", run: () => restoreFile(record) });
}

/**
 * Brings back a deleted record.
 * @param {Stored} record
 */
export const restoreFile = (record) => (isFile(record) ? listAgain(record.id) : write(record.id, { deleted: false }));

/** Returns the deleted records that can still be restored. */
export const deletedFiles = () => allRecords().filter((record) => record.deleted && exists(record));

/** Returns those of them that nothing in the library needs. */
export function clearableFiles() {
  const needed = neededIDs();
  return deletedFiles().filter((record) => !needed.has(record.id));
}

/** Empties those. An empty record of each stays, so that a copy elsewhere does not bring it back. */
export async function clearDeleted() {
  const emptied = { text: undefined, data: undefined, baseText: undefined, undo: undefined, about: undefined };
  await rearrangeKnowingUses(() => clearableFiles().map(({ id }) => ({ ...emptied, id })));
  await retryUnstored();
}
