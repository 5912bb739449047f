// The field being typed in, whose value must not be put back to what Go last saw.

/** @type {HTMLInputElement | HTMLTextAreaElement | null} */
let typing = null;

document.addEventListener("input", ({ target }) => {
  typing = target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type !== "checkbox") ? target : null;
}, true);
document.addEventListener("change", () => (typing = null), true);
document.addEventListener("focusout", () => (typing = null), true);

/** @param {Element} element */
export const isBeingTyped = (element) => element === typing;

/** Lets the next update overwrite the field, or only the one with an ID. @param {string} [id] */
export function stopTyping(id) {
  if (id === undefined || typing?.id === id) typing = null;
}

/** A name is changed when its field is left. This changes it now. */
export function commitTyping() {
  typing?.dispatchEvent(new Event("change"));
}

/** As stopTyping, but a name that is half typed stays, since it is in no text yet. */
export function stopTypingValues() {
  if (typing?.oninput) typing = null;
}
