// Guards the player's work against the page being hidden or closed.

import { load, unstored } from "../library/records.js";
import { commitTyping } from "../ui/typing.js";
import { keepAwake } from "./awake.js";
import { dropJournal, writeJournal } from "./journal.js";

/** Keeps the player's work when the page is hidden or closed. */
export function guardAgainstLeaving() {
  addEventListener("pagehide", writeJournal);
  addEventListener("pageshow", dropJournal);
  addEventListener("beforeunload", (event) => {
    if (unstored.size > 0) event.preventDefault();
  });
  // A phone may end a hidden page with no warning, and a hidden page may miss what other tabs write.
  document.addEventListener("visibilitychange", () => {
    keepAwake();
    if (document.hidden) commitTyping();
    else load();
  });
}
