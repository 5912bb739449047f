// Moves files and links in and out of the library.

/** @import { PlainFile, StartBattleRequest } from "../calls.js" */
/** @import { Intake } from "../library/receiving.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { recordsToBackUp } from "../library/backup.js";
import { describeAll } from "../library/listing.js";
import { takeIn } from "../library/receiving.js";
import { load, records } from "../library/records.js";
import { complain, tell } from "../state.js";
import { counted, sentence, today } from "../words.js";
import { blankServedFile } from "./disk.js";
import { settled } from "./editing.js";
import { openFileOf, openFiles } from "./keeping.js";
import { readFiles } from "./local-files.js";
import { offerToMove } from "./moving.js";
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

/**
 * Downloads a fleet or a battle as one file, with all that it needs.
 * @param {OpenFile} file
 */
export async function downloadBundle(file) {
  await saveFile(await call("bundle", await settled(file)));
}

/** Downloads the whole library as a zip file, with all that has been typed. It returns whether that was handed over. */
export async function backUp() {
  for (const file of [...openFiles]) {
    // An edit that waits for another file to be served cannot be made yet.
    await settled(file).catch(() => {});
  }
  // Loading waits its turn behind the writes, and takes up any that other tabs have made.
  await load();
  await describeAll();
  const name = `fleetsheet-library-${today()}.zip`;
  return saveFile(await call("backup", { name, records: recordsToBackUp() }));
}

/**
 * Says which of a backup's files have come as copies, beside other versions that the library has.
 * @param {Intake["receipt"]} receipt
 */
function newsOfCopies({ namesakes, add }) {
  const mostNamed = 4;
  const copies = add.map((file) => file.name).filter((name) => namesakes[name]);
  if (copies.length === 0) return "";
  const named = copies.slice(0, mostNamed).join(", ") + (copies.length > mostNamed ? " and others" : "");
  return `Your own versions stay as they are, and the backup's are beside them, as ${named}.`;
}

/**
 * Says what was added to the library.
 * @param {Intake} intake
 * @param {string | undefined} hint Where to use it.
 */
function newsOf({ receipt, count, tops }, hint) {
  const isBackup = receipt.restored.length > 0;
  if (count === 0) return isBackup || tops.length > 0 ? "The library has that already." : "";
  if (isBackup) return [`Restored ${counted(count, "file")}.`, newsOfCopies(receipt)].filter(Boolean).join(" ");
  const what = count === 1 ? (receipt.add[0] ?? tops[0]).name : counted(count, "file");
  return [`Added ${what} to the library.`, hint].filter(Boolean).join(" ");
}

/**
 * Tells the player what was added, and gives the first few reasons why files were not.
 * @param {Intake} intake
 * @param {string} [hint] Where to use what was added.
 */
function report(intake, hint) {
  const mostReasons = 5;
  const { refused } = intake.receipt;
  const added = newsOf(intake, hint);
  if (refused.length === 0) {
    tell(added || "There is nothing in that to open.");
    return;
  }
  const news = [added, ...refused.slice(0, mostReasons).map(sentence)];
  const unlisted = refused.length - mostReasons;
  if (unlisted > 0) news.push(`${unlisted} more were left out.`);
  complain(news.join(" ").trim());
}

/**
 * Adds files to the library, and returns the records of those that no other of them uses.
 * @param {File[]} chosen
 */
export async function addFiles(chosen) {
  const files = await readFiles(chosen);
  const intake = await takeIn(() => call("receive", { files }));
  report(intake);
  return intake.tops;
}

/**
 * Adds files to the library, and opens the fleet or the battle among them if there is just one.
 * @param {File[]} chosen
 */
export async function addAndOpenFiles(chosen) {
  const files = await readFiles(chosen);
  const receive = () => call("receive", { files });
  if (blankServedFile()) {
    const { add, restored } = await receive();
    if (add.length === 1 && add[0].text && restored.length === 0) {
      await openNewFleet(add[0]);
      return;
    }
  }
  const intake = await takeIn(receive);
  const { receipt, tops } = intake;
  const isBackup = receipt.restored.length > 0;
  const fleets = tops.filter(({ about }) => about?.kind === "fleet" || about?.kind === "battle");
  if (fleets.length === 1 && !isBackup) visit(openFileOf(fleets[0].id));
  report(intake, tops.length === 1 ? whereToUse[tops[0].about?.kind ?? ""] : undefined);
  if (!isBackup) offerToMove(intake);
}

/**
 * Adds a new fleet to the library together with the pictures that it names, and opens it.
 * @param {string} text
 * @param {PlainFile[]} pictures
 */
export async function openFleetWithPictures(text, pictures) {
  const { fileName } = await call("describe", { text });
  const receive = () => call("receive", { files: [{ name: fileName, text }, ...pictures] });
  const { tops } = await takeIn(receive, { followsTitle: true });
  visit(openFileOf(tops[0].id), "units");
}

/**
 * Opens a new battle, or the example with its fleets.
 * @param {Omit<StartBattleRequest, "paper">} [request]
 */
export async function startBattle(request = {}) {
  const start = () => call("startBattle", { ...request, paper: usualPaper() });
  const { tops } = await takeIn(start, { followsTitle: true });
  visit(openFileOf(tops[0].id));
}

/**
 * Adds a copy of the fleet that a link holds, and opens it.
 * @param {string} link
 */
export async function openLink(link) {
  const { tops } = await takeIn(() => call("unshare", { link }));
  visit(openFileOf(tops[0].id));
  tell("This is your own copy, and it is in your library.");
}

/**
 * Returns the address that a link starts with. A file's path is left out, as it is no one else's business and of no use
 * to them.
 */
export function linkStart() {
  return location.protocol === "file:" ? "fleetsheet.html" : location.origin + location.pathname;
}
