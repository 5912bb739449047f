// Builds elements, and brings the page up to date with them without disturbing focus or typing.
// Text is only ever set as text.

/** @typedef {Node | string | false | null | undefined} Child */

const handlers = ["onclick", "oninput", "onchange", "onkeydown", "onpointermove", "onpointerleave", "onscroll"];

/** Attributes that a details or canvas element keeps for itself. */
const ownedByElement = ["open", "width", "height"];

/** The field being typed in, whose value must not be put back to what Go last saw. @type {EventTarget | null} */
let typing = null;
document.addEventListener("input", (event) => (typing = event.target), true);
document.addEventListener("change", () => (typing = null), true);
document.addEventListener("focusout", () => (typing = null), true);

export const beingTyped = () => (typing instanceof HTMLElement && typing.matches("textarea, input[type=text]") ? typing : null);

/** Lets the next update overwrite the field being typed in. */
export function stopTyping() {
  typing = null;
}

/**
 * @param {string} selector A tag with optional classes, as "button.primary".
 * @param {Record<string, any>} [props] Attributes, handlers, value, checked, and style as an object.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElement}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const child of children.flat()) if (child) element.append(child);
  for (const [name, value] of Object.entries(props)) {
    if (name === "style") Object.assign(element.style, value);
    else if (name === "value" || name === "checked" || handlers.includes(name)) Reflect.set(element, name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  return element;
}

/** Makes an element's children like those given. @param {Node} parent @param {Node[]} wanted */
export function update(parent, wanted) {
  /** @param {Node} node */
  const identity = (node) => node.nodeName + (node instanceof Element ? `#${node.id}.${node.classList[0]}` : "");
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const kept = wanted.map((node) => {
    const old = spare.get(identity(node))?.shift();
    if (old) morph(old, node);
    return old ?? node;
  });
  for (const nodes of spare.values()) for (const node of nodes) parent.removeChild(node);
  kept.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

/** @param {Node} old @param {Node} fresh */
function morph(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const state = ["value", "checked"].map((name) => [name, Reflect.get(fresh, name)]);
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !ownedByElement.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of handlers) Reflect.set(old, name, Reflect.get(fresh, name));
  update(old, [...fresh.childNodes]);
  if (!old.matches("input, select, textarea") || old === beingTyped()) return;
  for (const [name, value] of state) if (Reflect.get(old, name) !== value) Reflect.set(old, name, value);
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Event} event */
export const isChecked = (event) => /** @type {HTMLInputElement} */ (event.target).checked;

/** @param {string} name @param {BlobPart} data */
export function offerDownload(name, data) {
  const url = URL.createObjectURL(new Blob([data]));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
