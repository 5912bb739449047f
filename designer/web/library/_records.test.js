// Tests how records are stored, and exchanged with the server.

import { database, go, storedTexts } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "../state.js";
import { add, load, records, retryUnstored, write } from "./records.js";
import { syncWithServer } from "./server-copy.js";

test("work that a full store refuses stays in memory until there is room", async () => {
  const id = await add({ name: "a.yaml", text: "old" });
  database.failure = new DOMException("", "QuotaExceededError");
  await write(id, { text: "new" });
  await load();
  assert.equal(state.storeTrouble, "full");
  assert.equal(records.get(id).text, "new");
  assert.deepEqual(storedTexts(), ["old"]);
  database.failure = null;
  await retryUnstored();
  assert.equal(state.storeTrouble, "");
  assert.deepEqual(storedTexts(), ["new"]);
});

const exchanges = [
  { name: "a later copy on the server replaces ours", clock: { here: 2, there: 1 }, texts: ["theirs"], sent: [] },
  { name: "an earlier copy on the server is replaced", clock: { here: 1 }, texts: ["ours"], sent: ["ours"] },
  {
    name: "if both have changed, both are kept",
    clock: { here: 1, there: 1 },
    texts: ["ours", "theirs"],
    sent: ["ours"],
  },
];
for (const { name, clock, texts, sent } of exchanges) {
  test(name, async () => {
    const id = name;
    database.rows.set(id, { id, name: "a.yaml", text: "ours", revision: "ours", clock: { here: 2 } });
    await load();
    go.handlers["copy/list"] = () => ({ [id]: "theirs" });
    go.handlers["copy/get"] = () => ({ id, name: "a.yaml", text: "theirs", revision: "theirs", clock });
    go.handlers["copy/put"] = () => ({});
    await syncWithServer();
    assert.deepEqual(storedTexts(), texts);
    const put = go.requests.flatMap((request) => request.record?.text ?? []);
    assert.deepEqual(put, sent);
  });
}
