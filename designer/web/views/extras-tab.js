// What a fleet has besides its ships: tables, markers, included files, and a form, a font and a language of one's own.

/** @import { Control, Doc, Model } from "../types.js" */
import { attempt } from "../state.js";
import { h } from "../ui/dom.js";
import { edit } from "../work/document.js";
import { fileControl, groupOf, itemsOf, problemsOf } from "./controls.js";
import { chooseFile } from "./own-files.js";
import { button, problemList, section } from "./parts.js";
import { tableForm } from "./tables.js";

/** A built-in language is chosen beside the pages, and is no file. @param {Control} lang */
const languageFile = (lang) => ({ ...lang, label: "Language file", value: lang.options?.some(({ value }) => value === lang.value) ? "" : lang.value });

/** @param {Doc} doc @param {Model} model */
export function extrasTab(doc, model) {
  const { include, markers, history, template, font, lang, ...rest } = model.extras;
  const elsewhere = model.problems.filter((problem) => problem.tab === "extras");
  return [
    problemList([...elsewhere, ...Object.values(rest).flatMap((control) => control.problems ?? [])]),
    section("Tables", "Type or paste your rulebook's hit tables, and they print on every sheet.",
      h("div.list", {}, model.tables.map(tableForm), button("add-table", "Add table", () => edit({ op: "add", path: ["tables"] }), { kind: "quiet", sign: "add" }))),
    section("Your own markers", "They print after the game's.", groupOf(markers)),
    section("Included files", "Use the designs and tables of another file, such as a navy that several fleets share.",
      h("div.list", {}, itemsOf(include), problemsOf(include),
        include.adds && button("add-include", "Include a file", () => attempt(() => chooseFile(doc, include)), { kind: "quiet", sign: "add" }))),
    section("History", "The battles that it has fought print with the roster. Ending one in Play adds a line.", groupOf(history)),
    section("Your own look", "", fileControl(template, "a built-in form"), fileControl(font, "the built-in one"), fileControl(languageFile(lang), "none", "language-file")),
  ];
}
