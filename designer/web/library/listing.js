// Works out what the library says of each file, and does what the player can do to one there.

/** @import { About } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { tell } from "../state.js";
import { counted } from "../words.js";
import { add, allRecords, fileNamed, libraryFiles, newestFirst, replace, retryUnstored, write } from "./records.js";

/** A copy's title starts with at most this much of the original's, so that the word "copy" fits within the limit. */
const longestCopiedTitle = 190;

/**
 * The run of describeAll that is under way.
 * @type {Promise<void> | null}
 */
let describing = null;

/**
 * Returns a file's title, or its name until it has been described.
 * @param {Stored} record
 */
export const titleOf = (record) => record.about?.title ?? record.name;

/**
 * Returns the revisions that a description depends on: the file's own, and those of the files that it uses.
 * @param {Stored} record
 * @param {About | undefined} about
 */
function revisionsBehind(record, about) {
  const used = (about?.uses ?? []).map((name) => fileNamed(name)?.revision);
  return [record.revision, ...used].join();
}

/**
 * Says whether a file's description is up to date.
 * @param {Stored} record
 */
export const isDescribed = (record) => record.aboutKey === revisionsBehind(record, record.about);

/**
 * Asks Go what a file is.
 * @param {{name: string, text?: string}} file
 * @returns {Promise<About>}
 */
const describe = ({ name, text }) => call("describe", { name, text });

/**
 * Returns the other files that use a file, deleted ones too.
 * @param {Stored} record
 */
export function usersOf(record) {
  return allRecords().filter((other) => other !== record && other.about?.uses.includes(record.name));
}

/**
 * Says whether a file should take the name that goes with its title. It keeps its name while another file uses it.
 * @param {Stored} record
 */
function isMisnamed(record) {
  if (!record.followsTitle || !record.about) return false;
  return !fileNamed(record.about.fileName) && usersOf(record).length === 0;
}

/** Brings every file's title, points and name up to date. */
export function describeAll() {
  describing ??= describeInTurn().finally(() => {
    describing = null;
  });
  return describing;
}

/** Describes or renames one file at a time, and looks again after each, since the library may change meanwhile. */
async function describeInTurn() {
  for (;;) {
    const files = libraryFiles().sort(newestFirst);
    const stale = files.find((record) => !isDescribed(record));
    if (stale) {
      const about = await describe(stale);
      const aboutKey = revisionsBehind(stale, about);
      await replace(stale.id, (latest) => (latest ? { ...latest, about, aboutKey } : null));
      continue;
    }
    const misnamed = files.find(isMisnamed);
    if (!misnamed) return;
    await write(misnamed.id, { name: misnamed.about?.fileName });
  }
}

/**
 * Adds a copy of a file, under a title of its own.
 * @param {Stored} record
 */
export async function copyFile(record) {
  const title = `${titleOf(record).slice(0, longestCopiedTitle)} copy`;
  const copy = await call("retitle", { name: record.name, text: record.text, title });
  await add({ ...copy, followsTitle: true });
}

/**
 * Deletes a file, which stays among the deleted files until the player clears those.
 * @param {Stored} record
 */
export async function deleteFile(record) {
  const users = usersOf(record).filter((user) => !user.deleted).length;
  await write(record.id, { deleted: true });
  const warning = users > 0 ? `, which ${counted(users, "other file")} cannot do without` : "";
  tell(`Deleted ${titleOf(record)}${warning}.`, { label: "Undo", run: () => restoreFile(record) });
}

/**
 * Brings back a deleted file, under another name if its own has been taken.
 * @param {Stored} record
 */
export async function restoreFile(record) {
  let { name } = record;
  const namesake = fileNamed(name);
  const needsOwnName = !record.served && !record.play;
  if (needsOwnName && namesake && namesake.id !== record.id) {
    const about = await describe({ name: `other-${name}`, text: record.text });
    name = about.fileName;
  }
  await write(record.id, { deleted: false, name });
}

/** Returns the deleted files that can still be restored. */
export function deletedFiles() {
  return allRecords().filter((record) => record.deleted && (record.text ?? record.data) !== undefined);
}

/** Empties the deleted files. An empty record of each stays, so that a copy elsewhere does not bring it back. */
export async function clearDeleted() {
  const emptied = { text: undefined, data: undefined, baseText: undefined, undo: undefined, about: undefined };
  for (const record of deletedFiles()) await write(record.id, emptied);
  await retryUnstored();
}
