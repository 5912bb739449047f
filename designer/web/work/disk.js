// The file that fleetsheet serve was started on. Its unsaved work is a record like any other.

/** @import { Doc, FileState } from "../types.js" */
import { call } from "../engine/core.js";
import { Refusal } from "../engine/errors.js";
import { post } from "../engine/served.js";
import { add } from "../library/records.js";
import { change, state, tell, wordsOf } from "../state.js";
import { refresh, settled } from "./document.js";
import { adopt, docOf, docs, keep } from "./keeping.js";

/** @param {FileState} file */
export const draftID = (file) => `draft-${file.id}`;

export const servedDoc = () => state.file && docOf(draftID(state.file), state.file.id);

/** The served file's document, if it has yet to be started. */
export const vacantDoc = () => (state.file && !state.file.text.trim() && !servedDoc()?.text.trim() ? servedDoc() : null);

/** @param {Doc} doc @returns {"elsewhere" | "unreadable" | "new" | "deleted" | "changed" | "unsaved" | "saved"} */
export function standingOf(doc) {
  const { file } = state;
  if (file?.id !== doc.served) return "elsewhere";
  if (state.fileTrouble) return "unreadable";
  if (!file.version) return doc.baseText === "" ? "new" : "deleted";
  if (file.text !== doc.baseText && file.text !== doc.text) return "changed";
  return file.text === doc.text && doc.queue.length === 0 ? "saved" : "unsaved";
}

/** Asks how the file stands. It returns whether that is news. */
export async function readFile() {
  const baseOf = () => [...docs].find((doc) => doc.served && doc.served === state.file?.id)?.baseText;
  const [before, base] = [state.file, baseOf()];
  try {
    /** @type {FileState} */
    const file = await post("file/read", {});
    // A save has overtaken the answer.
    if (state.file !== before || baseOf() !== base) return false;
    if (!state.fileTrouble && file.id === (before?.id ?? "") && file.stamp === (before?.stamp ?? "")) return false;
    change({ file: file.id ? file : null, fileTrouble: "" });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (state.fileTrouble !== wordsOf(error)) change({ fileTrouble: wordsOf(error) });
    return false;
  }
}

/** Takes up what is on disk, unless there is unsaved work. Undo cannot cross that, or it would revert another program's change. */
export function followFile() {
  const [doc, file] = [servedDoc(), state.file];
  if (!doc || !file) return;
  if (file.version && file.text !== doc.text && doc.text === doc.baseText && doc.queue.length === 0) adopt(doc, file.text, []);
  if (file.version && file.text === doc.text) doc.baseText = file.text;
  keep(doc);
  if (doc === state.doc) refresh(doc);
}

/** Puts a version of the served file in the library, with the files that it uses. @param {Doc} doc @param {string} text @param {string} note */
async function keepCopy(doc, text, note) {
  /** @type {import("../types.js").Receipt} */
  const receipt = await call("keepCopy", { served: doc.served, text });
  for (const file of receipt.add) await add({ ...file, note: receipt.tops.includes(file.name) ? note : undefined });
}

/** Gives up the unsaved work for what is on disk, but keeps it in the library. @param {Doc} doc */
export async function takeDiskVersion(doc) {
  const { text } = await settled(doc);
  await keepCopy(doc, text, `Your unsaved version of ${state.file?.name}`);
  adopt(doc, state.file?.text ?? "", []);
  followFile();
  tell("This is the version on disk. Yours is in the library.");
}

/**
 * Returns false, and writes nothing, if the file on disk is neither the one that the work started from nor
 * the one that the player has agreed to replace.
 * @param {Doc} doc @param {FileState} [replaced]
 */
export async function save(doc, replaced) {
  const { text } = await settled(doc);
  if (!replaced && standingOf(doc) === "changed") return false;
  try {
    const file = await post("file/save", { id: doc.served, text, version: (replaced ?? state.file)?.version });
    doc.baseText = text;
    keep(doc);
    change({ file, fileTrouble: "" });
  } catch (error) {
    if (!(error instanceof Refusal && error.conflict)) throw error;
    await readFile();
    if (standingOf(doc) === "elsewhere") throw error;
    return false;
  }
  if (replaced) await keepCopy(doc, replaced.text, `The version of ${replaced.name} that you replaced`);
  return true;
}
