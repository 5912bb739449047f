// Starts and leaves battles in play. Each is a record of its own, so the fleets stay as they are until it ends.
// ending.js writes its result.

/** @import { PlayOrigin } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { restoreFile } from "../library/deleting.js";
import { add, allRecords, newestFirst, records, write } from "../library/records.js";
import { battleOf } from "../library/uses.js";
import { state, tell, warn } from "../state.js";
import { settled } from "./editing.js";
import { adopt, keep, openFileOf } from "./keeping.js";
import { visit, visitAside } from "./opening.js";

/** Returns the records of the battles that have not ended. */
export function playsInProgress() {
  const plays = allRecords().filter((record) => record.play && !record.deleted);
  return plays.sort(newestFirst);
}

/**
 * Returns the ID of the file that Play starts from: the battle that a fleet is shown in, or else the file itself.
 * @param {OpenFile} file
 */
function sourceIDFor(file) {
  const record = records.get(file.id);
  if (!file.view?.within || !record) return file.id;
  return file.within || (battleOf(record)?.id ?? file.id);
}

/**
 * Finds the battle in play that was started from a file.
 * @param {OpenFile} file
 * @param {boolean} [wasOnPaper] Whether to find one that is only being recorded.
 */
export function playOf(file, wasOnPaper = false) {
  const sources = [file.id, sourceIDFor(file)];
  const isIt = (/** @type {PlayOrigin} */ play) => sources.includes(play.source) && !play.wasOnPaper === !wasOnPaper;
  return playsInProgress().find(({ play }) => play && isIt(play));
}

/**
 * Returns what a battle's record says it was started from.
 * @param {{id: string}} play
 */
export const originOf = (play) => /** @type {PlayOrigin} */ (records.get(play.id)?.play);

/**
 * Returns the file that a battle was started from, or null if that is not at hand.
 * @param {{id: string}} play
 */
export function sourceOf(play) {
  const { source, served } = originOf(play);
  const record = records.get(source);
  const isAtHand = served ? state.diskFile?.id === served : record && !record.deleted;
  return isAtHand ? openFileOf(source, served) : null;
}

/**
 * Opens a battle's record. One in which nothing has happened yet starts again from the fleets as they are now.
 * @param {Stored} record
 * @param {string} fleet The name of the file of a fleet whose side should show, or "".
 */
async function reopen(record, fleet) {
  const play = openFileOf(record.id);
  const { within, wasOnPaper, written } = originOf(record);
  const source = sourceOf(record);
  if (!source || written) return play;
  const subject = { ...(await settled(source)), within: { battle: within, always: true } };
  const { text: earlier } = await settled(play);
  const { text, side } = await call("startPlay", { ...subject, wasOnPaper, earlier, fleet });
  if (text !== earlier) {
    adopt(play, text, []);
    keep(play);
  }
  if (fleet) play.show.side = side;
  return play;
}

/**
 * Goes on with a battle from the library.
 * @param {Stored} record
 */
export async function resumePlay(record) {
  if (record.deleted) await restoreFile(record);
  visit(await reopen(record, ""), "play");
}

/**
 * Goes on with a file's battle, or begins one.
 * @param {OpenFile} file
 * @param {boolean} [wasOnPaper] Whether the battle has been fought already, and is only to be recorded.
 */
export async function startPlay(file, wasOnPaper = false) {
  const { name } = await settled(file);
  const source = openFileOf(sourceIDFor(file), file.served);
  const fleet = source.id === file.id ? "" : name;
  const earlier = playOf(file, wasOnPaper);
  if (earlier) {
    visitAside(await reopen(earlier, fleet), "play");
    return;
  }
  const { side, ...started } = await call("startPlay", { ...(await settled(source)), wasOnPaper, fleet });
  const origin = { source: source.id, served: source.served, within: "", wasOnPaper };
  const play = openFileOf(await add({ ...started, play: origin, uses: [source.id] }));
  play.show.side = side;
  visitAside(play, "play");
}

/**
 * Shows the file that a battle was started from, and puts the battle among the deleted records.
 * @param {OpenFile} play
 */
export async function leavePlay(play) {
  await settled(play);
  visit(sourceOf(play), "units");
  await write(play.id, { deleted: true });
}

/** Leaves the battle in view if another tab has ended it. */
export function leavePlayEndedElsewhere() {
  const play = state.openFile;
  const record = play?.isPlay && records.get(play.id);
  if (!record || !record.deleted) return;
  visit(sourceOf(record), "units");
  warn("That battle has been ended in another tab.");
}

/**
 * Ends a battle, and changes no fleet.
 * @param {OpenFile} play
 */
export async function discardPlay(play) {
  await leavePlay(play);
  const resume = () => resumePlay(/** @type {Stored} */ (records.get(play.id)));
  const outcome = originOf(play).written ? "Its result stays as it was written." : "No fleet was changed.";
  tell(`The battle is discarded. ${outcome}`, { label: "Undo", run: resume });
}
