// Tests how unfinished work passes from one page to the next.

import { idle, storedTexts } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { add, write } from "../library/records.js";
import { dropJournal, finishJournals, writeJournal } from "./journal.js";
import { openFileOf, openFiles } from "./keeping.js";

const notes = () => Object.keys(localStorage).filter((key) => key.startsWith("fleetsheet unfinished "));

/** Closes the page with a text that is not stored and an edit in line, and returns the record's ID. */
async function closeMidway(served = "") {
  const file = openFileOf(await add({ name: "a.yaml", text: "old" }), served);
  file.text = "new";
  file.queue.push({ op: "set", value: " edited" });
  writeJournal();
  openFiles.clear();
  return file.id;
}

test("the next page finishes the work", async () => {
  await closeMidway();
  finishJournals();
  await idle();
  assert.deepEqual(storedTexts(), ["new edited"]);
  assert.deepEqual(notes(), []);
});

test("what another tab has written since is kept too", async () => {
  await write(await closeMidway(), { text: "theirs" });
  finishJournals();
  await idle();
  assert.deepEqual(storedTexts(), ["new edited", "theirs"]);
});

test("a note waits for its file to be served, and a page that comes back drops it", async () => {
  await closeMidway("file on disk");
  finishJournals();
  assert.equal(notes().length, 1);
  dropJournal();
  assert.deepEqual(notes(), []);
});

test("a file that is kept needs no note", async () => {
  openFileOf(await add({ name: "a.yaml", text: "old" }));
  writeJournal();
  assert.deepEqual(notes(), []);
});
