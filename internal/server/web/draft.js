// Keeps unsaved work in the browser, so that it outlives a reload or a stopped server.

import { complain, state, unsaved } from "./state.js";

const key = () => `fleetsheet:${state.file.id}`;

/** @type {string | null} */
let kept = null;

export function keepDraft() {
  const draft = unsaved() ? JSON.stringify({ text: state.text, base: state.base, pending: state.pending }) : null;
  // A tab with nothing new must not wipe out another tab's work.
  if (draft === kept) return;
  kept = draft;
  try {
    if (draft) localStorage.setItem(key(), draft);
    else localStorage.removeItem(key());
  } catch {
    complain("This browser will not keep unsaved work. Save before you close the page.");
  }
}

/** @returns {Pick<typeof state, "text" | "base" | "pending"> | null} */
export function findDraft() {
  try {
    kept = localStorage.getItem(key());
    return JSON.parse(kept ?? "null");
  } catch {
    return null;
  }
}
