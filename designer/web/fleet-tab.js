// The keys that belong to the whole fleet.

/** @import { Field, Model } from "./types.js" */
import { edit } from "./document.js";
import { h, valueOf } from "./dom.js";
import { checkbox, input, labelled, problemList, problemsAt } from "./fields.js";
import { game } from "./state.js";

/** These have a place of their own, or are left to the YAML tab. */
const elsewhere = ["game", "print", "include", "tables", "markers", "designs", "ships"];

/** @param {string[]} path */
const setter = (path) => (/** @type {string} */ value) => edit({ op: "set", path, value });

/** @param {Field} field @param {string[]} values */
function list(field, values) {
  const set = (/** @type {string[]} */ next) => edit({ op: "setList", path: [field.key], values: next });
  const problems = problemList(problemsAt([field.key], true));
  const options = field.item?.options;
  if (!options) {
    const onchange = (/** @type {Event} */ event) => set(valueOf(event).split("\n"));
    const control = h("textarea", { id: field.key, rows: 2, title: field.doc, value: values.join("\n"), onchange });
    return [labelled(field.key, `${field.label}, one to a line`, control, "prose"), problems];
  }
  const boxes = options.map(({ value }) =>
    checkbox(value, value.replaceAll("-", " "), values.includes(value), (on) => set(on ? [...values, value] : values.filter((v) => v !== value))),
  );
  return [h("fieldset.wide", {}, h("legend", {}, field.label), boxes), problems];
}

/** @param {Field} field @param {Record<string, string>} values */
function object(field, values) {
  const inputs = (field.fields ?? []).flatMap((child) =>
    input(child, [field.key, child.key], values[child.key], setter([field.key, child.key]), { label: child.key.replaceAll("_", " ") }),
  );
  return h("details.wide", { id: field.key }, h("summary", {}, `${field.label}: ${field.doc.toLowerCase()}`), h("div.fields", {}, inputs));
}

/** @param {Model} model */
export function fleetTab(model) {
  const fields = (game().format.fields ?? []).filter((field) => !elsewhere.includes(field.key));
  const controls = fields.flatMap((field) => {
    const value = model.values[field.key];
    if (field.kind === "list") return list(field, value ?? []);
    if (field.kind === "object") return object(field, value ?? {});
    return input(field, [field.key], value, setter([field.key]));
  });
  return [
    h("div.fields", {}, controls),
    h("p.hint", {}, `A ${game().title} fleet. Your own tables, markers and includes are written in the YAML tab.`),
  ];
}
