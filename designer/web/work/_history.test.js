// Tests undo and redo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { patchBetween, recordStep, stepsWorthStoring, takeStep } from "./history.js";

const fileWith = (text) => ({ text, undo: [], redo: [], identities: { last: 0 }, typing: { field: "", time: 0 } });

test("a patch holds only what differs", () => {
  assert.deepEqual(patchBetween("crew: 4\n", "crew: 12\n"), { at: 6, was: "4", now: "12" });
  assert.deepEqual(patchBetween("aa", "aaa"), { at: 2, was: "", now: "a" });
});

test("steps are undone and redone, and a new step drops what could be redone", () => {
  const file = fileWith("one");
  recordStep(file, "two");
  recordStep(file, "three");
  const texts = ["undo", "undo", "undo", "redo"].map((way) => {
    takeStep(file, way);
    return file.text;
  });
  assert.deepEqual(texts, ["two", "one", "one", "two"]);
  recordStep(file, "four");
  assert.deepEqual(file.redo, []);
});

test("a run of typing is one step, until a pause or another field", () => {
  const file = fileWith("");
  recordStep(file, "a", "name");
  recordStep(file, "ab", "name");
  file.typing.time -= 2000;
  recordStep(file, "abc", "name");
  recordStep(file, "abcd", "crew");
  const added = file.undo.map((patch) => patch.now);
  assert.deepEqual(added, ["ab", "c", "d"]);
});

test("typing that ends where it began leaves no step", () => {
  const file = fileWith("a");
  recordStep(file, "ab", "name");
  recordStep(file, "a", "name");
  assert.deepEqual(file.undo, []);
});

test("undo gives things their numbers again, but hands none out twice", () => {
  const file = fileWith("a");
  file.identities = { last: 1, groups: "before" };
  recordStep(file, "b");
  file.identities = { last: 2, groups: "after" };
  takeStep(file, "undo");
  assert.deepEqual(file.identities, { last: 2, groups: "before" });
});

test("only the latest steps of a long history are stored", () => {
  const steps = [1, 2, 3].map((at) => ({ at, was: "", now: "x".repeat(140_000) }));
  assert.deepEqual(stepsWorthStoring(steps), steps.slice(1));
});
