// Under serve, keeps the library the same as the server's copy of it. A browser has a separate store for each port, and
// the server's copy is what they share.

/** @import { Stored } from "../types.js" */
import { post } from "../engine/served.js";
import { tracked } from "../state.js";
import { addRescued, records, replace, revised } from "./records.js";

/**
 * The server's revision of each record when it was last seen to be no later than ours.
 * @type {Map<string, string>}
 */
const seenRevisions = new Map();

/** @type {Promise<void> | null} */
let running = null;
let isWanted = false;

/**
 * Says whether one copy of a record has every write that another has.
 * @param {Stored} later
 * @param {Stored} earlier
 */
function hasEveryWrite(later, earlier) {
  return Object.entries(earlier.clock).every(([store, writes]) => (later.clock[store] ?? 0) >= writes);
}

/**
 * Returns a clock that counts the writes of both copies.
 * @param {Stored} ours
 * @param {Stored} theirs
 */
function joinedClock(ours, theirs) {
  const clock = { ...ours.clock };
  for (const [store, writes] of Object.entries(theirs.clock)) clock[store] = Math.max(writes, clock[store] ?? 0);
  return clock;
}

/**
 * Says whether losing a record would lose some of the player's work.
 * @param {Stored} record
 */
const holdsWork = (record) => !record.deleted && record.text !== record.baseText;

/**
 * Takes in the server's copy of a record. Where both have changed, ours goes on and the server's is kept beside it.
 * @param {Stored} theirs
 */
async function merge(theirs) {
  let clashed = false;
  await replace(theirs.id, (ours) => {
    if (!ours) return theirs;
    if (hasEveryWrite(ours, theirs)) return null;
    if (hasEveryWrite(theirs, ours)) return theirs;
    const clock = joinedClock(ours, theirs);
    if (!holdsWork(ours)) return revised(theirs.id, ours, { deleted: false, ...theirs, clock });
    clashed = holdsWork(theirs) && ours.text !== theirs.text;
    return revised(theirs.id, ours, { clock });
  });
  if (clashed) await addRescued(theirs.text ?? "", "Changed in another window", theirs);
}

/**
 * Makes one record the same here and on the server.
 * @param {string} id
 * @param {string | undefined} revision The server's revision, if it has the record.
 */
async function exchangeOne(id, revision) {
  const isNews = revision && revision !== records.get(id)?.revision && revision !== seenRevisions.get(id);
  if (isNews) await merge(await post("copy/get", { id, revision }));
  const record = records.get(id);
  if (!record) return;
  if (record.revision !== revision) {
    await post("copy/put", { id, revision: record.revision, replaces: revision, record });
  }
  seenRevisions.set(id, record.revision);
}

/** Makes every record the same here and on the server, if the server keeps a copy. */
async function exchangeAll() {
  /** @type {Record<string, string> | null} */
  const revisions = await post("copy/list", {});
  if (!revisions) return;
  const ids = new Set([...Object.keys(revisions), ...records.keys()]);
  for (const id of ids) await exchangeOne(id, revisions[id]);
}

/** Exchanges records until nothing has asked for it again meanwhile. */
async function exchangeWhileWanted() {
  while (isWanted) {
    isWanted = false;
    // A failure can wait for the next call, since the browser still has the work.
    await exchangeAll().catch(() => {});
  }
  running = null;
}

/** Brings the library and the server's copy into step. */
export function syncWithServer() {
  isWanted = true;
  running ??= tracked(exchangeWhileWanted());
  return running;
}
