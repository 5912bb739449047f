// Tests how work that the store would not take passes from one page to the next.

import { database, storedTexts } from "../_testing/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { add, records, retryUnstored, unstored, write } from "../library/records.js";
import { keepSpares, takeUpSpares } from "./spares.js";

const spares = () => Object.keys(localStorage).filter((key) => key.startsWith("fleetsheet spare "));

/** Makes a change that the store refuses. */
async function failToStore(makeChange) {
  database.failure = new DOMException("", "QuotaExceededError");
  await makeChange();
  keepSpares();
  database.failure = null;
}

/** Ends the page. The next has another prefix for its spares. */
function closePage() {
  records.clear();
  unstored.clear();
  for (const key of spares()) {
    localStorage.setItem(key.replace("spare ", "spare earlier"), localStorage.getItem(key));
    localStorage.removeItem(key);
  }
  keepSpares();
}

/** Closes the page with an edit that is not stored, and returns the record's ID. */
async function closeWithAnEdit() {
  const id = await add({ name: "a.yaml", text: "old" });
  await failToStore(() => write(id, { text: "new" }));
  closePage();
  return id;
}

test("the next page stores the edit", async () => {
  await closeWithAnEdit();
  await takeUpSpares();
  assert.deepEqual(storedTexts(), ["new"]);
  assert.deepEqual(spares(), []);
});

test("a store that still fails leaves the edit for the page after", async () => {
  const id = await closeWithAnEdit();
  await failToStore(takeUpSpares);
  assert.equal(records.get(id).text, "new");
  closePage();
  await takeUpSpares();
  assert.deepEqual(storedTexts(), ["new"]);
});

test("what another tab has written since is kept too", async () => {
  await write(await closeWithAnEdit(), { text: "theirs" });
  await takeUpSpares();
  assert.deepEqual(storedTexts(), ["new", "theirs"]);
});

test("a new file whose name has been taken since gets another", async () => {
  await failToStore(() => add({ name: "a.yaml", text: "ours" }));
  closePage();
  const theirs = await add({ name: "a.yaml", text: "theirs" });
  await takeUpSpares();
  assert.deepEqual(storedTexts(), ["ours", "theirs"]);
  assert.deepEqual([...records.values()].filter(({ name }) => name === "a.yaml").map(({ id }) => id), [theirs]);
});

test("a spare goes once its record is stored", async () => {
  await failToStore(() => add({ name: "a.yaml", text: "ours" }));
  assert.equal(spares().length, 1);
  await retryUnstored();
  keepSpares();
  assert.deepEqual(spares(), []);
});
