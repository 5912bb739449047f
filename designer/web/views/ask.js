// Asks the player for one line of text, in a dialog.

import { attempt, change } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { wordsOf } from "../words.js";
import { closeDialog, openDialog } from "./dialog.js";
import { labelled, textInput } from "./widgets.js";

/**
 * Asks for a text and uses it. If using it fails, the dialog stays and says why.
 * @param {{title: string, label: string, value?: string, verb: string}} words The verb is the button's label.
 * @param {(text: string) => Promise<unknown>} use
 */
export function askForText({ title, label, value = "", verb }, use) {
  let answer = value;
  let error = "";

  /** Uses the answer. */
  async function useAnswer() {
    try {
      await use(answer);
      closeDialog();
    } catch (failure) {
      error = wordsOf(failure);
    }
  }

  /**
   * Handles Enter and the button.
   * @param {Event} event
   */
  function onsubmit(event) {
    event.preventDefault();
    attempt(useAnswer);
  }

  /**
   * Takes what has been typed.
   * @param {Event} event
   */
  function oninput(event) {
    answer = valueOf(event);
    error = "";
    change();
  }

  openDialog("ask", title, () => {
    const field = labelled("answer", label, textInput({ id: "answer", autofocus: true, value: answer, oninput }));
    const accept = h("button.primary", { id: "accept", type: "submit" }, verb);
    return [h("form.line", { onsubmit }, field, accept), error && h("p.note.error", { role: "alert" }, error)];
  });
}
