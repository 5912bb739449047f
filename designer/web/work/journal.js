// A page that is closing cannot wait for Go or the library. It leaves a note of what is unfinished, and the next page finishes it.

import { records } from "../library/records.js";
import { unlessRefused } from "../library/slots.js";
import { state, token } from "../state.js";
import { commitTyping } from "../ui/typing.js";
import { refresh } from "./document.js";
import { step } from "./history.js";
import { docOf, docs, isKept, keep } from "./keeping.js";

const prefix = "fleetsheet unfinished ";
const ownPrefix = `${prefix}${token()} `;

/** @param {string} start */
const keysWith = (start) => unlessRefused(() => Object.keys(localStorage).filter((key) => key.startsWith(start))) ?? [];

export function writeJournal() {
  commitTyping();
  for (const doc of docs) {
    if (doc.queue.length === 0 && isKept(doc)) continue;
    const { id, served, text, keptText, keeping, baseText, identities, queue } = doc;
    unlessRefused(() => localStorage.setItem(ownPrefix + id, JSON.stringify({ id, served, text, keptText, keeping, baseText, identities, queue })));
  }
}

/** For a page that the browser has brought back after all. */
export function dropJournal() {
  for (const key of keysWith(ownPrefix)) localStorage.removeItem(key);
}

export function finishJournals() {
  for (const key of keysWith(prefix)) {
    const left = JSON.parse(localStorage.getItem(key) ?? "null");
    if (!left || (left.served && left.served !== state.file?.id)) continue;
    localStorage.removeItem(key);
    const doc = docOf(left.id, left.served);
    // If the record has moved on since, keeping finds the clash.
    if (![left.keptText, left.keeping, left.text].includes(records.get(left.id)?.text ?? left.keptText)) doc.keptText = left.keptText;
    step(doc, left.text);
    Object.assign(doc, { identities: left.identities, baseText: left.baseText, queue: left.queue });
    keep(doc);
    refresh(doc);
  }
}
