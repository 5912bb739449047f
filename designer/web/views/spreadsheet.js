// Shows what was read from a spreadsheet, and lets the player choose another reading, before it becomes a fleet.

/** @import { PlainFile, SheetReading } from "../types.js" */
import { call } from "../engine/core.js";
import { attempt, sentence } from "../state.js";
import { h } from "../ui/dom.js";
import { begin } from "../work/opening.js";
import { isForLibrary, readFiles, receive } from "../work/transfer.js";
import { button, closeDialog, labelled, openDialog, select } from "./parts.js";

const encodings = [
  ["", "Unicode or Western"], ["windows-1250", "Central European"], ["windows-1251", "Cyrillic"], ["windows-1253", "Greek"], ["windows-1254", "Turkish"],
  ["windows-1257", "Baltic"], ["macintosh", "Western (older Mac)"], ["shift_jis", "Japanese"], ["gbk", "Chinese, simplified"], ["big5", "Chinese, traditional"], ["euc-kr", "Korean"],
].map(([value, words]) => ({ value, words }));

/** @param {SheetReading} reading */
const findings = ({ faults, notices, summary, units }) => [
  faults && h("ul.problems", { id: "sheet-faults" }, faults.map((fault) => h("li.error", {}, sentence(fault)))),
  summary && h("h3", { id: "sheet-summary" }, summary),
  notices && h("ul.problems", { id: "sheet-notices" }, notices.map((notice) => h("li.advice", {}, sentence(notice)))),
  units &&
    h("div.scroller", { tabindex: 0, role: "group", "aria-label": "The first units" }, h("table.reading", {},
      h("thead", {}, h("tr", {}, ["Unit", "Design", "Type", "Points"].slice(0, units[0].length).map((heading) => h("th", { scope: "col" }, heading)))),
      h("tbody", {}, units.map((unit) => h("tr", {}, unit.map((cell) => h("td", {}, cell))))))),
];

/** What it returns is closed when the player has taken the sheet or left it. @param {PlainFile} file */
async function review(file) {
  let choice = { sheet: "", fleet: "", encoding: "" };
  /** @returns {Promise<SheetReading>} */
  const read = () => call("import", { files: [file], sheet: choice });
  let [reading, readFor] = [await read(), choice];
  const choose = (/** @type {Partial<typeof choice>} */ changes) =>
    attempt(async () => {
      const asked = (choice = { ...choice, ...changes });
      const answer = await read();
      if (asked === choice) [reading, readFor] = [answer, asked];
    });
  /** @param {string[] | null} names */
  const among = (names) => [{ value: "", words: "Choose…" }, ...(names ?? []).map((name) => ({ value: name, words: name }))];
  /** @type {Promise<void> | undefined} */
  let taking;
  const take = () => {
    const { text } = reading;
    taking = attempt(async () => begin({ name: (await call("describe", { text })).fileName, text }, "units"));
    closeDialog();
  };
  const body = () => [
    h(
      "div.actions",
      {},
      (reading.sheets?.length ?? 0) > 1 && labelled("sheet", "Sheet", select({ id: "sheet" }, among(reading.sheets), choice.sheet || reading.sheet, (sheet) => choose({ sheet, fleet: "" }))),
      (reading.fleets?.length ?? 0) > 1 && labelled("fleet", "Fleet", select({ id: "fleet" }, among(reading.fleets), choice.fleet, (fleet) => choose({ fleet }))),
      reading.isText && labelled("encoding", "Encoding, if names look wrong", select({ id: "encoding" }, encodings, choice.encoding, (encoding) => choose({ encoding, fleet: "" }))),
    ),
    findings(reading),
    h("div.actions", {}, button("take-sheet", "Make this a fleet", take, { kind: "primary", disabled: !reading.text || readFor !== choice }), button("leave-sheet", "Cancel", closeDialog)),
  ];
  return { closed: new Promise((resolve) => openDialog("spreadsheet", file.name, body, () => resolve(taking))) };
}

/** Takes any files that were chosen or dropped. @param {File[]} files */
export async function openFiles(files) {
  closeDialog();
  if (files.some(isForLibrary)) await attempt(() => receive(files.filter(isForLibrary)), "Opening");
  for (const file of files.filter((other) => !isForLibrary(other))) {
    /** @type {Promise<unknown> | undefined} */
    let closed;
    await attempt(async () => ({ closed } = await review((await readFiles([file]))[0])), `Reading ${file.name}`);
    await closed;
  }
}
