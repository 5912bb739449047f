// Which file is in view. The browser's history holds that, so Back and reload do what they should.

/** @import { Doc, PlainFile } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, records, write } from "../library/records.js";
import { change, complain, state, tracked } from "../state.js";
import { commitTyping } from "../ui/typing.js";
import { draftID, servedDoc, vacantDoc } from "./disk.js";
import { refresh, setText } from "./document.js";
import { adopt, docOf, keep } from "./keeping.js";

/** @param {Doc | null} doc @param {string} tab */
function enter(doc, tab) {
  commitTyping();
  change({ doc, tab, dialog: null, notice: null });
  if (doc) refresh(doc);
  else tracked(describeAll()).catch(complain);
}

/** Shows a file, or with null the start screen. From an aside, the way out leads back. @param {Doc | null} doc */
export function visit(doc, tab = "designs", isAside = false) {
  if (doc && !isAside) doc.within = "";
  history.pushState({ id: doc?.id ?? "", tab, isAside }, "");
  enter(doc, tab);
}

/** Keeps the history's entry true to the file and the tab in view. */
export function noteVisit() {
  const { doc, tab } = state;
  const noted = doc && { id: doc.id, tab, isAside: Boolean(history.state?.isAside), within: doc.within, side: doc.show.side, one: doc.show.one };
  if (noted && JSON.stringify(noted) !== JSON.stringify(history.state)) history.replaceState(noted, "");
}

/** Shows what the history's entry names. A first visit shows the served file, if there is one. */
export function revisit() {
  const { id = state.file && !vacantDoc() ? draftID(state.file) : "", tab = "designs", within = "", side = 0, one = false } = history.state ?? {};
  const record = records.get(id);
  if (record && !record.served) Object.assign(Object.assign(docOf(id), { within }).show, { side, one });
  if (state.file && id === draftID(state.file)) enter(servedDoc(), tab);
  else if (record?.served && state.file) enter(vacantDoc() ? null : servedDoc(), tab);
  else enter(record && !record.deleted && !record.served ? docOf(id) : null, tab);
}

/** Opens a new fleet. It is the served file if that has yet to be started, and otherwise goes in the library. @param {PlainFile} file */
export async function begin(file, tab = "designs") {
  const vacant = vacantDoc();
  if (vacant) {
    adopt(vacant, file.text ?? "", []);
    keep(vacant);
  }
  visit(vacant ?? docOf(await add({ ...file, followsTitle: true })), tab);
}

/** Letter is the usual paper in these countries, and A4 in the rest. */
const letterRegions = ["US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE"];

export function usualPaper() {
  const region = new Intl.Locale(navigator.language.match(/^[a-z]{2,3}(-[A-Z]{2})?/)?.[0] ?? "en").maximize().region ?? "US";
  return letterRegions.includes(region) ? "" : "a4";
}

/** @param {{game?: string, choice?: string}} request An empty fleet's game, or an example. */
export async function startFleet(request) {
  await begin(await call("start", { ...request, paper: usualPaper() }));
}

/** @param {import("../types.js").Stored} record @param {string} title */
export async function renameFile(record, title) {
  const doc = docOf(record.id);
  const { text } = await call("retitle", { name: record.name, text: doc.text, choice: title });
  setText(doc, text);
  await write(record.id, { followsTitle: true });
}
