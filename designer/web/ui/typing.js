// Knows which field the player is in the middle of, since its value must not be put back to what Go last saw, and says
// when they have finished with it. A field hears of that by its change event.
//
// That holds for lists too. A browser sends a closed list's change event for each value that an arrow key or a typed
// letter passes through. Those are held back here, and one is sent when the player presses Enter or leaves the list.

/** @type {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement | null} */
let typing = null;

/** Whether the browser is acting on a key that moves through a list. */
let isPassing = false;

/** The value of a list before the player began to pass through it. */
let valueBeforePassing = "";

/**
 * Says whether a key moves through a closed list.
 * @param {KeyboardEvent} event
 */
function movesThroughAList({ key, ctrlKey, metaKey, altKey }) {
  const isAShortcut = metaKey || (ctrlKey && !altKey);
  return /^(Arrow|Page|Home$|End$)/.test(key) || ([...key].length === 1 && !isAShortcut);
}

/**
 * Notes a key that is about to move through a list. If the key opens the list instead, what is then picked from it
 * comes later than the key, and so counts as chosen.
 * @param {KeyboardEvent} event
 */
function noteKey(event) {
  const { target } = event;
  if (!(target instanceof HTMLSelectElement)) return;
  isPassing = movesThroughAList(event);
  if (typing !== target) valueBeforePassing = target.value;
  setTimeout(() => {
    isPassing = false;
  });
}

/**
 * Makes Enter choose the value that a field has come to, and Escape give up a list's.
 * @param {KeyboardEvent} event
 */
function finishByKey(event) {
  if (!typing || event.target !== typing || event.isComposing) return;
  const isList = typing instanceof HTMLSelectElement;
  // Enter must not open the list as well, nor Escape close its dialog.
  if (isList && (event.key === "Enter" || event.key === "Escape")) event.preventDefault();
  if (isList && event.key === "Escape") {
    typing.value = valueBeforePassing;
    typing = null;
  } else if (event.key === "Enter" && (isList || (typing instanceof HTMLInputElement && typing.oninput))) {
    commitTyping();
  }
}

/**
 * Notes the field that has had input, if there may be more to come.
 * @param {Event} event
 */
function noteInput({ target }) {
  const isTextArea = target instanceof HTMLTextAreaElement;
  const isTextInput = target instanceof HTMLInputElement && target.type !== "checkbox";
  const isListInPassing = target instanceof HTMLSelectElement && isPassing;
  typing = isTextArea || isTextInput || isListInPassing ? target : null;
}

/**
 * Holds back a value that is only being passed through. Any other change ends the typing.
 * @param {Event} event
 */
function noteChange(event) {
  if (isPassing && event.target === typing) event.stopImmediatePropagation();
  else stopTyping();
}

/** Starts to follow the player's typing. */
export function watchTyping() {
  const first = { capture: true };
  document.addEventListener("keydown", noteKey, first);
  document.addEventListener("keypress", noteKey, first);
  document.addEventListener("keydown", finishByKey, first);
  document.addEventListener("input", noteInput, first);
  document.addEventListener("change", noteChange, first);
  // A browser sends no change event of its own for a value that a script has stepped.
  document.addEventListener("focusout", commitTyping, first);
  // On a touch screen a press on a button may leave the focus where it is.
  document.addEventListener("click", commitListUnlessClicked, first);
}

/**
 * Chooses a list's value before a click elsewhere acts.
 * @param {Event} event
 */
function commitListUnlessClicked({ target }) {
  if (typing instanceof HTMLSelectElement && !typing.contains(/** @type {Node} */ (target))) commitTyping();
}

/**
 * Says whether the player is typing in an element, or passing through its values.
 * @param {Element} element
 */
export const isBeingTyped = (element) => element === typing;

/**
 * Lets the next update overwrite the field that is being typed in.
 * @param {string} [id] If this is given, any other field is left alone.
 */
export function stopTyping(id) {
  if (id === undefined || typing?.id === id) typing = null;
}

/** Makes a half-typed name or a list's present value take effect, as leaving its field does. */
export function commitTyping() {
  const field = typing;
  if (!field) return;
  typing = null;
  isPassing = false;
  const isBackWhereItWas = field instanceof HTMLSelectElement && field.value === valueBeforePassing;
  if (!isBackWhereItWas) field.dispatchEvent(new Event("change"));
}

/** Does as stopTyping does, but lets a half-typed name or an unchosen value stay, since that is in no text yet. */
export function stopTypingValues() {
  if (typing?.oninput) typing = null;
}
