// Tests how a text goes to a text area and back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { offsetOf, withEndsOf } from "./lines.js";

test("typing keeps the byte-order mark and each line's own end", () => {
  assert.equal(withEndsOf("\uFEFFa\r\nb\r\n", "a\nnew\nb\n"), "\uFEFFa\r\nnew\r\nb\r\n");
  assert.equal(withEndsOf("a\r\nb\nc\r\n", "b\nc\n"), "b\nc\r\n");
  assert.equal(withEndsOf("", "a\nb"), "a\nb");
});

test("an offset counts each line end as one character, and the mark as none", () => {
  assert.equal(offsetOf("\uFEFFab\r\ncd", 2, 2), 4);
});
