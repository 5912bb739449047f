// Shows the printing choices. They are kept in the file's print key, so the command prints the same pages.

/** @import { Control, Option } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { gameOf } from "../state.js";
import { h } from "../ui/dom.js";
import { capitalized } from "../words.js";
import { edit, isCutOff } from "../work/editing.js";
import { idOf, latestValue, typedProps } from "./controls.js";
import { checkbox, labelled, select, textInput } from "./widgets.js";

/**
 * A control in one of the places that show it. The toolbar and a dialog may show the same one at once.
 * @typedef {Control & {id: string}} Placed
 */

/**
 * Makes the edit of a control.
 * @param {Control} control
 * @param {string} value
 */
const set = (control, value) => edit({ op: "set", path: control.path, value, field: idOf(control) });

/**
 * Makes a labelled list of a control's options.
 * @param {Placed} control
 * @param {string} value
 * @param {Option[]} more Options to list after Go's.
 */
function chooser(control, value, ...more) {
  const { id } = control;
  const options = (control.options ?? []).map((option) => ({ value: option.value, words: capitalized(option.words) }));
  const shown = latestValue(idOf(control), value);
  const list = select({ id }, [...options, ...more], shown, (chosen) => set(control, chosen));
  return labelled(id, control.label, list, "inline");
}

/**
 * Makes the check box of a control.
 * @param {Placed} control
 * @param {boolean} [usual] What holds while the file leaves it out.
 */
function tick(control, usual = false) {
  const value = latestValue(idOf(control), control.value) || String(usual);
  return checkbox(control.id, control.label, value === "true", (on) => set(control, String(on)));
}

/**
 * Makes the field of a length.
 * @param {Placed} control
 */
function lengthField(control) {
  const { id, label, path, value, blank, doc, problems } = control;
  const typed = typedProps({ op: "set", path }, value, id);
  const props = { id, title: doc, inputmode: "decimal", placeholder: blank, "aria-invalid": problems && "true" };
  return labelled(id, label, textInput({ ...props, ...typed }), "inline");
}

const markerKeys = ["marker_size", "marker_shape", "marker_bleed", "marker_sides"];

/** @type {Record<string, string>} */
const sidesWords = { single: "One side", fold: "Two, folded" };

/**
 * Makes the controls of how markers look and are cut. A battle that states none leaves them to its fleets.
 * @param {(key: string) => Placed | false} placed
 * @param {boolean} isBattle
 */
function markerControls(placed, isBattle) {
  const [size, shape, bleed, sides] = markerKeys.map(placed);
  /** @param {Placed} control */
  function list(control) {
    const options = (control.options ?? []).map(({ value }) => ({ value, words: sidesWords[value] ?? value }));
    if (isBattle) return chooser({ ...control, options }, control.value, { value: "", words: "First fleet's" });
    return chooser({ ...control, options }, control.value || options[0].value);
  }
  const length = (/** @type {Placed} */ control) => lengthField(isBattle ? { ...control, blank: "" } : control);
  return [size && length(size), shape && list(shape), bleed && length(bleed), sides && list(sides)];
}

/**
 * Lists the forms, if there is a choice.
 * @param {Placed} form
 * @param {Control | undefined} template A battle has none.
 */
function formChooser(form, template) {
  if (template?.value) return chooser(form, "", { value: "", words: "Your own" });
  if ((form.options?.length ?? 0) <= 1) return null;
  return template ? chooser(form, form.value) : chooser(form, form.value, { value: "", words: "Each fleet's" });
}

/**
 * Lists the papers.
 * @param {Placed} paper
 * @param {boolean} isBattle
 */
function paperChooser(paper, isBattle) {
  if (isBattle) return chooser(paper, paper.value, { value: "", words: "First fleet's" });
  return chooser(paper, paper.value || "letter");
}

/**
 * Lists the languages.
 * @param {Placed} lang
 * @param {boolean} isBattle
 */
function languageChooser(lang, isBattle) {
  const { value } = lang;
  if (!value && !isBattle) return chooser(lang, "en");
  if (lang.options?.some((option) => option.value === value)) return chooser(lang, value);
  return chooser(lang, value, { value, words: value ? "Your own" : "First fleet's" });
}

/**
 * Makes the controls of some keys.
 * @param {Record<string, Control>} extras
 * @param {string[]} keys
 * @param {string} [prefix] It starts the ID of each.
 */
export function printKeyControls(extras, keys, prefix = "") {
  const isBattle = !extras.template;
  /**
   * Returns the control of a key, if it is among those to show.
   * @param {string} key
   */
  const placed = (key) => keys.includes(key) && { ...extras[key], id: prefix + idOf(extras[key]) };
  const [form, paper, lang] = ["form", "paper", "lang"].map(placed);
  const [tables, counters, mono] = ["tables", "counters", "mono"].map(placed);
  return [
    ...markerControls(placed, isBattle),
    form && formChooser(form, extras.template),
    paper && paperChooser(paper, isBattle),
    lang && languageChooser(lang, isBattle),
    tables && tick(tables, true),
    counters && gameOf()?.hasCounters && tick(counters),
    mono && tick(mono),
  ];
}

/**
 * Shows the choices that bear on the pages in view.
 * @param {OpenFile} file
 * @param {Record<string, Control>} extras
 */
export function printingChoices(file, extras) {
  const keys = ["paper", "lang", "mono"];
  if (file.show.part !== "markers") keys.push("form");
  if (file.show.part === "sheets") keys.push("tables");
  if (file.show.part === "markers") keys.push("counters", ...markerKeys);
  const props = { disabled: isCutOff(file), "aria-label": "Printing" };
  return h("fieldset.choices", props, printKeyControls(extras, keys));
}
