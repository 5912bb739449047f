// Keeps unsaved work in the browser, so that it outlives a reload or a stopped server.

import { complain, state, unsaved } from "./state.js";

const key = () => `fleetsheet:${state.file.id}`;

/** The tab's own store comes first, so that tabs keep apart; the other outlives the tab. */
const stores = () => [sessionStorage, localStorage];

/** Characters of undo history to keep; a browser allows a few million in all. */
const historyBudget = 500_000;

/** @type {string | null} */
let kept = null;

export function keepDraft() {
  let size = 0;
  const undo = state.undo.slice(state.undo.findLastIndex((text) => (size += text.length) > historyBudget) + 1);
  const draft = unsaved() ? JSON.stringify({ text: state.text, base: state.base, pending: state.pending, undo }) : null;
  if (draft === kept) return;
  try {
    for (const store of stores()) {
      if (draft) store.setItem(key(), draft);
      else if (store.getItem(key()) === kept) store.removeItem(key());
    }
    kept = draft;
  } catch {
    complain("This browser will not keep unsaved work. Save before you close the page.");
  }
}

/** @returns {Pick<typeof state, "text" | "base" | "pending" | "undo"> | null} */
export function findDraft() {
  try {
    kept = stores().map((store) => store.getItem(key())).find(Boolean) ?? null;
    return JSON.parse(kept ?? "null");
  } catch {
    return null;
  }
}
