// Tests the loop that calls Go.

import { go } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { add } from "../library/records.js";
import { state } from "../state.js";
import { call } from "./core.js";
import { Unreachable } from "./errors.js";

test("a call is sent again with each file that Go needs, and no others", async () => {
  for (const name of ["a", "b", "c"]) await add({ name, text: `text of ${name}` });
  const replies = [{ need: ["a"] }, { need: ["c"] }, { title: "Done" }];
  go.handlers["call/describe"] = () => replies.shift();
  assert.deepEqual(await call("describe", {}), { title: "Done" });
  const sent = go.requests.map((request) => request.needed.map((file) => file.text));
  assert.deepEqual(sent, [[], ["text of a"], ["text of a", "text of c"]]);
  assert.deepEqual(Object.keys(go.requests[0].library), ["a", "b", "c"]);
});

test("a refusal carries Go's words, and says whether it is a conflict", async () => {
  go.handlers["call/x"] = () => new Response("it has changed\n", { status: 409 });
  await assert.rejects(call("x", {}), { message: "it has changed", conflict: true });
  go.handlers["call/x"] = () => new Response("no", { status: 400 });
  await assert.rejects(call("x", {}), { message: "no", conflict: false });
});

test("the state says why the server is out of reach, until it answers", async () => {
  await assert.rejects(call("x", {}), Unreachable);
  assert.equal(state.unreachable, "stopped");
  go.handlers["call/x"] = () => new Response("", { status: 401 });
  await assert.rejects(call("x", {}), Unreachable);
  assert.equal(state.unreachable, "locked");
  go.handlers["call/x"] = () => ({});
  await call("x", {});
  assert.equal(state.unreachable, "");
});
