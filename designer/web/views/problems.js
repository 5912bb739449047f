/** @import { Doc, Problem } from "../types.js" */
import { change, state } from "../state.js";
import { refresh } from "../work/document.js";
import { jumpTo } from "./yaml-tab.js";

/** Takes the player to a problem: to its field if it has one, or else to its line. @param {Doc} doc @param {Problem} problem */
export async function showProblem(doc, problem) {
  const inText = !(doc.view?.model ?? doc.view?.battle) || state.tab === "yaml";
  Object.assign(doc.show, { reveal: problem.of, open: [...doc.show.open, problem.of] });
  change({ tab: inText ? "yaml" : problem.tab });
  await refresh(doc);
  requestAnimationFrame(() => {
    const place = document.getElementById(`thing-of-${problem.of}`) ?? document.getElementById("panel");
    const field = place?.querySelector("[aria-invalid]");
    if (inText && !problem.file) jumpTo(doc, problem);
    else if (field instanceof HTMLElement) field.focus();
    else place?.querySelector(".error")?.scrollIntoView({ block: "center" });
  });
}
