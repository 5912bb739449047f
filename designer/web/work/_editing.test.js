// Tests the line of edits, and how their results are kept.

import { appendingView, database, go, idle, storedTexts } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { add } from "../library/records.js";
import { state } from "../state.js";
import { edit, refresh, setText, undoOrRedo } from "./editing.js";
import { openFileOf } from "./keeping.js";

async function openNew() {
  state.openFile = openFileOf(await add({ name: "a.yaml", text: "" }));
  return state.openFile;
}

test("edits and undo take their turns, and unsent typing is replaced", async () => {
  await openNew();
  for (const value of ["1", "2", "3"]) edit({ op: "set", value, field: "crew", typed: true });
  edit({ op: "set", value: "4" });
  undoOrRedo("undo");
  await idle();
  assert.deepEqual(storedTexts(), ["13"]);
});

test("quick edits that are of no field are all made", async () => {
  await openNew();
  for (const value of ["1", "2", "3"]) edit({ op: "add", value, typed: true });
  await idle();
  assert.deepEqual(storedTexts(), ["123"]);
});

test("an edit waits while the server is stopped", async () => {
  const file = await openNew();
  go.handlers = {};
  edit({ op: "set", value: "a" });
  await idle();
  assert.equal(file.queue.length, 1);
  go.handlers["call/view"] = appendingView;
  await refresh(file);
  assert.equal(file.text, "a");
});

test("an edit is tried again if the text is replaced while Go works", async () => {
  const file = await openNew();
  go.handlers["call/view"] = (request) => {
    if (request.text === "") setText(file, "new ");
    return appendingView(request);
  };
  edit({ op: "set", value: "a" });
  await idle();
  assert.equal(file.text, "new a");
});

test("a notice offers Undo only while its edit is the last", async () => {
  const file = await openNew();
  edit({ op: "remove", value: "a", done: "Removed it." });
  await idle();
  const [action] = state.notice.actions;
  assert.equal(action.holds(), true);
  setText(file, "other");
  assert.equal(action.holds(), false);
});

test("both versions are kept if another tab has written the record", async () => {
  const file = await openNew();
  database.rows.get(file.id).text = "theirs";
  setText(file, "ours");
  await idle();
  assert.deepEqual(storedTexts(), ["ours", "theirs"]);
  assert.equal(database.rows.get(file.id).text, "ours");
});

const showing = () => state.lasting.filter((notice) => notice.holds?.() ?? true).map((notice) => notice.text);

test("a consequence stays in view through later edits, until its own is undone", async () => {
  await openNew();
  go.handlers["call/view"] = (request) => ({ ...appendingView(request), said: request.edit?.said });
  edit({ op: "set", value: "a", said: "Green is ashore." });
  edit({ op: "set", value: "b" });
  undoOrRedo("undo");
  await idle();
  assert.deepEqual(showing(), ["Green is ashore."]);
  undoOrRedo("undo");
  await idle();
  assert.deepEqual(showing(), []);
});

test("a refusal stays in view until the same thing works", async () => {
  await openNew();
  go.handlers["call/view"] = (request) => ({ ...appendingView(request), refused: request.edit?.refused });
  edit({ op: "set", field: "aboard", refused: "it is full" });
  edit({ op: "set", field: "crew", value: "4" });
  await idle();
  assert.deepEqual(showing(), ["That was not done. It is full."]);
  edit({ op: "set", field: "aboard", value: "x" });
  await idle();
  assert.deepEqual(showing(), []);
});
