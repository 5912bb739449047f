// Turns Go's description of a form into fields, with their problems beside them.

/** @import { Control, Edit } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { h, valueOf } from "../ui/dom.js";
import { edit, waitingEdit } from "../work/document.js";
import { ownFile } from "./own-files.js";
import { ringOf } from "./ring.js";
import { button, checkbox, iconButton, labelled, problemList, select } from "./parts.js";

/** @param {Pick<Control, "of" | "path">} control */
export const idOf = ({ of, path }) => [`of-${of}`, ...path].join("-");

/**
 * A name takes effect when its field is left, since half of one may be another thing's.
 * @param {Edit} request @param {string} value @param {Record<string, any>} props With its id.
 */
export function nameField(request, value, props) {
  const shown = waitingEdit(props.id)?.value ?? value;
  const onchange = (/** @type {Event} */ event) => valueOf(event) !== shown && edit({ ...request, value: valueOf(event), field: props.id });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && Object.assign(event.target ?? {}, { value: shown });
  return h("input", { type: "text", autocomplete: "off", spellcheck: "false", enterkeyhint: "done", value: shown, onchange, onkeydown, ...props });
}

/** The value and handler of a field whose every key is an edit. @param {Edit} request @param {string} value @param {string} id */
export const typedProps = (request, value, id) => ({
  id,
  value: waitingEdit(id)?.value ?? value,
  oninput: (/** @type {Event} */ event) => edit({ ...request, value: valueOf(event), field: id, typed: true }),
});

/** Steps a number with the arrow keys, from what holds now. @param {KeyboardEvent} event */
function stepNumber(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const next = Number((input.value || input.placeholder).replace(/,(?=\d{3}\b)/g, "")) + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? NaN);
  if (!(next >= 0)) return;
  event.preventDefault();
  input.value = String(Number(next.toFixed(6)));
  input.dispatchEvent(new Event("input"));
}

/** @param {Control} control @param {Record<string, any>} [extra] */
export function inputOf(control, extra = {}) {
  const { of, path, kind, value, blank, options } = control;
  const [id, request] = [idOf(control), { op: "set", of, path }];
  const props = {
    id,
    title: control.doc,
    "aria-invalid": control.problems?.some((problem) => !problem.advice) && "true",
    "aria-describedby": control.problems && `${id}:problems`,
    ...extra,
  };
  const typed = { ...props, placeholder: blank, ...typedProps(request, value, id) };
  if (path.length === 0) return nameField({ op: "rename", of }, value, props);
  if (kind === "choice" && !options) return nameField(request, value, props);
  if (kind === "choice" && options) {
    const none = control.required ? [] : [{ value: "", words: blank ? `(${blank})` : "–" }];
    return select(props, [...none, ...options.filter((option) => option.value)], waitingEdit(id)?.value ?? value, (chosen) => edit({ ...request, value: chosen, field: id }));
  }
  if (kind === "prose") return h("textarea", { ...typed, rows: 2 });
  if (kind === "color") return h("input", { type: "color", ...typed, value: /^#[0-9a-f]{6}$/.test(typed.value) ? typed.value : "#24405f" });
  if (kind === "text") return h("input", { type: "text", autocomplete: "off", ...typed });
  return h("input", { type: "text", inputmode: kind === "whole" ? "numeric" : "decimal", autocomplete: "off", ...typed, onkeydown: stepNumber });
}

/** @param {Control} control @param {boolean} [usual] What holds while it is left out. */
export function switchOf(control, usual = false) {
  const id = idOf(control);
  const value = (waitingEdit(id)?.value ?? control.value) || String(usual);
  return checkbox(id, control.label, value === "true", (on) => edit({ op: "set", of: control.of, path: control.path, value: String(on), field: id }));
}

/** @param {Control} control */
export const problemsOf = (control) => problemList(control.problems, `${idOf(control)}:problems`);

/** @param {Control} control */
const fieldOf = (control) => 
  control.kind === "ring" ? ringOf(control, idOf(control)) : (control.kind === "flag" ? switchOf(control, control.blank === "true") : labelled(idOf(control), control.label, inputOf(control), control.kind));

/** Fields side by side, with their problems under them all so that none moves as it is typed in. @param {Control[]} controls */
export const fieldRow = (controls) => [h("div.fields", {}, controls.map(fieldOf)), ...controls.map(problemsOf)];

/** A battery, a marker or a name, with a button that removes it. @param {Control} item @param {Edit} removal @returns {import("../ui/dom.js").Markup} */
function itemOf(item, removal) {
  const name = item.items ? item.label : item.value;
  const remove = iconButton(`remove-${idOf(item)}`, "remove", `Remove ${name}`, () => edit({ ...removal, done: `Removed ${name}.` }));
  const fields = item.items ? [h("legend", {}, item.label), item.items.filter((part) => !isGroup(part)).map(fieldOf)] : [inputOf(item, { "aria-label": item.label })];
  return h("div.item", { id: `thing-${idOf(item)}` }, h(item.items ? "fieldset.line" : "div.line", {}, ...fields, remove), item.items?.map((part) => (isGroup(part) ? h("div.inner", {}, groupOf(part)) : problemsOf(part))), item.path.length === 0 && problemsOf(item));
}

/** @param {Control} control */
export const fileControl = (control, usual = "none", id = idOf(control)) => h("div.item", {}, ownFile(control, id, usual), problemsOf(control));

/** @param {Control} control */
const adder = ({ of, path, adds }) => adds && button(`add-${idOf({ of, path })}`, `Add ${adds.toLowerCase()}`, () => edit({ op: "add", of, path }), { kind: "quiet", sign: "add" });

/** @param {Control} control */
export const itemsOf = (control) => control.items?.map((item) => itemOf(item, { op: "remove", of: item.of }));

/** One of a design's parts, with what it comes to. @param {Control} part */
function partOf(part) {
  const remove = iconButton(`remove-${idOf(part)}`, "remove", `Remove ${part.label}`, () => edit({ op: "remove", of: part.of, done: `Removed ${part.label}.`, typed: true }));
  return h(
    "div.part",
    { id: `thing-${idOf(part)}`, role: "group", "aria-label": part.label },
    h("div.line", {}, h("p.part-name", {}, h("b", {}, part.label), h("small", {}, part.doc)), h("div.part-keys", {}, part.items?.map(fieldOf)), remove),
    part.items?.map(problemsOf),
    problemsOf(part),
  );
}

/** A design may be over its limits while it is being fitted out, so these edits count as typing. @param {Control} control */
function catalogueOf(control) {
  const { of, path, items = [], options } = control;
  const add = (/** @type {string} */ value) => value && edit({ op: "addPart", of, path, value, typed: true });
  const chooser = options && select({ id: `add-${idOf(control)}`, "aria-label": "Add a part" }, [{ value: "", words: "Add a part…" }, ...options], "", add);
  return h("div.parts", { id: `${idOf(control)}:group` }, items.map(partOf), problemsOf(control), chooser);
}

/** @param {Control} control @returns {Child} */
export function groupOf(control) {
  const { of, path, items = [], options, label } = control;
  const id = `${idOf(control)}:group`;
  if (control.kind === "file") return fileControl(control);
  if (control.kind === "catalogue") return catalogueOf(control);
  if (options) {
    const boxes = options.map(({ value, words, on }) => {
      const field = `${idOf(control)}-${value}`;
      return checkbox(field, words, waitingEdit(field)?.on ?? Boolean(on), (now) => edit({ op: "choose", of, path, value, on: now, field }));
    });
    return h("fieldset.set", { id }, h("legend", {}, label), boxes, problemsOf(control));
  }
  if (control.kind === "list") return h("div.list", { id }, itemsOf(control), problemsOf(control), adder(control));
  if (control.adds || items.some((item) => item.required)) return h("div.list", { id }, adder(control) || itemOf(control, { op: "clear", of, path }), problemsOf(control));
  return h("details", { id, open: items.some((item) => item.value !== "") }, h("summary", {}, label), fieldRow(items), problemsOf(control));
}

/** @param {Control} control */
const isGroup = (control) => ["list", "object", "file", "catalogue"].includes(control.kind);

/** A whole form, in Go's order. @param {Control[]} controls */
export function formOf(controls) {
  /** @type {Control[][]} */
  const runs = [];
  for (const control of controls) {
    const run = runs.at(-1);
    if (run && !isGroup(control) && !isGroup(run[0])) run.push(control);
    else runs.push([control]);
  }
  return runs.map((run) => (isGroup(run[0]) ? groupOf(run[0]) : h("div.run", {}, fieldRow(run))));
}
