// Turns Go's description of a form into fields, with their problems beside them.

/** @import { Control, Option } from "../calls.js" */
/** @import { FieldEdit, QueuedEdit } from "../types.js" */
/** @import { Child, Markup, Props } from "../ui/dom.js" */
import { change } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { edit, waitingEdit } from "../work/editing.js";
import { openCatalogue } from "./catalogue.js";
import { ownFile } from "./own-files.js";
import { ringOf } from "./ring.js";
import { stepNumber, withFinishing } from "./typed-fields.js";
import {
  addButton,
  checkbox,
  hint,
  iconButton,
  labelled,
  problemList,
  removeButton,
  select,
  textInput,
} from "./widgets.js";

/**
 * Returns the ID of a control's element.
 * @param {Pick<Control, "of" | "path">} control
 */
export const idOf = ({ of, path }) => [`of-${of}`, ...path].join("-");

/**
 * Returns what a field should show: the value of its edit that Go has yet to answer, or else Go's.
 * @param {string} id
 * @param {string} value
 */
export const latestValue = (id, value) => waitingEdit(id)?.value ?? value;

/**
 * Makes a field for a name. It takes effect when the field is left, since half of a name may be another thing's.
 * @param {FieldEdit} request
 * @param {string} value
 * @param {Props} props They must have an id.
 */
export function nameField(request, value, props) {
  const shown = latestValue(props.id, value);
  return textInput({
    spellcheck: "false",
    enterkeyhint: "done",
    value: shown,
    onchange(event) {
      if (valueOf(event) !== shown) edit({ ...request, value: valueOf(event), field: props.id });
    },
    onkeydown(event) {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (event.key === "Escape") input.value = shown;
    },
    ...props,
  });
}

/**
 * Returns the props of a field whose every key is an edit.
 * @param {FieldEdit} request
 * @param {string} value
 * @param {string} id
 * @returns {Props}
 */
export function typedProps(request, value, id) {
  return {
    id,
    value: latestValue(id, value),
    oninput: (event) => edit({ ...request, value: valueOf(event), field: id, typed: true }),
  };
}

/**
 * Makes the list for a choice.
 * @param {Control} control
 * @param {Option[]} options
 * @param {Props} props
 */
function choiceList({ of, path, value, blank, required }, options, props) {
  const listed = options.filter((option) => option.value);
  if (!required) listed.unshift({ value: "", words: blank ? `(${blank})` : "–" });
  return select(props, listed, latestValue(props.id, value), (chosen) =>
    edit({ op: "set", of, path, value: chosen, field: props.id }),
  );
}

/**
 * Makes a control's input, with no label.
 * @param {Control} control
 * @param {Props} [extra]
 */
export function inputOf(control, extra = {}) {
  const { of, path, kind, value, options } = control;
  const id = idOf(control);
  /** @type {FieldEdit} */
  const request = { op: "set", of, path };
  const props = {
    id,
    title: control.doc,
    "aria-invalid": control.problems?.some((problem) => !problem.advice) && "true",
    "aria-describedby": control.problems && `${id}:problems`,
    ...extra,
  };
  if (path.length === 0) return nameField({ op: "rename", of }, value, props);
  if (kind === "choice") return options ? choiceList(control, options, props) : nameField(request, value, props);

  /** @type {Props} */
  const typed = { ...props, placeholder: control.blank, ...typedProps(request, value, id) };
  switch (kind) {
    case "prose":
      return h("textarea", { ...typed, rows: 2 });
    case "color":
      return h("input", {
        type: "color",
        ...typed,
        value: /^#[0-9a-f]{6}$/.test(typed.value) ? typed.value : "#24405f",
      });
    case "text":
      return textInput(withFinishing(control, typed));
    default:
      return textInput(withFinishing(control, { inputmode: keyboardFor(control), ...typed, onkeydown: stepNumber }));
  }
}

/**
 * Chooses a phone's keyboard for a number. One that may be a word instead needs the letters.
 * @param {Control} control
 */
function keyboardFor({ kind, words }) {
  if (words) return "text";
  return kind === "whole" ? "numeric" : "decimal";
}

/**
 * Makes a check box for a control that is true or false.
 * @param {Control} control
 * @param {boolean} [usual] What holds while the file leaves it out.
 */
export function switchOf(control, usual = false) {
  const { of, path, label } = control;
  const id = idOf(control);
  const value = latestValue(id, control.value) || String(usual);
  return checkbox(id, label, value === "true", (on) => edit({ op: "set", of, path, value: String(on), field: id }));
}

/**
 * Lists a control's problems.
 * @param {Control} control
 */
export const problemsOf = (control) => problemList(control.problems, `${idOf(control)}:problems`);

/**
 * Says whether a control takes rows of its own, and is not a field among others.
 * @param {Control} control
 */
const isGroup = (control) => ["list", "object", "file", "catalogue", "kept"].includes(control.kind);

/**
 * Makes a control's input, with its label.
 * @param {Control} control
 */
function fieldOf(control) {
  if (control.kind === "ring") return ringOf(control, idOf(control));
  if (control.kind === "flag") return switchOf(control, control.blank === "true");
  const classes = control.words ? `${control.kind}.worded` : control.kind;
  return labelled(idOf(control), control.label, inputOf(control), classes);
}

/**
 * Shows fields side by side, with their problems under them all so that none moves as it is typed in.
 * @param {Control[]} controls
 */
export const fieldRow = (controls) => [h("div.fields", {}, controls.map(fieldOf)), ...controls.map(problemsOf)];

/**
 * Shows a battery, a marker or a name, with a button that removes it.
 * @param {Control} item
 * @param {QueuedEdit} removal
 * @returns {Markup}
 */
function itemOf(item, removal) {
  const { items: keys, label } = item;
  const id = idOf(item);
  const remove = removeButton(`remove-${id}`, keys ? label : item.value, removal);
  const ownProblems = item.path.length === 0 && problemsOf(item);
  if (!keys) {
    const line = h("div.line", {}, inputOf(item, { "aria-label": label }), remove);
    return h("div.item", { id: `thing-${id}` }, line, ownProblems);
  }
  const fields = keys.filter((key) => !isGroup(key)).map(fieldOf);
  const below = keys.map((key) => (isGroup(key) ? h("div.inner", {}, groupOf(key)) : problemsOf(key)));
  const line = h("fieldset.line", {}, h("legend", {}, label), fields, remove);
  return h("div.item", { id: `thing-${id}` }, line, below, ownProblems);
}

/**
 * Shows the items of a list.
 * @param {Control} control
 */
export const itemsOf = (control) => control.items?.map((item) => itemOf(item, { op: "remove", of: item.of }));

/**
 * Shows a control that names a file.
 * @param {Control} control
 * @param {string} [usual] What holds with no file.
 * @param {string} [id]
 */
export function fileControl(control, usual = "none", id = idOf(control)) {
  return h("div.item", {}, ownFile(control, id, usual), problemsOf(control));
}

/**
 * Makes the button that adds to a control, if anything can be added.
 * @param {Control} control
 */
function adderOf(control) {
  const { of, path, adds } = control;
  if (!adds) return null;
  return addButton(`add-${idOf(control)}`, `Add ${adds.toLowerCase()}`, () => edit({ op: "add", of, path }));
}

/** The IDs of the parts' notes that the player has asked for, which show even while they are empty. */
const openNotes = new Set();

/**
 * Makes the field for a part's key. A note is only a button until it is wanted, since few parts have one.
 * @param {Control} key
 * @param {string} part What the part is called.
 */
function partKey(key, part) {
  const id = idOf(key);
  if (key.path[0] !== "notes" || key.value || openNotes.has(id)) return fieldOf(key);
  const open = () => {
    openNotes.add(id);
    change();
    requestAnimationFrame(() => document.getElementById(id)?.focus());
  };
  return iconButton(`open-${id}`, "rename", `Add a note to ${part}`, open);
}

/**
 * Shows one of a design's parts, with what it comes to.
 * @param {Control} part
 */
function partOf(part) {
  const name = h("p.part-name", {}, h("b", {}, part.label), h("small", {}, part.doc));
  const remove = removeButton(`remove-${idOf(part)}`, part.label, { op: "remove", of: part.of, typed: true });
  const keys = part.items?.map((key) => partKey(key, part.label));
  const line = h("div.line", {}, name, h("div.part-keys", {}, keys), remove);
  const props = { id: `thing-${idOf(part)}`, role: "group", "aria-label": part.label };
  return h("div.part", props, line, part.items?.map(problemsOf), problemsOf(part));
}

/**
 * Shows a design's parts. A design may be over its limits while it is fitted out, so these edits count as typing.
 * @param {Control} control
 */
function catalogueOf(control) {
  const { of, path, items = [], options } = control;
  const add = (/** @type {string} */ value) => edit({ op: "addPart", of, path, value, typed: true });
  const chooser = options && addButton(`add-${idOf(control)}`, "Add a part", () => openCatalogue(options, add));
  return h("div.parts", { id: `${idOf(control)}:group` }, items.map(partOf), problemsOf(control), chooser);
}

/**
 * Makes the check box for one member of a set.
 * @param {Control} control
 * @param {Option} option
 */
function memberBox(control, { value, words, on }) {
  const { of, path } = control;
  const field = `${idOf(control)}-${value}`;
  const isOn = waitingEdit(field)?.on ?? Boolean(on);
  return checkbox(field, words, isOn, (ticked) => {
    if (control.kind === "kept") edit({ op: "keepPart", of, value, on: ticked, field, typed: true });
    else edit({ op: "choose", of, path, value, on: ticked, field });
  });
}

/**
 * Shows a control that takes rows of its own.
 * @param {Control} control
 * @returns {Child}
 */
export function groupOf(control) {
  const { of, path, kind, items = [], options, label } = control;
  if (kind === "file") return fileControl(control);
  if (kind === "catalogue") return catalogueOf(control);
  const id = `${idOf(control)}:group`;
  if (kind === "kept" && !options) return null;
  const problems = problemsOf(control);
  if (options) {
    const boxes = options.map((option) => memberBox(control, option));
    return h("fieldset.set", { id }, h("legend", {}, label), boxes, problems);
  }
  if (kind === "list") return h("div.list", { id }, itemsOf(control), problems, adderOf(control));
  const isAddedWhole = control.adds || items.some((item) => item.required);
  if (isAddedWhole)
    return h("div.list", { id }, adderOf(control) ?? itemOf(control, { op: "clear", of, path }), problems);
  const hasAValue = items.some((item) => item.value !== "");
  return h("details", { id, open: hasAValue }, h("summary", {}, label), fieldRow(items), problems);
}

/**
 * Shows the fields that replace a figure which the rules work out. They are folded away until one is used, since an
 * empty field among the others looks as if it must be filled in.
 * @param {Control[]} controls
 */
export function overridesOf(controls) {
  if (controls.length === 0) return null;
  const used = controls.filter((control) => control.value !== "");
  const labels = controls.map((control) => control.label.toLowerCase());
  const stated = used.map(({ label, value }) => `${label.toLowerCase()} ${value}`);
  const invitation = `Optional: set the ${labels.join(" or ")} yourself`;
  const title = used.length > 0 ? `Set by you: ${stated.join(", ")}` : invitation;
  const [fields, ...problems] = fieldRow(controls);
  const summary = h("summary", { id: "overrides" }, title);
  const about = hint("Leave a field empty to go by the game's rules.");
  return h("div.run", {}, h("details.overrides", { open: used.length > 0 }, summary, fields, about), problems);
}

/**
 * Shows a whole form, in Go's order. Fields that follow one another share a row.
 * @param {Control[]} controls
 */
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
