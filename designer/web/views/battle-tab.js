// A battle file: its briefing, and each side with its fleets.

/** @import { About, BattleModel, Doc } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { fileNamed, records } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { edit, settled } from "../work/document.js";
import { docOf } from "../work/keeping.js";
import { visit } from "../work/opening.js";
import { receive } from "../work/transfer.js";
import { formOf } from "./controls.js";
import { button, chooseFiles, closeDialog, iconButton, openDialog, problemList } from "./parts.js";

/** @param {Doc} doc @param {BattleModel} battle @param {BattleModel["sides"][number]} side */
async function chooseFleet(doc, battle, side) {
  await describeAll();
  /** @type {(About & {name: string})[]} */
  const all = await call("candidates", await settled(doc));
  const suitable = all.filter(({ kind, game, name }) => kind === "fleet" && [game, ""].includes(battle.game) && !side.fleets.some((fleet) => fleet.file === name));
  const use = (/** @type {string} */ value) => {
    closeDialog();
    edit({ op: "add", of: side.id, path: ["fleets"], value }, doc);
  };
  const fromDevice = (/** @type {File[]} */ files) => attempt(async () => (await receive(files, false)).forEach((record) => use(record.name)));
  openDialog("choose-fleet", `Add a fleet to ${side.name}`, () => [
    h("div.menu", {}, suitable.map((file, i) =>
      h("button.offer", { id: `candidate-${i}`, onclick: () => use(file.name) }, h("span", {}, h("b", {}, file.title), " ", file.summary), h("small", {}, file.name)))),
    suitable.length === 0 && h("p.hint", {}, doc.served ? `Put a fleet file in the folder of ${state.file?.name} to use it.` : "The library has no other fleet for this game. Start one there, or open a player's link or file."),
    !doc.served && h("div.actions", {}, button("from-device", "Open from this device", () => chooseFiles(fromDevice), { sign: "open" })),
  ]);
}

/** @param {Doc} doc @param {BattleModel["sides"][number]["fleets"][number]} fleet */
function memberRow(doc, { id, file, name, summary, problems }) {
  const record = !doc.served && fileNamed(file.replace(/^.*[/\\]/, ""));
  const open = () => record && visit(Object.assign(docOf(record.id), { within: records.get(doc.id)?.name ?? "" }), "units", true);
  return h(
    "div.item",
    { id: `thing-of-${id}` },
    h("div.line", {}, h("p.own", {}, h("b", {}, name || file), " ", h("span.hint", {}, summary)),
      record && iconButton(`edit-${id}`, "rename", `Open ${name || file}`, open),
      iconButton(`remove-${id}`, "remove", `Take ${name || file} out of the battle`, () => edit({ op: "remove", of: id, done: `Took ${name || file} out of the battle.` }))),
    problemList(problems),
  );
}

/** @param {Doc} doc @param {BattleModel} battle */
export const battleTab = (doc, battle) => [
  h("div.first", {}, formOf(battle.controls)),
  battle.sides.map((side) =>
    h(
      "section.side",
      { id: `thing-of-${side.id}`, "aria-label": side.name },
      h("div.line", {}, h("h2", {}, side.name), h("p.own", {}, side.summary),
        iconButton(`remove-${side.id}`, "remove", `Remove the side ${side.name}`, () => edit({ op: "remove", of: side.id, done: `Removed ${side.name}.` }))),
      h("div.list", {}, side.fleets.map((fleet) => memberRow(doc, fleet)),
        button(`add-fleet-${side.id}`, "Add a fleet", () => attempt(() => chooseFleet(doc, battle, side)), { kind: "quiet", sign: "add" })),
      formOf(side.controls),
      problemList(side.problems),
    ),
  ),
  h("div.list", {}, button("add-side", "Add a side", () => edit({ op: "add", path: ["sides"] }), { kind: "quiet", sign: "add" })),
  problemList([...battle.problems, ...Object.values(battle.extras).flatMap((control) => control.problems ?? [])]),
];
