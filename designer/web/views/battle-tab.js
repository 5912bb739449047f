// Shows a battle file: its briefing, and each side with its fleets.

/** @import { BattleModel, Side } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { fileNamed } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { edit } from "../work/editing.js";
import { openWithin } from "../work/opening.js";
import { addFiles } from "../work/transfer.js";
import { formOf } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { evenPanel, overBudgetNote } from "./evening.js";
import { candidateMenu, candidatesFor } from "./own-files.js";
import { chooseFiles } from "./picker.js";
import { recordButton } from "./record-battle.js";
import { actions, addButton, button, hint, iconButton, problemList } from "./widgets.js";

/**
 * Shows the tab.
 * @param {OpenFile} file
 * @param {BattleModel} battle
 */
export function battleTab(file, battle) {
  const printingProblems = Object.values(battle.extras).flatMap((control) => control.problems ?? []);
  const addSide = () => edit({ op: "add", path: ["sides"] });
  return [
    h("div.first", {}, formOf(battle.controls)),
    evenPanel(file, battle),
    battle.sides.map((side) => sideSection(file, battle, side)),
    h("div.list", {}, addButton("add-side", "Add a side", addSide)),
    battle.sides.some((side) => side.fleets.length > 0) && actions(recordButton(file)),
    problemList([...battle.problems, ...printingProblems]),
  ];
}

/**
 * Shows a side, with its fleets and its form.
 * @param {OpenFile} file
 * @param {BattleModel} battle
 * @param {Side} side
 */
function sideSection(file, battle, side) {
  const { id, name } = side;
  const remove = () => edit({ op: "remove", of: id, done: `Removed ${name}.` });
  const addFleet = () => attempt(() => chooseFleet(file, battle, side));
  const heading = h(
    "div.line",
    {},
    h("h2", {}, name),
    h("p.own", {}, side.summary),
    iconButton(`remove-${id}`, "remove", `Remove the side ${name}`, remove),
  );
  const fleets = side.fleets.map((fleet) => fleetRow(file, fleet));
  return h(
    "section.side",
    { id: `thing-of-${id}`, "aria-label": name },
    heading,
    overBudgetNote(file, side),
    h("div.list", {}, fleets, addButton(`add-fleet-${id}`, "Add a fleet", addFleet)),
    formOf(side.controls),
    problemList(side.problems),
  );
}

/**
 * Shows one of a side's fleets.
 * @param {OpenFile} file
 * @param {Side["fleets"][number]} fleet
 */
function fleetRow(file, fleet) {
  const { id } = fleet;
  const name = fleet.name || fleet.file;
  const nameWithoutFolders = fleet.file.replace(/^.*[/\\]/, "");
  const record = !file.served && fileNamed(nameWithoutFolders);
  const remove = () => edit({ op: "remove", of: id, done: `Took ${name} out of the battle.` });
  const line = h(
    "div.line",
    {},
    h("p.own", {}, h("b", {}, name), " ", h("span.hint", {}, fleet.summary)),
    record && iconButton(`edit-${id}`, "rename", `Open ${name}`, () => openWithin(file, record.id)),
    iconButton(`remove-${id}`, "remove", `Take ${name} out of the battle`, remove),
  );
  return h("div.item", { id: `thing-of-${id}` }, line, problemList(fleet.problems));
}

/**
 * Offers the fleets that could join a side.
 * @param {OpenFile} file
 * @param {BattleModel} battle
 * @param {Side} side
 */
async function chooseFleet(file, battle, side) {
  const candidates = await candidatesFor(file);
  const suitable = candidates.filter(({ kind, game, name }) => {
    const isOfTheGame = battle.game === "" || battle.game === game;
    return kind === "fleet" && isOfTheGame && !side.fleets.some((fleet) => fleet.file === name);
  });

  /**
   * Adds a fleet to the side.
   * @param {string} name
   */
  function use(name) {
    closeDialog();
    edit({ op: "add", of: side.id, path: ["fleets"], value: name }, file);
  }

  /**
   * Adds fleets to the library and to the side.
   * @param {File[]} chosen
   */
  async function useChosen(chosen) {
    for (const record of await addFiles(chosen)) use(record.name);
  }

  const fromDevice = () => chooseFiles((chosen) => attempt(() => useChosen(chosen)));
  const whereToGetOne = file.served
    ? `Put a fleet file in the folder of ${state.diskFile?.name} to use it.`
    : "The library has no other fleet for this game. Start one there, or open a player's link or file.";
  openDialog("choose-fleet", `Add a fleet to ${side.name}`, () => [
    candidateMenu(suitable, use),
    suitable.length === 0 && hint(whereToGetOne),
    !file.served && actions(button("from-device", "Open from this device", fromDevice, { icon: "open" })),
  ]);
}
