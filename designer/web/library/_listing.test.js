// Tests the library's descriptions, names and deleted files.

import { database, go } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../state.js";
import { clearDeleted, deleteFile, deletedFiles, restoreFile } from "./deleting.js";
import { describeAll, staleFiles } from "./listing.js";
import { add, fileNamed, libraryFiles, records, write } from "./records.js";

/**
 * Adds a file whose text is its title and then the names of the files that it uses, and returns its ID. A text that
 * ends in "?" has errors.
 */
async function addListed(name, text) {
  go.handlers["call/describe"] = (request) => {
    const [title, ...uses] = request.text.replace("?", "").split(" ");
    const wanted = `${title.toLowerCase()}.yaml`;
    const isTaken = wanted in request.library || request.spoken.includes(wanted);
    return { title, uses, isWhole: !request.text.endsWith("?"), fileName: isTaken ? request.name : wanted };
  };
  go.handlers["call/makeWay"] = (request) => ({ name: `other-${request.name}`, text: request.text });
  const id = await add({ name, text, followsTitle: true });
  await describeAll();
  return id;
}

async function retype(id, text) {
  await write(id, { text });
  await describeAll();
}

const names = () => libraryFiles().map((record) => record.name);

test("a name follows its title unless that is taken, and is fixed for good once it is used", async () => {
  const navy = await addListed("old.yaml", "navy");
  await addListed("second.yaml", "NAVY");
  const patrol = await addListed("patrol.yaml", "patrol navy.yaml");
  await retype(patrol, "patrol");
  await retype(navy, "renamed");
  assert.deepEqual(names(), ["navy.yaml", "second.yaml", "patrol.yaml"]);
});

test("a title does not bring a file the name that another is waiting for", async () => {
  await addListed("patrol.yaml", "patrol navy.yaml?");
  await addListed("new.yaml", "navy");
  assert.deepEqual(names(), ["patrol.yaml", "new.yaml"]);
});

test("a description goes stale when a file that it uses changes", async () => {
  const navy = await addListed("navy.yaml", "navy");
  await addListed("patrol.yaml", "patrol navy.yaml");
  assert.deepEqual(staleFiles(), []);
  await write(navy, { text: "navy" });
  assert.deepEqual(new Set(staleFiles().map((record) => record.name)), new Set(["navy.yaml", "patrol.yaml"]));
});

test("a deleted file is kept for its users, even for one that has errors, and then no longer", async () => {
  const navy = await addListed("navy.yaml", "navy");
  const patrol = await addListed("patrol.yaml", "patrol navy.yaml");
  await retype(patrol, "patrol?");
  await deleteFile(records.get(navy));
  assert.equal(state.notice.text, "Deleted navy. It is kept for patrol, which will print as before.");
  await clearDeleted();
  assert.equal(fileNamed("navy.yaml").text, "navy");
  await retype(patrol, "patrol");
  await clearDeleted();
  assert.deepEqual(deletedFiles(), []);
  assert.equal(records.get(navy).deleted, true);
});

test("a restored file makes way for one that has taken its name", async () => {
  const first = await addListed("navy.yaml", "navy");
  await deleteFile(records.get(first));
  await addListed("navy.yaml", "navy");
  await restoreFile(records.get(first));
  assert.deepEqual(names(), ["other-navy.yaml", "navy.yaml"]);
});

test("a name that another tab has taken unseen is refused", async () => {
  database.rows.set("theirs", { id: "theirs", name: "Navy.yaml", text: "navy", revision: "1", clock: {} });
  await assert.rejects(add({ name: "navy.yaml", text: "mine" }), /another tab/);
  assert.equal(database.rows.size, 1);
});

test("a file that makes Go fail can still be deleted", async () => {
  go.handlers["call/describe"] = () => new Response("it ran out of memory", { status: 500 });
  go.handlers["call/ready"] = () => ({});
  const id = await add({ name: "huge.yaml", text: "huge" });
  await deleteFile(records.get(id));
  assert.deepEqual(names(), []);
});
