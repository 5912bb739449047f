// Evens a battle's sides, and brings a side to its budget. Both change the battle's fleets, and not the battle's own
// text, so the result and its Undo stand on the battle's page.

/** @import { BattleModel, FleetChange, Plan, Side } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { post } from "../engine/served.js";
import { fileNamed } from "../library/records.js";
import { attempt, change } from "../state.js";
import { h } from "../ui/dom.js";
import { counted, sentence } from "../words.js";
import { refresh, setText, settled } from "../work/editing.js";
import { openFileOf } from "../work/keeping.js";
import { closeDialog, openDialog } from "./dialog.js";
import { actions, button, hint } from "./widgets.js";

/**
 * The plans that have been carried out for each battle and can still be undone, by its ID. The latest is last.
 * @type {Map<string, Plan[]>}
 */
const carriedOut = new Map();

/** The summary of the battle for which evening last found nothing to change, after that battle's ID. */
let asEvenAsItGets = "";

/**
 * Writes new texts to a battle's fleets, all or none. Each must be as the change expects it.
 * @param {OpenFile} file The battle.
 * @param {FleetChange[]} changes
 */
async function writeFleets(file, changes) {
  if (file.served) {
    await post("file/rewrite", { id: file.served, files: changes });
    await refresh(file);
    return;
  }
  const writes = changes.map(({ name, text, was }) => {
    const id = fileNamed(name)?.id;
    if (!id || openFileOf(id).text !== was) throw new Error("a fleet has been changed since then, so nothing was done");
    return { id, text };
  });
  for (const { id, text } of writes) setText(openFileOf(id), text);
}

/**
 * Carries out a plan, and keeps it for Undo.
 * @param {OpenFile} file
 * @param {Plan} plan
 */
async function carryOut(file, plan) {
  await writeFleets(file, plan.files);
  carriedOut.set(file.id, [...(carriedOut.get(file.id) ?? []), plan]);
  requestAnimationFrame(() => document.getElementById("evened")?.scrollIntoView({ block: "nearest" }));
}

/**
 * Takes back a battle's latest plan.
 * @param {OpenFile} file
 * @param {Plan} plan
 */
async function takeBack(file, plan) {
  const reversed = plan.files.map(({ name, text, was }) => ({ name, text: was, was: text }));
  await writeFleets(file, reversed);
  carriedOut.get(file.id)?.pop();
}

/**
 * Evens the sides, or notes that nothing would.
 * @param {OpenFile} file
 */
async function even(file) {
  const plan = await call("evenSides", await settled(file));
  if (plan.files.length > 0) await carryOut(file, plan);
  else asEvenAsItGets = file.id + plan.result;
}

/**
 * Shows what the latest plan did.
 * @param {OpenFile} file
 */
function resultNote(file) {
  const plan = carriedOut.get(file.id)?.at(-1);
  if (!plan) return null;
  const where = file.served ? " The fleets' files are saved." : "";
  const keep = () => {
    carriedOut.delete(file.id);
    change();
  };
  return h(
    "div.note",
    { id: "evened", role: "status" },
    h("ul", {}, plan.changes.map((line) => h("li", {}, sentence(line)))),
    h("p", {}, `That made ${plan.result}. Units that were left out are in reserve.${where}`),
    actions(
      button("undo-evening", "Undo", () => attempt(() => takeBack(file, plan)), { icon: "undo" }),
      button("keep-evening", "Keep it", keep),
    ),
  );
}

/**
 * Shows how far apart the sides are, with the button that evens them unless they are near enough.
 * @param {OpenFile} file
 * @param {BattleModel} battle
 */
function gapLine(file, { gap, isEven, summary }) {
  const apart = `${counted(gap, "point")} apart`;
  if (isEven) return h("p.own", { role: "status" }, h("b", {}, `The sides are even: ${apart}`));
  const isStuck = asEvenAsItGets === file.id + summary;
  const advice = isStuck
    ? "No change of units brings them nearer. A fleet that is on both sides is left alone."
    : "Bring the dearer side down to match.";
  const words = h("p.own", { role: "status" }, h("b", {}, apart), h("span.hint", {}, advice));
  const press = () => attempt(() => even(file), "Evening the sides");
  return h("div.line", {}, words, button("even-sides", "Even the sides", press, { kind: "primary" }));
}

/**
 * Shows how even the sides are, and what was last done about that.
 * @param {OpenFile} file
 * @param {BattleModel} battle
 */
export function evenPanel(file, battle) {
  const parts = [battle.gap > 0 && gapLine(file, battle), resultNote(file)].filter(Boolean);
  return parts.length > 0 && h("section.evening", { "aria-label": "Evening the sides" }, parts);
}

/**
 * Offers the ways to bring a side to its budget.
 * @param {OpenFile} file
 * @param {Side} side
 */
async function chooseFit(file, side) {
  const plans = await call("fitSide", { ...(await settled(file)), side: side.id });
  const buttons = plans.map((plan, i) => {
    const onclick = () => {
      closeDialog();
      attempt(() => carryOut(file, plan));
    };
    const lines = plan.changes.map((line) => h("span", {}, line));
    return h("button.offer", { id: `offer-${i}`, onclick }, h("span", {}, lines), h("b", {}, plan.result));
  });
  const none = "No change of units reaches the budget and keeps to the rules. A fleet on both sides is left alone.";
  const about = plans.length > 0 ? "Choose a change. Units that are left out go into reserve." : none;
  openDialog("fit-side", `Fit ${side.name} to its budget`, () => [hint(about), h("div.offers", {}, buttons)]);
}

/**
 * Shows the way to Fit, for a side that is over its budget.
 * @param {OpenFile} file
 * @param {Side} side
 */
export function overBudgetNote(file, side) {
  if (side.over === 0) return null;
  const fit = () => attempt(() => chooseFit(file, side), "Looking for changes");
  const words = h("p.own", {}, `${counted(side.over, "point")} over its budget.`);
  return h("div.note.line.advice", {}, words, button(`fit-side-${side.id}`, "Fit to the budget", fit));
}
