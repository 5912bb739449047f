import { attempt, change, wordsOf } from "../state.js";
import { h } from "../ui/dom.js";
import { closeDialog, labelled, openDialog } from "./parts.js";

/**
 * Asks for one line of text. If using it fails, the dialog stays and says why.
 * @param {{title: string, label: string, value?: string, verb: string}} words @param {(text: string) => Promise<unknown>} use
 */
export function askForText({ title, label, value = "", verb }, use) {
  let error = "";
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(() => use(value).then(closeDialog, (failure) => (error = wordsOf(failure))));
  };
  const oninput = (/** @type {Event} */ event) => {
    [value, error] = [/** @type {HTMLInputElement} */ (event.target).value, ""];
    change();
  };
  openDialog("ask", title, () => [
    h("form.line", { onsubmit }, labelled("answer", label, h("input", { id: "answer", type: "text", autocomplete: "off", autofocus: true, value, oninput })),
      h("button.primary", { id: "accept", type: "submit" }, verb)),
    error && h("p.note.error", { role: "alert" }, error),
  ]);
}
