// Files and links, in and out.

/** @import { Doc, Download, PlainFile, Receipt } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, fileNamed, libraryFiles, plainFile, records, write } from "../library/records.js";
import { complain, counted, sentence, state, tell } from "../state.js";
import { vacantDoc } from "./disk.js";
import { settled } from "./document.js";
import { docOf } from "./keeping.js";
import { begin, usualPaper, visit } from "./opening.js";

/** @param {PlainFile} file */
function offer({ name, text, data }) {
  const contents = data === undefined ? (text ?? "") : Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const url = URL.createObjectURL(new Blob([contents], { type: name.endsWith(".pdf") ? "application/pdf" : "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  tell(`Downloaded ${name}.${name.endsWith(".pdf") ? " Print it at actual size." : ""}`);
}

/** @param {Doc} doc @param {Download} what @param {object} [part] */
export async function download(doc, what, part) {
  offer(await call("download", { ...(await settled(doc)), choice: what.id, part, show: doc.show }));
}

/** It works with the server stopped. @param {Doc} doc */
export async function downloadText(doc) {
  await settled(doc).then(describeAll).catch(() => {});
  offer({ name: records.get(doc.id)?.name ?? "fleet.yaml", text: doc.text });
}

export async function backUp() {
  await describeAll();
  const day = new Date().toLocaleDateString("sv");
  offer(await call("backup", { name: `fleetsheet-library-${day}.zip`, files: libraryFiles().map(plainFile) }));
}

/** The paths of files in a folder that was dropped. @type {WeakMap<File, string>} */
const paths = new WeakMap();

/** @param {File} file */
const pathOf = (file) => paths.get(file) ?? (file.webkitRelativePath || file.name);

/** The files of a drop, and those in its folders. It must be called during the event. @param {DataTransfer} dropped */
export async function filesOf(dropped) {
  const most = 5000;
  /** @type {File[]} */
  const files = [];
  /** @param {FileSystemEntry} entry */
  async function take(entry) {
    if (entry.name.startsWith(".") || files.length > most) return;
    if (entry.isFile) {
      const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      paths.set(file, entry.fullPath.slice(1));
      files.push(file);
      return;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    for (let some; (some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length > 0; ) for (const inner of some) await take(inner);
  }
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...dropped.files];
  for (const entry of entries) await take(entry);
  if (files.length > most) throw new Error(`that is over the limit of ${most.toLocaleString("en")} files`);
  return files;
}

/** @param {File[]} files @returns {Promise<PlainFile[]>} */
export function readFiles(files) {
  const most = state.setup?.mostBytes ?? 0;
  if (files.reduce((sum, file) => sum + file.size, 0) > most) throw new Error(`that is over the limit of ${most >> 20} MiB at a time`);
  /** @param {File} file @returns {Promise<PlainFile>} */
  const read = (file) =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve({ name: pathOf(file), data: String(reader.result).split("base64,")[1] ?? "" });
      reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
      reader.readAsDataURL(file);
    });
  return Promise.all(files.map(read));
}

/** Adds what has come, and returns the records of the files that no other of them uses. @param {Receipt} receipt */
async function shelve(receipt) {
  for (const file of receipt.add) await add(file);
  await describeAll();
  return receipt.tops.flatMap((name) => fileNamed(name) ?? []);
}

/** Whether the library takes a file as it is. Any other is tried as a spreadsheet, unless it came in a folder. @param {File} file */
export const isForLibrary = (file) => /\.(ya?ml|[ot]tf|ttc|zip|png|jpe?g|svg)$/i.test(file.name) || pathOf(file) !== file.name;

/** By a file's kind. @type {Record<string, string>} */
const whereToUse = {
  ...Object.fromEntries(["language", "template", "font"].map((kind) => [kind, " Choose it under a fleet's Extras."])),
  picture: " Choose it under a fleet's Designs, or as its emblem.",
  game: " It has its own New fleet button, under Start a fleet.",
};

/** Adds files to the library, and says what came of them. @param {File[]} files */
export async function receive(files, opensFleet = true) {
  /** @type {Receipt} */
  const receipt = await call("receive", { files: await readFiles(files) });
  if (opensFleet && vacantDoc() && receipt.add.length === 1 && receipt.add[0].text) {
    await begin(receipt.add[0]);
    return [];
  }
  const tops = await shelve(receipt);
  const fleets = tops.filter((record) => ["fleet", "battle"].includes(record.about?.kind ?? ""));
  if (opensFleet && fleets.length === 1 && !files.some((file) => /\.zip$/i.test(file.name))) visit(docOf(fleets[0].id));
  const added = receipt.add.length === 1 ? receipt.add[0].name : counted(receipt.add.length, "file");
  const where = opensFleet && tops.length === 1 ? (whereToUse[tops[0].about?.kind ?? ""] ?? "") : "";
  const news = receipt.add.length > 0 ? `Added ${added} to the library.${where}` : tops.length > 0 ? "The library has that already." : "";
  const refused = receipt.refused.slice(0, 5).map(sentence).concat(receipt.refused.length > 5 ? `${receipt.refused.length - 5} more were left out.` : []);
  if (refused.length > 0) complain([news, ...refused].join(" ").trim());
  else tell(news || "There is nothing in that to open.");
  return tops;
}

/** Opens a new battle, or the example with its fleets. */
export async function startBattle(choice = "") {
  const [battle] = await shelve(await call("startBattle", { choice, paper: usualPaper() }));
  await write(battle.id, { followsTitle: true });
  visit(docOf(battle.id));
}

/** @param {string} link */
export async function openLink(link) {
  const [fleet] = await shelve(await call("unshare", { choice: link }));
  visit(docOf(fleet.id));
  tell("This is your own copy, and it is in your library.");
}

/** A file's path is no one else's business, and no use to them. */
export const linkStart = () => (location.protocol === "file:" ? "fleetsheet.html" : location.origin + location.pathname);
