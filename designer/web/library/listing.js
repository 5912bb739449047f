// Works out what the library says of each file, and keeps the files' names in step with their titles.

/** @import { About } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { add, allRecords, exists, filesByName, folded, isFile, libraryFiles, newestFirst } from "./records.js";
import { rearrange, records, replaceEach, withFreeNames } from "./records.js";
import { battleOf, noteUses } from "./uses.js";

/** A copy's title starts with at most this much of the original's, so that the word "copy" fits within the limit. */
const longestCopiedTitle = 190;

/** Each write draws the list again, so a large library is described in a few large steps. */
const describedAtOnce = 50;

/**
 * The run of describeAll that is under way.
 * @type {Promise<void> | null}
 */
let describing = null;

/**
 * Returns a file's title, or its name until it has been described.
 * @param {Stored} record
 */
export const titleOf = (record) => record.about?.title ?? record.name;

/**
 * Returns what a description depends on: the file's revision, those of the files that it uses, and any battle that it
 * needs.
 * @param {Stored} record
 * @param {About | undefined} about
 * @param {Map<string, Stored>} named
 */
function keyOf(record, about, named) {
  const used = (about?.uses ?? []).map((name) => named.get(folded(name))?.revision);
  const battle = about?.isStranded ? [battleOf(record)?.id] : [];
  return [record.revision, ...used, ...battle].join();
}

/** Returns the files whose descriptions are out of date, newest first. A deleted file that is not used can wait. */
export function staleFiles() {
  const named = filesByName();
  const files = allRecords().filter((record) => isFile(record) && exists(record));
  const stale = files.filter((record) => {
    const isInUse = !record.deleted || named.get(folded(record.name)) === record;
    return !record.uses || (isInUse && record.aboutKey !== keyOf(record, record.about, named));
  });
  return stale.sort(newestFirst);
}

/**
 * Returns a line for a file that makes Go fail, so that it can still be deleted, and the rest of the library used. It
 * throws if Go fails whatever it is asked.
 * @param {Stored} record
 * @returns {Promise<About>}
 */
async function lineOfUnreadable({ name, about }) {
  await call("ready", {});
  const blank = { kind: "fleet", title: name, game: "", types: [], uses: [], borrows: [], isStranded: false };
  return { ...blank, ...about, summary: "Cannot be read", isWhole: false, fileName: name };
}

/**
 * Asks Go what a file is and what it needs.
 * @param {Stored} record
 */
async function describe(record) {
  const { id, name, text } = record;
  const about = await call("describe", { name, text }).catch(() => lineOfUnreadable(record));
  const battle = about.isStranded ? battleOf(record) : undefined;
  const uses = battle ? [...about.uses, battle.name] : about.uses;
  return { id, name, text, about, usage: { uses, isWhole: about.isWhole } };
}

/**
 * Describes some files, and notes that in their records all together.
 * @param {Stored[]} files
 */
async function describeSome(files) {
  const before = filesByName();
  /** @type {Map<string, Awaited<ReturnType<typeof describe>>>} */
  const findings = new Map();
  for (const record of files) findings.set(record.id, await describe(record));
  await noteUses([...findings.values()]);
  const named = filesByName();
  const isAsItWas = (/** @type {string} */ name) => named.get(folded(name))?.text === before.get(folded(name))?.text;
  await replaceEach([...findings.keys()], (latest, id) => {
    const { name, text, about } = findings.get(id) ?? {};
    const stillHolds = latest && exists(latest) && latest.text === text && latest.name === name;
    if (!stillHolds || !about?.uses.every(isAsItWas)) return null;
    return { ...latest, about, aboutKey: keyOf(latest, about, named), uses: latest.uses ?? [] };
  });
}

/** Finds a file that should take the name that goes with its title. */
function misnamedFile() {
  const mayChange = libraryFiles().filter((record) => record.followsTitle && !record.wasUsed);
  return mayChange.find(({ about, name }) => about && about.fileName !== name);
}

/**
 * Gives a file the name that goes with its title. That waits while any file is stale, since that one may have begun to
 * use it.
 * @param {Stored} record
 */
async function renameAfterTitle({ id, name, text }) {
  const { fileName } = await call("describe", { name, text });
  await rearrange(() => (staleFiles().length === 0 && misnamedFile()?.id === id ? [{ id, name: fileName }] : []));
}

/** Finds a listed file whose name means another. */
function shadowedFile() {
  const named = filesByName();
  return libraryFiles().find((record) => named.get(folded(record.name)) !== record);
}

/**
 * Lists a file, deleted or not, under its own name, or under a free one if another file has that. No file can be using
 * it then.
 * @param {string} id
 */
export function listAgain(id) {
  return withFreeNames(async () => {
    const { name, text } = /** @type {Stored} */ (records.get(id));
    const holder = filesByName().get(folded(name));
    const moved = holder && holder.id !== id ? await call("makeWay", { name, text }) : { name, text };
    await rearrange(() => {
      const listed = { id, name: moved.name, deleted: false };
      const isRetyped = text !== undefined && moved.text !== text && records.get(id)?.text === text;
      return [isRetyped ? { ...listed, text: moved.text, undo: [] } : listed];
    });
  });
}

/** Brings every file's title, points, uses and name up to date. */
export function describeAll() {
  describing ??= describeInTurn().finally(() => {
    describing = null;
  });
  return describing;
}

/** Looks again after each step, since the library may change meanwhile. */
async function describeInTurn() {
  for (;;) {
    const stale = staleFiles();
    if (stale.length > 0) {
      await describeSome(stale.slice(0, describedAtOnce));
      continue;
    }
    const shadowed = shadowedFile();
    const misnamed = misnamedFile();
    if (shadowed) await listAgain(shadowed.id);
    else if (misnamed) await withFreeNames(() => renameAfterTitle(misnamed));
    else return;
  }
}

/**
 * Makes changes that depend on which files are used, at a moment when that is known for every file in every tab.
 * @param {Parameters<typeof rearrange>[0]} plan
 */
export async function rearrangeKnowingUses(plan) {
  let isDone = false;
  while (!isDone) {
    await describeAll();
    await rearrange(() => {
      isDone = staleFiles().length === 0;
      return isDone ? plan() : [];
    });
  }
}

/**
 * Adds a copy of a file, under a title of its own.
 * @param {Stored} record
 */
export function copyFile(record) {
  const title = `${titleOf(record).slice(0, longestCopiedTitle)} copy`;
  return withFreeNames(async () => {
    const copy = await call("retitle", { name: record.name, text: record.text, title, isCopy: true });
    await add({ ...copy, followsTitle: true });
  });
}
