// Stores the files that Go has taken in.

/** @import { Receipt } from "../calls.js" */
/** @import { Stored } from "../types.js" */
import { changesToTakeIn } from "./backup.js";
import { restoreFile } from "./deleting.js";
import { describeAll } from "./listing.js";
import { filesByName, folded, rearrange, records, withFreeNames } from "./records.js";

/**
 * What came of taking files in.
 * @typedef {object} Intake
 * @property {Receipt} receipt
 * @property {number} count How many records were added or brought back.
 * @property {Stored[]} tops The files that no other of them uses.
 */

/**
 * Has Go decide what the library is to add, and adds all of it together.
 * @param {() => Promise<Receipt>} ask
 * @param {Partial<Stored>} [ofTops] What to note on each new file that no other of them uses.
 * @returns {Promise<Intake>}
 */
export async function takeIn(ask, ofTops = {}) {
  let count = 0;
  const receipt = await withFreeNames(async () => {
    const answer = await ask();
    const files = answer.add.map((file) => (answer.tops.includes(file.name) ? { ...file, ...ofTops } : file));
    await rearrange(() => {
      const changes = changesToTakeIn(files, answer.restored);
      count = changes.length;
      return changes;
    });
    return answer;
  });
  const named = filesByName();
  const tops = receipt.tops.flatMap((name) => named.get(folded(name)) ?? []);
  if (receipt.restored.length === 0) {
    // A file that was kept only for others is listed again when the player opens the same.
    const deleted = tops.filter((record) => record.deleted);
    for (const record of deleted) await restoreFile(record);
    count += deleted.length;
  }
  await describeAll();
  return { receipt, count, tops: tops.flatMap(({ id }) => records.get(id) ?? []) };
}
