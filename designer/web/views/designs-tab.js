// The designs, and the form of the one that is chosen.

/** @import { Design, Doc, Model } from "../types.js" */
import { titleOf, usersOf } from "../library/listing.js";
import { fileNamed, records } from "../library/records.js";
import { change, counted, gameOf } from "../state.js";
import { h } from "../ui/dom.js";
import { sign, silhouette } from "../ui/signs.js";
import { edit, show } from "../work/document.js";
import { docOf } from "../work/keeping.js";
import { visit } from "../work/opening.js";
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
const costStrip = ({ cost, breakdown, readouts, locks }) =>
  (cost !== "" || locks !== null || Boolean(readouts?.length)) &&
  h(
    "div.cost",
    {},
    (cost !== "" || locks !== null) && h("output", { id: "design-cost", "aria-label": "Cost of one unit" }, cost || "–", h("small", {}, " pts")),
    readouts?.map(({ label, text }) => h("p.readout", {}, label, h("b", {}, text))),
    h("dl", {}, breakdown?.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text)))),
  );

/** @param {Doc} doc @param {Design} design */
function heading(doc, design) {
  const { id, name, type } = design;
  const words = gameOf()?.types.find((known) => known.value === type)?.words ?? "Choose";
  return h(
    "div.naming",
    {},
    labelled(`name-${id}`, "Design name", nameField({ op: "rename", of: id, after: () => offerToFollow(doc, name, id) }, name, { id: `name-${id}` })),
    Boolean(gameOf()?.types.length) &&
      h("div.field", {}, h("span", { id: "type-label" }, "Type"),
        h("button.chooser", { id: `retype-${id}`, "aria-labelledby": `type-label retype-${id}`, onclick: () => chooseType(design) }, silhouette(type), h("span", {}, words), sign("next"))),
  );
}

/** @param {Doc} doc @param {Design} design */
function card(doc, design) {
  const { id, name, units, origin } = design;
  const [isOwn, source] = [origin === "own", origin === "included" && !doc.served && fileNamed(design.from)];
  const removed = units ? `Removed ${name} and its ${counted(units, "unit")}.` : `Removed ${name}.`;
  const madeUp = gameOf()?.makesUp && nameField({ op: "nameType", of: id }, design.madeUp, { id: `made-up-${id}`, placeholder: "optional" });
  return h(
    "fieldset.card",
    // Until Go answers, this is not the design that the player has chosen.
    { id: `thing-of-${id}`, "aria-label": name, disabled: doc.show.design !== id },
    isOwn ? heading(doc, design) : h("p.note", {}, h("b", {}, name), origin === "included" ? ` is from ${design.from}.` : " is built in.", " Copy it to change it. ",
      source && h("button.link", { id: "open-source", onclick: () => visit(docOf(source.id), "designs", true) }, "Open that file")),
    costStrip(design),
    h(
      "div.actions",
      {},
      button(`add-unit-${id}`, "Add a unit", () => edit({ op: "addUnit", of: id }), { sign: "add", "data-repeats": true }),
      h("output.hint", { id: "design-units" }, `${units.toLocaleString("en")} in the fleet`),
      button(`copy-${id}`, "Copy", () => edit({ op: "copy", of: id }), { sign: "copy" }),
      isOwn && button(`remove-${id}`, "Remove", () => edit({ op: "remove", of: id, done: removed, after: () => offerToFollow(doc, name, id) }), { kind: "danger", sign: "remove" }),
    ),
    problemList(design.problems),
    h("fieldset.form", { disabled: !isOwn, "aria-label": "Values" }, formOf(design.controls), madeUp && labelled(`made-up-${id}`, "Your own name for the type", madeUp)),
    design.locks && fitPanel(doc, design),
  );
}

/** A game whose designs are all built in needs only to know how many of each. @param {import("../types.js").DesignRow[]} rows */
const builtInTiles = (rows) => [
  h("h2", {}, "Pick your ships"),
  h("p.hint", {}, "Each press adds one. Name them and put craft aboard under Units."),
  h("div.types", {}, rows.map(({ id, name, type, units }) =>
    h("button.tile", { id: `add-unit-${id}`, "data-repeats": true, onclick: () => edit({ op: "addUnit", of: id }) }, silhouette(type), h("span", {}, name), h("small", {}, units ? `× ${units}` : "none")))),
  h("div.list", {}, button("add-design", "Add a design with other values", chooseNewDesign, { kind: "quiet", sign: "add" })),
];

/** Offers to carry a new name over to the fleets that take the design from this file. @param {Doc} doc @param {string} old @param {number} id */
function offerToFollow(doc, old, id) {
  const [record, name] = [records.get(doc.id), doc.view?.model?.designs.rows.find((row) => row.id === id)?.name];
  const users = record && !doc.served ? usersOf(record).filter((user) => !user.deleted && user.about?.borrows?.includes(old)) : [];
  const follow = () => users.forEach((user) => edit({ op: "redesign", offer: old, value: name, typed: true }, docOf(user.id)));
  if (users.length === 0 || name?.toLowerCase() === old.toLowerCase()) return;
  const text = `${users.map(titleOf).join(", ")} ${users.length === 1 ? "has" : "have"} units of ${old}, and cannot print without it.`;
  change({ notice: { text, error: true, action: name ? { label: `Make them ${name}`, run: follow } : undefined } });
}

/** @param {Doc} doc @param {Model} model */
export function designsTab(doc, { designs, design, units, fleet }) {
  // A new fleet asks for its name first, so that the pack is not headed New Fleet.
  const naming = doc.asksName && h("div.first", {}, formOf(fleet.slice(0, 1)));
  if (designs.count > 0 && designs.rows.every((row) => row.origin === "built-in") && !designs.search) return [naming, ...builtInTiles(designs.rows)];
  if (designs.count === 0 && units.count > 0) return [problemList(doc.view?.problems.slice(0, 1)), button("add-design", "Add design", chooseNewDesign, { sign: "add" })];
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
