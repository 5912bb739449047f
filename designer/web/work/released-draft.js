// Brings in the unsaved drafts of format version 1, which were kept in sessionStorage and localStorage.

/** @import { FileState, ReleasedEdit } from "../calls.js" */
/** @import { Patch } from "../types.js" */
import { call } from "../engine/core.js";
import { add, addRescued, records, unstored, write } from "../library/records.js";
import { unlessRefused } from "../library/simple-stores.js";
import { state } from "../state.js";
import { draftID } from "./disk.js";
import { patchBetween } from "./history.js";

/**
 * A draft as version 1 stored it.
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The version of the file on disk that it started from.
 * @property {ReleasedEdit[]} pending The edits that Go had yet to make.
 * @property {string[]} undo Its earlier texts, oldest first.
 */

/**
 * Returns the steps that lead through a series of texts.
 * @param {string[]} texts
 * @returns {Patch[]}
 */
function stepsThrough(texts) {
  const patches = texts.slice(1).map((after, i) => patchBetween(texts[i], after));
  return patches.filter((patch) => patch.was !== patch.now);
}

/**
 * Makes a record of a draft, and returns its ID.
 * @param {Draft} draft
 * @param {FileState | null} disk The file that it is a draft of, if any.
 */
async function bringIn(draft, disk) {
  const finished = await call("finishDraft", { served: disk?.id, text: draft.text, pending: draft.pending });
  const text = finished.text ?? draft.text;
  const undo = stepsThrough([...draft.undo, draft.text, text]);
  if (!disk) {
    const about = await call("describe", { text });
    return add({ name: about.fileName, text, undo, followsTitle: true });
  }
  const id = draftID(disk);
  const newer = records.get(id);
  if (newer && newer.text !== newer.baseText) return addRescued(text, `Unsaved work on ${disk.name}`);
  const baseText = draft.base === disk.version ? disk.text : null;
  await write(id, { name: disk.name, served: disk.id, text, undo, deleted: false, baseText });
  return id;
}

/**
 * Brings in the drafts of one file, or with null those of no file, and returns their records' IDs. The two stores may
 * hold the same draft, or different ones.
 * @param {FileState | null} disk
 */
async function bringInDraftsOf(disk) {
  const stores = unlessRefused(() => [sessionStorage, localStorage]) ?? [];
  const key = `fleetsheet:${disk?.id ?? ""}`;
  const ids = [];
  for (const stored of new Set(stores.map((store) => store.getItem(key)))) {
    const draft = unlessRefused(() => JSON.parse(stored ?? "null"));
    if (typeof draft?.text !== "string") continue;
    const id = await bringIn(draft, disk);
    ids.push(id);
    // The draft stays where it is until its record is safely stored.
    if (unstored.has(id)) continue;
    for (const store of stores) {
      if (store.getItem(key) === stored) store.removeItem(key);
    }
  }
  return ids;
}

/**
 * Brings in every draft that it can. A draft of a file waits until that file is served. It returns the record's ID for
 * the first draft of no file, or "".
 */
export async function bringInReleasedDrafts() {
  if (state.diskFile) await bringInDraftsOf(state.diskFile);
  const ids = await bringInDraftsOf(null);
  return ids[0] ?? "";
}
