// Steps and finishes the typing in a form's fields. Each key is an edit, so that the cost and the pages follow it, but
// typing mends nothing elsewhere in the fleet. What has followed from it is told once, when the player has finished.

/** @import { Control } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
/** @import { Props } from "../ui/dom.js" */
import { call } from "../engine/core.js";
import { complain, putRight, state, tracked, warn } from "../state.js";
import { valueOf } from "../ui/dom.js";
import { edit, isCutOff, settled } from "../work/editing.js";
import { wasUndone } from "../work/history.js";

/**
 * What each field that is being typed in held before the first key.
 * @type {WeakMap<EventTarget, string>}
 */
const valuesBefore = new WeakMap();

/**
 * The value that held for each stepped field when it was last empty. Go stops sending that once one is stated.
 * @type {WeakMap<EventTarget, string>}
 */
const usualValues = new WeakMap();

/**
 * Returns a number after an arrow key has stepped it, or null for another key, no number or a result below 0.
 * @param {string} text
 * @param {string} key
 */
function stepped(text, key) {
  const step = { ArrowUp: 1, ArrowDown: -1 }[key];
  if (!step) return null;
  const withoutCommas = text.replace(/,(?=\d{3}\b)/g, "");
  const next = Number(withoutCommas) + step;
  // Rounding keeps 1.1 less 1 from showing as 0.10000000000000009.
  return next >= 0 ? String(Number(next.toFixed(6))) : null;
}

/**
 * Puts a text in a field as if it had been typed.
 * @param {HTMLInputElement} input
 * @param {string} text
 */
function typeInto(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input"));
}

/**
 * Tells what has followed from the typing in a field, or takes back what was told of it before.
 * @param {OpenFile} file
 * @param {Control} control
 * @param {string} was
 */
async function tellOfTyping(file, { of, path }, was) {
  // Whatever ended the typing, such as Undo, may be about to put an edit of its own in line.
  await Promise.resolve();
  const { said, remedy } = await call("afterTyping", { ...(await settled(file)), of, path, was });
  if (file !== state.openFile) return;
  const topic = ["typing", of, ...path].join();
  putRight(topic);
  if (!said) return;
  const step = file.undo.at(-1);
  const after = () => putRight(topic);
  const actions = remedy ? [{ label: remedy.label, run: () => edit({ ...remedy.edit, after }, file) }] : [];
  warn(said, { topic, actions, holds: () => !step || !wasUndone(step) });
}

/**
 * Adds to a typed field's props those that finish its typing, and give it up on Escape.
 * @param {Control} control
 * @param {Props} props They must have its value and oninput.
 * @returns {Props}
 */
export function withFinishing(control, props) {
  return {
    ...props,
    oninput(event) {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (!valuesBefore.has(input)) valuesBefore.set(input, props.value);
      props.oninput?.(event);
    },
    onkeydown(event) {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const was = valuesBefore.get(input);
      if (event.key === "Escape" && was !== undefined) typeInto(input, was);
      else props.onkeydown?.(event);
    },
    onchange(event) {
      const input = /** @type {HTMLInputElement} */ (event.target);
      const was = valuesBefore.get(input);
      const file = state.openFile;
      valuesBefore.delete(input);
      if (!file || isCutOff(file) || was === undefined || was === valueOf(event)) return;
      tracked(tellOfTyping(file, control, was)).catch((error) => complain(error));
    },
    onblur: (/** @type {Event} */ { target }) => target && valuesBefore.delete(target),
  };
}

/**
 * Steps a number with the arrow keys. An empty field steps from the value that holds for it, and is empty again if it
 * is stepped back there, so that passing through leaves nothing stated.
 * @param {KeyboardEvent} event
 */
export function stepNumber(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const next = stepped(input.value || input.placeholder, event.key);
  if (next === null) return;
  event.preventDefault();
  if (input.value === "") usualValues.set(input, input.placeholder || "0");
  const isBackToEmpty = valuesBefore.get(input) === "" && next === usualValues.get(input);
  typeInto(input, isBackToEmpty ? "" : next);
}
