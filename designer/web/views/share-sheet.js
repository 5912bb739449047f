// Asks for the tap that opens the system's share sheet.

import { change } from "../state.js";
import { h } from "../ui/dom.js";
import { isPDF } from "../work/saving.js";
import { askInDialog } from "./dialog.js";
import { actions, button } from "./widgets.js";

/**
 * Says that a file is ready, and returns whether it was then shared.
 * @param {File} file
 * @param {() => Promise<boolean>} share It must be called during a tap.
 */
export async function offerToShare(file, share) {
  const label = isPDF(file) ? "Print, save or send" : "Save or send";
  const props = /** @type {const} */ ({ kind: "primary", icon: "share", autofocus: true });
  // The file is made, so the page must stop saying that it is at work.
  change({ working: "" });
  /** @type {boolean | undefined} */
  const isShared = await askInDialog("ready", "Your file is ready", (answer) => [
    h("p.file-name", {}, file.name),
    actions(button("share-file", label, () => answer(share()), props)),
  ]);
  return isShared ?? false;
}
