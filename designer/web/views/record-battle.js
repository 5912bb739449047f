// Offers to take the result of a battle that was fought on paper.

/** @import { OpenFile } from "../types.js" */
import { attempt } from "../state.js";
import { playOf, startPlay } from "../work/playing.js";
import { button } from "./widgets.js";

/**
 * Makes the button that starts to record a battle, or goes on with that.
 * @param {OpenFile} file
 */
export function recordButton(file) {
  const label = playOf(file, true) ? "Go on recording" : "Record a battle";
  return button("record-battle", label, () => attempt(() => startPlay(file, true)), { icon: "battle" });
}
