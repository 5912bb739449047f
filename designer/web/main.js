// Starts the designer, and ties the browser's events to it.

import { keepOffline } from "./engine/assets.js";
import { call, isServed } from "./engine/core.js";
import { takeSecret } from "./engine/served.js";
import { describeAll } from "./library/listing.js";
import { library, libraryFiles, load, unstored } from "./library/records.js";
import { syncShelf } from "./library/shelf.js";
import { attempt, change, renderWith, state, tracked, wordsOf } from "./state.js";
import { guardClicks, isPressed } from "./ui/clicks.js";
import { commitTyping } from "./ui/typing.js";
import { render } from "./views/app.js";
import { saveOrAsk } from "./views/bar.js";
import { paintPages } from "./views/pages.js";
import { paintCards } from "./views/play.js";
import { closeDialog } from "./views/parts.js";
import { openFiles } from "./views/spreadsheet.js";
import { followFile, readFile } from "./work/disk.js";
import { go, refresh } from "./work/document.js";
import { dropJournal, finishJournals, writeJournal } from "./work/journal.js";
import { docOf, docs, followRecord } from "./work/keeping.js";
import { revisit, visit } from "./work/opening.js";
import { keepAwake } from "./work/playing.js";
import { bringInReleasedDrafts } from "./work/released-draft.js";
import { filesOf, openLink } from "./work/transfer.js";

let fetchTheRest = () => {};

/** Returns whether a page shows. */
const paint = () => (state.doc?.isPlay ? paintCards(state.doc) : paintPages());

renderWith(() => {
  if (isPressed()) return;
  render();
  if (paint()) fetchTheRest();
  keepAwake();
});
guardClicks(change);

const narrow = matchMedia("(max-width: 899px)");
narrow.addEventListener("change", () => change({ narrow: narrow.matches }));
visualViewport?.addEventListener("resize", paint);

addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  const { doc } = state;
  if (!doc || state.dialog || !["z", "y", "s"].includes(key)) return;
  // These two hold no part of the file, so they keep the browser's own undo.
  if (key !== "s" && document.activeElement?.matches("[type=search], #fit-cost")) return;
  event.preventDefault();
  if (key === "s" && !doc.isPlay) saveOrAsk(doc);
  else if (key !== "s") go(key === "y" || event.shiftKey ? "redo" : "undo");
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (!state.dropping) change({ dropping: true });
});
addEventListener("dragleave", (event) => !event.relatedTarget && change({ dropping: false }));
addEventListener("drop", (event) => {
  change({ dropping: false });
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  const files = filesOf(event.dataTransfer);
  if (state.setup) attempt(() => files.then((all) => void openFiles(all)));
});

addEventListener("pagehide", writeJournal);
addEventListener("pageshow", dropJournal);
addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());
// A phone may end a hidden page with no warning, and a hidden page may miss what other tabs write.
document.addEventListener("visibilitychange", () => {
  keepAwake();
  if (document.hidden) commitTyping();
  else load();
});

let libraryStamp = "";

function followLibrary() {
  for (const doc of docs) followRecord(doc);
  const { doc } = state;
  const stamp = libraryFiles().filter((record) => record.id !== doc?.id).map((record) => record.revision).join();
  if (doc && !doc.running && !state.unreachable && (doc.outdated || stamp !== libraryStamp)) refresh(doc);
  else if (doc && stamp !== libraryStamp) doc.outdated = true;
  // Files stay listed by name if this fails.
  if (!doc && stamp !== libraryStamp) tracked(describeAll()).catch(() => {});
  libraryStamp = stamp;
  if (isServed) syncShelf();
}

/** Opens a link's fleet once. It leaves the address first, so that a reload adds no second copy. */
function takeAddress() {
  if (isServed) takeSecret();
  const link = location.hash;
  if (state.dialog && state.doc && !link) { // a phone's Back closes the dialog, and no more
    history.pushState({}, "");
    return closeDialog();
  }
  if (link.startsWith("#fleet=")) history.replaceState(null, "", location.href.split("#")[0]);
  revisit();
  if (link.startsWith("#fleet=")) attempt(() => openLink(link), "Opening the link");
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 1000));

/** Follows the served file, and goes on with any edits that waited for the server. */
async function watchServer() {
  for (;;) {
    await pause();
    try {
      if (await readFile()) followFile();
      for (const doc of docs) {
        const isWaiting = doc.queue.length > 0 || (doc.outdated && doc === state.doc);
        if (isWaiting && (!doc.served || doc.served === state.file?.id)) refresh(doc);
      }
      syncShelf();
    } catch {
      // The banner says that it cannot be reached.
    }
  }
}

async function start() {
  if (isServed) takeSecret();
  const [setup] = await Promise.all([call("setup", {}), load()]);
  if (isServed) await Promise.all([readFile(), syncShelf()]);
  const draft = await bringInReleasedDrafts();
  finishJournals();
  followFile();
  library.addEventListener("change", followLibrary);
  addEventListener("popstate", takeAddress);
  change({ setup, failure: "" });
  takeAddress();
  if (draft && !state.doc) visit(docOf(draft));
  if (isServed) watchServer();
  fetchTheRest = keepOffline();
  setTimeout(fetchTheRest, 20_000); // for a visit that opens no fleet
}

/** Under serve it waits for the server, or for the secret. */
async function startWhenAble() {
  for (;;) {
    try {
      return await tracked(start());
    } catch (error) {
      change({ failure: wordsOf(error) });
      if (!isServed) return;
      await pause();
    }
  }
}

// For the browser tests.
Reflect.set(globalThis, "fleetsheet", state);

change({ narrow: narrow.matches });
startWhenAble();
