// Shows the units, in printing order.

/** @import { DesignRow, Model, Unit } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { change } from "../state.js";
import { h } from "../ui/dom.js";
import { silhouette } from "../ui/icons.js";
import { edit } from "../work/editing.js";
import { limits } from "./army-list.js";
import { fieldRow, formOf, idOf, inputOf, nameField, problemsOf } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { recordButton } from "./record-battle.js";
import { actions, button, detailsButton, finder, iconButton, labelled, problemList, removeButton } from "./widgets.js";

/**
 * Shows the tab.
 * @param {OpenFile} file
 * @param {Model} model
 */
export function unitsTab(file, model) {
  const { units, designs, total } = model;
  if (designs.count === 0 && units.count === 0) {
    return [
      h("p.empty", {}, "A unit is one ship of a design, so start with a design."),
      button("to-designs", "Pick a ship", () => change({ tab: "designs" }), { kind: "primary" }),
    ];
  }
  return [
    actions(
      button("add-unit", "Add a unit", () => chooseDesign(file), { kind: "primary", icon: "add" }),
      units.count > 0 && recordButton(file),
      total?.worn && button("repair-all", "Repair all", () => edit({ op: "repair" })),
      finder("units", units),
    ),
    model.isArmyList && limits(file, model),
    unitList(model),
  ];
}

/**
 * Shows the units that are in view.
 * @param {Model} model
 */
export const unitList = ({ units }) => h("ol.units", {}, units.rows.map(row));

/**
 * Shows a unit.
 * @param {Unit} unit
 */
function row(unit) {
  const { id, name, aboard } = unit;
  const line = h(
    "div.line",
    {},
    detailsButton(id, name),
    nameField({ op: "rename", of: id }, name, { id: `name-${id}`, "aria-label": `Name of ${name}` }),
    h("span.kind", {}, silhouette(unit.type), h("span.of-design", {}, unit.design), h("span.code-tag", {}, unit.code)),
    h("span.points", {}, unit.note && h("small", {}, unit.note), unit.cost),
    iconButton(`copy-${id}`, "copy", `Copy ${name}`, () => edit({ op: "copy", of: id })),
    removeButton(`remove-${id}`, name, { op: "remove", of: id }),
  );
  const carrier = aboard && [labelled(idOf(aboard), "Aboard", inputOf(aboard), "inline"), problemsOf(aboard)];
  const options = unit.options && h("div.options", {}, formOf(unit.options));
  const under = [carrier, options, problemList(unit.problems), details(unit)];
  return h(`li.unit.${unit.note}`, { id: `thing-of-${id}` }, line, under);
}

/**
 * Shows a unit's form, if it is open.
 * @param {Unit} unit
 */
function details({ id, worn, controls, damage }) {
  if (!controls) return null;
  const lostBoxes = damage && h("fieldset.set", {}, h("legend", {}, "Boxes already lost"), fieldRow(damage));
  const buttons = actions(
    button(`up-${id}`, "Move up", () => edit({ op: "move", of: id, index: -1 }), { icon: "up" }),
    button(`down-${id}`, "Move down", () => edit({ op: "move", of: id, index: 1 }), { icon: "down" }),
    worn && button(`repair-${id}`, "Repair", () => edit({ op: "repair", of: id })),
  );
  return h("div.details", {}, formOf(controls), lostBoxes, buttons);
}

/**
 * Makes the tile that adds a unit of a design.
 * @param {DesignRow} design
 */
function designTile({ id, name, type, cost }) {
  const onclick = () => {
    closeDialog();
    edit({ op: "addUnit", of: id });
  };
  const points = cost && h("small", {}, `${cost} pts`);
  return h("button.tile", { id: `unit-of-${id}`, onclick }, silhouette(type), h("span", {}, name), points);
}

/**
 * Asks which design a new unit is of.
 * @param {OpenFile} file
 */
function chooseDesign(file) {
  openDialog("new-unit", "Add a unit of which design?", () => {
    const designs = file.view?.model?.designs;
    const search = designs && finder("designs", designs, file.view?.model?.isArmyList);
    return [search, h("div.types", {}, designs?.rows.map(designTile))];
  });
}
