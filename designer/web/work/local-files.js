// Reads the files that the player has chosen or dropped.

/** @import { PlainFile, ReducedPicture } from "../calls.js" */
import { call, isServed } from "../engine/core.js";
import { callWasm } from "../engine/wasm.js";
import { state } from "../state.js";
import { withCommas } from "../words.js";

const mostFilesInADrop = 5000;

/**
 * The paths of the files in a folder that was dropped.
 * @type {WeakMap<File, string>}
 */
const droppedPaths = new WeakMap();

/**
 * Returns a file's name, with its folders if it came in one.
 * @param {File} file
 */
const pathOf = (file) => droppedPaths.get(file) ?? (file.webkitRelativePath || file.name);

/**
 * Lists a folder. A browser gives a long list a part at a time, and then an empty part.
 * @param {FileSystemDirectoryEntry} folder
 */
async function* entriesIn(folder) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (part.length === 0) return;
    yield* part;
  }
}

/**
 * Adds a file to a list, or all the files in a folder. It leaves out hidden ones, and stops once past the limit.
 * @param {FileSystemEntry} entry
 * @param {File[]} files
 */
async function collect(entry, files) {
  if (entry.name.startsWith(".") || files.length > mostFilesInADrop) return;
  if (!entry.isFile) {
    const folder = /** @type {FileSystemDirectoryEntry} */ (entry);
    for await (const inner of entriesIn(folder)) await collect(inner, files);
    return;
  }
  const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
  const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
  droppedPaths.set(file, entry.fullPath.slice(1));
  files.push(file);
}

/**
 * Returns the files of a drop, and those in its folders. It must be called during the event.
 * @param {DataTransfer} dropped
 */
export async function filesOfDrop(dropped) {
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...dropped.files];
  /** @type {File[]} */
  const files = [];
  for (const entry of entries) await collect(entry, files);
  if (files.length > mostFilesInADrop)
    throw new Error(`that is over the limit of ${withCommas(mostFilesInADrop)} files`);
  return files;
}

/**
 * Reads a file into base 64.
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });
}

/**
 * Has Go make a photo as small as print allows.
 * @param {File} file
 * @returns {Promise<ReducedPicture>}
 */
async function reduced(file) {
  return isServed ? call("reducePicture", { data: await base64Of(file) }) : callWasm("reducePicture", file);
}

/**
 * Reads one file as the library would hold it.
 * @param {File} file
 * @returns {Promise<PlainFile>}
 */
async function readFile(file) {
  const smaller = /\.(png|jpe?g)$/i.test(file.name) ? await reduced(file) : {};
  return { name: pathOf(file), data: smaller.data ?? (await base64Of(file)) };
}

/**
 * Reads files for Go, unless they are more than it takes at once.
 * @param {File[]} files
 * @returns {Promise<PlainFile[]>}
 */
export async function readFiles(files) {
  const mostBytes = state.setup?.mostBytes ?? 0;
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > mostBytes) throw new Error(`that is over the limit of ${mostBytes >> 20} MiB at a time`);
  const read = [];
  // They are read in turn, so that only one photo at a time is in memory.
  for (const file of files) read.push(await readFile(file));
  return read;
}

/**
 * Says whether the library takes a file as it is. Any other is tried as a spreadsheet.
 * @param {File} file
 */
export function isForLibrary(file) {
  const cameInAFolder = pathOf(file) !== file.name;
  return cameInAFolder || /\.(ya?ml|[ot]tf|ttc|zip|png|jpe?g|svg)$/i.test(file.name);
}
