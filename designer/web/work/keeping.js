// Keeps each open file in its record as it changes, and follows what other tabs write there.

/** @import { OpenFile, Patch, Stored } from "../types.js" */
import { listAgain } from "../library/listing.js";
import { addRescued, isFile, records, replace, revised } from "../library/records.js";
import { change, complain, state, tracked, warn } from "../state.js";
import { stopTypingValues } from "../ui/typing.js";
import { stepsWorthStoring } from "./history.js";

/**
 * The files that have been opened and may still have work under way.
 * @type {Set<OpenFile>}
 */
export const openFiles = new Set();

/**
 * Says whether a file can be forgotten, since opening its record again would lose no work.
 * @param {OpenFile} file
 */
function isIdle(file) {
  if (file === state.openFile || file.served) return false;
  return !file.running && file.queue.length === 0 && isKept(file);
}

/**
 * Returns a record's open file, which it opens if need be. On the way it forgets files that are idle.
 * @param {string} id
 * @param {string} [served] The ID of the file on disk that the record is a draft of.
 */
export function openFileOf(id, served = "") {
  for (const file of openFiles) {
    if (file.id === id) return file;
    if (isIdle(file)) openFiles.delete(file);
  }
  const record = records.get(id);
  const isDiscardedDraft = served && record?.deleted;
  const file = newOpenFile(id, served, isDiscardedDraft ? undefined : record);
  openFiles.add(file);
  return file;
}

/**
 * Makes an open file with a record's text and history, or a blank one.
 * @param {string} id
 * @param {string} served
 * @param {Stored | undefined} record
 * @returns {OpenFile}
 */
function newOpenFile(id, served, record) {
  const text = record?.text ?? "";
  return {
    id,
    served,
    text,
    keptText: text,
    keeping: null,
    baseText: record ? (record.baseText ?? null) : "",
    identities: { last: 0 },
    undo: [...(record?.undo ?? [])],
    redo: [],
    typing: { field: "", time: 0 },
    queue: [],
    hasLostEdit: false,
    outdated: true,
    running: null,
    show: {
      design: 0,
      designs: { from: 0, search: "" },
      units: { from: 0, search: "" },
      open: [],
      reveal: 0,
      part: "",
      pages: [0],
      side: 0,
      one: false,
      width: 64,
      box: 0,
      large: false,
    },
    isPlay: Boolean(record?.play),
    gameFile: "",
    within: "",
    asksName: null,
    view: null,
    preview: null,
    added: 0,
    fit: { cost: "", locks: [], key: "", offers: [], error: "" },
  };
}

/**
 * Says whether a file's record is up to date.
 * @param {OpenFile} file
 */
export function isKept(file) {
  if (file.text !== file.keptText) return false;
  if (!file.served) return true;
  // A served file that is blank needs no record.
  const baseIfUnrecorded = file.text ? null : "";
  return file.baseText === (records.get(file.id)?.baseText ?? baseIfUnrecorded);
}

/**
 * Takes a text from elsewhere, with its history.
 * @param {OpenFile} file
 * @param {string} text
 * @param {Patch[]} undo
 */
export function adopt(file, text, undo) {
  file.text = text;
  file.undo = [...undo];
  file.redo = [];
  file.typing = { field: "", time: 0 };
  file.outdated = true;
  if (file === state.openFile) stopTypingValues();
}

/**
 * Takes what another tab has written, unless this one has a change to write.
 * @param {OpenFile} file
 */
export function followRecord(file) {
  const record = records.get(file.id);
  if (record?.text === undefined || record.deleted) return;
  const hasChangeToWrite = file.keeping !== null || file.text !== file.keptText;
  if (hasChangeToWrite) return;
  if (record.text !== file.text) adopt(file, record.text, record.undo ?? []);
  file.keptText = record.text;
  file.baseText = record.baseText ?? null;
}

/**
 * Starts to bring a file's record up to date, unless that is done or under way.
 * @param {OpenFile} file
 */
export function keep(file) {
  if (file.keeping === null && !isKept(file)) tracked(writeUntilKept(file));
}

/**
 * Returns what to write to a file's record.
 * @param {OpenFile} file
 * @returns {Partial<Stored>}
 */
function changesOf(file) {
  const { id, text, served, baseText } = file;
  const changes = { text, undo: stepsWorthStoring(file.undo), updated: Date.now(), note: undefined };
  if (file.isPlay) return { ...changes, deleted: false };
  if (!served) return changes;
  const name = state.diskFile?.id === served ? state.diskFile.name : records.get(id)?.name;
  return { ...changes, served, baseText, name, deleted: false };
}

/**
 * Writes a file's record, and again if the file has changed meanwhile.
 * @param {OpenFile} file
 */
async function writeUntilKept(file) {
  while (!isKept(file)) {
    const { id, text, keptText } = file;
    const changes = changesOf(file);
    let clashed = false;
    file.keeping = text;
    await replace(id, (latest) => {
      const holdsText = latest?.text !== undefined && !latest.deleted;
      clashed = holdsText && latest.text !== keptText && latest.text !== text;
      return clashed ? null : revised(id, latest, changes);
    });
    if (clashed) await keepBothVersions(file);
    else file.keptText = text;
  }
  file.keeping = null;
  const record = records.get(file.id);
  // A change to a deleted file brings it back.
  if (record?.deleted && isFile(record)) await listAgain(record.id).catch(complain);
  change();
}

/**
 * Settles a clash, in which two tabs have changed one file at once. This tab goes on with its own version in a new
 * record. A served file can have only one record, so there this tab goes on with the other's version.
 * @param {OpenFile} file
 */
async function keepBothVersions(file) {
  const note = "Changed in two tabs at once";
  const ours = file.text;
  const theirs = records.get(file.id);
  if (!file.served) {
    file.id = await addRescued(ours, note, theirs);
    file.keptText = ours;
    warn("Another tab changed this file at the same time. The library has both versions, and this one is yours.");
    return;
  }
  if (ours !== file.baseText) {
    await addRescued(ours, note);
    warn("Another tab changed this file at the same time. This is its version, and yours is in the library.");
  }
  adopt(file, theirs?.text ?? "", theirs?.undo ?? []);
  file.keptText = file.text;
  file.baseText = theirs?.baseText ?? null;
}
