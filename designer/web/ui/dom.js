// Describes elements, and brings the page up to date with a description without disturbing focus or typing.
// Text is only ever set as text.

import { patchBetween } from "../work/history.js";
import { isBeingTyped } from "./typing.js";

/**
 * A description of an element.
 * @typedef {object} Markup
 * @property {string} tag
 * @property {string} classes
 * @property {string} identity Its tag, ID and first class. An element is reused only for markup of the same identity.
 * @property {Record<string, any>} props
 * @property {(Markup | string)[]} children
 */

/**
 * An element's attributes and handlers, its value or checked, and its style as an object.
 * @typedef {{oninput?: (event: Event) => unknown, onchange?: (event: Event) => unknown, onkeydown?: (event:
 *   KeyboardEvent) => unknown, [name: string]: any}} Props
 */

/**
 * A child that is false, null, undefined or "" is left out, so `isNew && h("b")` describes an optional part.
 * @typedef {Markup | string | false | null | undefined} Child
 */

/**
 * Lists among children are flattened.
 * @typedef {(Child | (Child | (Child | Child[])[])[])[]} Children
 */

/**
 * The markup that each element was last made like. Only differences from that are applied.
 * @type {WeakMap<Node, Markup>}
 */
const shown = new WeakMap();

/**
 * Adds to a list all the children that show, and returns it.
 * @param {Children} children
 * @param {(Markup | string)[]} list
 */
function flatten(children, list) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, list);
    else if (child) list.push(child);
  }
  return list;
}

/**
 * Describes an element, as in h("p.hint", { id: "tip" }, "Try this.").
 * @param {string} selector A tag with optional classes.
 * @param {Props} [props]
 * @param {Children} children
 * @returns {Markup}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...names] = selector.split(".");
  const classes = names.join(" ").trim();
  const [firstClass] = classes.split(" ", 1);
  const identity = `${tag}#${props.id ?? ""}.${firstClass}`;
  return { tag, classes, identity, props, children: flatten(children, []) };
}

/**
 * Makes a new node.
 * @param {Markup | string} markup
 * @returns {Node}
 */
export function createNode(markup) {
  if (typeof markup !== "object") return document.createTextNode(markup);
  const { tag } = markup;
  const isSVG = tag === "svg" || tag === "path";
  const element = isSVG ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  if (tag === "button") element.setAttribute("type", "button");
  updateNode(element, markup);
  return element;
}

/**
 * Makes an element's children like those given. A moved element keeps the focus.
 * @param {Element} root
 * @param {Children} wanted
 */
export function update(root, wanted) {
  const focused = document.activeElement;
  updateChildren(root, flatten(wanted, []));
  const isFocusLost = focused !== document.body && document.activeElement === document.body;
  if (!isFocusLost || !(focused instanceof HTMLElement)) return;
  const next = nextToFocus(root, focused);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/**
 * Finds what should have the focus that an element has lost. If the element has gone, the keyboard carries on from its
 * panel, and not from another thing's button.
 * @param {Element} root
 * @param {HTMLElement} lost
 */
function nextToFocus(root, lost) {
  if (lost.isConnected) return lost;
  const panels = [...root.querySelectorAll("main, [role=tabpanel], dialog[open]")];
  return document.getElementById(lost.id) ?? panels.at(-1);
}

/**
 * Returns the identity that a node must have to be reused for some markup.
 * @param {Markup | string} markup
 */
const identityWanted = (markup) => (typeof markup === "object" ? markup.identity : "#text");

/**
 * Returns the identity that a node has.
 * @param {Node} node
 */
const identityOf = (node) => shown.get(node)?.identity ?? node.nodeName;

/**
 * Makes a node's children like those wanted.
 * @param {Node} parent
 * @param {(Markup | string)[]} wanted
 */
function updateChildren(parent, wanted) {
  // Nearly always the children are the same ones in the same order, and this loop does all the work.
  let next = parent.firstChild;
  let matched = 0;
  while (next && matched < wanted.length && identityOf(next) === identityWanted(wanted[matched])) {
    updateNode(next, wanted[matched]);
    matched++;
    next = next.nextSibling;
  }
  if (next || matched < wanted.length) rearrangeFrom(parent, next, wanted.slice(matched));
}

/**
 * Groups a node and those after it by their identities.
 * @param {Node | null} first
 */
function nodesByIdentity(first) {
  /** @type {Map<string, Node[]>} */
  const groups = new Map();
  for (let node = first; node; node = node.nextSibling) {
    const alike = groups.get(identityOf(node));
    if (alike) alike.push(node);
    else groups.set(identityOf(node), [node]);
  }
  return groups;
}

/**
 * Replaces a parent's children from one onward. It reuses those that it can, and moves only those out of place.
 * @param {Node} parent
 * @param {Node | null} first It is null to add to the end.
 * @param {(Markup | string)[]} wanted
 */
function rearrangeFrom(parent, first, wanted) {
  const lastUntouched = first ? first.previousSibling : parent.lastChild;
  const spare = nodesByIdentity(first);
  const nodes = wanted.map((markup) => {
    const old = spare.get(identityWanted(markup))?.shift();
    if (!old) return createNode(markup);
    updateNode(old, markup);
    return old;
  });
  for (const unused of [...spare.values()].flat()) parent.removeChild(unused);

  let next = lastUntouched ? lastUntouched.nextSibling : parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * Passes an event to the handler in its element's latest markup. It drops the handler's result, since a browser takes
 * false for an order to cancel the event.
 * @param {Event} event
 */
function handle(event) {
  const markup = shown.get(/** @type {Node} */ (event.currentTarget));
  markup?.props[`on${event.type}`]?.(event);
}

/**
 * Sets one of an element's props, or with undefined removes it.
 * @param {Element} element
 * @param {string} name
 * @param {any} value
 */
function setProp(element, name, value) {
  if (name.startsWith("on")) {
    Reflect.set(element, name, value ? handle : null);
    return;
  }
  if (name === "keyAt") {
    // The guard in clicks.js calls this.
    Reflect.set(element, name, value);
    return;
  }
  if (name === "style") {
    const { style } = /** @type {HTMLElement} */ (element);
    style.cssText = "";
    Object.assign(style, value);
    return;
  }
  if (value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

/**
 * Says whether the player can change a prop, so that the last markup does not tell what the element holds.
 * @param {string} name
 * @param {string} tag
 * @param {boolean} isNew Whether the element is being made. A details element is opened only then.
 */
function isChangedByPlayer(name, tag, isNew) {
  if (name === "value") return tag !== "option" && tag !== "progress";
  if (name === "open") return !isNew;
  return name === "checked";
}

/**
 * Applies the classes and props that differ from the last markup's.
 * @param {Element} element
 * @param {Markup} markup
 * @param {Markup | undefined} before
 */
function updateProps(element, { tag, classes, props }, before) {
  const isNew = !before;
  const old = before?.props ?? {};
  if (classes !== (before?.classes ?? "")) element.setAttribute("class", classes);
  for (const name in old) {
    if (!(name in props) && !isChangedByPlayer(name, tag, isNew)) setProp(element, name, undefined);
  }
  for (const name in props) {
    if (props[name] === old[name] || isChangedByPlayer(name, tag, isNew)) continue;
    if (name === "style" && JSON.stringify(props.style) === JSON.stringify(old.style)) continue;
    setProp(element, name, props[name]);
  }
}

/**
 * Makes a node like some markup of the same identity.
 * @param {Node} node
 * @param {Markup | string} markup
 */
function updateNode(node, markup) {
  if (typeof markup !== "object") {
    if (node.nodeValue !== String(markup)) node.nodeValue = markup;
    return;
  }
  const before = shown.get(node);
  shown.set(node, markup);
  updateProps(/** @type {Element} */ (node), markup, before);
  updateChildren(node, markup.children);
  const isField = markup.tag === "select" || markup.tag === "input" || markup.tag === "textarea";
  if (isField) updateField(/** @type {HTMLInputElement} */ (node), markup, !before);
}

/**
 * Gives a field its value, unless the player is typing in it or passing through its values.
 * @param {HTMLInputElement} field
 * @param {Markup} markup
 * @param {boolean} isNew
 */
function updateField(field, { tag, props }, isNew) {
  if (props.type === "checkbox") {
    field.checked = Boolean(props.checked);
    return;
  }
  const value = String(props.value ?? "");
  if (field.value === value) return;
  if (isBeingTyped(field)) return;
  if (tag === "select" || isNew) field.value = value;
  else setValueAroundCaret(field, value);
}

/**
 * Returns where a caret goes after a patch, so that it stays by the characters that it was by.
 * @param {number} caret
 * @param {import("../types.js").Patch} patch
 */
function caretAfter(caret, { at, was, now }) {
  const isBeforeTheChange = caret < at || (caret === at && was !== "");
  if (isBeforeTheChange) return caret;
  return Math.max(caret - was.length, at) + now.length;
}

/**
 * Changes a field's text, and keeps the player's place in it.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
function setValueAroundCaret(field, value) {
  const { selectionStart, selectionEnd, scrollTop } = field;
  const patch = patchBetween(field.value, value);
  field.value = value;
  if (field === document.activeElement && selectionStart !== null && selectionEnd !== null) {
    field.setSelectionRange(caretAfter(selectionStart, patch), caretAfter(selectionEnd, patch));
  }
  field.scrollTop = scrollTop;
}

/**
 * Returns the value of the field that an event came from.
 * @param {Event} event
 */
export const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * Says whether the check box that an event came from is ticked.
 * @param {Event} event
 */
export const isChecked = (event) => /** @type {HTMLInputElement} */ (event.target).checked;
