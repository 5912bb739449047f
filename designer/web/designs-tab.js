// The list of designs, and the form for one.

/** @import { Design, Field, Model, Values } from "./types.js" */
import { edit } from "./document.js";
import { h, valueOf } from "./dom.js";
import { fieldOf, flag, iconButton, idOf, input, labelled, optionWords, problemList, problemsAt, select } from "./fields.js";
import { fitPanel } from "./fit-panel.js";
import { change, game, state, tell } from "./state.js";

/** These are set by the controls at the top of the form. */
const typeKeys = () => [game().typeKey, game().likeKey];

const designFormat = () => /** @type {Field} */ (fieldOf(game().format, "designs").item);

/** @returns {[string, string][]} */
const typeChoices = () => (fieldOf(designFormat(), game().typeKey)?.options ?? []).map((option) => [option.value, optionWords(option)]);

/** Makes an edit, and selects the design that it adds or renames. @param {import("./types.js").Edit} request */
async function editAndFollow(request) {
  const before = state.model?.designs.map((design) => design.name) ?? [];
  await edit(request);
  const added = state.model?.designs.find((design) => !before.includes(design.name));
  if (added) change({ design: added.name });
}

/** @param {Design} design @param {Field} field @param {string[]} keys @param {Values} values @param {string} title */
function battery(design, field, keys, values, title) {
  const path = ["designs", design.name, ...keys];
  const parts = (field.fields ?? []).map((child) =>
    input(child, [...path, child.key], values[child.key], (value) => edit({ op: "set", path: [...path, child.key], value }), {
      id: idOf(["design", ...keys, child.key]),
    }),
  );
  const remove = iconButton("✕", `Remove ${title}`, { onclick: () => edit({ op: "removeBattery", design: design.name, path: keys, index: Number(keys[1] ?? 0) }) });
  return h("fieldset.battery", {}, h("legend", {}, title), parts.map(([control]) => control), remove, parts.map(([, problems]) => problems));
}

/** @param {Design} design @param {Field} field */
function batteries(design, field) {
  const held = design.values[field.key];
  const item = field.item;
  const rows = item
    ? (held ?? []).map((/** @type {Values} */ values, /** @type {number} */ i) => battery(design, item, [field.key, String(i)], values, `${item.label} ${i + 1}`))
    : held ? [battery(design, field, [field.key], held, field.label)] : [];
  const add = () => edit({ op: "addBattery", design: design.name, value: field.key });
  return h(
    "div.batteries",
    { id: field.key },
    rows,
    problemList(problemsAt(["designs", design.name, field.key])),
    rows.length < (item ? field.max : 1) && h("button.quiet", { id: `add-${field.key}`, onclick: add }, `+ ${(item ?? field).label}`),
  );
}

/** @param {Design} design */
function valueFields(design) {
  const fields = designFormat().fields ?? [];
  const scalars = fields.filter((field) => !field.item && !field.fields && !typeKeys().includes(field.key));
  const isMain = (/** @type {Field} */ field) => design.usual.includes(field.key);
  const control = (/** @type {Field} */ field) => {
    const path = ["designs", design.name, field.key];
    return input(field, path, design.values[field.key], (value) => edit({ op: "set", path, value }), {
      id: idOf(["design", field.key]),
      placeholder: field.derived ? design.derived?.[field.key]?.toString() : undefined,
    });
  };
  const others = scalars.filter((field) => !isMain(field));
  const troubled = others.some((field) => problemsAt(["designs", design.name, field.key]).length > 0);
  return [
    h("div.fields", {}, scalars.filter(isMain).flatMap(control)),
    ...fields.filter((field) => field.item || field.fields).map((field) => batteries(design, field)),
    h("details", { id: "more-values", open: troubled }, h("summary", {}, "More values"), h("div.fields", {}, others.flatMap(control))),
  ];
}

/** @param {Design} design */
function costPanel(design) {
  const parts = (design.breakdown ?? []).map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text)));
  return h(
    "div.cost",
    {},
    h("output", { id: "design-cost", "aria-label": "Cost" }, design.cost || "–", h("small", {}, " pts")),
    h("dl", { "aria-label": "Cost breakdown" }, parts),
  );
}

/** @param {Design} design */
function designForm(design) {
  const own = design.origin === "own";
  const rename = (/** @type {Event} */ event) => editAndFollow({ op: "renameDesign", design: design.name, value: valueOf(event) });
  const setType = async (/** @type {string} */ value) => {
    await edit({ op: "setType", design: design.name, value });
    tell(`${design.name} now has typical ${value} values. Undo brings back the old ones.`);
  };
  const nameType = (/** @type {Event} */ event) => edit({ op: "nameType", design: design.name, value: valueOf(event) });
  const madeUp = h("input", { id: "design-made-up", type: "text", placeholder: "optional", value: design.values[game().likeKey] ? design.values[game().typeKey] : "", onchange: nameType });
  return h(
    "section.card",
    { "aria-label": `Design ${design.name}` },
    h(
      "fieldset.plain",
      { disabled: !own },
      h(
        "div.fields",
        {},
        labelled("design-name", "Design name", h("input", { id: "design-name", type: "text", value: design.name, onchange: rename }), "text"),
        game().typeKey && labelled("design-type", "Type (fills in typical values)", select({ id: "design-type" }, typeChoices(), design.type || (design.values[game().typeKey] ?? ""), setType), "text"),
        game().likeKey && labelled("design-made-up", "Your own name for the type", madeUp, "text"),
      ),
      problemList([[], ...typeKeys().map((key) => [key])].flatMap((keys) => problemsAt(["designs", design.name, ...keys]))),
      game().locks && costPanel(design),
      valueFields(design),
      game().locks && own && fitPanel(design),
    ),
    !own && h("p.hint", {}, `This design is ${design.origin}. Copy it to make changes.`),
    h(
      "div.actions",
      {},
      h("button", { id: "design-add-unit", onclick: () => edit({ op: "addUnit", design: design.name }) }, "Add a unit"),
      h("button", { id: "design-copy", onclick: () => editAndFollow({ op: "copyDesign", design: design.name }) }, "Copy"),
      own && h("button.danger", { id: "design-remove", onclick: () => edit({ op: "removeDesign", design: design.name }) }, "Remove with its units"),
    ),
  );
}

/** Keeps the selection in place when the chosen design loses its name, as when a renaming is undone. */
let lastIndex = 0;

/** @param {Model} model */
export function designsTab(model) {
  const chosen = model.designs.find((design) => design.name === state.design) ?? model.designs[lastIndex] ?? model.designs[0];
  lastIndex = model.designs.indexOf(chosen);
  const chips = model.designs.map((design) =>
    h(
      "button.chip",
      { "aria-pressed": String(design === chosen), onclick: () => change({ design: design.name }) },
      design.name,
      flag(problemsAt(["designs", design.name], true)),
    ),
  );
  const add = () => editAndFollow({ op: "addDesign", value: state.newType });
  const types = typeChoices();
  if (!types.some(([value]) => value === state.newType)) state.newType = types[Math.floor(types.length / 2) - 1]?.[0] ?? "";
  return [
    h(
      "div.adder",
      {},
      types.length > 0 && labelled("new-type", "New design", select({ id: "new-type" }, types, state.newType, (newType) => change({ newType }))),
      h("button.primary", { id: "add-design", onclick: add }, "Add design"),
    ),
    chips.length > 0 && h("div.chips", { role: "group", "aria-label": "Designs" }, chips),
    chosen ? designForm(chosen) : h("p.empty", {}, "Choose a type and add your first design. It starts with typical values, and one unit on the page."),
  ];
}
