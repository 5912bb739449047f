// Battles in play. Each is a record of its own, so the fleets stay as they are until it ends.

/** @import { Doc, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { post } from "../engine/served.js";
import { add, fileNamed, records, write } from "../library/records.js";
import { restoreFile } from "../library/listing.js";
import { state, tell } from "../state.js";
import { save } from "./disk.js";
import { setText, settled } from "./document.js";
import { docOf } from "./keeping.js";
import { visit } from "./opening.js";

export const playsInProgress = () => [...records.values()].filter((record) => record.play && !record.deleted).sort((a, b) => b.updated - a.updated);

/** @param {Doc} doc */
export const playOf = (doc) => playsInProgress().find((record) => record.play?.source === doc.id);

/** Goes on with the file's battle, or begins one. @param {Doc} doc */
export async function startPlay(doc) {
  let id = playOf(doc)?.id;
  if (!id) {
    const subject = await settled(doc);
    const within = doc.view?.within ? subject.within.battle : "";
    id = await add({ ...(await call("startPlay", subject)), play: { source: doc.id, served: doc.served, within } });
  }
  visit(docOf(id), "play", true);
}

/** @param {Doc} doc */
const originOf = (doc) => /** @type {NonNullable<Stored["play"]>} */ (records.get(doc.id)?.play);

/** The file that a battle was started from, if it is still at hand. @param {Doc} doc */
function sourceOf(doc) {
  const { source, served } = originOf(doc);
  return (served ? state.file?.id === served : records.has(source) && !records.get(source)?.deleted) ? docOf(source, served) : null;
}

/** Ends a battle and changes no fleet. @param {Doc} doc @param {string} words */
export async function endPlay(doc, words, canUndo = true) {
  await settled(doc);
  await write(doc.id, { deleted: true });
  visit(sourceOf(doc), "units");
  const record = /** @type {Stored} */ (records.get(doc.id));
  tell(words, canUndo ? { label: "Undo", run: () => restoreFile(record).then(() => visit(docOf(doc.id), "play")) } : undefined);
}

/** Ends a battle, and writes what came of it to some sides' fleets. @param {Doc} doc @param {{name: string, date: string, results: Record<number, string>}} ending */
export async function settlePlay(doc, ending) {
  const source = sourceOf(doc);
  if (!source) throw new Error(originOf(doc).served ? "serve the file that this battle was started from, and end it then" : "the file that this battle was started from is deleted; restore it in the library");
  const subject = { ...(await settled(source)), within: { battle: originOf(doc).within, always: true } };
  /** @type {{files: {name: string, text: string, was: string}[], said: string}} */
  const { files, said } = await call("settle", { ...subject, choice: (await settled(doc)).text, ending });
  const others = files.filter((file) => file.name);
  if (source.served && others.length > 0) await post("file/rewrite", { id: source.served, files: others });
  for (const { name, text } of files) {
    const record = name && !source.served ? fileNamed(name) : undefined;
    if (record || !name) setText(record ? docOf(record.id) : source, text);
  }
  if (source.served && others.length < files.length) await save(source);
  await endPlay(doc, said, false);
}

/** @type {Promise<WakeLockSentinel | void> | null} */
let awake = null;

/** Keeps the screen on while a battle is in view. A browser lets go when the page is hidden, and may refuse. */
export function keepAwake() {
  const isWanted = Boolean(state.doc?.isPlay) && !document.hidden;
  if (isWanted && !awake) awake = navigator.wakeLock?.request("screen").catch(() => {}) ?? null;
  if (isWanted || !awake) return;
  awake.then((lock) => lock?.release());
  awake = null;
}
