// Shows the designs, and the form of the one that is chosen.

/** @import { Design, DesignRow, Model } from "../calls.js" */
/** @import { FieldEdit, OpenFile, Stored } from "../types.js" */
import { titleOf } from "../library/listing.js";
import { fileNamed, records } from "../library/records.js";
import { usersOf } from "../library/uses.js";
import { change, gameOf, putRight, tell, warn } from "../state.js";
import { h } from "../ui/dom.js";
import { icon, silhouette } from "../ui/icons.js";
import { counted, withCommas } from "../words.js";
import { edit, show } from "../work/editing.js";
import { openFileOf } from "../work/keeping.js";
import { visitAside } from "../work/opening.js";
import { limits, picker } from "./army-list.js";
import { formOf, nameField, overridesOf } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { fitPanel } from "./fit-panel.js";
import { unitList } from "./units-tab.js";
import {
  actions,
  addButton,
  button,
  checkbox,
  finder,
  hint,
  iconButton,
  labelled,
  pressed,
  problemDot,
  problemList,
  removeButton,
  repeats,
} from "./widgets.js";

/**
 * Shows the tab.
 * @param {OpenFile} file
 * @param {Model} model
 */
export function designsTab(file, model) {
  const { designs, design, units, fleet } = model;
  // A new fleet asks for its name first, so that the pack is not headed New Fleet.
  const fleetName = file.asksName && h("div.first", {}, formOf(fleet.slice(0, 1)));
  if (model.hasOnlyBuiltIn) return [fleetName, ...builtInDesigns(file, model)];
  if (designs.count === 0 && units.count > 0) {
    return [
      problemList(file.view?.problems.slice(0, 1)),
      button("add-design", "Add design", chooseNewDesign, { icon: "add" }),
    ];
  }
  if (designs.count === 0 && gameHasTypes()) {
    return [
      fleetName,
      h("h2", {}, "Pick your first ship"),
      hint("You get a design with typical values, and one unit of it to name."),
      typeTiles(addDesign),
    ];
  }
  const add = button("add-design", "Add design", chooseNewDesign, { kind: "chip.adding", icon: "add" });
  const chips = designs.rows.map((row) => chip(file, row));
  return [
    fleetName,
    finder("designs", designs),
    h("div.chips", { role: "group", "aria-label": "Designs" }, add, chips),
    design && card(file, design),
  ];
}

/** Goes to the list of all the fleet's units. */
const toUnits = () => change({ tab: "units" });

/** Says whether the game sorts its designs into types. */
const gameHasTypes = () => Boolean(gameOf()?.types.length);

/**
 * Makes the button that chooses a design.
 * @param {OpenFile} file
 * @param {DesignRow} row
 */
function chip(file, { id, name, type, worst }) {
  const props = { id: `design-${id}`, ...pressed(id === file.show.design), onclick: () => show({ design: id }) };
  return h("button.chip", props, silhouette(type), h("span", {}, name), problemDot(worst));
}

/**
 * Shows a game whose designs are all built in, which needs only to know how many there are of each.
 * @param {OpenFile} file
 * @param {Model} model
 */
function builtInDesigns(file, model) {
  const words = model.isArmyList ? "Add a refitted ship" : "Add a design with other values";
  const addDesign = h("div.list", {}, addButton("add-design", words, chooseNewDesign));
  if (model.isArmyList) return [...picker(model), limits(file, model), unitList(model), addDesign];
  const toNames = { disabled: model.units.count === 0, icon: /** @type {const} */ ("units") };
  const onward = button("to-units", "Name them, and put craft aboard", toUnits, toNames);
  return [...picker(model), actions(onward), addDesign];
}

/**
 * Shows a tile for each of the game's types.
 * @param {(type: string) => void} choose
 * @param {string} [current]
 */
function typeTiles(choose, current = "") {
  const tiles = gameOf()?.types.map(({ value, words }) => {
    const props = { id: `type-${value}`, "aria-current": value === current && "true", onclick: () => choose(value) };
    return h("button.tile", props, silhouette(value), h("span", {}, words));
  });
  return h("div.types", {}, tiles);
}

/**
 * Adds a design of a type.
 * @param {string} type
 */
function addDesign(type) {
  closeDialog();
  edit({ op: "addDesign", value: type });
}

/** Adds a design, after asking for its type if the game has types. */
function chooseNewDesign() {
  if (!gameHasTypes()) {
    addDesign("");
    return;
  }
  openDialog("new-design", "Add a design", () => [
    hint("A design is a kind of ship. It starts with typical values, and one unit for you to name."),
    typeTiles(addDesign),
  ]);
}

/**
 * Asks for a design's new type.
 * @param {Design} design
 */
function chooseType(design) {
  let takesTypicalValues = false;
  /**
   * Gives the design a type.
   * @param {string} type
   */
  function choose(type) {
    closeDialog();
    edit({ op: "setType", of: design.id, value: type, on: takesTypicalValues });
  }
  openDialog("design-type", `The type of ${design.name}`, () => [
    checkbox("typical", "Also replace its values with the type's typical ones", takesTypicalValues, (on) => {
      takesTypicalValues = on;
    }),
    typeTiles(choose, design.type),
  ]);
}

/**
 * Shows the chosen design.
 * @param {OpenFile} file
 * @param {Design} design
 */
function card(file, design) {
  const isOwn = design.origin === "own";
  // Until Go answers, this may not be the design that the player has chosen.
  const disabled = file.show.design !== design.id;
  return h(
    "fieldset.card",
    { id: `thing-of-${design.id}`, "aria-label": design.name, disabled },
    isOwn ? nameAndType(file, design) : originNote(file, design),
    !isOwn && designActions(file, design),
    costStrip(design),
    shipList(design),
    problemList(design.problems),
    h("fieldset.form", { disabled: !isOwn, "aria-label": "Values" }, valuesOf(design)),
    design.locks && fitPanel(file, design),
    isOwn && designActions(file, design),
  );
}

/**
 * Shows the fields of a design's values, with those that are seldom needed last.
 * @param {Design} design
 */
function valuesOf(design) {
  const usual = design.controls.filter((control) => !control.isOverride);
  const overrides = design.controls.filter((control) => control.isOverride);
  return [...formOf(usual), typeNameField(design), overridesOf(overrides)];
}

/**
 * Shows the units of a design, with their names to type over. This is where a design becomes ships.
 * @param {Design} design
 */
function shipList({ id, units, ships }) {
  const addUnit = () => edit({ op: "addUnit", of: id });
  const add = button(`add-unit-${id}`, "Add a unit", addUnit, { icon: "add", ...repeats });
  const count = h("output", { id: "design-units" }, `${withCommas(units)} in the fleet`);
  const about = units > 0 ? "A design is a kind of ship. Name its ships here." : "It prints once you add a unit.";
  const fields = ships.map((ship) => {
    const props = { id: `name-${ship.id}`, "aria-label": `Name of ${ship.name}` };
    const field = nameField({ op: "rename", of: ship.id }, ship.name, props);
    const remove = removeButton(`remove-${ship.id}`, ship.name, { op: "remove", of: ship.id }, "close");
    return h("li.line", { id: `thing-of-${ship.id}` }, field, remove);
  });
  const unlisted = units - ships.length;
  return h(
    "section.ships",
    { "aria-label": "Units of this design" },
    h("div.line", {}, h("p.own", {}, count, h("span.hint", {}, about)), add),
    ships.length > 0 && h("ul", {}, fields),
    unlisted > 0 && button("to-units", `${withCommas(unlisted)} more under Units`, toUnits, { kind: "link" }),
  );
}

/**
 * Shows the fields for a design's name and type.
 * @param {OpenFile} file
 * @param {Design} design
 */
function nameAndType(file, design) {
  const { id, name } = design;
  /** @type {FieldEdit} */
  const rename = { op: "rename", of: id, after: () => warnUsers(file, name, id) };
  const field = labelled(`name-${id}`, "Design name", nameField(rename, name, { id: `name-${id}` }));
  return h("div.naming", {}, field, gameHasTypes() && typeField(design));
}

/**
 * Shows a design's type, as a button that changes it.
 * @param {Design} design
 */
function typeField(design) {
  const id = `retype-${design.id}`;
  const known = gameOf()?.types.find((type) => type.value === design.type);
  if (gameOf()?.typeIsFree) return freeTypeField(design, known?.words ?? design.madeUp);
  const words = known?.words ?? "Choose";
  const props = { id, "aria-labelledby": `type-label ${id}`, onclick: () => chooseType(design) };
  const chooser = h("button.chooser", props, silhouette(design.type), h("span", {}, words), icon("next"));
  return h("div.field", {}, h("span", { id: "type-label" }, "Type"), chooser);
}

/**
 * Shows a type that may be any words, with a button that offers the game's own.
 * @param {Design} design
 * @param {string} words
 */
function freeTypeField(design, words) {
  const id = `made-up-${design.id}`;
  const field = nameField({ op: "nameType", of: design.id }, words, { id, placeholder: "your own words" });
  const choose = iconButton(`retype-${design.id}`, "next", "Choose one of the game's types", () => chooseType(design));
  return labelled(id, "Type", h("div.line.joined", {}, field, choose));
}

/**
 * Shows the field for a type's made-up name, if the game allows one.
 * @param {Design} design
 */
function typeNameField(design) {
  if (!gameOf()?.makesUp) return null;
  const id = `made-up-${design.id}`;
  const field = nameField({ op: "nameType", of: design.id }, design.madeUp, { id, placeholder: "optional" });
  return labelled(id, "Your own name for the type", field);
}

/**
 * Says where a design that is not the file's own comes from.
 * @param {OpenFile} file
 * @param {Design} design
 */
function originNote(file, { name, origin, from }) {
  const isIncluded = origin === "included";
  const source = isIncluded && !file.served && fileNamed(from);
  const link =
    source &&
    h(
      "button.link",
      { id: "open-source", onclick: () => visitAside(openFileOf(source.id), "designs") },
      "Open that file",
    );
  const where = isIncluded ? ` is from ${from}.` : " is built in.";
  return h("p.note", {}, h("b", {}, name), where, " Copy it to change it. ", link);
}

/**
 * Shows what a design costs, and the game's other figures for it.
 * @param {Design} design
 */
function costStrip({ cost, breakdown, readouts, locks }) {
  const isPriced = cost !== "" || locks !== null;
  if (!isPriced && !readouts?.length) return null;
  const total = h(
    "output",
    { id: "design-cost", "aria-label": "Cost of one unit" },
    cost || "–",
    h("small", {}, " pts"),
  );
  const figures = readouts?.map(({ label, text }) => h("p.readout", {}, label, h("b", {}, text)));
  const items = breakdown?.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text)));
  return h("div.cost", {}, isPriced && total, figures, h("dl", {}, items));
}

/**
 * Shows the buttons that act on a design.
 * @param {OpenFile} file
 * @param {Design} design
 */
function designActions(file, { id, name, units, origin }) {
  const done = units ? `Removed ${name} and its ${counted(units, "unit")}.` : `Removed ${name}.`;
  const remove = () => edit({ op: "remove", of: id, done, after: () => warnUsers(file, name, id) });
  return actions(
    button(`copy-${id}`, "Copy design", () => edit({ op: "copy", of: id }), { icon: "copy" }),
    origin === "own" && button(`remove-${id}`, "Remove design", remove, { kind: "danger", icon: "remove" }),
  );
}

/**
 * Warns that other fleets use a design that has been renamed or removed, and offers to give them the new name.
 * @param {OpenFile} file
 * @param {string} oldName
 * @param {number} id The design's number.
 */
function warnUsers(file, oldName, id) {
  const record = records.get(file.id);
  if (!record || file.served) return;
  const newName = file.view?.model?.designs.rows.find((row) => row.id === id)?.name;
  const users = usersOf(record).filter((user) => user.about?.borrows?.includes(oldName));
  if (users.length === 0 || newName?.toLowerCase() === oldName.toLowerCase()) return;
  warnOfMissingDesign(file, users, oldName, newName);
}

/**
 * Warns of that for as long as the file lacks the design.
 * @param {OpenFile} file
 * @param {Stored[]} users
 * @param {string} oldName
 * @param {string | undefined} newName
 */
function warnOfMissingDesign(file, users, oldName, newName) {
  /**
   * Gives those files' units another design.
   * @param {string} name
   */
  function follow(name) {
    for (const user of users) edit({ op: "redesign", offer: oldName, value: name, typed: true }, openFileOf(user.id));
    putRight(oldName);
    // This shows only if the name is changed back, as Undo would.
    warnOfMissingDesign(file, users, name, oldName);
    tell(`Those units are now of ${name}.`);
  }
  const have = users.length === 1 ? "has" : "have";
  const text = `${users.map(titleOf).join(", ")} ${have} units of ${oldName}, and cannot print without it.`;
  const actions = newName ? [{ label: `Make them ${newName}`, run: () => follow(newName) }] : [];
  const isStillGone = () => !file.view?.model?.designs.rows.some((row) => row.name === oldName);
  warn(text, { error: true, topic: oldName, actions, holds: isStillGone });
}
