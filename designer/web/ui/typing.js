// Knows which field is being typed in, since its value must not be put back to what Go last saw.

/** @type {HTMLInputElement | HTMLTextAreaElement | null} */
let typing = null;

/**
 * Notes the field that has had input, if it is one that is typed in.
 * @param {Event} event
 */
function noteInput({ target }) {
  const isTextArea = target instanceof HTMLTextAreaElement;
  const isTextInput = target instanceof HTMLInputElement && target.type !== "checkbox";
  typing = isTextArea || isTextInput ? target : null;
}

/** Starts to follow the player's typing. */
export function watchTyping() {
  const first = { capture: true };
  document.addEventListener("input", noteInput, first);
  document.addEventListener("change", () => stopTyping(), first);
  document.addEventListener("focusout", () => stopTyping(), first);
}

/**
 * Says whether the player is typing in an element.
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

/** Makes a half-typed name take effect, which it otherwise does only when its field is left. */
export function commitTyping() {
  typing?.dispatchEvent(new Event("change"));
}

/** Does as stopTyping does, but lets a half-typed name stay, since that is in no text yet. */
export function stopTypingValues() {
  if (typing?.oninput) typing = null;
}
