// Guards the player's work against the page being hidden or closed. iOS may end a hidden page with no event at all, so
// all that must outlast the page is written by the time that it is hidden.

import { library, load, retryUnstored, unstored } from "../library/records.js";
import { keepAwake } from "./awake.js";
import { dropJournal, writeJournal } from "./journal.js";
import { openFiles } from "./keeping.js";
import { keepSpares, takeUpSpares } from "./spares.js";

/** Notes the work that is under way, and takes back the notes of what then gets done. */
async function prepareToBeEnded() {
  writeJournal();
  await Promise.allSettled([...openFiles].map((file) => file.running));
  await retryUnstored();
  // Loading waits its turn behind the writes.
  await load();
  dropJournal();
  if (document.hidden) writeJournal();
}

/** Follows the page as it is hidden and shown. */
function onVisibilityChange() {
  keepAwake();
  if (document.hidden) {
    prepareToBeEnded();
    return;
  }
  dropJournal();
  // A hidden page may have missed what other tabs wrote.
  load();
}

/** Keeps the player's work when the page is hidden or closed. It must be called before the library is first loaded. */
export function guardAgainstLeaving() {
  takeUpSpares();
  library.addEventListener("change", keepSpares);
  addEventListener("pagehide", writeJournal);
  addEventListener("pageshow", dropJournal);
  document.addEventListener("visibilitychange", onVisibilityChange);
  // Safari keeps the screen on only if it is asked during a tap, and a tap need not draw the page.
  addEventListener("click", keepAwake);
  // The spares may have found no room either. iOS never sends this event.
  addEventListener("beforeunload", (event) => {
    if (unstored.size > 0) event.preventDefault();
  });
}
