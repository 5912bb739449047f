// The designs, and the form of the one that is chosen.

/** @import { Design, Doc, Model } from "../types.js" */
import { counted, gameOf } from "../state.js";
import { h } from "../ui/dom.js";
import { sign, silhouette } from "../ui/signs.js";
import { edit, show } from "../work/document.js";
import { formOf, nameField } from "./controls.js";
import { fitPanel } from "./fit-panel.js";
import { button, checkbox, closeDialog, finder, flag, labelled, openDialog, problemList } from "./parts.js";

/** @param {(type: string) => void} choose */
const typeTiles = (choose, current = "") =>
  h("div.types", {}, gameOf()?.types.map(({ value, words }) =>
    h("button.tile", { id: `type-${value}`, "aria-current": value === current && "true", onclick: () => choose(value) }, silhouette(value), h("span", {}, words)),
  ));

/** @param {string} type */
function addDesign(type) {
  closeDialog();
  edit({ op: "addDesign", value: type });
}

function chooseNewDesign() {
  if (!gameOf()?.types.length) addDesign("");
  else openDialog("new-design", "Add a design", () => [h("p.hint", {}, "It starts with typical values, and one unit."), typeTiles(addDesign)]);
}

/** @param {Design} design */
function chooseType(design) {
  let typical = false;
  const choose = (/** @type {string} */ value) => {
    closeDialog();
    edit({ op: "setType", of: design.id, value, on: typical });
  };
  openDialog("design-type", `The type of ${design.name}`, () => [
    checkbox("typical", "Also replace its values with the type's typical ones", typical, (on) => (typical = on)),
    typeTiles(choose, design.type),
  ]);
}

/** @param {Design} design */
const costStrip = ({ cost, breakdown, locks }) =>
  (cost !== "" || locks !== null) &&
  h(
    "div.cost",
    {},
    h("output", { id: "design-cost", "aria-label": "Cost of one unit" }, cost || "–", h("small", {}, " pts")),
    h("dl", {}, breakdown?.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text)))),
  );

/** @param {Design} design */
function heading(design) {
  const { id, name, type } = design;
  const words = gameOf()?.types.find((known) => known.value === type)?.words ?? "Choose";
  return h(
    "div.naming",
    {},
    labelled(`name-${id}`, "Design name", nameField({ op: "rename", of: id }, name, { id: `name-${id}` })),
    Boolean(gameOf()?.types.length) &&
      h("div.field", {}, h("span", { id: "type-label" }, "Type"),
        h("button.chooser", { id: `retype-${id}`, "aria-labelledby": `type-label retype-${id}`, onclick: () => chooseType(design) }, silhouette(type), h("span", {}, words), sign("next"))),
  );
}

/** @param {Doc} doc @param {Design} design */
function card(doc, design) {
  const { id, name, units, origin } = design;
  const isOwn = origin === "own";
  const removed = units ? `Removed ${name} and its ${counted(units, "unit")}.` : `Removed ${name}.`;
  const madeUp = gameOf()?.makesUp && nameField({ op: "nameType", of: id }, design.madeUp, { id: `made-up-${id}`, placeholder: "optional" });
  return h(
    "fieldset.card",
    // Until Go answers, this is not the design that the player has chosen.
    { id: `thing-of-${id}`, "aria-label": name, disabled: doc.show.design !== id },
    isOwn ? heading(design) : h("p.note", {}, h("b", {}, name), origin === "included" ? ` is from ${design.from}.` : " is built in.", " Copy it to change it."),
    costStrip(design),
    h(
      "div.actions",
      {},
      button(`add-unit-${id}`, "Add a unit", () => edit({ op: "addUnit", of: id }), { sign: "add", "data-repeats": true }),
      h("output.hint", { id: "design-units" }, `${units.toLocaleString("en")} in the fleet`),
      button(`copy-${id}`, "Copy", () => edit({ op: "copy", of: id }), { sign: "copy" }),
      isOwn && button(`remove-${id}`, "Remove", () => edit({ op: "remove", of: id, done: removed }), { kind: "danger", sign: "remove" }),
    ),
    problemList(design.problems),
    h("fieldset.form", { disabled: !isOwn, "aria-label": "Values" }, formOf(design.controls), madeUp && labelled(`made-up-${id}`, "Your own name for the type", madeUp)),
    design.locks && fitPanel(doc, design),
  );
}

/** @param {Doc} doc @param {Model} model */
export function designsTab(doc, { designs, design, units, fleet }) {
  // A new fleet asks for its name first, so that the pack is not headed New Fleet.
  const naming = units.count === 0 && h("div.first", {}, formOf(fleet.slice(0, 1)));
  if (designs.count === 0 && gameOf()?.types.length) {
    return [naming, h("h2", {}, "Pick your first ship"), h("p.hint", {}, "It starts with typical values, which you can change."), typeTiles(addDesign)];
  }
  const chips = designs.rows.map(({ id, name, type, worst }) =>
    h("button.chip", { id: `design-${id}`, "aria-pressed": String(id === doc.show.design), onclick: () => show({ design: id }) }, silhouette(type), h("span", {}, name), flag(worst)),
  );
  return [
    naming,
    finder("designs", designs),
    h("div.chips", { role: "group", "aria-label": "Designs" }, button("add-design", "Add design", chooseNewDesign, { kind: "chip.adding", sign: "add" }), chips),
    design && card(doc, design),
  ];
}
