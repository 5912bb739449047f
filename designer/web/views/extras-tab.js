// What a fleet has besides its ships: tables, markers, included files, and a form and a font of one's own.

/** @import { About, Control, Doc, Model } from "../types.js" */
import { call } from "../engine/core.js";
import { describeAll } from "../library/listing.js";
import { add, fileNamed } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { edit, settled } from "../work/document.js";
import { docOf } from "../work/keeping.js";
import { visit } from "../work/opening.js";
import { receive } from "../work/transfer.js";
import { groupOf, idOf, itemsOf, problemsOf } from "./controls.js";
import { button, chooseFiles, closeDialog, iconButton, openDialog, problemList, section } from "./parts.js";
import { tableForm } from "./tables.js";

const choices = {
  include: { title: "Include a file", kinds: ["navy", "tables", "fleet"], accept: "" },
  template: { title: "A form of your own", kinds: ["template"], accept: "" },
  font: { title: "A font of your own", kinds: ["font"], accept: ".ttf" },
};

/** @param {Doc} doc @param {keyof typeof choices} key @param {string} name */
function use(doc, key, name) {
  closeDialog();
  edit(key === "include" ? { op: "add", path: [key], value: name } : { op: "set", path: ["print", key], value: name }, doc);
}

/** Copies the form in use to the library, to be changed as text. @param {Doc} doc @param {Model} model */
async function startTemplate(doc, model) {
  const file = await call("startTemplate", { game: model.game, choice: model.extras.form.value });
  const id = await add(file);
  use(doc, "template", file.name);
  await settled(doc);
  visit(docOf(id), "yaml", true);
}

/** @param {Doc} doc @param {Model} model @param {keyof typeof choices} key */
async function chooseFile(doc, model, key) {
  const { title, kinds, accept } = choices[key];
  await describeAll();
  /** @type {(About & {name: string})[]} */
  const all = await call("candidates", await settled(doc));
  const suitable = all.filter(({ kind, game }) => kinds.includes(kind) && [model.game, ""].includes(game));
  const fromDevice = (/** @type {File[]} */ files) =>
    attempt(async () => {
      closeDialog();
      for (const record of await receive(files, false)) use(doc, key, record.name);
    });
  openDialog("choose-file", title, () => [
    h("div.menu", {}, suitable.map((file, i) =>
      h("button.offer", { id: `candidate-${i}`, onclick: () => use(doc, key, file.name) }, h("span", {}, h("b", {}, file.title), " ", file.summary), h("small", {}, file.name)),
    )),
    doc.served
      ? h("p.hint", {}, `${suitable.length ? "These are" : "There are none"} in the folder of ${state.file?.name}. Put a file there to use it.`)
      : h(
          "div.actions",
          {},
          button("from-device", "Open from this device", () => chooseFiles(fromDevice, accept), { sign: "open" }),
          key === "template" && button("new-template", "Start from the form in use", () => attempt(() => startTemplate(doc, model)), { sign: "rename" }),
        ),
  ]);
}

/** @param {Doc} doc @param {Model} model @param {"template" | "font"} key @param {string} usual */
function ownFile(doc, model, key, usual) {
  /** @type {Control} */
  const control = model.extras[key];
  const record = key === "template" && !doc.served && fileNamed(control.value);
  const clear = () => edit({ op: "set", path: control.path, value: "" });
  return h(
    "div.item",
    {},
    h(
      "div.line",
      {},
      h("p.own", { id: idOf(control) }, h("b", {}, `${control.label} `), control.value || usual),
      record && iconButton("edit-template", "rename", "Change the template", () => visit(docOf(record.id), "yaml", true)),
      control.value && iconButton(`clear-${key}`, "close", `Stop using ${control.value}`, clear),
      button(`choose-${key}`, "Choose", () => attempt(() => chooseFile(doc, model, key)), { "aria-label": `Choose a ${key}` }),
    ),
    problemsOf(control),
  );
}

/** @param {Doc} doc @param {Model} model */
export function extrasTab(doc, model) {
  const { include, markers, history, template, font, ...rest } = model.extras;
  const elsewhere = model.problems.filter((problem) => problem.tab === "extras");
  return [
    problemList([...elsewhere, ...Object.values(rest).flatMap((control) => control.problems ?? [])]),
    section("Tables", "Type or paste your rulebook's hit tables, and they print on every sheet.",
      h("div.list", {}, model.tables.map(tableForm), button("add-table", "Add table", () => edit({ op: "add", path: ["tables"] }), { kind: "quiet", sign: "add" }))),
    section("Your own markers", "They print after the game's.", groupOf(markers)),
    section("Included files", "Use the designs and tables of another file, such as a navy that several fleets share.",
      h("div.list", {}, itemsOf(include), problemsOf(include),
        include.adds && button("add-include", "Include a file", () => attempt(() => chooseFile(doc, model, "include")), { kind: "quiet", sign: "add" }))),
    section("History", "The battles that it has fought print with the roster. Ending one in Play adds a line.", groupOf(history)),
    section("Your own look", "", template && ownFile(doc, model, "template", "a built-in form"), font && ownFile(doc, model, "font", "the built-in one")),
  ];
}
