// Keeps track of which files use which, by their records' IDs. A text names another file only by its name, so three
// rules keep a name meaning the same file:
//
// - A file's name is fixed for good once another has used it.
// - A file that is used keeps its name and its contents even when it is deleted.
// - A new file takes no name that another uses or has used, unless the player opened it under that name.

/** @import { Usage } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { allRecords, exists, filesByName, folded, isFile, newestFirst } from "./records.js";
import { records, replaceEach, revised } from "./records.js";

/** Returns the names that a new file must not take, though no file may have them now. */
export function spokenNames() {
  const awaited = allRecords().flatMap((record) => record.about?.uses ?? []);
  const onceUsed = allRecords().filter((record) => record.wasUsed);
  return [...new Set([...awaited, ...onceUsed.map((record) => record.name)])];
}

/**
 * Returns the listed files that use a file, whether they name it themselves or through another.
 * @param {Stored} record
 */
export function usersOf(record) {
  return allRecords().filter((other) => !other.deleted && isFile(other) && other.uses?.includes(record.id));
}

/** Returns the IDs of the records that are not deleted, and of all that those need. */
export function neededIDs() {
  const listed = allRecords().filter((record) => !record.deleted);
  const needed = new Set(listed.map((record) => record.id));
  // A set's loop also visits what is added on the way.
  for (const id of needed) {
    for (const used of records.get(id)?.uses ?? []) needed.add(used);
  }
  return needed;
}

/**
 * Finds a battle that a fleet is in. A fleet that has needed one keeps to that one.
 * @param {Stored} fleet
 */
export function battleOf(fleet) {
  const battles = allRecords().filter((other) => other.about?.kind === "battle" && other.uses?.includes(fleet.id));
  const needed = (fleet.uses ?? []).flatMap((id) => battles.find((battle) => battle.id === id) ?? []);
  return needed[0] ?? battles.find((battle) => !battle.deleted);
}

/**
 * Fixes some files' names for good. Only a text's name can change, so the other files are not written again.
 * @param {Stored[]} files
 */
export function fixNames(files) {
  const loose = files.filter((record) => !record.wasUsed && record.data === undefined);
  const ids = new Set(loose.map((record) => record.id));
  return replaceEach([...ids], (latest, id) => revised(id, latest, { wasUsed: true }));
}

/**
 * Finds the files that a record means by some names. One that was stored before uses were kept may mean a deleted file
 * that is no longer held for it.
 * @param {Stored} record
 * @param {string[]} names
 * @param {Map<string, Stored>} named
 */
function filesMeant(record, names, named) {
  const isOlder = record.about && !record.uses;
  const deleted = isOlder ? allRecords().filter((other) => other.deleted && isFile(other) && exists(other)) : [];
  deleted.sort(newestFirst);
  const find = (/** @type {string} */ name) => named.get(name) ?? deleted.find((other) => folded(other.name) === name);
  return names.flatMap((name) => find(folded(name)) ?? []).filter((used) => used.id !== record.id);
}

/**
 * Notes what Go found some texts to need. A text that has errors may hide what it needs, so it gives nothing up.
 * @param {{id: string, text?: string, usage: Usage}[]} findings Each has the ID of the text's record.
 */
export async function noteUses(findings) {
  const named = filesByName();
  /** @type {Map<string, {text?: string, isWhole: boolean, files: Stored[]}>} */
  const found = new Map();
  for (const { id, text, usage } of findings) {
    const record = records.get(id);
    if (record) found.set(id, { text, isWhole: usage.isWhole, files: filesMeant(record, usage.uses, named) });
  }
  await fixNames([...found.values()].flatMap(({ files }) => files));

  /**
   * Returns a record with its new list, or null if that is the same.
   * @param {Stored | undefined} latest
   * @param {string} id
   */
  function withUses(latest, id) {
    const { text, isWhole = false, files = [] } = found.get(id) ?? {};
    const before = latest?.uses ?? [];
    const kept = isWhole && latest?.text === text ? [] : before;
    const uses = [...new Set([...kept, ...files.map((used) => used.id)])];
    return String(uses) === String(before) ? null : revised(id, latest, { uses });
  }
  // This follows every edit, and nearly always has nothing to write.
  const changed = [...found.keys()].filter((id) => withUses(records.get(id), id));
  await replaceEach(changed, withUses);
}
