// Builds elements, and brings the page up to date with them without disturbing focus or typing.
// Text is only ever set as text.

import { patchBetween } from "../work/history.js";
import { isBeingTyped } from "./typing.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {(Child | (Child | (Child | Child[])[])[])[]} Children */

/** keyAt is for clicks.js. */
const handlers = ["onclick", "oninput", "onchange", "onkeydown", "onsubmit", "onpaste", "oncancel", "onpointermove", "onpointerleave", "onscroll", "keyAt"];

/** Attributes that a details, dialog or canvas element keeps for itself. */
const ownedByElement = ["open", "width", "height"];

/**
 * @param {string} selector A tag with optional classes, as "button.primary".
 * @param {Record<string, any>} [props] Attributes, handlers, value, checked, and style as an object.
 * @param {Children} children
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = tag === "svg" || tag === "path" ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  if (classes.length) element.setAttribute("class", classes.join(" ").trim());
  if (tag === "button") element.setAttribute("type", "button");
  for (const child of children.flat(3)) if (child) element.append(child);
  for (const [name, value] of Object.entries(props)) {
    if (value === undefined) continue;
    if (name === "style") Object.assign(element.style, value);
    else if (name === "value" || name === "checked" || handlers.includes(name)) Reflect.set(element, name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

/** Makes an element's children like those given. A moved element keeps the focus. @param {Element} root @param {Node[]} wanted */
export function update(root, wanted) {
  const focused = document.activeElement;
  updateChildren(root, wanted);
  if (!(focused instanceof HTMLElement) || document.activeElement !== document.body || focused === document.body) return;
  // If it has gone, the keyboard carries on from its panel, and not from another thing's button.
  const heir = focused.isConnected ? focused : (document.getElementById(focused.id) ?? [...root.querySelectorAll("main, [role=tabpanel], dialog[open]")].at(-1));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Node} node */
const identity = (node) => node.nodeName + (node instanceof Element ? `#${node.id}.${node.classList[0]}` : "");

/** @param {Node} parent @param {Node[]} wanted */
function updateChildren(parent, wanted) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = spare.get(identity(node));
    if (alike) alike.push(node);
    else spare.set(identity(node), [node]);
  }
  const kept = wanted.map((node) => {
    const old = spare.get(identity(node))?.shift();
    if (old) morph(old, node);
    return old ?? node;
  });
  for (const nodes of spare.values()) for (const node of nodes) parent.removeChild(node);
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} old @param {Node} fresh */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  const [value, checked] = [Reflect.get(fresh, "value"), Reflect.get(fresh, "checked")];
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !ownedByElement.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value || name === "open") continue;
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of handlers) if (Reflect.get(old, name) !== Reflect.get(fresh, name)) Reflect.set(old, name, Reflect.get(fresh, name));
  updateChildren(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement && old.value !== value) old.value = value;
  if (old instanceof HTMLInputElement && old.checked !== checked) old.checked = checked;
  if ((old instanceof HTMLInputElement || old instanceof HTMLTextAreaElement) && old.value !== value && !isBeingTyped(old)) setValue(old, value);
}

/** The caret stays by the characters that it was by. @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} value */
function setValue(field, value) {
  const { selectionStart, selectionEnd, scrollTop } = field;
  const { at, was, now } = patchBetween(field.value, value);
  const moved = (/** @type {number} */ caret) => (caret < at || (caret === at && was) ? caret : Math.max(caret - was.length, at) + now.length);
  field.value = value;
  if (field === document.activeElement && selectionStart !== null && selectionEnd !== null) field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
  field.scrollTop = scrollTop;
}

/** @param {Event} event */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Event} event */
export const isChecked = (event) => /** @type {HTMLInputElement} */ (event.target).checked;
