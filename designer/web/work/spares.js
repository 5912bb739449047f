// Keeps a spare copy in localStorage of each record that the library's store would not take, for the next page to take
// up. The two have separate room and fail apart, and iOS closes a page with no chance to ask the player first.

/** @import { Stored } from "../types.js" */
import { add, addRescued, fileNamed, load, randomID, records, replace, unstored } from "../library/records.js";
import { unlessRefused } from "../library/simple-stores.js";

/**
 * What is kept of a record. Later releases read it, so its names must not change.
 * @typedef {object} Spare
 * @property {Stored} record
 * @property {string} [over] The revision that the store had instead.
 */

const prefix = "fleetsheet spare ";
const ownPrefix = `${prefix}${randomID()} `;

/** A larger picture or font would take the room of typed work, and the player still has the file that it came from. */
const mostDataCharacters = 500_000;

/**
 * The revision of each record that this page has a spare of.
 * @type {Map<string, string>}
 */
const spared = new Map();

/** Brings this page's spares up to date. */
export function keepSpares() {
  for (const id of spared.keys()) {
    if (unstored.has(id)) continue;
    unlessRefused(() => localStorage.removeItem(ownPrefix + id));
    spared.delete(id);
  }
  for (const [id, over] of unstored) {
    const record = records.get(id);
    if (!record || spared.get(id) === record.revision || (record.data?.length ?? 0) > mostDataCharacters) continue;
    spared.set(id, record.revision);
    /** @type {Spare} */
    const spare = { record: { ...record, undo: record.undo?.slice(-1) }, over };
    unlessRefused(() => localStorage.setItem(ownPrefix + id, JSON.stringify(spare)));
  }
}

/**
 * Says whether another file has come by a record's name.
 * @param {Stored} record
 */
function hasLostItsName({ id, name, served, play, deleted }) {
  const holder = fileNamed(name);
  return !served && !play && !deleted && holder !== undefined && holder.id !== id;
}

/**
 * Keeps a record's contents as a new file, since other work has taken its place.
 * @param {Stored} record
 */
async function keepBeside(record) {
  const note = "Kept when the browser could not store it";
  if (record.deleted) return;
  if (record.text !== undefined) await addRescued(record.text, note, record);
  else await add({ name: `kept-${randomID()}-${record.name}`, data: record.data, note });
}

/**
 * Puts one spare in the library.
 * @param {string} key
 */
async function takeUp(key) {
  /** @type {Spare | null} */
  const spare = JSON.parse(localStorage.getItem(key) ?? "null");
  if (!spare) return;
  const { record, over } = spare;
  let isOvertaken = false;
  let isTaken = false;
  await replace(record.id, (latest) => {
    const hasMovedOn = latest !== undefined && latest.revision !== over;
    const isDifferent = latest?.text !== record.text || latest?.data !== record.data;
    isOvertaken = hasMovedOn ? isDifferent : hasLostItsName(record);
    isTaken = !hasMovedOn && !isOvertaken;
    return isTaken ? record : null;
  });
  // A store that cannot even be read has not said which revision it holds.
  if (isTaken && unstored.has(record.id)) unstored.set(record.id, over);
  if (isOvertaken) await keepBeside(record);
  // The old spare makes room for this page's own, which is needed if the store has failed again.
  localStorage.removeItem(key);
  for (const id of spared.keys()) spared.set(id, "");
  keepSpares();
}

/** Takes up what other pages could not store. A load that is asked for after this call has the result. */
export async function takeUpSpares() {
  const keys = (unlessRefused(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
  if (keys.length > 0) await Promise.all([load(), ...keys.map(takeUp)]);
}
