// Shows the printing choices. They are kept in the file's print key, so the command prints the same pages.

/** @import { Control, Option } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { gameOf } from "../state.js";
import { h } from "../ui/dom.js";
import { capitalized } from "../words.js";
import { edit, isCutOff } from "../work/editing.js";
import { idOf, latestValue, switchOf } from "./controls.js";
import { labelled, select } from "./widgets.js";

/**
 * Makes a labelled list of a control's options.
 * @param {Control} control
 * @param {string} value
 * @param {Option[]} more Options to list after Go's.
 */
function chooser(control, value, ...more) {
  const id = idOf(control);
  const options = (control.options ?? []).map((option) => ({ value: option.value, words: capitalized(option.words) }));
  const list = select({ id }, [...options, ...more], latestValue(id, value), (chosen) =>
    edit({ op: "set", path: control.path, value: chosen, field: id }),
  );
  return labelled(id, control.label, list, "inline");
}

/**
 * Lists the forms, if there is a choice.
 * @param {Control} form
 * @param {Control | undefined} template A battle has none.
 */
function formChooser(form, template) {
  if (template?.value) return chooser(form, "", { value: "", words: "Your own" });
  if ((form.options?.length ?? 0) <= 1) return null;
  return template ? chooser(form, form.value) : chooser(form, form.value, { value: "", words: "Each fleet's" });
}

/**
 * Lists the papers.
 * @param {Control} paper
 * @param {boolean} isBattle
 */
function paperChooser(paper, isBattle) {
  if (isBattle) return chooser(paper, paper.value, { value: "", words: "First fleet's" });
  return chooser(paper, paper.value || "letter");
}

/**
 * Lists the languages.
 * @param {Control} lang
 * @param {boolean} isBattle
 */
function languageChooser(lang, isBattle) {
  const { value } = lang;
  if (!value && !isBattle) return chooser(lang, "en");
  if (lang.options?.some((option) => option.value === value)) return chooser(lang, value);
  return chooser(lang, value, { value, words: value ? "Your own" : "First fleet's" });
}

/**
 * Shows the choices that bear on the pages in view.
 * @param {OpenFile} file
 * @param {Record<string, Control>} extras
 */
export function printingChoices(file, { form, paper, tables, mono, counters, template, lang }) {
  const isBattle = !template;
  return h(
    "fieldset.choices",
    { disabled: isCutOff(file), "aria-label": "Printing" },
    formChooser(form, template),
    paperChooser(paper, isBattle),
    languageChooser(lang, isBattle),
    file.show.part === "sheets" && switchOf(tables, true),
    file.show.part === "markers" && gameOf()?.hasCounters && switchOf(counters),
    switchOf(mono),
  );
}
