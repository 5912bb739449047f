// Tests how the pointer finds a check box.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boxAt, boxNear } from "./boxes.js";

test("a mouse must be in a box, and a finger only near one", () => {
  const boxes = [{ rect: [0, 0, 300, 300] }, { rect: [400, 0, 300, 300] }];
  assert.equal(boxAt(boxes, { x: 299, y: 0 }), boxes[0]);
  assert.equal(boxAt(boxes, { x: 360, y: 0 }), undefined);
  assert.equal(boxNear(boxes, { x: 360, y: 0 }), boxes[1]);
  assert.equal(boxNear(boxes, { x: 0, y: 451 }), undefined);
});
