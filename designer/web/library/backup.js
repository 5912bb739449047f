// Turns the library's records into what a backup holds, and a backup's into records again.

/** @import { WholeRecord, PlainFile, Restored } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { allRecords, exists, filesByName, folded, isFile, plainFile, randomID, records } from "./records.js";

/** @typedef {Partial<Stored> & {id: string}} Change */

/**
 * Says whether a record is of a served file that has no unsaved work.
 * @param {Stored} record
 */
const isSavedDraft = (record) => Boolean(record.served) && record.text === record.baseText;

/**
 * Returns all that a backup must hold.
 * @returns {WholeRecord[]}
 */
export function recordsToBackUp() {
  const named = filesByName();
  const kept = allRecords().filter((record) => exists(record) && !isSavedDraft(record));
  return kept.map((record) => {
    const { id, deleted, followsTitle, wasUsed, uses, note, undo, play, served } = record;
    const hasName = named.get(folded(record.name)) === record;
    const baseText = record.baseText ?? undefined;
    const details = { id, hasName, deleted, followsTitle, wasUsed, uses, note, undo, play, served, baseText };
    return { file: plainFile(record), details };
  });
}

/**
 * Finds a record here that holds the same as one of a backup that has no name.
 * @param {Restored} restored
 */
function twinOf({ file, details }) {
  const isOfAFile = !details.play && !details.served;
  return allRecords().find((record) => {
    if (!exists(record) || (record.deleted && !details.deleted)) return false;
    if (isOfAFile && (!isFile(record) || record.name !== file.name)) return false;
    return (record.text ?? "") === (file.text ?? "") && record.data === file.data;
  });
}

/**
 * Returns the record for unsaved work. A file has only one, so other work that is here already keeps it.
 * @param {Restored} restored
 * @returns {Change}
 */
function draftFor({ file, details }) {
  const id = `draft-${details.served}`;
  const present = records.get(id);
  const { served, undo, deleted = false, baseText = null } = details;
  const isInTheWay = present && !present.deleted && !isSavedDraft(present);
  if (!isInTheWay) return { text: "", ...file, id, served, undo, deleted, baseText };
  const name = `kept-${randomID()}.yaml`;
  return { ...file, id: randomID(), name, undo, deleted, note: `Unsaved work on ${file.name}`, followsTitle: true };
}

/**
 * Plans to store what Go has taken in, with all that a backup says of it. A record that is here already stays as it is.
 * @param {PlainFile[]} files The files to add.
 * @param {Restored[]} restored
 * @returns {Change[]}
 */
export function changesToTakeIn(files, restored) {
  const named = filesByName();
  const added = new Map(files.map((file) => [file.name, { ...file, id: randomID() }]));
  /** @type {Map<string, string>} */
  const idsHere = new Map();
  /** @type {Change[]} */
  const changes = [...added.values()];
  /** @type {[Change, Restored["details"]][]} */
  const detailed = [];
  for (const record of restored) {
    const { file, details } = record;
    const present = details.hasName ? !added.has(file.name) && named.get(folded(file.name)) : twinOf(record);
    if (present) {
      idsHere.set(details.id, present.id);
      if (present.deleted && !details.deleted) changes.push({ id: present.id, deleted: false });
    } else if (details.served) {
      changes.push(draftFor(record));
    } else {
      const change = (details.hasName && added.get(file.name)) || { ...file, id: randomID() };
      if (!details.hasName) changes.push(change);
      idsHere.set(details.id, change.id);
      detailed.push([change, details]);
    }
  }
  for (const [change, details] of detailed) Object.assign(change, withIDsHere(details, idsHere));
  return changes;
}

/**
 * Returns a record's details, with this library's IDs for the others that it refers to.
 * @param {Restored["details"]} details
 * @param {Map<string, string>} idsHere
 * @returns {Partial<Stored>}
 */
function withIDsHere({ deleted, followsTitle, wasUsed, note, undo, uses = [], play }, idsHere) {
  const origin = play && { ...play, source: idsHere.get(play.source) ?? play.source };
  const usedIDs = uses.flatMap((id) => idsHere.get(id) ?? []);
  return { deleted, followsTitle, wasUsed, note, undo, uses: usedIDs, play: origin };
}
