// Follows the library as it changes, here or in another tab.

import { isServed } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { filesByName } from "../library/records.js";
import { syncWithServer } from "../library/server-copy.js";
import { state, tracked } from "../state.js";
import { refresh } from "./editing.js";
import { followRecord, openFiles } from "./keeping.js";
import { leavePlayEndedElsewhere } from "./playing.js";

/** The revisions of the library's files, but for the one in view, when the library last changed. */
let lastLibraryStamp = "";

/** Brings what is in view up to date after a record has changed, here or in another tab. */
export function followLibrary() {
  for (const file of openFiles) followRecord(file);
  leavePlayEndedElsewhere();
  const file = state.openFile;
  const others = [...filesByName().values()].filter((record) => record.id !== file?.id);
  const stamp = others.map((record) => record.revision).join();
  const haveOthersChanged = stamp !== lastLibraryStamp;
  lastLibraryStamp = stamp;
  if (file) {
    if (haveOthersChanged) file.outdated = true;
    if (file.outdated && !file.running && !state.unreachable) refresh(file);
  } else if (haveOthersChanged) {
    // Files stay listed by name if this fails.
    tracked(describeAll()).catch(() => {});
  }
  if (isServed) syncWithServer();
}
