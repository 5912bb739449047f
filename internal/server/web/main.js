// Starts the designer.

import { call, readFile } from "./backend.js";
import { banners, startScreen, topBar } from "./chrome.js";
import { redo, refresh, undo } from "./document.js";
import { h, update } from "./dom.js";
import { findDraft } from "./draft.js";
import { editor } from "./editor.js";
import { save, watchDisk } from "./files.js";
import { paintPages } from "./paint.js";
import { preview } from "./preview.js";
import { change, complain, onChange, state, tell, unsaved } from "./state.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

let drawing = false;

function draw() {
  // Removing a focused field fires its change event, which must not start a second drawing inside this one.
  if (drawing) return queueMicrotask(draw);
  drawing = true;
  try {
    const loaded = state.setup.games.length > 0;
    update(app, [topBar(), banners(), state.choosing || !loaded ? startScreen() : h("main.work", {}, editor(), preview())]);
    paintPages(state.shown);
  } finally {
    drawing = false;
  }
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || state.choosing) return;
  const action = { s: save, y: redo, z: event.shiftKey ? redo : undo }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  const field = document.activeElement;
  // A name is sent when its field is left, so one that is still being typed is sent first.
  if (action === save && field instanceof HTMLElement && field.onchange && field.matches("input[type=text], textarea")) field.dispatchEvent(new Event("change"));
  action();
}

async function boot() {
  onChange(draw);
  addEventListener("resize", () => paintPages(state.shown));
  document.addEventListener("keydown", shortcut);
  const [setup, file] = await Promise.all([call("setup", {}), readFile()]);
  Object.assign(state, { setup, file, text: file.text, base: file.version });
  Object.assign(state, findDraft());
  if (state.text) {
    await refresh();
    if (!state.readable) change({ tab: "yaml" });
    if (unsaved() && file.text) {
      state.undo.unshift(file.text);
      tell("Your unsaved work is back. Undo returns to the file on disk.");
    }
  } else {
    change({ choosing: true });
  }
  watchDisk();
}

boot().catch(complain);
