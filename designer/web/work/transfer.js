// Moves files and links in and out of the library.

/** @import { Receipt, StartBattleRequest } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, fileNamed, libraryFiles, plainFile, records, write } from "../library/records.js";
import { complain, tell } from "../state.js";
import { counted, sentence, today } from "../words.js";
import { blankServedFile } from "./disk.js";
import { settled } from "./editing.js";
import { openFileOf } from "./keeping.js";
import { readFiles } from "./local-files.js";
import { openNewFleet, usualPaper, visit } from "./opening.js";
import { saveFile } from "./saving.js";

/**
 * Where the player can use a file that has been added, by its kind.
 * @type {Record<string, string>}
 */
const whereToUse = {
  language: "Choose it under a fleet's Extras.",
  template: "Choose it under a fleet's Extras.",
  font: "Choose it under a fleet's Extras.",
  picture: "Choose it under a fleet's Designs, or as its emblem.",
  game: "It has its own New fleet button, under Start a fleet.",
};

/**
 * Downloads a file's own text.
 * @param {OpenFile} file
 */
export async function downloadText(file) {
  try {
    await settled(file);
    await describeAll();
  } catch {
    // With the server stopped, the text is downloaded as it stands and under the name that it has.
  }
  await saveFile({ name: records.get(file.id)?.name ?? "fleet.yaml", text: file.text });
}

/** Downloads the whole library as a zip file. */
export async function backUp() {
  await describeAll();
  const name = `fleetsheet-library-${today()}.zip`;
  return saveFile(await call("backup", { name, files: libraryFiles().map(plainFile) }));
}

/**
 * Adds what Go has taken in, and returns the records of those files that no other of them uses.
 * @param {Receipt} receipt
 */
async function addReceived(receipt) {
  for (const file of receipt.add) await add(file);
  await describeAll();
  return receipt.tops.flatMap((name) => fileNamed(name) ?? []);
}

/**
 * Says what was added to the library.
 * @param {Receipt} receipt
 * @param {string | undefined} hint Where to use it.
 */
function newsOf(receipt, hint) {
  const count = receipt.add.length;
  const what = count === 1 ? receipt.add[0].name : counted(count, "file");
  const added = `Added ${what} to the library.`;
  return hint ? `${added} ${hint}` : added;
}

/**
 * Tells the player what was added, and gives the first few reasons why files were not.
 * @param {Receipt} receipt
 * @param {Stored[]} tops
 * @param {string} [hint] Where to use what was added.
 */
function report(receipt, tops, hint) {
  const mostReasons = 5;
  const news = [];
  if (receipt.add.length > 0) news.push(newsOf(receipt, hint));
  else if (tops.length > 0) news.push("The library has that already.");
  if (receipt.refused.length === 0) {
    tell(news[0] ?? "There is nothing in that to open.");
    return;
  }
  news.push(...receipt.refused.slice(0, mostReasons).map(sentence));
  const unlisted = receipt.refused.length - mostReasons;
  if (unlisted > 0) news.push(`${unlisted} more were left out.`);
  complain(news.join(" "));
}

/**
 * Has Go read some files, and decide what the library is to add.
 * @param {File[]} files
 * @returns {Promise<Receipt>}
 */
async function receiptFor(files) {
  return call("receive", { files: await readFiles(files) });
}

/**
 * Adds files to the library, and returns the records of those that no other of them uses.
 * @param {File[]} files
 */
export async function addFiles(files) {
  const receipt = await receiptFor(files);
  const tops = await addReceived(receipt);
  report(receipt, tops);
  return tops;
}

/**
 * Adds files to the library, and opens the fleet or the battle among them if there is just one.
 * @param {File[]} files
 */
export async function addAndOpenFiles(files) {
  const receipt = await receiptFor(files);
  const isOneText = receipt.add.length === 1 && receipt.add[0].text;
  if (blankServedFile() && isOneText) {
    await openNewFleet(receipt.add[0]);
    return;
  }
  const tops = await addReceived(receipt);
  const fleets = tops.filter(({ about }) => about?.kind === "fleet" || about?.kind === "battle");
  const hasArchive = files.some((file) => /\.zip$/i.test(file.name));
  if (fleets.length === 1 && !hasArchive) visit(openFileOf(fleets[0].id));
  const hint = tops.length === 1 ? whereToUse[tops[0].about?.kind ?? ""] : undefined;
  report(receipt, tops, hint);
}

/**
 * Opens a new battle, or the example with its fleets.
 * @param {Omit<StartBattleRequest, "paper">} [request]
 */
export async function startBattle(request = {}) {
  const [battle] = await addReceived(await call("startBattle", { ...request, paper: usualPaper() }));
  await write(battle.id, { followsTitle: true });
  visit(openFileOf(battle.id));
}

/**
 * Adds a copy of the fleet that a link holds, and opens it.
 * @param {string} link
 */
export async function openLink(link) {
  const [fleet] = await addReceived(await call("unshare", { link }));
  visit(openFileOf(fleet.id));
  tell("This is your own copy, and it is in your library.");
}

/**
 * Returns the address that a link starts with. A file's path is left out, as it is no one else's business and of no use
 * to them.
 */
export function linkStart() {
  return location.protocol === "file:" ? "fleetsheet.html" : location.origin + location.pathname;
}
