// Describes elements, and brings the page up to date with a description without disturbing focus or typing.
// Text is only ever set as text.

import { patchBetween } from "../work/history.js";
import { isBeingTyped } from "./typing.js";

/** @typedef {{tag: string, classes: string, identity: string, props: Record<string, any>, children: (Markup | string)[]}} Markup */
/** @typedef {Markup | string | false | null | undefined} Child */
/** @typedef {(Child | (Child | (Child | Child[])[])[])[]} Children */

/** @param {Children} children @param {(Markup | string)[]} list */
function flatten(children, list) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, list);
    else if (child) list.push(child);
  }
  return list;
}

/**
 * @param {string} selector A tag with optional classes, as "button.primary".
 * @param {Record<string, any>} [props] Attributes, handlers, value, checked, and style as an object.
 * @param {Children} children
 * @returns {Markup}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...names] = selector.split(".");
  const classes = names.join(" ").trim();
  return { tag, classes, identity: `${tag}#${props.id ?? ""}.${classes.split(" ", 1)[0]}`, props, children: flatten(children, []) };
}

/** What each element was last made like. Only differences from that are applied. @type {WeakMap<Node, Markup>} */
const shown = new WeakMap();

/** @param {Markup | string} markup @returns {Node} */
export function build(markup) {
  if (typeof markup !== "object") return document.createTextNode(markup);
  const { tag } = markup;
  const element = tag === "svg" || tag === "path" ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  morph(element, markup);
  return element;
}

/** Makes an element's children like those given. A moved element keeps the focus. @param {Element} root @param {Children} wanted */
export function update(root, wanted) {
  const focused = document.activeElement;
  updateChildren(root, flatten(wanted, []));
  if (!(focused instanceof HTMLElement) || document.activeElement !== document.body || focused === document.body) return;
  // If it has gone, the keyboard carries on from its panel, and not from another thing's button.
  const heir = focused.isConnected ? focused : (document.getElementById(focused.id) ?? [...root.querySelectorAll("main, [role=tabpanel], dialog[open]")].at(-1));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Markup | string} markup */
const identityWanted = (markup) => (typeof markup === "object" ? markup.identity : "#text");
/** @param {Node} node */
const identityOf = (node) => shown.get(node)?.identity ?? node.nodeName;

/** @param {Node} parent @param {(Markup | string)[]} wanted */
function updateChildren(parent, wanted) {
  let [next, same] = [parent.firstChild, 0];
  for (; next && same < wanted.length && identityOf(next) === identityWanted(wanted[same]); next = next.nextSibling) morph(next, wanted[same++]);
  if (!next && same === wanted.length) return; // as nearly always

  const lastSame = next ? next.previousSibling : parent.lastChild;
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (; next; next = next.nextSibling) {
    const alike = spare.get(identityOf(next));
    if (alike) alike.push(next);
    else spare.set(identityOf(next), [next]);
  }
  const kept = wanted.slice(same).map((markup) => {
    const old = spare.get(identityWanted(markup))?.shift();
    if (old) morph(old, markup);
    return old ?? build(markup);
  });
  for (const nodes of spare.values()) for (const node of nodes) parent.removeChild(node);
  next = lastSame ? lastSame.nextSibling : parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** It drops the handler's result, since a browser takes false for an order to cancel the event. @param {Event} event */
function handle(event) {
  shown.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
}

/** @param {Element} element @param {string} name @param {any} value */
function setProperty(element, name, value) {
  if (name.startsWith("on")) Reflect.set(element, name, value ? handle : null);
  else if (name === "keyAt") Reflect.set(element, name, value); // for clicks.js
  else if (name === "style") Object.assign(Object.assign(/** @type {HTMLElement} */ (element).style, { cssText: "" }), value);
  else if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/** @param {Node} node @param {Markup | string} markup */
function morph(node, markup) {
  if (typeof markup !== "object") {
    if (node.nodeValue !== String(markup)) node.nodeValue = markup;
    return;
  }
  const [element, before, { tag, classes, props }] = [/** @type {Element} */ (node), shown.get(node), markup];
  const was = before?.props ?? {};
  // The player changes these, so they are compared with the element itself, below. A details element keeps its own open.
  const isLive = (/** @type {string} */ name) => name === "checked" || (name === "value" && tag !== "option" && tag !== "progress") || (name === "open" && before);
  shown.set(node, markup);
  if (classes !== (before?.classes ?? "")) element.setAttribute("class", classes);
  for (const name in was) if (!(name in props) && !isLive(name)) setProperty(element, name, undefined);
  for (const name in props) {
    const isSame = props[name] === was[name] || (name === "style" && JSON.stringify(props.style) === JSON.stringify(was.style));
    if (!isSame && !isLive(name)) setProperty(element, name, props[name]);
  }
  updateChildren(element, markup.children);
  if (tag !== "select" && tag !== "input" && tag !== "textarea") return;
  const [field, value] = [/** @type {HTMLInputElement} */ (element), String(props.value ?? "")];
  if (props.type === "checkbox") field.checked = Boolean(props.checked);
  else if (field.value !== value && (tag === "select" || !before)) field.value = value;
  else if (field.value !== value && !isBeingTyped(field)) setValue(field, value);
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
