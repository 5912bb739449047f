// Tests how pages are put together from what is sent and what is held.

import assert from "node:assert/strict";
import { test } from "node:test";
import { completePages, keysOf } from "./drawings.js";

test("a page takes from those held whatever Go has left out", () => {
  const held = [{ key: "page", drawing: { pieces: [{ key: "old", boxes: ["old box"] }] } }];
  assert.deepEqual(keysOf(held), ["page", "old"]);
  const scene = { pieces: [{ key: "old" }, { key: "new", boxes: ["new box"] }] };
  const sent = [{ key: "page" }, { key: "other", drawing: scene }];
  completePages(sent, held);
  assert.equal(sent[0].drawing, held[0].drawing);
  assert.deepEqual(sent[1].drawing.boxes, ["old box", "new box"]);
  assert.equal(sent[1].drawing.pieces[1].scene, scene);
});
