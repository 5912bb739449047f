// Under serve, keeps the library the same as the server's copy of it, which every port shares.

/** @import { Stored } from "../types.js" */
import { post } from "../engine/served.js";
import { tracked } from "../state.js";
import { addRescued, records, replace, revised } from "./records.js";

/** The shelf's revision of each record when it was last seen to be no later than ours. @type {Map<string, string>} */
const passed = new Map();

/** @param {Stored} later @param {Stored} earlier */
const follows = (later, earlier) => Object.entries(earlier.clock).every(([store, writes]) => (later.clock[store] ?? 0) >= writes);

/** Where both have changed, ours goes on and the shelf's is kept beside it. @param {Stored} theirs */
async function merge(theirs) {
  let clashed = false;
  await replace(theirs.id, (ours) => {
    if (ours && follows(ours, theirs)) return null;
    if (!ours || follows(theirs, ours)) return theirs;
    const holdsWork = (/** @type {Stored} */ record) => !record.deleted && record.text !== record.baseText;
    const clock = Object.fromEntries(Object.entries(theirs.clock).map(([store, writes]) => [store, Math.max(writes, ours.clock[store] ?? 0)]));
    clashed = holdsWork(ours) && holdsWork(theirs) && ours.text !== theirs.text;
    return revised(theirs.id, ours, holdsWork(ours) ? { clock } : { deleted: false, ...theirs, clock });
  });
  if (clashed) await addRescued(theirs.text ?? "", "Changed in another window", theirs);
}

async function exchange() {
  /** @type {Record<string, string> | null} */
  const shelved = await post("shelf/list", {});
  if (!shelved) return;
  for (const id of new Set([...Object.keys(shelved), ...records.keys()])) {
    const revision = shelved[id];
    if (revision && revision !== records.get(id)?.revision && revision !== passed.get(id)) await merge(await post("shelf/get", { id, revision }));
    const record = records.get(id);
    if (!record) continue;
    if (record.revision !== revision) await post("shelf/put", { id, revision: record.revision, replaces: revision, record });
    passed.set(id, record.revision);
  }
}

/** @type {Promise<void> | null} */
let running = null;
let wanted = false;

/** A failure waits for the next call, since the browser still has the work. */
export function syncShelf() {
  wanted = true;
  const run = async () => {
    while (wanted) {
      wanted = false;
      await exchange().catch(() => {});
    }
    running = null;
  };
  return (running ??= tracked(run()));
}
