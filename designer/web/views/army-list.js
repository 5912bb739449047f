// Shows the designs of a game's list to pick from, and the limits that the fleet breaks.

/** @import { DesignRow, Model } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { h } from "../ui/dom.js";
import { silhouette } from "../ui/icons.js";
import { edit } from "../work/editing.js";
import { finder, hint, problemList, repeats } from "./widgets.js";

/**
 * Makes the tile that adds a unit of a design at each press.
 * @param {DesignRow} design
 */
function pickTile({ id, name, type, units, cost, facts }) {
  const props = { id: `add-unit-${id}`, ...repeats, onclick: () => edit({ op: "addUnit", of: id }) };
  const count = units ? `× ${units}` : !cost && "none";
  const figures = [cost && `${cost} pts`, count].filter(Boolean).join(" ");
  const words = [h("span", {}, name), h("small", {}, figures), facts && h("small.facts", {}, facts)];
  return h("button.tile", props, silhouette(type), words);
}

/**
 * Shows a tile for each design, under a search.
 * @param {Model} model
 */
export function picker({ designs, isArmyList }) {
  return [
    h("h2", {}, "Pick your ships"),
    hint("Each press adds one to the fleet."),
    finder("designs", designs, isArmyList),
    h(isArmyList ? "div.types.picker" : "div.types", {}, designs.rows.map(pickTile)),
  ];
}

/**
 * Lists the limits that the fleet breaks, or says that it keeps them all.
 * @param {OpenFile} file
 * @param {Model} model
 */
export function limits(file, { units, total }) {
  const breaches = file.view?.problems.filter((problem) => problem.isBreach) ?? [];
  const keepsAll = breaches.length === 0 && total && units.count > 0;
  const props = { id: "limits", role: "status" };
  // A unit's own are under it, so here the first stands for them all.
  const firstOfAUnit = breaches.find((breach) => breach.of > 0);
  const listed = breaches.filter((breach) => breach.of === 0 || breach === firstOfAUnit);
  return h("div.limits", props, problemList(listed), keepsAll && hint("The fleet keeps to the limits of its list."));
}
