// Starts the designer.

import { call, readFile } from "./backend.js";
import { banners, startScreen, topBar } from "./chrome.js";
import { redo, refresh, undo } from "./document.js";
import { beingTyped, h, update } from "./dom.js";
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
    const hadFocus = app.contains(document.activeElement);
    const loaded = state.setup.games.length > 0;
    update(app, [topBar(), banners(), state.choosing || !loaded ? startScreen() : h("main.work", {}, editor(), preview())]);
    paintPages(state.shown);
    if (hadFocus && !app.contains(document.activeElement)) /** @type {HTMLElement | null} */ (app.querySelector(".panel, .tile"))?.focus();
  } finally {
    drawing = false;
  }
}

/** Names are sent when their field is left. This sends one that is still being typed. */
function sendName() {
  const field = beingTyped();
  if (field?.onchange) field.dispatchEvent(new Event("change"));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || state.choosing) return;
  const action = { s: save, y: redo, z: event.shiftKey ? redo : undo }[event.key.toLowerCase()];
  const field = beingTyped();
  const notYetInFleet = field && (field.onchange || field.id === "fit-cost"); // the browser's own undo is right for it
  if (!action || (action !== save && notYetInFleet)) return;
  event.preventDefault();
  if (action === save) sendName();
  action();
}

async function boot() {
  onChange(draw);
  addEventListener("pagehide", sendName);
  addEventListener("resize", () => paintPages(state.shown));
  document.addEventListener("keydown", shortcut);
  const [setup, file] = await Promise.all([call("setup", {}), readFile()]);
  Object.assign(state, { setup, file, text: file.text, base: file.version });
  Object.assign(state, findDraft());
  if (state.text) {
    await refresh();
    if (!state.readable) change({ tab: "yaml" });
    if (unsaved() && file.text) {
      if (!state.undo.includes(file.text)) state.undo.unshift(file.text);
      tell("Your unsaved work is back.");
    }
  } else {
    change({ choosing: true });
  }
  watchDisk();
}

boot().catch(complain);
