// What the library says of each file, and what the player can do to one there.

/** @import { About, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { counted, tell } from "../state.js";
import { add, fileNamed, libraryFiles, records, replace, retryUnstored, write } from "./records.js";

/** @param {Stored} record */
export const titleOf = (record) => record.about?.title ?? record.name;

/** @param {Stored} record @param {About | undefined} about */
const keyOf = (record, about) => [record.revision, ...(about?.uses ?? []).map((name) => fileNamed(name)?.revision)].join();

/** @param {Stored} record */
export const isDescribed = (record) => record.aboutKey === keyOf(record, record.about);

/** @param {Stored} record @returns {Promise<About>} */
const describe = (record) => call("describe", { name: record.name, text: record.text });

/** @param {Stored} record */
export const usersOf = (record) => [...records.values()].filter((other) => other !== record && other.about?.uses.includes(record.name));

/** @type {Promise<void> | null} */
let describing = null;

/** Brings every file's title and points up to date. */
export const describeAll = () => (describing ??= describeInTurn().finally(() => (describing = null)));

async function describeInTurn() {
  /** @param {Stored} record */
  const isMisnamed = (record) => record.followsTitle && record.about && !fileNamed(record.about.fileName) && usersOf(record).length === 0;
  for (;;) {
    const files = libraryFiles().sort((a, b) => b.updated - a.updated);
    const [stale, misnamed] = [files.find((record) => !isDescribed(record)), files.find(isMisnamed)];
    if (stale) {
      const about = await describe(stale);
      const aboutKey = keyOf(stale, about);
      await replace(stale.id, (latest) => (latest ? { ...latest, about, aboutKey } : null));
    } else if (misnamed) {
      await write(misnamed.id, { name: misnamed.about?.fileName });
    } else {
      return;
    }
  }
}

/** @param {Stored} record */
export async function copyFile(record) {
  const copy = await call("retitle", { name: record.name, text: record.text, choice: `${titleOf(record).slice(0, 190)} copy` });
  await add({ ...copy, followsTitle: true });
}

/** It stays among the deleted files until the player clears those. @param {Stored} record */
export async function deleteFile(record) {
  const users = usersOf(record).filter((user) => !user.deleted).length;
  await write(record.id, { deleted: true });
  tell(`Deleted ${titleOf(record)}${users ? `, which ${counted(users, "other file")} cannot do without` : ""}.`, { label: "Undo", run: () => restoreFile(record) });
}

/** @param {Stored} record */
export async function restoreFile(record) {
  const isTaken = !record.served && !record.play && (fileNamed(record.name)?.id ?? record.id) !== record.id;
  await write(record.id, { deleted: false, name: isTaken ? (await describe({ ...record, name: `other-${record.name}` })).fileName : record.name });
}

export const deletedFiles = () => [...records.values()].filter((record) => record.deleted && (record.text ?? record.data) !== undefined);

/** An empty record stays, so that a copy elsewhere does not bring the file back. */
export async function clearDeleted() {
  for (const { id } of deletedFiles()) await write(id, { text: undefined, data: undefined, baseText: undefined, undo: undefined, about: undefined });
  await retryUnstored();
}
