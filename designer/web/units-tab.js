// The fleet's units, a row each.

/** @import { Field, Model, Unit } from "./types.js" */
import { edit } from "./document.js";
import { h, valueOf } from "./dom.js";
import { fieldOf, flag, iconButton, input, labelled, problemList, problemsAt, select } from "./fields.js";
import { change, game, state } from "./state.js";

/** These are on the row itself, or stand for several units. */
const onRow = ["design", "name", "names", "count", "aboard", "damage"];

/** @param {string[]} names @returns {[string, string][]} */
const choices = (names) => names.map((name) => [name, name]);

/** @param {number} unit @param {string[]} path */
const setter = (unit, path) => (/** @type {string} */ value) => edit({ op: "setUnit", unit, path, value });

/** @param {Model} model @param {Unit} unit @param {number} index */
function details(model, unit, index) {
  const format = /** @type {Field} */ (fieldOf(game().format, "ships").item);
  // A unit's problems are listed under its row, so its fields are given a path that has none.
  const control = (/** @type {Field} */ field, /** @type {string[]} */ keys, /** @type {string} */ value, label = field.label) =>
    input(field, ["unit", ...keys], value, setter(index, keys), { label });
  const tracks = unit.tracks ?? Object.keys(unit.values.damage ?? {}).map((label) => ({ label, text: "?" }));
  const damage = tracks.flatMap(({ label, text }) =>
    control(fieldOf(fieldOf(format, "damage"), label), ["damage", label], unit.values.damage?.[label], `${label.replaceAll("_", " ")} (of ${text})`),
  );
  const designs = select({ id: "unit-design" }, choices(model.designs.map((d) => d.name)), unit.design, setter(index, ["design"]));
  return h(
    "div.details",
    {},
    h(
      "div.fields",
      {},
      labelled("unit-design", "Design", designs, "text"),
      (format.fields ?? []).filter((field) => !onRow.includes(field.key)).flatMap((field) => control(field, [field.key], unit.values[field.key])),
    ),
    h("fieldset", {}, h("legend", {}, "Boxes already lost (or click them on the page)"), h("div.fields", {}, damage)),
  );
}

/** @param {number} unit @param {number} step */
async function move(unit, step) {
  state.openUnit = -1;
  await edit({ op: "moveUnit", unit, index: unit + step });
  const arrow = document.getElementById(`unit-${unit + step}-${step < 0 ? "up" : "down"}`);
  (arrow?.matches(":enabled") ? arrow : document.getElementById(`unit-${unit + step}-name`))?.focus();
}

/** @param {Model} model @param {Unit} unit @param {number} index */
function row(model, unit, index) {
  const id = `unit-${index}`;
  const open = state.openUnit === index;
  const problems = problemsAt(["ships", unit.entry], true);
  const rename = (/** @type {Event} */ event) => edit({ op: "renameUnit", unit: index, value: valueOf(event) });
  const act = (/** @type {string} */ op) => () => {
    state.openUnit = -1;
    edit({ op, unit: index, value: unit.name });
  };
  return h(
    "li.unit",
    { id },
    h(
      "div.line",
      {},
      iconButton(open ? "▾" : "▸", `Details of ${unit.name}`, { id: `${id}-details`, "aria-expanded": String(open), onclick: () => change({ openUnit: open ? -1 : index }) }),
      h("input", { id: `${id}-name`, type: "text", "aria-label": `Name of unit ${index + 1}`, value: unit.name, onchange: rename }),
      h(
        "button.link",
        { title: `Edit the design ${unit.design}`, onclick: () => change({ tab: "designs", design: unit.design }) },
        unit.design,
        flag(problemsAt(["designs", unit.design], true)),
      ),
      h("span.points", {}, unit.lost ? "lost" : unit.cost),
      iconButton("↑", `Move ${unit.name} up`, { id: `${id}-up`, disabled: index === 0, onclick: () => move(index, -1) }),
      iconButton("↓", `Move ${unit.name} down`, { id: `${id}-down`, disabled: index === model.units.length - 1, onclick: () => move(index, 1) }),
      iconButton("+", `Copy ${unit.name}`, { id: `${id}-copy`, onclick: act("copyUnit") }),
      iconButton("✕", `Remove ${unit.name}`, { id: `${id}-remove`, onclick: act("removeUnit") }),
    ),
    (unit.carried || unit.values.aboard) &&
      labelled(`${id}-aboard`, "Aboard", select({ id: `${id}-aboard` }, [["", "nothing"], ...choices(model.places)], unit.values.aboard ?? "", setter(index, ["aboard"])), "inline"),
    model.units[index + 1]?.entry !== unit.entry && problemList(problems),
    open && details(model, unit, index),
  );
}

/** @param {Model} model */
export function unitsTab(model) {
  const names = model.designs.map((design) => design.name);
  if (names.length === 0) {
    return [h("p.empty", {}, "Units are built to designs. ", h("button.link", { onclick: () => change({ tab: "designs" }) }, "Add a design first."))];
  }
  if (!names.includes(state.newUnit)) state.newUnit = names[0];
  return [
    h(
      "div.adder",
      {},
      labelled("new-unit", "New unit", select({ id: "new-unit" }, choices(names), state.newUnit, (newUnit) => change({ newUnit }))),
      h("button.primary", { id: "add-unit", onclick: () => edit({ op: "addUnit", design: state.newUnit }) }, "Add unit"),
    ),
    h("ol.units", { "aria-label": "Units, in printing order" }, model.units.map((unit, i) => row(model, unit, i))),
    model.unlisted > 0 && h("p.hint", {}, `${model.unlisted} more units are in the YAML tab.`),
  ];
}
