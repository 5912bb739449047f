// Tests the wording of messages and numbers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, sentence } from "./words.js";

test("a message becomes a sentence, but a file's name keeps its case", () => {
  assert.equal(sentence("no such file"), "No such file.");
  assert.equal(sentence("did you mean crew?"), "Did you mean crew?");
  assert.equal(sentence("navy.yaml is missing"), "navy.yaml is missing.");
});

test("a count has commas and a plural", () => {
  assert.deepEqual(
    [counted(0, "unit"), counted(1, "unit"), counted(1200, "unit")],
    ["0 units", "1 unit", "1,200 units"],
  );
});
