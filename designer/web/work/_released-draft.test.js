// Tests how the drafts of format version 1 come into the library.

import { database, go, storedTexts } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { records } from "../library/records.js";
import { state } from "../state.js";
import { bringInReleasedDrafts } from "./released-draft.js";

function storeDraft(key) {
  const draft = JSON.stringify({ text: "ab", base: "v1", undo: ["a"], pending: [{ op: "set" }] });
  localStorage.setItem(key, draft);
  sessionStorage.setItem(key, draft);
  go.handlers["call/finishDraft"] = ({ text }) => ({ text: `${text}c` });
  go.handlers["call/describe"] = () => ({ fileName: "fleet.yaml" });
}

test("a draft in both stores comes in once, with its history and its pending edits", async () => {
  storeDraft("fleetsheet:");
  const id = await bringInReleasedDrafts();
  assert.deepEqual(storedTexts(), ["abc"]);
  const steps = records.get(id).undo.map((patch) => patch.now);
  assert.deepEqual(steps, ["b", "c"]);
  assert.equal(await bringInReleasedDrafts(), "");
});

for (const [version, baseText] of [
  ["v1", "on disk"],
  ["v2", null],
]) {
  test(`a draft of a file waits for that file, and finds it at ${version}`, async () => {
    storeDraft("fleetsheet:f");
    await bringInReleasedDrafts();
    assert.deepEqual(storedTexts(), []);
    state.diskFile = { id: "f", name: "f.yaml", text: "on disk", version };
    await bringInReleasedDrafts();
    assert.equal(records.get("draft-f").baseText, baseText);
  });
}

test("a draft stays if its record cannot be stored", async () => {
  storeDraft("fleetsheet:");
  database.failure = new Error("refused");
  await bringInReleasedDrafts();
  assert.notEqual(localStorage.getItem("fleetsheet:"), null);
});

test("a damaged draft is passed over", async () => {
  localStorage.setItem("fleetsheet:", "{");
  assert.equal(await bringInReleasedDrafts(), "");
});
