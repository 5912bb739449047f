// Decides which file is in view. The browser's history holds that, so Back and reload do what they should.
//
// visit and visitAside go to a file and add an entry to the history. noteVisit keeps that entry up to date, and revisit
// shows it again after Back or a reload. All but noteVisit end in bringIntoView.

/** @import { PlainFile, StartRequest } from "../calls.js" */
/** @import { OpenFile, Stored } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, libraryFiles, records, withFreeNames, write } from "../library/records.js";
import { change, complain, forgetErrors, state, tracked } from "../state.js";
import { commitTyping } from "../ui/typing.js";
import { blankServedFile, draftID, servedFile } from "./disk.js";
import { refresh, setText } from "./editing.js";
import { adopt, keep, openFileOf } from "./keeping.js";

/** Letter is the usual paper in these countries, and A4 in the rest. */
const letterRegions = ["US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE"];

/**
 * Shows a file, or with null the start screen, and leaves the history as it is.
 * @param {OpenFile | null} file
 * @param {string} tab
 */
function bringIntoView(file, tab) {
  commitTyping();
  forgetErrors();
  change({ openFile: file, tab, dialog: null, notice: null });
  if (file) refresh(file);
  // A fleet may need to know what the others use, which a library from an earlier release has yet to record.
  const lacksUses = libraryFiles().some((record) => !record.uses && record.about);
  if (!file || lacksUses) tracked(describeAll()).catch(complain);
}

/**
 * Shows a file, or with null the start screen.
 * @param {OpenFile | null} file
 * @param {string} [tab]
 */
export function visit(file, tab = "designs") {
  if (file) file.within = "";
  history.pushState({ id: file?.id ?? "", tab, isAside: false }, "");
  bringIntoView(file, tab);
}

/**
 * Shows a file that is reached from the one in view, such as a battle's fleet. Leaving it returns to that one, and not
 * to the library.
 * @param {OpenFile} file
 * @param {string} tab
 */
export function visitAside(file, tab) {
  history.pushState({ id: file.id, tab, isAside: true }, "");
  bringIntoView(file, tab);
}

/**
 * Opens a fleet as a part of a battle.
 * @param {OpenFile} battleFile
 * @param {string} id The ID of the fleet's record.
 */
export function openWithin(battleFile, id) {
  const fleet = openFileOf(id);
  fleet.within = battleFile.id;
  visitAside(fleet, "units");
}

/** Says whether the file in view was reached by visitAside. */
export const isAside = () => Boolean(history.state?.isAside);

/**
 * Keeps the history's entry true to what is in view: the file, its tab, the battle that it is opened within, and in
 * Play the side and how its cards show.
 */
export function noteVisit() {
  const { openFile: file, tab } = state;
  if (!file) return;
  const { side, one, large } = file.show;
  const entry = { id: file.id, tab, isAside: isAside(), within: file.within, side, one, large };
  if (JSON.stringify(entry) !== JSON.stringify(history.state)) history.replaceState(entry, "");
}

/** Returns the ID of the record that a first visit shows, or "" for the start screen. */
function firstID() {
  return state.diskFile && !blankServedFile() ? draftID(state.diskFile) : "";
}

/** Shows what the history's entry names. A first visit shows the served file, if there is one. */
export function revisit() {
  const { id = firstID(), tab = "designs", within = "", side = 0, one = false, large = false } = history.state ?? {};
  const record = records.get(id);
  if (state.diskFile && id === draftID(state.diskFile)) {
    bringIntoView(servedFile(), tab);
    return;
  }
  if (record?.served) {
    // The entry is of a file on disk that is not being served, so the one that is takes its place.
    bringIntoView(blankServedFile() ? null : servedFile(), tab);
    return;
  }
  if (!record || record.deleted) {
    bringIntoView(null, tab);
    return;
  }
  const file = openFileOf(id);
  file.within = within;
  Object.assign(file.show, { side, one, large });
  bringIntoView(file, tab);
}

/**
 * Opens a new fleet. It is the served file if that has yet to be started, and otherwise goes in the library.
 * @param {PlainFile} fleet
 * @param {string} [tab]
 */
export async function openNewFleet(fleet, tab = "designs") {
  const blank = blankServedFile();
  if (blank) {
    // The served file takes the new fleet's text, which is kept as unsaved work.
    adopt(blank, fleet.text ?? "", []);
    keep(blank);
    visit(blank, tab);
    return;
  }
  const id = await add({ ...fleet, followsTitle: true });
  visit(openFileOf(id), tab);
}

/** Returns the paper of the browser's country: "a4", or "" for Letter, which a file need not state. */
export function usualPaper() {
  const language = navigator.language.match(/^[a-z]{2,3}(-[A-Z]{2})?/)?.[0] ?? "en";
  const region = new Intl.Locale(language).maximize().region ?? "US";
  return letterRegions.includes(region) ? "" : "a4";
}

/**
 * Opens an empty fleet of a game, or an example.
 * @param {Omit<StartRequest, "paper">} request
 */
export function startFleet(request) {
  return withFreeNames(async () => openNewFleet(await call("start", { ...request, paper: usualPaper() })));
}

/**
 * Gives a file a new title, which its name then follows unless it is fixed.
 * @param {Stored} record
 * @param {string} title
 */
export async function renameFile(record, title) {
  const file = openFileOf(record.id);
  const { text } = await call("retitle", { name: record.name, text: file.text, title });
  setText(file, text);
  await write(record.id, { followsTitle: true });
}
