// The units, in printing order.

/** @import { Doc, Model, Unit } from "../types.js" */
import { change } from "../state.js";
import { h } from "../ui/dom.js";
import { silhouette } from "../ui/signs.js";
import { edit } from "../work/document.js";
import { fieldRow, formOf, idOf, inputOf, nameField, problemsOf } from "./controls.js";
import { button, closeDialog, finder, iconButton, labelled, openDialog, opener, problemList } from "./parts.js";

/** @param {Unit} unit */
const details = ({ id, worn, controls, damage }) =>
  controls &&
  h(
    "div.details",
    {},
    formOf(controls),
    damage && h("fieldset.set", {}, h("legend", {}, "Boxes already lost"), fieldRow(damage)),
    h(
      "div.actions",
      {},
      button(`up-${id}`, "Move up", () => edit({ op: "move", of: id, index: -1 }), { sign: "up" }),
      button(`down-${id}`, "Move down", () => edit({ op: "move", of: id, index: 1 }), { sign: "down" }),
      worn && button(`repair-${id}`, "Repair", () => edit({ op: "repair", of: id })),
    ),
  );

/** @param {Unit} unit */
function row(unit) {
  const { id, name, aboard } = unit;
  return h(
    `li.unit.${unit.note}`,
    { id: `thing-of-${id}` },
    h(
      "div.line",
      {},
      opener(id, name),
      nameField({ op: "rename", of: id }, name, { id: `name-${id}`, "aria-label": `Name of ${name}` }),
      h("span.kind", {}, h("span.code-tag", {}, unit.code), silhouette(unit.type), h("span", {}, unit.design)),
      h("span.points", {}, unit.note && h("small", {}, unit.note), unit.cost),
      iconButton(`copy-${id}`, "copy", `Copy ${name}`, () => edit({ op: "copy", of: id })),
      iconButton(`remove-${id}`, "remove", `Remove ${name}`, () => edit({ op: "remove", of: id, done: `Removed ${name}.` })),
    ),
    aboard && [labelled(idOf(aboard), "Aboard", inputOf(aboard), "inline"), problemsOf(aboard)],
    problemList(unit.problems),
    details(unit),
  );
}

/** @param {Doc} doc */
function chooseDesign(doc) {
  const add = (/** @type {number} */ of) => () => {
    closeDialog();
    edit({ op: "addUnit", of });
  };
  openDialog("new-unit", "Add a unit of which design?", () => {
    const designs = doc.view?.model?.designs;
    const tiles = designs?.rows.map(({ id, name, type, cost }) =>
      h("button.tile", { id: `unit-of-${id}`, onclick: add(id) }, silhouette(type), h("span", {}, name), cost && h("small", {}, `${cost} pts`)),
    );
    return [designs && finder("designs", designs), h("div.types", {}, tiles)];
  });
}

/** @param {Doc} doc @param {Model} model */
export function unitsTab(doc, { units, designs, total }) {
  if (designs.count === 0 && units.count === 0) {
    return [h("p.empty", {}, "A unit is one ship of a design, so start with a design."), button("to-designs", "Pick a ship", () => change({ tab: "designs" }), { kind: "primary" })];
  }
  return [
    h("div.actions", {}, button("add-unit", "Add a unit", () => chooseDesign(doc), { kind: "primary", sign: "add" }),
      total?.worn && button("repair-all", "Repair all", () => edit({ op: "repair" })), finder("units", units)),
    h("ol.units", {}, units.rows.map(row)),
  ];
}
