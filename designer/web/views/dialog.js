// Opens and closes the page's one dialog.

/** @import { Dialog } from "../state.js" */
/** @import { Children } from "../ui/dom.js" */
import { change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { dialogHelpButton } from "./help.js";
import { iconButton } from "./widgets.js";

/**
 * The dialog that is waiting for an answer, and what to call if it goes without one.
 * @type {{dialog: Dialog, giveUp: () => void} | null}
 */
let question = null;

/**
 * Opens a dialog, in place of any that is open.
 * @param {string} id
 * @param {string} title
 * @param {() => Children} body It is called each time that the page is drawn.
 * @param {() => void} [onclose]
 */
export function openDialog(id, title, body, onclose) {
  change({ dialog: { id, title, body, onclose }, notice: null });
}

/**
 * Asks something in a dialog, and then brings back the dialog that was open. It returns the answer, or undefined if the
 * dialog goes in any other way.
 * @template Answer
 * @param {string} id
 * @param {string} title
 * @param {(answer: (given: Answer | Promise<Answer>) => void) => Children} body
 * @returns {Promise<Answer | undefined>}
 */
export function askInDialog(id, title, body) {
  const interrupted = question ? null : state.dialog;
  question?.giveUp();
  return new Promise((resolve) => {
    /** @param {Answer | Promise<Answer>} given */
    function answer(given) {
      resolve(given);
      closeDialog();
    }
    const dialog = { id, title, body: () => body(answer), onclose: () => change({ dialog: interrupted }) };
    question = { dialog, giveUp: () => resolve(undefined) };
    change({ dialog, notice: null });
  });
}

/** Closes the dialog, if one is open. */
export function closeDialog() {
  const closing = state.dialog;
  change({ dialog: null });
  // Closing the element, and not only removing it, gives the focus back to where it was.
  document.querySelector("dialog")?.close();
  closing?.onclose?.();
}

/**
 * Shows a dialog under its heading.
 * @param {Dialog} shown
 */
export function dialog({ id, title, body }) {
  /**
   * Handles Escape.
   * @param {Event} event
   */
  function oncancel(event) {
    event.preventDefault();
    closeDialog();
  }
  const close = iconButton("close-dialog", "close", "Close", closeDialog);
  const heading = h("div.heading", {}, h("h2", { id: "dialog-title" }, title), dialogHelpButton(id), close);
  const props = { id: `dialog-${id}`, "aria-labelledby": "dialog-title", oncancel };
  return h("dialog", props, heading, h("div.body", {}, ...body()));
}

/** Puts a dialog that has just been drawn over the page, with its field ready to type over. */
export function raiseDialog() {
  if (question && question.dialog !== state.dialog) {
    question.giveUp();
    question = null;
  }
  const element = document.querySelector("dialog");
  if (!element || element.open) return;
  element.showModal();
  const field = element.querySelector("input[autofocus]");
  if (field instanceof HTMLInputElement) field.select();
}
