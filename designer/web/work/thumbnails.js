// Gets the thumbnails of the player's pictures. Go paints each once, one at a time, and the page shows only Go's PNG.

/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { Unreachable } from "../engine/errors.js";
import { allRecords, library } from "../library/records.js";
import { readThumbnail, removeThumbnails, storeThumbnail } from "../library/thumbnail-store.js";
import { change, state, tracked } from "../state.js";

/**
 * What is held of one picture's thumbnail.
 * @typedef {object} Held
 * @property {string} revision What it has last been asked for at.
 * @property {string} url It is "" until there is a thumbnail.
 * @property {string} digest Go's, for a picture on disk.
 */

/**
 * The thumbnails of the library's pictures, by their records' IDs.
 * @type {Map<string, Held>}
 */
const ofRecords = new Map();

/**
 * The thumbnails of pictures on disk, by the served file's ID and their paths from it.
 * @type {Map<string, Held>}
 */
const onDisk = new Map();

/** Resolves when the last thumbnail that was asked for is done. */
let lastTurn = Promise.resolve();

/**
 * Puts a PNG in the place of the one that is held.
 * @param {Held} held
 * @param {string} png It is in base 64, or "" for none.
 */
function hold(held, png) {
  URL.revokeObjectURL(held.url);
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  held.url = png && URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  change();
}

/**
 * Returns a thumbnail's address, and has it brought up to date if it was asked for at another revision.
 * @param {Map<string, Held>} all
 * @param {string} key
 * @param {string} revision
 * @param {(held: Held) => Promise<void>} update
 */
function addressIn(all, key, revision, update) {
  const held = all.get(key) ?? { revision: "", url: "", digest: "" };
  all.set(key, held);
  if (held.revision === revision || state.unreachable !== "") return held.url;
  held.revision = revision;
  // Taking turns keeps only one large photo in memory, and lets an edit in between two.
  lastTurn = tracked(lastTurn.then(() => update(held))).catch((error) => {
    // It is asked for again when the server is back. Any other failure would only be repeated.
    if (error instanceof Unreachable) held.revision = "";
  });
  return held.url;
}

/** Returns the text of the library's fleet that is in view, since Go may have decoded a picture for that already. */
function fleetInView() {
  const file = state.openFile;
  return file?.view?.model && !file.served ? file.text : "";
}

/**
 * Returns the address of the thumbnail of a picture in the library, or "" while there is none.
 * @param {Stored} record
 */
export function addressOfRecord({ id, revision, name, data }) {
  return addressIn(ofRecords, id, revision, async (held) => {
    let stored = await readThumbnail(id);
    if (stored?.revision !== revision) {
      const { png = "" } = await call("thumbnail", { text: fleetInView(), picture: name, data });
      stored = { id, revision, png };
      await storeThumbnail(stored);
    }
    hold(held, stored.png);
  });
}

/**
 * Returns the address of the thumbnail of a picture that a served file could name, or "" while there is none.
 * @param {OpenFile} file
 * @param {string} path
 */
export function addressOnDisk(file, path) {
  // The stamp changes with any file that has been read from the disk, so Go says whether this one has changed.
  return addressIn(onDisk, `${file.served} ${path}`, state.diskFile?.stamp ?? "", async (held) => {
    const { served, text } = file;
    const { digest, png = "" } = await call("thumbnail", { served, text, picture: path, held: held.digest });
    if (digest !== held.digest) hold(held, png);
    held.digest = digest;
  });
}

/**
 * The IDs of the records whose thumbnails have been removed during this visit.
 * @type {Set<string>}
 */
const forgotten = new Set();

/** Removes the thumbnails of files that have been cleared for good, so that no trace of a photo stays behind. */
function forgetCleared() {
  const cleared = allRecords().filter((record) => record.deleted && (record.data ?? record.text) === undefined);
  const ids = cleared.map((record) => record.id).filter((id) => !forgotten.has(id));
  if (ids.length === 0) return;
  for (const id of ids) {
    forgotten.add(id);
    URL.revokeObjectURL(ofRecords.get(id)?.url ?? "");
    ofRecords.delete(id);
  }
  lastTurn = tracked(lastTurn.then(() => removeThumbnails(ids)));
}

library.addEventListener("change", forgetCleared);
