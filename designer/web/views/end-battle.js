// Shows how each side has fared, and offers to write that to the fleets.

/** @import { Tally } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { attempt, change } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { counted, today, withCommas } from "../words.js";
import { settled } from "../work/editing.js";
import { discardPlay, settlePlay } from "../work/playing.js";
import { closeDialog, openDialog } from "./dialog.js";
import { actions, button, checkbox, hint, labelled, textInput } from "./widgets.js";

/**
 * A tally, with what the player has chosen to write of it.
 * @typedef {Tally & {result: string, writes: boolean}} Side
 */

/**
 * Makes a labelled field that keeps what is typed in a property of an object.
 * @template {string} Key
 * @param {string} id
 * @param {string} label
 * @param {Record<NoInfer<Key>, string>} holder
 * @param {Key} key
 */
function textField(id, label, holder, key) {
  const input = textInput({
    id,
    value: holder[key],
    oninput(event) {
      holder[key] = valueOf(event);
    },
  });
  return labelled(id, label, input);
}

/**
 * Says what a side has lost.
 * @param {Tally} tally
 */
function summaryOf({ tracked, priced, units, points, losses, pointsLost }) {
  if (!tracked) {
    const worth = priced ? ` and ${withCommas(points)} points` : "";
    return `Nothing was recorded for it. It has ${counted(units, "unit")}${worth}.`;
  }
  const lost = `Lost ${losses.length} of ${counted(units, "unit")}`;
  if (!priced) return `${lost}.`;
  const left = withCommas(points - pointsLost);
  return `${lost}, worth ${withCommas(pointsLost)} of ${withCommas(points)} points. ${left} points are left.`;
}

/**
 * Shows one side's losses, and asks for its result.
 * @param {Side} side
 * @param {number} index
 * @param {Side[]} sides
 */
function sideForm(side, index, sides) {
  const writes = checkbox(`writes-${index}`, "Write to this side's fleets", side.writes, (on) => {
    side.writes = on;
    change();
  });
  return h(
    "div.details",
    { id: `tally-${index}` },
    h("h3", {}, side.name),
    h("p", {}, summaryOf(side)),
    side.losses.length > 0 && hint(side.losses.join(", ")),
    side.overloads.map((words) => h("p.note.advice", {}, `${words} Keep playing to cross them off.`)),
    sides.length > 1 && writes,
    side.writes && textField(`result-${index}`, "Result, such as won or lost", side, "result"),
  );
}

/**
 * Opens the dialog that ends a battle.
 * @param {OpenFile} file
 */
export async function askToEnd(file) {
  const tallies = await call("tally", await settled(file));
  const board = file.view?.play;
  const ending = { name: file.view?.battleName ?? "", date: today() };
  const sides = tallies.map((tally, i) => ({ ...tally, result: "", writes: tally.tracked || i === board?.side }));
  const write = () => {
    /** @type {Record<number, string>} */
    const results = {};
    for (const [index, side] of sides.entries()) {
      if (side.writes) results[index] = side.result;
    }
    closeDialog();
    attempt(() => settlePlay(file, { ...ending, results }));
  };
  const discard = () => {
    closeDialog();
    attempt(() => discardPlay(file));
  };
  openDialog("ending", "End the battle", () => [
    board?.hasPending && h("p.note", {}, "This turn's hits are counted too."),
    h(
      "div.naming",
      {},
      textField("ending-name", "Battle", ending, "name"),
      textField("ending-date", "Date", ending, "date"),
    ),
    sides.map(sideForm),
    actions(
      button("write-ending", "Write damage and losses", write, {
        kind: "primary",
        disabled: !sides.some((side) => side.writes),
      }),
      button("discard-ending", "Discard them", discard, { kind: "danger" }),
      button("keep-playing", "Keep playing", closeDialog),
    ),
  ]);
}
