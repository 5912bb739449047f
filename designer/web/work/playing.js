// Starts and ends battles in play. Each is a record of its own, so the fleets stay as they are until it ends.

/** @import { Ending, Rewritten } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { post } from "../engine/served.js";
import { restoreFile } from "../library/deleting.js";
import { add, allRecords, fileNamed, newestFirst, records, write } from "../library/records.js";
import { fixNames } from "../library/uses.js";
import { state, tell, warn } from "../state.js";
import { save } from "./disk.js";
import { setText, settled } from "./editing.js";
import { openFileOf } from "./keeping.js";
import { visit, visitAside } from "./opening.js";

/** Returns the records of the battles that have not ended. */
export function playsInProgress() {
  const plays = allRecords().filter((record) => record.play && !record.deleted);
  return plays.sort(newestFirst);
}

/**
 * Finds the battle in play that was started from a file.
 * @param {OpenFile} file
 */
export const playOf = (file) => playsInProgress().find((record) => record.play?.source === file.id);

/**
 * Goes on with a file's battle, or begins one.
 * @param {OpenFile} file
 */
export async function startPlay(file) {
  let id = playOf(file)?.id;
  if (!id) {
    const subject = await settled(file);
    const within = file.view?.within ? subject.within.battle : "";
    const started = await call("startPlay", subject);
    const battle = fileNamed(within);
    if (battle) await fixNames([battle]);
    const uses = battle ? [file.id, battle.id] : [file.id];
    id = await add({ ...started, play: { source: file.id, served: file.served, within }, uses });
  }
  visitAside(openFileOf(id), "play");
}

/**
 * Returns what a battle's record says it was started from.
 * @param {OpenFile} play
 */
const originOf = (play) => /** @type {NonNullable<Stored["play"]>} */ (records.get(play.id)?.play);

/**
 * Returns the file that a battle was started from, or null if that is not at hand.
 * @param {OpenFile} play
 */
function sourceOf(play) {
  const { source, served } = originOf(play);
  const record = records.get(source);
  const isAtHand = served ? state.diskFile?.id === served : record && !record.deleted;
  return isAtHand ? openFileOf(source, served) : null;
}

/**
 * Ends a battle, and shows the file that it was started from.
 * @param {OpenFile} play
 */
async function leavePlay(play) {
  await settled(play);
  await write(play.id, { deleted: true });
  visit(sourceOf(play), "units");
}

/**
 * Ends a battle, and changes no fleet.
 * @param {OpenFile} play
 */
export async function discardPlay(play) {
  await leavePlay(play);
  const record = /** @type {Stored} */ (records.get(play.id));
  const resume = async () => {
    await restoreFile(record);
    visit(openFileOf(play.id), "play");
  };
  tell("The battle is discarded, and no fleet was changed.", { label: "Undo", run: resume });
}

/**
 * Writes the outcome of a battle to the served file and to the fleets beside it.
 * @param {OpenFile} source
 * @param {Rewritten[]} rewrites
 */
async function rewriteOnDisk(source, rewrites) {
  const others = rewrites.filter((rewrite) => rewrite.name);
  if (others.length > 0) await post("file/rewrite", { id: source.served, files: others });
  const own = rewrites.find((rewrite) => !rewrite.name);
  if (!own) return;
  setText(source, own.text);
  await save(source);
}

/**
 * Writes the outcome of a battle to files in the library.
 * @param {OpenFile} source
 * @param {Rewritten[]} rewrites
 */
function rewriteInLibrary(source, rewrites) {
  for (const { name, text } of rewrites) {
    if (!name) {
      setText(source, text);
      continue;
    }
    const record = fileNamed(name);
    if (record) setText(openFileOf(record.id), text);
  }
}

/**
 * Ends a battle, and writes what came of it to some sides' fleets.
 * @param {OpenFile} play
 * @param {Ending} ending Only the sides that have a result, even an empty one, are written to.
 */
export async function settlePlay(play, ending) {
  const origin = originOf(play);
  const source = sourceOf(play);
  if (!source) {
    if (origin.served) throw new Error("serve the file that this battle was started from, and end it then");
    throw new Error("the file that this battle was started from is deleted; restore it in the library");
  }
  const subject = await settled(source);
  const played = await settled(play);
  const within = { battle: origin.within, always: true };
  const { files, said } = await call("settle", { ...subject, within, play: played.text, ending });
  if (source.served) await rewriteOnDisk(source, files);
  else rewriteInLibrary(source, files);
  await leavePlay(play);
  warn(said);
}
