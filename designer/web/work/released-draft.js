// Brings in the unsaved drafts of format version 1, which were kept in the browser's simple stores.

import { call } from "../engine/core.js";
import { add, addRescued, records, unstored, write } from "../library/records.js";
import { unlessRefused } from "../library/slots.js";
import { state } from "../state.js";
import { draftID } from "./disk.js";
import { patchBetween } from "./history.js";

/**
 * Returns the record that it made of a draft.
 * @param {{text: string, base: string, pending: object[], undo: string[]}} draft @param {import("../types.js").FileState | null} file
 */
async function bringIn(draft, file) {
  const { text = draft.text } = await call("finishDraft", { served: file?.id, text: draft.text, pending: draft.pending });
  const texts = [...draft.undo, draft.text, text];
  const undo = texts.slice(1).map((after, i) => patchBetween(texts[i], after)).filter((patch) => patch.was !== patch.now);
  if (!file) return add({ name: (await call("describe", { text })).fileName, text, undo, followsTitle: true });
  const newer = records.get(draftID(file));
  if (newer && newer.text !== newer.baseText) return addRescued(text, `Unsaved work on ${file.name}`);
  await write(draftID(file), { name: file.name, served: file.id, text, undo, deleted: false, baseText: draft.base === file.version ? file.text : null });
  return draftID(file);
}

/** A draft of a file waits until that file is served. It returns the record of a draft of no file, or "". */
export async function bringInReleasedDrafts() {
  const stores = unlessRefused(() => [sessionStorage, localStorage]) ?? [];
  let first = "";
  for (const file of state.file ? [state.file, null] : [null]) {
    const key = `fleetsheet:${file?.id ?? ""}`;
    for (const stored of new Set(stores.map((store) => store.getItem(key)))) {
      const draft = unlessRefused(() => JSON.parse(stored ?? "null"));
      if (typeof draft?.text !== "string") continue;
      const id = await bringIn(draft, file);
      if (!file) first ||= id;
      for (const store of stores) if (store.getItem(key) === stored && !unstored.has(id)) store.removeItem(key);
    }
  }
  return first;
}
