// Keeps each open file in its record as it changes, and follows what other tabs write there.

/** @import { Doc, Patch } from "../types.js" */
import { addRescued, records, replace, revised } from "../library/records.js";
import { change, state, tell, tracked } from "../state.js";
import { stopTypingValues } from "../ui/typing.js";
import { storable } from "./history.js";

/** The files that have been opened and may still have work under way. @type {Set<Doc>} */
export const docs = new Set();

/** @param {string} id @param {string} [served] */
export function docOf(id, served = "") {
  for (const doc of docs) {
    if (doc.id === id) return doc;
    if (doc !== state.doc && !doc.served && !doc.running && doc.queue.length === 0 && isKept(doc)) docs.delete(doc);
  }
  const stored = records.get(id);
  const record = stored?.deleted && served ? undefined : stored;
  const text = record?.text ?? "";
  /** @type {Doc} */
  const doc = {
    id, served, text, keptText: text, keeping: null, baseText: record ? (record.baseText ?? null) : "", identities: { last: 0 },
    undo: [...(record?.undo ?? [])], redo: [], typing: { field: "", time: 0 }, queue: [], outdated: true, running: null,
    show: { design: 0, designs: { from: 0, search: "" }, units: { from: 0, search: "" }, open: [], reveal: 0, part: "", pages: [0], side: 0, one: false, width: 64 },
    isPlay: Boolean(record?.play), within: "", asksName: null, view: null, preview: null, added: 0, fit: { cost: "", locks: [], key: "", offers: [], error: "" },
  };
  docs.add(doc);
  return doc;
}

/** @param {Doc} doc */
export const isKept = (doc) => doc.text === doc.keptText && (!doc.served || doc.baseText === (records.get(doc.id)?.baseText ?? (doc.text ? null : "")));

/** Takes a text from elsewhere, with its history. @param {Doc} doc @param {string} text @param {Patch[]} undo */
export function adopt(doc, text, undo) {
  Object.assign(doc, { text, undo: [...undo], redo: [], typing: { field: "", time: 0 }, outdated: true });
  if (doc === state.doc) stopTypingValues();
}

/** Takes what another tab has written, unless this one has a change to write. @param {Doc} doc */
export function followRecord(doc) {
  const record = records.get(doc.id);
  if (record?.text === undefined || record.deleted || doc.keeping !== null || doc.text !== doc.keptText) return;
  if (record.text !== doc.text) adopt(doc, record.text, record.undo ?? []);
  Object.assign(doc, { keptText: record.text, baseText: record.baseText ?? null });
}

/** @param {Doc} doc */
export function keep(doc) {
  if (doc.keeping === null && !isKept(doc)) tracked(keepInTurn(doc));
}

/** @param {Doc} doc */
async function keepInTurn(doc) {
  while (!isKept(doc)) {
    const { id, text, keptText, served, baseText } = doc;
    const changes = { text, undo: storable(doc.undo), updated: Date.now(), deleted: false, note: undefined };
    if (served) Object.assign(changes, { served, baseText, name: state.file?.id === served ? state.file.name : records.get(id)?.name });
    let clashed = false;
    doc.keeping = text;
    await replace(id, (latest) => {
      clashed = latest?.text !== undefined && !latest.deleted && latest.text !== keptText && latest.text !== text;
      return clashed ? null : revised(id, latest, changes);
    });
    if (clashed) await part(doc);
    else doc.keptText = text;
  }
  doc.keeping = null;
  change();
}

/** Two tabs have changed one file at once. Both versions are kept. @param {Doc} doc */
async function part(doc) {
  const { text } = doc;
  const theirs = records.get(doc.id);
  if (!doc.served) {
    Object.assign(doc, { id: await addRescued(text, "Changed in two tabs at once", theirs), keptText: text });
    tell("Another tab changed this file at the same time. The library has both versions, and this one is yours.");
    return;
  }
  if (text !== doc.baseText) {
    await addRescued(text, "Changed in two tabs at once");
    tell("Another tab changed this file at the same time. This is its version, and yours is in the library.");
  }
  adopt(doc, theirs?.text ?? "", theirs?.undo ?? []);
  Object.assign(doc, { keptText: doc.text, baseText: theirs?.baseText ?? null });
}
