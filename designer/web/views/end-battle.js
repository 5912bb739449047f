// Shows how each side has fared, and offers to write that to the fleets.

/** @import { Doc } from "../types.js" */
import { call } from "../engine/core.js";
import { attempt, change, counted } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { settled } from "../work/document.js";
import { endPlay, settlePlay } from "../work/playing.js";
import { button, checkbox, closeDialog, labelled, openDialog } from "./parts.js";

/** @typedef {{name: string, priced: boolean, units: number, points: number, losses: string[], pointsLost: number, overloads: string[] | null, tracked: boolean}} Tally */

/** @param {string} id @param {string} label @param {string} value @param {(value: string) => void} set */
const textField = (id, label, value, set) => labelled(id, label, h("input", { id, type: "text", autocomplete: "off", value, oninput: (/** @type {Event} */ event) => set(valueOf(event)) }));

/** @param {Tally} tally */
function figures({ priced, units, points, losses, pointsLost }) {
  const number = (/** @type {number} */ value) => value.toLocaleString("en");
  return `Lost ${losses.length} of ${counted(units, "unit")}${priced ? `, worth ${number(pointsLost)} of ${number(points)} points. ${number(points - pointsLost)} points are left` : ""}.`;
}

/** @param {Doc} doc */
export async function askToEnd(doc) {
  /** @type {Tally[]} */
  const tallies = await call("tally", await settled(doc));
  const board = doc.view?.play;
  const ending = { name: doc.view?.battleName ?? "", date: new Date().toLocaleDateString("sv") };
  const sides = tallies.map((tally, i) => ({ ...tally, result: "", writes: tally.tracked || i === board?.side }));
  const finish = (/** @type {() => Promise<void>} */ end) => () => {
    closeDialog();
    attempt(end);
  };
  const write = () => settlePlay(doc, { ...ending, results: Object.fromEntries(sides.flatMap((side, i) => (side.writes ? [[i, side.result]] : []))) });
  openDialog("ending", "End the battle", () => [
    board?.hasPending && h("p.note", {}, "This turn's hits are counted too."),
    h("div.naming", {}, textField("ending-name", "Battle", ending.name, (name) => (ending.name = name)), textField("ending-date", "Date", ending.date, (date) => (ending.date = date))),
    sides.map((side, i) =>
      h(
        "div.details",
        { id: `tally-${i}` },
        h("h3", {}, side.name),
        h("p", {}, side.tracked ? figures(side) : `Nothing was recorded for it. It has ${counted(side.units, "unit")}${side.priced ? ` and ${side.points.toLocaleString("en")} points` : ""}.`),
        side.losses.length > 0 && h("p.hint", {}, side.losses.join(", ")),
        side.overloads?.map((words) => h("p.note.advice", {}, `${words} Keep playing to cross them off.`)),
        sides.length > 1 && checkbox(`writes-${i}`, "Write to this side's fleets", side.writes, (on) => change(void (side.writes = on))),
        side.writes && textField(`result-${i}`, "Result, such as won or lost", side.result, (result) => (side.result = result)),
      ),
    ),
    h(
      "div.actions",
      {},
      button("write-ending", "Write damage and losses", finish(write), { kind: "primary", disabled: !sides.some((side) => side.writes) }),
      button("discard-ending", "Discard them", finish(() => endPlay(doc, "The battle is discarded, and no fleet was changed.")), { kind: "danger" }),
      button("keep-playing", "Keep playing", closeDialog),
    ),
  ]);
}
