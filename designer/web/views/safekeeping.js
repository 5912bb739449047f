// Shows how safe the library is, with the buttons that back it up and restore it.

import { attempt } from "../state.js";
import { backUp } from "../work/transfer.js";
import { chooseFiles } from "./picker.js";
import { takeFiles } from "./spreadsheet.js";
import { actions, button, hint } from "./widgets.js";

/** Shows the buttons that act on the whole library. */
export function safekeeping() {
  return actions(
    button("back-up", "Back up all", () => attempt(backUp, "Packing"), { icon: "download" }),
    button("restore", "Restore a backup", () => chooseFiles(takeFiles, { accept: ".zip" }), { icon: "open" }),
    hint("Clearing the browser's data clears the library too."),
  );
}
