// Tests which clicks the guard takes for stray.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isStray } from "./clicks.js";

const first = { key: "remove-1", time: 0, x: 0, y: 0, count: 1, actsOnce: true, coversLast: true };
const secondClicks = [
  ["the second half of a double-click", { count: 2 }, true],
  ["a double-click on a button that repeats", { count: 2, actsOnce: false }, false],
  ["a double-click on what has moved under it", { count: 2, actsOnce: false, key: "other" }, true],
  ["a hurried tap on what has moved under it", { key: "other" }, true],
  ["a later tap in the same place", { key: "other", time: 400 }, false],
  ["a hurried tap on a neighbour", { key: "other", x: 12, coversLast: false }, false],
  ["the second half of a double tap that is counted as a first", {}, true],
  ["a double tap by a finger that drifts", { x: 30 }, true],
  ["a drifting double tap on what has moved under it", { key: "other", x: 30 }, true],
  ["a double tap on a button that repeats", { actsOnce: false }, false],
  ["a later tap on the same button", { time: 400 }, false],
  ["a hurried tap at the far end of a wide button", { x: 45 }, false],
  ["a click made by a key", { key: "other", count: 0 }, false],
  ["a double-click on plain text", { key: "", count: 2 }, false],
];
for (const [name, changes, wanted] of secondClicks) {
  test(`${name} is ${wanted ? "stopped" : "let through"}`, () => {
    assert.equal(isStray({ ...first, time: 100, ...changes }, first), wanted);
  });
}

test("on a record in play a quick tap on the next box counts, and a double tap on one box counts once", () => {
  const onABox = { ...first, key: "hull 1", isSteady: true };
  assert.equal(isStray({ ...onABox, time: 100, count: 2, key: "hull 2", x: 20 }, onABox), false);
  assert.equal(isStray({ ...onABox, time: 100, count: 2, key: "hull 2" }, onABox), true);
  assert.equal(isStray({ ...onABox, time: 100, count: 2 }, onABox), true);
});
