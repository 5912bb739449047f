// Takes the files that are chosen or dropped. It shows what was read from a spreadsheet, and lets the player choose
// another reading, before that becomes a fleet.

/** @import { Option, PlainFile, SheetChoice, SheetReading } from "../calls.js" */
import { call } from "../engine/core.js";
import { withFreeNames } from "../library/records.js";
import { attempt } from "../state.js";
import { h } from "../ui/dom.js";
import { sentence } from "../words.js";
import { isForLibrary, readFiles } from "../work/local-files.js";
import { openNewFleet } from "../work/opening.js";
import { addAndOpenFiles, openFleetWithPictures } from "../work/transfer.js";
import { closeDialog, openDialog } from "./dialog.js";
import { actions, button, labelled, select } from "./widgets.js";

/**
 * How to read a spreadsheet. Go chooses whatever is empty.
 * @typedef {Required<SheetChoice>} Choice
 */

const encodings = [
  ["", "Unicode or Western"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1257", "Baltic"],
  ["macintosh", "Western (older Mac)"],
  ["shift_jis", "Japanese"],
  ["gbk", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["euc-kr", "Korean"],
].map(([value, words]) => ({ value, words }));

/**
 * Shows the first units that were read.
 * @param {string[][]} units
 */
function unitTable(units) {
  const names = ["Unit", "Design", "Type", "Points"].slice(0, units[0].length);
  const headings = names.map((name) => h("th", { scope: "col" }, name));
  const rows = units.map((unit) => {
    const cells = unit.map((cell) => h("td", {}, cell));
    return h("tr", {}, cells);
  });
  const table = h("table.reading", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
  return h("div.scroller", { tabindex: 0, role: "group", "aria-label": "The first units" }, table);
}

/**
 * Lists some of Go's messages.
 * @param {string} id
 * @param {"error" | "advice"} severity
 * @param {string[]} messages
 */
function messageList(id, severity, messages) {
  const items = messages.map((message) => h(`li.${severity}`, {}, sentence(message)));
  return h("ul.problems", { id }, items);
}

/**
 * Shows what was read.
 * @param {SheetReading} reading
 */
function findings({ faults, notices, summary, units }) {
  return [
    faults && messageList("sheet-faults", "error", faults),
    summary && h("h3", { id: "sheet-summary" }, summary),
    notices && messageList("sheet-notices", "advice", notices),
    units && unitTable(units),
  ];
}

/**
 * Returns names as options, or null if they leave no choice.
 * @param {string[] | null} names
 * @returns {Option[] | null}
 */
function optionsAmong(names) {
  if (!names || names.length <= 1) return null;
  return [{ value: "", words: "Choose…" }, ...names.map((name) => ({ value: name, words: name }))];
}

/**
 * Shows the lists that choose another reading.
 * @param {SheetReading} reading
 * @param {Choice} choice
 * @param {(changes: Partial<Choice>) => void} choose
 */
function choosers(reading, choice, choose) {
  const sheets = optionsAmong(reading.sheets);
  const fleets = optionsAmong(reading.fleets);
  const sheetList =
    sheets && select({ id: "sheet" }, sheets, choice.sheet || reading.sheet, (sheet) => choose({ sheet, fleet: "" }));
  const fleetList = fleets && select({ id: "fleet" }, fleets, choice.fleet, (fleet) => choose({ fleet }));
  const encodingList = select({ id: "encoding" }, encodings, choice.encoding, (encoding) =>
    choose({ encoding, fleet: "" }),
  );
  return actions(
    sheetList && labelled("sheet", "Sheet", sheetList),
    fleetList && labelled("fleet", "Fleet", fleetList),
    reading.isText && labelled("encoding", "Encoding, if names look wrong", encodingList),
  );
}

/**
 * Opens what was read as a new fleet.
 * @param {SheetReading} reading
 */
async function makeFleet({ text, pictures }) {
  if (pictures) {
    await openFleetWithPictures(text, pictures);
    return;
  }
  await withFreeNames(async () => {
    const about = await call("describe", { text });
    await openNewFleet({ name: about.fileName, text }, "units");
  });
}

/**
 * Reads a spreadsheet, and opens the dialog that shows it. The promise in its result resolves when the player has taken
 * the sheet or left it.
 * @param {PlainFile} file
 */
async function review(file) {
  /** @type {Choice} */
  let choice = { sheet: "", fleet: "", encoding: "" };
  /**
   * Reads the file as the player last chose.
   * @returns {Promise<SheetReading>}
   */
  const read = () => call("import", { file, sheet: choice });
  let reading = await read();
  let choiceRead = choice;
  /** @type {Promise<void> | undefined} */
  let taking;

  /**
   * Reads the file another way. The answer is dropped if the player has chosen again meanwhile.
   * @param {Partial<Choice>} changes
   */
  async function readAgain(changes) {
    const asked = { ...choice, ...changes };
    choice = asked;
    const answer = await read();
    if (choice !== asked) return;
    reading = answer;
    choiceRead = asked;
  }

  const take = () => {
    taking = attempt(() => makeFleet(reading));
    closeDialog();
  };
  const body = () => [
    choosers(reading, choice, (changes) => attempt(() => readAgain(changes))),
    findings(reading),
    actions(
      button("take-sheet", reading.text && reading.faults ? "Make a fleet of the rest" : "Make this a fleet", take, {
        kind: "primary",
        disabled: !reading.text || choiceRead !== choice,
      }),
      button("leave-sheet", "Cancel", closeDialog),
    ),
  ];
  return { closed: new Promise((resolve) => openDialog("spreadsheet", file.name, body, () => resolve(taking))) };
}

/**
 * Takes any files that were chosen or dropped. Spreadsheets are shown one after another.
 * @param {File[]} files
 */
export async function takeFiles(files) {
  closeDialog();
  const forLibrary = files.filter(isForLibrary);
  if (forLibrary.length > 0) await attempt(() => addAndOpenFiles(forLibrary), "Opening");
  for (const file of files.filter((other) => !isForLibrary(other))) {
    /** @type {Promise<unknown> | undefined} */
    let closed;
    // The attempt ends as the dialog opens, since the page is not busy while it waits for the player.
    await attempt(async () => {
      const [contents] = await readFiles([file]);
      const dialog = await review(contents);
      closed = dialog.closed;
    }, `Reading ${file.name}`);
    await closed;
  }
}
