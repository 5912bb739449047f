// Starts the designer, and ties the browser's events to it.

import { build } from "./engine/assets.js";
import { call, isServed } from "./engine/core.js";
import { takeSecret } from "./engine/served.js";
import { prepareCore, resumeFetching } from "./engine/wasm.js";
import { library, load } from "./library/records.js";
import { syncWithServer } from "./library/server-copy.js";
import { attempt, change, renderWith, state, tracked } from "./state.js";
import { guardClicks, isPressed } from "./ui/clicks.js";
import { watchTyping } from "./ui/typing.js";
import { render } from "./views/app.js";
import { saveOrAsk } from "./views/bar.js";
import { closeDialog } from "./views/dialog.js";
import { paintPages } from "./views/pages.js";
import { addFilePicker } from "./views/picker.js";
import { paintCards } from "./views/play.js";
import { startSafekeeping } from "./views/safekeeping.js";
import { takeFiles } from "./views/spreadsheet.js";
import { wordsOf } from "./words.js";
import { keepAwake } from "./work/awake.js";
import { followDisk, readDisk } from "./work/disk.js";
import { refresh, undoOrRedo } from "./work/editing.js";
import { followLibrary } from "./work/following.js";
import { finishJournals } from "./work/journal.js";
import { openFileOf, openFiles } from "./work/keeping.js";
import { guardAgainstLeaving } from "./work/leaving.js";
import { filesOfDrop } from "./work/local-files.js";
import { revisit, visit } from "./work/opening.js";
import { bringInReleasedDrafts } from "./work/released-draft.js";
import { openLink } from "./work/transfer.js";

/** Paints the canvases that are in view. */
function paint() {
  if (state.openFile?.isPlay) paintCards(state.openFile);
  else paintPages();
}

/** Brings the whole page up to date with the state. */
function draw() {
  if (isPressed()) return;
  render();
  paint();
  keepAwake();
}

/**
 * Handles the keys for Undo, Redo and Save.
 * @param {KeyboardEvent} event
 */
function onShortcut(event) {
  const file = state.openFile;
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isCommand || !file || state.dialog) return;
  const key = event.key.toLowerCase();
  if (key === "s") {
    event.preventDefault();
    if (!file.isPlay) saveOrAsk(file);
    return;
  }
  if (key !== "z" && key !== "y") return;
  // These fields hold no part of the file, so they keep the browser's own undo.
  if (document.activeElement?.matches("[type=search], #fit-cost")) return;
  event.preventDefault();
  undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
}

/**
 * Lets files be dropped anywhere on the page.
 * @param {Promise<void>} started Files that are dropped sooner wait for this.
 */
function acceptDrops(started) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (!state.dropping) change({ dropping: true });
  });
  addEventListener("dragleave", (event) => {
    const hasLeftThePage = !event.relatedTarget;
    if (hasLeftThePage) change({ dropping: false });
  });
  addEventListener("drop", (event) => {
    change({ dropping: false });
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const dropped = filesOfDrop(event.dataTransfer);
    attempt(async () => {
      await started;
      // This is not awaited, since a spreadsheet waits for the player, and the page is not busy meanwhile.
      takeFiles(await dropped);
    });
  });
}

/** Fits the page to the screen's width and zoom. */
function followScreen() {
  const narrow = matchMedia("(max-width: 899px)");
  narrow.addEventListener("change", () => change({ narrow: narrow.matches }));
  visualViewport?.addEventListener("resize", paint);
  change({ narrow: narrow.matches });
}

/** Shows what the address and the browser's history name. */
function followAddress() {
  if (isServed) takeSecret();
  const link = location.hash;
  if (state.dialog && state.openFile && !link) {
    // A phone's Back closes the dialog, and no more.
    history.pushState({}, "");
    closeDialog();
    return;
  }
  if (!link.startsWith("#fleet=")) {
    revisit();
    return;
  }
  // The link leaves the address before it is opened, so that a reload adds no second copy of its fleet.
  history.replaceState(null, "", location.href.split("#")[0]);
  revisit();
  attempt(() => openLink(link), "Opening the link");
}

/** Resolves after a second. */
const pause = () => new Promise((resolve) => setTimeout(resolve, 1000));

/** Goes on with any edits that waited for the server. */
function resumeWaitingFiles() {
  for (const file of openFiles) {
    const isWaiting = file.queue.length > 0 || (file.outdated && file === state.openFile);
    const isAtHand = !file.served || file.served === state.diskFile?.id;
    if (isWaiting && isAtHand) refresh(file);
  }
}

/** Follows the served file and the server's copy of the library, for as long as the page is open. */
async function watchServer() {
  for (;;) {
    await pause();
    try {
      const hasChanged = await readDisk();
      if (hasChanged) followDisk();
      resumeWaitingFiles();
      syncWithServer();
    } catch {
      // The banner says that the server cannot be reached.
    }
  }
}

/** Reads what the designer needs, finishes what earlier pages left, and shows the first screen. */
async function start() {
  if (isServed) takeSecret();
  const [setup] = await Promise.all([build?.setup ?? call("setup", {}), load()]);
  if (isServed) await Promise.all([readDisk(), syncWithServer()]);
  const draft = await bringInReleasedDrafts();
  finishJournals();
  followDisk();
  library.addEventListener("change", followLibrary);
  addEventListener("popstate", followAddress);
  change({ setup, failure: "" });
  followAddress();
  if (draft && !state.openFile) visit(openFileOf(draft));
  if (isServed) watchServer();
}

/** Starts the designer. Under serve it tries until it has the server and the secret. */
async function startWhenAble() {
  for (;;) {
    try {
      await tracked(start());
      return;
    } catch (error) {
      change({ failure: wordsOf(error) });
      if (!isServed) return;
      await pause();
    }
  }
}

/** Fetches what the site lacks, and shows the file in view if that was waiting for it. */
function onOnline() {
  resumeFetching();
  if (state.openFile) refresh(state.openFile);
}

/** Takes charge of the page. */
function main() {
  if (build) prepareCore();
  if (build?.isSite) {
    addEventListener("online", onOnline);
    addEventListener("offline", () => change());
  }
  renderWith(draw);
  watchTyping();
  guardClicks(change);
  addFilePicker(takeFiles);
  addEventListener("keydown", onShortcut);
  guardAgainstLeaving();
  startSafekeeping();
  followScreen();
  const started = startWhenAble();
  acceptDrops(started);
}

// The browser tests read the state.
Reflect.set(globalThis, "fleetsheet", state);

// engine/browser-check.js has run by now, and its message must stay.
if (!document.getElementById("unfit-browser")) main();
