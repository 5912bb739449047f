// Tests the library's descriptions, names and deleted files.

import { go } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../state.js";
import { clearDeleted, deleteFile, deletedFiles, describeAll, isDescribed, restoreFile } from "./listing.js";
import { add, libraryFiles, records, write } from "./records.js";

/** Adds a file whose text is its title and then the names of the files that it uses, and returns its ID. */
async function addListed(name, text) {
  go.handlers["call/describe"] = (request) => {
    const [title, ...uses] = request.text.split(" ");
    const prefix = request.name.startsWith("other-") ? "other-" : "";
    return { title, uses, fileName: `${prefix}${title}.yaml` };
  };
  const id = await add({ name, text, followsTitle: true });
  await describeAll();
  return id;
}

const names = () => libraryFiles().map((record) => record.name);

test("a name follows its title, unless it is taken or another file uses the old one", async () => {
  const navy = await addListed("old.yaml", "navy");
  await addListed("second.yaml", "NAVY");
  await addListed("patrol.yaml", "patrol navy.yaml");
  await write(navy, { text: "renamed" });
  await describeAll();
  assert.deepEqual(names(), ["navy.yaml", "second.yaml", "patrol.yaml"]);
});

test("a description goes stale when a file that it uses changes", async () => {
  const navy = await addListed("navy.yaml", "navy");
  const patrol = await addListed("patrol.yaml", "patrol navy.yaml");
  assert.equal(isDescribed(records.get(patrol)), true);
  await write(navy, { text: "navy" });
  assert.equal(isDescribed(records.get(patrol)), false);
});

test("deleting warns of users, and restoring finds a free name", async () => {
  const navy = await addListed("navy.yaml", "navy");
  await addListed("patrol.yaml", "patrol navy.yaml");
  await deleteFile(records.get(navy));
  assert.equal(state.notice.text, "Deleted navy, which 1 other file cannot do without.");
  await addListed("navy.yaml", "navy");
  await restoreFile(records.get(navy));
  assert.deepEqual(names(), ["other-navy.yaml", "patrol.yaml", "navy.yaml"]);
});

test("clearing leaves an empty record", async () => {
  const id = await addListed("navy.yaml", "navy");
  await deleteFile(records.get(id));
  assert.equal(deletedFiles().length, 1);
  await clearDeleted();
  assert.deepEqual(deletedFiles(), []);
  assert.equal(records.get(id).deleted, true);
});
