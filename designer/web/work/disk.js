// Follows and saves the file that fleetsheet serve was started on. Its unsaved work is a record like any other.

/** @import { FileState } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { isConflict, Refusal } from "../engine/errors.js";
import { post } from "../engine/served.js";
import { takeIn } from "../library/receiving.js";
import { change, state, tell } from "../state.js";
import { sentence, wordsOf } from "../words.js";
import { refresh, settled } from "./editing.js";
import { adopt, keep, openFileOf, openFiles } from "./keeping.js";

/**
 * Returns the ID of the record that holds the unsaved work on a file on disk.
 * @param {FileState} disk
 */
export const draftID = (disk) => `draft-${disk.id}`;

/** Returns the served file, or null if none is served. */
export function servedFile() {
  const disk = state.diskFile;
  return disk ? openFileOf(draftID(disk), disk.id) : null;
}

/**
 * Returns the served file if it is blank both on disk and here, and so has yet to be started. Otherwise it returns
 * null.
 */
export function blankServedFile() {
  if (state.diskFile?.text.trim()) return null;
  const file = servedFile();
  return file?.text.trim() ? null : file;
}

/**
 * Says how the work on a served file stands with the disk. It is "elsewhere" if the server has another file, and
 * "changed" if another program has written this one.
 * @param {OpenFile} file
 * @returns {"elsewhere" | "unreadable" | "new" | "deleted" | "changed" | "unsaved" | "saved"}
 */
export function standingOf(file) {
  const disk = state.diskFile;
  if (disk?.id !== file.served) return "elsewhere";
  if (state.diskTrouble) return "unreadable";
  if (!disk.version) return file.baseText === "" ? "new" : "deleted";
  if (disk.text !== file.baseText && disk.text !== file.text) return "changed";
  return disk.text === file.text && file.queue.length === 0 ? "saved" : "unsaved";
}

/** Returns the text on disk that the work on the served file started from, if that file is open. */
function servedBaseText() {
  return [...openFiles].find((file) => file.served && file.served === state.diskFile?.id)?.baseText;
}

/** Asks the server what is on disk. It returns whether that has changed. */
export async function readDisk() {
  const before = state.diskFile;
  const baseBefore = servedBaseText();
  try {
    /** @type {FileState} */
    const disk = await post("file/read", {});
    const isOvertakenBySave = state.diskFile !== before || servedBaseText() !== baseBefore;
    if (isOvertakenBySave) return false;
    const isSame = disk.id === (before?.id ?? "") && disk.stamp === (before?.stamp ?? "");
    const diskTrouble = disk.trouble && sentence(disk.trouble);
    if (isSame && state.diskTrouble === diskTrouble) return false;
    change({ diskFile: disk.id ? disk : null, diskTrouble });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (state.diskTrouble !== wordsOf(error)) change({ diskTrouble: wordsOf(error) });
    return false;
  }
}

/**
 * Takes up what is on disk, unless there is unsaved work. Undo cannot cross that, or it would revert another program's
 * change.
 */
export function followDisk() {
  const file = servedFile();
  const disk = state.diskFile;
  if (!file || !disk) return;
  if (disk.version && !disk.trouble) {
    const hasUnsavedWork = file.text !== file.baseText || file.queue.length > 0;
    if (disk.text !== file.text && !hasUnsavedWork) adopt(file, disk.text, []);
    if (disk.text === file.text) file.baseText = disk.text;
  }
  keep(file);
  if (file === state.openFile) refresh(file);
}

/**
 * Puts a version of the served file in the library, with the files that it uses.
 * @param {OpenFile} file
 * @param {string} text
 * @param {string} note
 */
function keepCopy(file, text, note) {
  return takeIn(() => call("keepCopy", { served: file.served, text }), { note });
}

/**
 * Gives up the unsaved work for what is on disk, but keeps it in the library.
 * @param {OpenFile} file
 */
export async function takeDiskVersion(file) {
  const { text } = await settled(file);
  await keepCopy(file, text, `Your unsaved version of ${state.diskFile?.name}`);
  adopt(file, state.diskFile?.text ?? "", []);
  followDisk();
  tell("This is the version on disk. Yours is in the library.");
}

/**
 * Writes the served file. It returns false, and writes nothing, if the file on disk is neither the one that the work
 * started from nor the one that the player has agreed to replace.
 * @param {OpenFile} file
 * @param {FileState} [replaced] The version that the player has agreed to replace.
 */
export async function save(file, replaced) {
  const { text } = await settled(file);
  const standing = standingOf(file);
  const isAnotherVersion = standing === "changed" || (standing === "unreadable" && state.diskFile?.trouble);
  if (!replaced && isAnotherVersion) return false;
  if (replaced) await keepCopy(file, replaced.text, `The version of ${replaced.name} that you replaced`);
  try {
    const version = (replaced ?? state.diskFile)?.version;
    const diskFile = await post("file/save", { id: file.served, text, version });
    file.baseText = text;
    keep(file);
    change({ diskFile, diskTrouble: "" });
  } catch (error) {
    if (!isConflict(error)) throw error;
    await readDisk();
    if (standingOf(file) === "elsewhere") throw error;
    return false;
  }
  return true;
}
