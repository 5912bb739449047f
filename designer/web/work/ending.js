// Works out what a battle's result would change in its fleets, and writes that.

/** @import { Ending, Rewritten, Settled } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { post } from "../engine/served.js";
import { allRecords, fileNamed, records, write } from "../library/records.js";
import { tell } from "../state.js";
import { save } from "./disk.js";
import { setText, settled } from "./editing.js";
import { openFileOf } from "./keeping.js";
import { leavePlay, originOf, resumePlay, sourceOf } from "./playing.js";

/**
 * Returns the file that a battle was started from, or says why that cannot be written to.
 * @param {OpenFile} play
 */
function requireSource(play) {
  const source = sourceOf(play);
  if (source) return source;
  if (originOf(play).served) throw new Error("serve the file that this battle was started from, and end it then");
  throw new Error("the file that this battle was started from is deleted; restore it in the library");
}

/**
 * Returns the other battles that have been ended, whose results a correction must leave alone.
 * @param {OpenFile} play
 */
function othersThan(play) {
  const ended = allRecords().filter((record) => record.id !== play.id && record.play?.written && record.text);
  return ended.map((record) => ({ text: record.text ?? "", written: record.play?.written }));
}

/**
 * Works out what an ending would change, and changes nothing.
 * @param {OpenFile} play
 * @param {Ending} ending Only the sides that have a result, even an empty one, are written to.
 */
export async function previewEnding(play, ending) {
  const { within, written } = originOf(play);
  const subject = await settled(requireSource(play));
  const { text } = await settled(play);
  const others = othersThan(play);
  const request = { ...subject, within: { battle: within, always: true }, play: { text, written }, ending, others };
  return call("settle", request);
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
 * Writes what previewEnding has just worked out, and ends the battle.
 * @param {OpenFile} play
 * @param {Settled} outcome
 */
export async function writeEnding(play, { files, written }) {
  const source = requireSource(play);
  // The battle has the ending's ID before any fleet does, so that it knows its own lines even if the page closes now.
  await write(play.id, { play: { ...originOf(play), written } });
  if (source.served) await rewriteOnDisk(source, files);
  else rewriteInLibrary(source, files);
  await leavePlay(play);
  const correct = () => resumePlay(/** @type {Stored} */ (records.get(play.id)));
  tell("Wrote the damage, the losses and a line of history.", { label: "Correct it", run: correct });
}
