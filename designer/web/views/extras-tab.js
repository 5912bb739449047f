// Shows what a fleet has besides its ships: tables, markers, included files, and a form, a font and a language of one's
// own.

/** @import { Control, Model, Table } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { attempt } from "../state.js";
import { h } from "../ui/dom.js";
import { edit } from "../work/editing.js";
import { fileControl, groupOf, itemsOf, problemsOf } from "./controls.js";
import { chooseOwnFile } from "./own-files.js";
import { tableForm } from "./tables.js";
import { addButton, problemList, section } from "./widgets.js";

/**
 * Shows the tab.
 * @param {OpenFile} file
 * @param {Model} model
 */
export function extrasTab(file, model) {
  const { include, markers, history, template, font, lang, ...printing } = model.extras;
  const tabProblems = model.problems.filter((problem) => problem.tab === "extras");
  const printingProblems = Object.values(printing).flatMap((control) => control.problems ?? []);
  return [
    problemList([...tabProblems, ...printingProblems]),
    section("Tables", "Type or paste your rulebook's tables, and they print in the pack.", tableList(model.tables)),
    section("Your own markers", "They print after the game's.", groupOf(markers)),
    section(
      "Included files",
      "Use the designs and tables of another file, such as a navy that several fleets share.",
      includeList(file, include),
    ),
    section(
      "History",
      "The battles that it has fought print with the roster. Ending one in Play adds a line.",
      groupOf(history),
    ),
    section(
      "Your own look",
      "",
      fileControl(template, "a built-in form"),
      fileControl(font, "the built-in one"),
      languageFile(lang),
    ),
  ];
}

/**
 * Lists the tables.
 * @param {Table[]} tables
 */
function tableList(tables) {
  const add = () => edit({ op: "add", path: ["tables"] });
  return h("div.list", {}, tables.map(tableForm), addButton("add-table", "Add table", add));
}

/**
 * Lists the included files.
 * @param {OpenFile} file
 * @param {Control} include
 */
function includeList(file, include) {
  const add = () => attempt(() => chooseOwnFile(file, include));
  return h(
    "div.list",
    {},
    itemsOf(include),
    problemsOf(include),
    include.adds && addButton("add-include", "Include a file", add),
  );
}

/**
 * Shows the language if it is a file. A built-in one is chosen beside the pages.
 * @param {Control} lang
 */
function languageFile(lang) {
  const isBuiltIn = lang.options?.some((option) => option.value === lang.value);
  return fileControl({ ...lang, label: "Language file", value: isBuiltIn ? "" : lang.value }, "none", "language-file");
}
