// Small pieces that every view uses.

/** @import { Listing, Problem } from "../types.js" */
/** @import { Children, Markup } from "../ui/dom.js" */
/** @import { Sign } from "../ui/signs.js" */
import { change, sentence, state } from "../state.js";
import { h, isChecked, valueOf } from "../ui/dom.js";
import { sign } from "../ui/signs.js";
import { show } from "../work/document.js";

/** @param {string} id @param {string} label @param {() => unknown} onclick @param {{kind?: string, sign?: Sign} & Record<string, any>} [props] */
export function button(id, label, onclick, props = {}) {
  const { kind = "plain", sign: name, ...rest } = props;
  return h(`button.${kind}`, { id, onclick, ...rest }, name && sign(name), h("span", {}, label));
}

/** @param {string} id @param {Sign} name @param {string} label @param {() => unknown} onclick @param {Record<string, any>} [props] */
export const iconButton = (id, name, label, onclick, props = {}) => h("button.icon", { id, "aria-label": label, title: label, onclick, ...props }, sign(name));

/** @param {string} id @param {string} label @param {Markup} control @param {string} [kind] */
export const labelled = (id, label, control, kind = "") => h(`div.field.${kind}`, { id: `${id}:field` }, h("label", { for: id }, label), control);

/** @param {string} id @param {string} label @param {boolean} checked @param {(on: boolean) => void} set */
export const checkbox = (id, label, checked, set) =>
  h("label.check", {}, h("input", { id, type: "checkbox", checked, onchange: (/** @type {Event} */ event) => set(isChecked(event)) }), label);

/** @param {Record<string, any>} props @param {{value: string, words: string}[]} options @param {string} value @param {(value: string) => void} set */
export function select(props, options, value, set) {
  const all = options.some((option) => option.value === value) ? options : [{ value, words: value }, ...options];
  return h("select", { ...props, value, onchange: (/** @type {Event} */ event) => set(valueOf(event)) }, all.map((option) => h("option", { value: option.value }, option.words)));
}

/** @param {Problem[] | null | undefined} problems @param {string} [id] */
export const problemList = (problems, id) =>
  Boolean(problems?.length) &&
  h("ul.problems", { id }, problems?.map((p) => h(p.advice ? "li.advice" : "li.error", {}, h("b", {}, p.advice ? "Advice " : "Error "), p.file && `${p.file}, line ${p.line}: `, sentence(p.message))));

/** A dot that says in words too whether there are problems. @param {string} worst */
export const flag = (worst) => worst !== "" && h(`span.flag.${worst}`, { role: "img", "aria-label": worst === "error" ? "has errors" : "has advice" }, worst === "error" ? "!" : "i");

/** @param {string} title @param {string} hint @param {Children} children */
export const section = (title, hint, ...children) => h("section.group", {}, h("h2", {}, title), hint && h("p.hint", {}, hint), ...children);

/** A search box and page buttons, for a list too long to take in. @param {"designs" | "units"} list @param {Listing} listing */
export function finder(list, { from, size, matches, count }) {
  const search = state.doc?.show[list].search ?? "";
  if (count <= 20 && !search) return null;
  const turn = (/** @type {number} */ pages) => () => show({ [list]: { from: from + pages * size, search } });
  const oninput = (/** @type {Event} */ event) => show({ [list]: { from: 0, search: valueOf(event) } });
  const place = matches === 0 ? "None found" : `${(from + 1).toLocaleString("en")}–${Math.min(from + size, matches).toLocaleString("en")} of ${matches.toLocaleString("en")}`;
  return h(
    "div.finder",
    {},
    h("input", { id: `find-${list}`, type: "search", placeholder: `Find ${list}`, "aria-label": `Find ${list}`, value: search, oninput }),
    (matches > size || search) && h("span.hint", { role: "status" }, place),
    matches > size && [
      iconButton(`earlier-${list}`, "back", `Earlier ${list}`, turn(-1), { disabled: from === 0, "data-repeats": true }),
      iconButton(`later-${list}`, "next", `Later ${list}`, turn(1), { disabled: from + size >= matches, "data-repeats": true }),
    ],
  );
}

/** A button that shows or hides a unit's or a table's details. @param {number} id @param {string} name */
export function opener(id, name) {
  const open = state.doc?.show.open ?? [];
  const toggle = () => show({ open: open.includes(id) ? open.filter((other) => other !== id) : [...open, id] });
  return iconButton(`open-${id}`, "next", `Details of ${name}`, toggle, { "aria-expanded": String(open.includes(id)) });
}

/** @param {string} id @param {string} title @param {() => Children} body @param {() => void} [onclose] */
export const openDialog = (id, title, body, onclose) => change({ dialog: { id, title, body, onclose }, notice: null });

/** Closing the element gives the focus back to where it was. */
export function closeDialog() {
  const { dialog } = state;
  change({ dialog: null });
  document.querySelector("dialog")?.close();
  dialog?.onclose?.();
}

/** Asks for files from the device. @param {(files: File[]) => unknown} take */
export function chooseFiles(take, accept = "", isFolder = false) {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
  Object.assign(picker, { accept, webkitdirectory: isFolder, value: "", takes: take });
  picker.click();
}
