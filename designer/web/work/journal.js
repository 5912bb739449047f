// Carries unfinished work from one page to the next. A page that is closing cannot wait for Go or for the library, so
// it leaves a note in localStorage for each file that has work under way, and the next page finishes that work.

/** @import { OpenFile } from "../types.js" */
import { randomID, records } from "../library/records.js";
import { unlessRefused } from "../library/simple-stores.js";
import { state } from "../state.js";
import { commitTyping } from "../ui/typing.js";
import { refresh } from "./editing.js";
import { recordStep } from "./history.js";
import { isKept, keep, openFileOf, openFiles } from "./keeping.js";

/**
 * What is noted of a file. Later releases read it, so its names must not change.
 * @typedef {Pick<OpenFile, "id" | "served" | "text" | "keptText" | "keeping" | "baseText" | "identities" | "queue">}
 *   Note
 */

const prefix = "fleetsheet unfinished ";
const ownPrefix = `${prefix}${randomID()} `;

/**
 * Returns the keys in localStorage that have a prefix.
 * @param {string} start
 */
function keysWith(start) {
  const keys = unlessRefused(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(start));
}

/** Leaves a note for each file whose work is not all in the library. */
export function writeJournal() {
  commitTyping();
  for (const file of openFiles) {
    if (file.queue.length === 0 && isKept(file)) continue;
    const { id, served, text, keptText, keeping, baseText, identities, queue } = file;
    /** @type {Note} */
    const note = { id, served, text, keptText, keeping, baseText, identities, queue };
    unlessRefused(() => localStorage.setItem(ownPrefix + id, JSON.stringify(note)));
  }
}

/** Removes this page's notes, for when the browser has brought the page back after all. */
export function dropJournal() {
  for (const key of keysWith(ownPrefix)) localStorage.removeItem(key);
}

/** Finishes the work that earlier pages left. A note about a file on disk waits until that file is served. */
export function finishJournals() {
  for (const key of keysWith(prefix)) {
    /** @type {Note | null} */
    const note = JSON.parse(localStorage.getItem(key) ?? "null");
    if (!note) continue;
    if (note.served && note.served !== state.diskFile?.id) continue;
    localStorage.removeItem(key);
    finish(note);
  }
}

/**
 * Takes up the text and the edits in a note.
 * @param {Note} note
 */
function finish(note) {
  const file = openFileOf(note.id, note.served);
  const recordText = records.get(note.id)?.text ?? note.keptText;
  const wasWrittenElsewhere = ![note.keptText, note.keeping, note.text].includes(recordText);
  // Given the text that the note expected the record to hold, keep finds the clash and saves both versions.
  if (wasWrittenElsewhere) file.keptText = note.keptText;
  recordStep(file, note.text);
  file.identities = note.identities;
  file.baseText = note.baseText;
  file.queue = note.queue;
  keep(file);
  refresh(file);
}
