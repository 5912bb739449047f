// Takes the player to a problem.

/** @import { Problem } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { change, state } from "../state.js";
import { refresh } from "../work/editing.js";
import { hasForms } from "./editor.js";
import { isAtHand, jumpTo } from "./yaml-tab.js";

/**
 * Goes to a problem's field if it has one, or else to its line.
 * @param {OpenFile} file
 * @param {Problem} problem
 */
export async function showProblem(file, problem) {
  const isInText = !hasForms(file.view) || state.tab === "yaml";
  file.show.reveal = problem.of;
  file.show.open = [...file.show.open, problem.of];
  change({ tab: isInText ? "yaml" : problem.tab });
  await refresh(file);
  requestAnimationFrame(() => {
    if (isInText && isAtHand(file, problem)) {
      jumpTo(file, problem);
      return;
    }
    const place = document.getElementById(`thing-of-${problem.of}`) ?? document.getElementById("panel");
    const field = place?.querySelector("[aria-invalid]");
    field?.closest("details")?.setAttribute("open", "");
    if (field instanceof HTMLElement) field.focus();
    else place?.querySelector(".error")?.scrollIntoView({ block: "center" });
  });
}
