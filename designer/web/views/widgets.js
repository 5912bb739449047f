// Holds the small pieces that every view uses: buttons, fields and lists of problems.

/** @import { Problem } from "../calls.js" */
/** @import { Listing, QueuedEdit } from "../types.js" */
/** @import { Children, Markup, Props } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
import { state } from "../state.js";
import { h, isChecked, valueOf } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sentence, withCommas } from "../words.js";
import { edit, show } from "../work/editing.js";

/** These props let a button act on both halves of a double-click. */
export const repeats = { "data-repeats": true };

/**
 * Makes a button with a label.
 * @param {string} id It must be unique and lasting, since the focus and the guard on clicks go by it.
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{kind?: string, icon?: IconName} & Props} [props] The kind is a class, such as primary, quiet or danger.
 */
export function button(id, label, onclick, props = {}) {
  const { kind = "plain", icon: name, ...rest } = props;
  return h(`button.${kind}`, { id, onclick, ...rest }, name && icon(name), h("span", {}, label));
}

/**
 * Makes a button that shows only an icon.
 * @param {string} id
 * @param {IconName} name
 * @param {string} label It is for screen readers, and shows as a tip.
 * @param {() => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(id, name, label, onclick, props = {}) {
  return h("button.icon", { id, "aria-label": label, title: label, onclick, ...props }, icon(name));
}

/**
 * Makes the quiet button that adds to a list.
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const addButton = (id, label, onclick) => button(id, label, onclick, { kind: "quiet", icon: "add" });

/**
 * Makes a button that removes something, and says so with a way to undo it.
 * @param {string} id
 * @param {string} name
 * @param {QueuedEdit} removal
 * @param {IconName} [picture]
 */
export function removeButton(id, name, removal, picture = "remove") {
  return iconButton(id, picture, `Remove ${name}`, () => edit({ ...removal, done: `Removed ${name}.` }));
}

/**
 * Makes a row of buttons.
 * @param {Children} children
 */
export const actions = (...children) => h("div.actions", {}, ...children);

/**
 * Makes a row of buttons of which one is pressed.
 * @param {string} label
 * @param {Markup[]} buttons
 */
export const segments = (label, buttons) => h("div.segments", { role: "group", "aria-label": label }, buttons);

/**
 * Returns the props that say whether a button is pressed.
 * @param {boolean} isPressed
 */
export const pressed = (isPressed) => ({ "aria-pressed": String(isPressed) });

/**
 * Makes a paragraph in a quiet colour.
 * @param {Children} children
 */
export const hint = (...children) => h("p.hint", {}, ...children);

/**
 * Puts a label on a control.
 * @param {string} id The control's.
 * @param {string} label
 * @param {Markup} control
 * @param {string} [kind] A class for the pair.
 */
export function labelled(id, label, control, kind = "") {
  return h(`div.field.${kind}`, { id: `${id}:field` }, h("label", { for: id }, label), control);
}

/**
 * Makes a field for one line of text.
 * @param {Props} props
 */
export const textInput = (props) => h("input", { type: "text", autocomplete: "off", ...props });

/**
 * Makes a check box with a label.
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => void} set
 */
export function checkbox(id, label, checked, set) {
  const box = h("input", { id, type: "checkbox", checked, onchange: (event) => set(isChecked(event)) });
  return h("label.check", {}, box, label);
}

/**
 * Makes a list to choose from. A value that is not among the options is listed too. A value counts only once it is
 * chosen, and not as keys pass through it, which ui/typing.js sees to.
 * @param {Props} props
 * @param {{value: string, words: string}[]} options
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function select(props, options, value, set) {
  const isListed = options.some((option) => option.value === value);
  const all = isListed ? options : [{ value, words: value }, ...options];
  const items = all.map((option) => h("option", { value: option.value }, option.words));
  return h("select", { ...props, value, onchange: (event) => set(valueOf(event)) }, items);
}

/**
 * Returns the class that colours a problem.
 * @param {Problem} problem
 */
export const severityOf = (problem) => (problem.advice ? "advice" : "error");

/**
 * Shows one problem.
 * @param {Problem} problem
 */
function problemItem(problem) {
  const kind = h("b", {}, problem.advice ? "Advice " : "Error ");
  return h(`li.${severityOf(problem)}`, {}, kind, sentence(problem.message));
}

/**
 * Lists problems, if there are any.
 * @param {Problem[] | null | undefined} problems
 * @param {string} [id]
 */
export function problemList(problems, id) {
  return problems?.length ? h("ul.problems", { id }, problems.map(problemItem)) : null;
}

/**
 * Shows a dot that says, in words too, that something has problems.
 * @param {string} worst It is "error", "advice" or "".
 */
export function problemDot(worst) {
  if (worst === "") return null;
  const isError = worst === "error";
  const props = { role: "img", "aria-label": isError ? "has errors" : "has advice" };
  return h(`span.flag.${worst}`, props, isError ? "!" : "i");
}

/**
 * Makes a section with a heading.
 * @param {string} title
 * @param {string} about A hint under the heading, or "".
 * @param {Children} children
 */
export function section(title, about, ...children) {
  return h("section.group", {}, h("h2", {}, title), about && hint(about), ...children);
}

/**
 * Says which part of a list is in view.
 * @param {Listing} listing
 */
function placeIn({ from, size, matches }) {
  if (matches === 0) return "None found";
  const last = Math.min(from + size, matches);
  return `${withCommas(from + 1)}–${withCommas(last)} of ${withCommas(matches)}`;
}

/**
 * Shows a search box and page buttons, if a list is too long to take in.
 * @param {"designs" | "units"} list
 * @param {Listing} listing
 * @param {boolean} [isAlwaysShown] Whether even a short list has one.
 */
export function finder(list, listing, isAlwaysShown = false) {
  const mostWithoutSearch = 20;
  const { from, size, matches, count } = listing;
  const search = state.openFile?.show[list].search ?? "";
  if (count <= mostWithoutSearch && !search && !isAlwaysShown) return null;

  const searchBox = h("input", {
    id: `find-${list}`,
    type: "search",
    placeholder: `Find ${list}`,
    "aria-label": `Find ${list}`,
    value: search,
    oninput: (event) => show({ [list]: { from: 0, search: valueOf(event) } }),
  });
  const hasPages = matches > size;
  const place = (hasPages || search) && h("span.hint", { role: "status" }, placeIn(listing));
  const earlier = () => show({ [list]: { from: from - size, search } });
  const later = () => show({ [list]: { from: from + size, search } });
  const pageButtons = hasPages && [
    iconButton(`earlier-${list}`, "back", `Earlier ${list}`, earlier, { disabled: from === 0, ...repeats }),
    iconButton(`later-${list}`, "next", `Later ${list}`, later, { disabled: from + size >= matches, ...repeats }),
  ];
  return h("div.finder", {}, searchBox, place, pageButtons);
}

/**
 * Makes the button that shows or hides a unit's or a table's details.
 * @param {number} id
 * @param {string} name
 */
export function detailsButton(id, name) {
  const open = state.openFile?.show.open ?? [];
  const isOpen = open.includes(id);
  const toggle = () => show({ open: isOpen ? open.filter((other) => other !== id) : [...open, id] });
  return iconButton(`open-${id}`, "next", `Details of ${name}`, toggle, { "aria-expanded": String(isOpen) });
}
