// Stands in for the browser and for Go, so that the scripts' logic can be tested under Node. A test file imports this
// before the scripts, since some of them look at the browser as they load.

import { afterEach, beforeEach } from "node:test";

/** The records in IndexedDB, and an error for it to throw on each write. */
export const database = { rows: new Map(), failure: null };

/** Go's handlers by path, such as "call/view", and the requests that it has had. */
export const go = { handlers: {}, requests: [] };

/** A Storage, whose keys are its own properties. */
class SimpleStore {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Starts a transaction that answers its requests and then completes. */
function transaction() {
  const started = { objectStore: () => store };
  let waiting = 0;
  function answer(read) {
    const request = {};
    waiting++;
    setImmediate(() => {
      request.result = structuredClone(read());
      request.onsuccess?.();
      waiting--;
      if (waiting === 0) started.oncomplete();
    });
    return request;
  }
  const store = {
    get: (id) => answer(() => database.rows.get(id)),
    getAll: () => answer(() => [...database.rows.values()]),
    put(record) {
      if (database.failure) throw database.failure;
      database.rows.set(record.id, structuredClone(record));
    },
  };
  return started;
}

globalThis.indexedDB = {
  open() {
    const request = { result: { transaction } };
    setImmediate(() => request.onsuccess());
    return request;
  },
};
globalThis.document = { getElementById: () => null };
globalThis.navigator ??= {};
globalThis.BroadcastChannel = class extends EventTarget {
  postMessage() {}
};
globalThis.fetch = async (path, { body }) => {
  const request = JSON.parse(body);
  go.requests.push(request);
  const reply = await go.handlers[path](request);
  return reply instanceof Response ? reply : Response.json(reply);
};

// A notice's timer must not keep Node running.
const startTimer = setTimeout;
globalThis.setTimeout = (...all) => startTimer(...all).unref();

const { state } = await import("../state.js");
const { records, unstored } = await import("../library/records.js");
const { openFiles } = await import("../work/keeping.js");
const firstState = { ...state };

/** Resolves when no call or write is under way. */
export async function idle() {
  do await new Promise(setImmediate);
  while (state.busy > 0);
}

/** Returns the texts that IndexedDB holds, in alphabetical order. */
export const storedTexts = () => [...database.rows.values()].map((row) => row.text).sort();

/** Answers a call for a view. Its only edit adds the edit's value to the text. */
export function appendingView({ text, identities, edit }) {
  return { text: text + (edit?.value ?? ""), identities };
}

beforeEach(() => {
  Object.assign(state, firstState);
  for (const collection of [records, unstored, openFiles, database.rows]) collection.clear();
  database.failure = null;
  go.handlers = { "call/view": appendingView };
  go.requests = [];
  globalThis.localStorage = new SimpleStore();
  globalThis.sessionStorage = new SimpleStore();
});
afterEach(idle);
