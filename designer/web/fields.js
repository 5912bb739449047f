// Labelled controls, made from Go's description of each key, with their problems beside them.

/** @import { Field, Option, Problem } from "./types.js" */
import { h, isChecked, valueOf } from "./dom.js";
import { state } from "./state.js";

/** @param {string[]} path */
export const idOf = (path) => path.map((key) => encodeURIComponent(key)).join("/");

/** @param {Field | undefined} object @param {string} key */
export const fieldOf = (object, key) => /** @type {Field} */ (object?.fields?.find((field) => field.key === key));

/** The problems at a path, or with deep at anything under it too. @param {string[]} path */
export const problemsAt = (path, deep = false) =>
  state.problems.filter((p) => p.path && (deep || p.path.length === path.length) && path.every((key, i) => p.path?.[i] === key));

/** @param {Problem[]} problems @param {string} [id] */
export const problemList = (problems, id) =>
  problems.length > 0 &&
  h("ul.problems", { id }, problems.map((p) => h(p.advice ? "li.advice" : "li.error", {}, h("b", {}, p.advice ? "Advice " : "Error "), p.message)));

/** A dot that says in words too whether there are problems. @param {Problem[]} problems */
export function flag(problems) {
  if (problems.length === 0) return null;
  const error = problems.some((p) => !p.advice);
  return h(error ? "span.flag.error" : "span.flag.advice", { role: "img", "aria-label": error ? "has errors" : "has advice" }, "!");
}

/** @param {Option} option */
export const optionWords = (option) => (option.name ? `${option.value} · ${option.name}` : option.value);

/**
 * @param {Record<string, any>} props
 * @param {[string, string][]} choices Values with their words.
 * @param {string} value
 * @param {(value: string) => void} set
 */
export function select(props, choices, value, set) {
  const all = choices.some(([v]) => v === value) ? choices : [/** @type {[string, string]} */ ([value, value]), ...choices];
  const onchange = (/** @type {Event} */ event) => set(valueOf(event));
  return h("select", { ...props, value, onchange }, all.map(([v, words]) => h("option", { value: v }, words)));
}

/** @param {string} id @param {string} label @param {boolean} checked @param {(on: boolean) => void} set */
export const checkbox = (id, label, checked, set) =>
  h("label.check", {}, h("input", { id, type: "checkbox", checked, onchange: (/** @type {Event} */ e) => set(isChecked(e)) }), label);

/** @param {string} id @param {string} label @param {HTMLElement} control @param {string} [kind] */
export const labelled = (id, label, control, kind = "") =>
  h(kind ? `div.field.${kind}` : "div.field", { id: `${id}:field` }, h("label", { for: id }, label), control);

/** Steps a number with the arrow keys. @param {KeyboardEvent} event */
function stepNumber(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const next = Number(input.value || input.placeholder) + (step ?? NaN);
  if (!(next >= 0)) return;
  event.preventDefault();
  input.value = String(Number(next.toFixed(6)));
  input.dispatchEvent(new Event("input"));
}

/**
 * Returns a field and its problems.
 * @param {Field} field
 * @param {string[]} path Where its problems are.
 * @param {string | undefined} value
 * @param {(value: string) => void} set
 * @param {{id?: string, label?: string, placeholder?: string}} [extra]
 */
export function input(field, path, value, set, extra = {}) {
  const id = extra.id ?? idOf(path);
  const problems = problemsAt(path);
  const props = {
    id,
    title: field.doc || undefined,
    "aria-invalid": problems.some((p) => !p.advice) && "true",
    "aria-describedby": problems.length > 0 && `${id}:problems`,
  };
  const typed = { ...props, value: value ?? "", placeholder: extra.placeholder, oninput: (/** @type {Event} */ e) => set(valueOf(e)) };
  let control;
  if (field.kind === "choice") {
    const choices = (field.options ?? []).map((o) => /** @type {[string, string]} */ ([o.value, optionWords(o)]));
    control = select(props, [["", extra.placeholder ? `(${extra.placeholder})` : "–"], ...choices], value ?? "", set);
  } else if (field.kind === "prose") {
    control = h("textarea", { ...typed, rows: 2 });
  } else if (field.kind === "color") {
    control = h("input", { ...typed, type: "color", value: /^#[0-9a-f]{6}$/.test(value ?? "") ? value : "#24405f" });
  } else if (field.kind === "text") {
    control = h("input", { ...typed, type: "text", autocomplete: "off" });
  } else {
    control = h("input", { ...typed, type: "text", inputmode: "decimal", autocomplete: "off", onkeydown: stepNumber });
  }
  return [labelled(id, extra.label ?? field.label, control, field.kind), problemList(problems, `${id}:problems`)];
}

/** A button that shows a sign and says its purpose. @param {string} sign @param {string} label @param {Record<string, any>} props */
export const iconButton = (sign, label, props) => h("button.icon", { type: "button", "aria-label": label, title: label, ...props }, sign);
