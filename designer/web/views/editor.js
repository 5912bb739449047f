// Shows the tabs of an open file, beside its pages or on a narrow screen among them.

/** @import { Model } from "../calls.js" */
/** @import { OpenFile, WholeView } from "../types.js" */
import { change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isCutOff } from "../work/editing.js";
import { isDraft } from "../work/game-drafts.js";
import { battleTab } from "./battle-tab.js";
import { formOf } from "./controls.js";
import { designsTab } from "./designs-tab.js";
import { extrasTab } from "./extras-tab.js";
import { fitPanel, wholeFleet } from "./fit-panel.js";
import { pages } from "./pages.js";
import { unitsTab } from "./units-tab.js";
import { problemDot, problemList, severityOf } from "./widgets.js";
import { yamlTab } from "./yaml-tab.js";

const labels = {
  battle: "Battle",
  fleet: "Fleet",
  designs: "Designs",
  units: "Units",
  extras: "Extras",
  yaml: "YAML",
  pages: "Pages",
};

/** @typedef {keyof typeof labels} Tab */

const fleetForms = { fleet: fleetTab, designs: designsTab, units: unitsTab, extras: extrasTab };

/**
 * Shows the fleet's own form.
 * @param {OpenFile} file
 * @param {Model} model
 */
function fleetTab(file, model) {
  const problems = model.problems.filter((problem) => problem.tab === "fleet");
  return [problemList(problems), ...formOf(model.fleet), model.total?.priced && fitPanel(file, wholeFleet)];
}

/**
 * Shows what is in a tab.
 * @param {OpenFile} file
 * @param {Tab} tab
 */
function contentsOf(file, tab) {
  if (tab === "pages") return pages(file);
  // A draft is shown as its files, which waits for Go to say that it is one.
  if (tab === "yaml" && (file.view || !isDraft(file.text))) return yamlTab(file);
  if (tab === "yaml") return [h("progress", { "aria-label": "Reading the game" })];
  const { battle, model } = file.view ?? {};
  const disabled = isCutOff(file);
  if (battle) return [h("fieldset.form", { disabled, "aria-label": "Battle" }, ...battleTab(file, battle))];
  if (!model || tab === "battle") return [h("progress", { "aria-label": "Reading the fleet" })];
  return [h("fieldset.form", { disabled, "aria-label": labels[tab] }, fleetForms[tab](file, model))];
}

/**
 * Returns the tabs that a file has.
 * @param {WholeView | null} view
 * @returns {Tab[]}
 */
function tabsOf(view) {
  /** @type {Tab[]} */
  const last = state.narrow ? ["yaml", "pages"] : ["yaml"];
  if (view?.isTemplate) return last;
  if (view?.battle) return ["battle", ...last];
  return ["fleet", "designs", "units", "extras", ...last];
}

/**
 * Says whether Go could read a text well enough to give forms for it.
 * @param {WholeView | null} view
 */
export const hasForms = (view) => Boolean(view?.model ?? view?.battle);

/**
 * Says whether a tab can be shown.
 * @param {WholeView | null} view
 * @param {Tab} tab
 */
const isUsable = (view, tab) => tab === "yaml" || tab === "pages" || !view || hasForms(view);

/**
 * Makes a tab's button, with a dot if it has problems.
 * @param {WholeView | null} view
 * @param {Tab} tab
 * @param {boolean} isCurrent
 */
function tabButton(view, tab, isCurrent) {
  const firstProblem = view?.problems.find((problem) => tab === (hasForms(view) ? problem.tab : "yaml"));
  const props = {
    id: `tab-${tab}`,
    role: "tab",
    "aria-selected": String(isCurrent),
    "aria-controls": "panel",
    tabindex: isCurrent ? 0 : -1,
    disabled: !isUsable(view, tab),
    onclick: () => change({ tab }),
  };
  return h(
    "button",
    props,
    icon(tab),
    h("span", {}, tab === "yaml" && view?.game ? "Files" : labels[tab]),
    firstProblem && problemDot(severityOf(firstProblem)),
  );
}

/**
 * Moves among the tabs with the arrow keys, Home and End.
 * @param {KeyboardEvent} event
 * @param {Tab[]} usable
 * @param {Tab} current
 */
function moveAmongTabs(event, usable, current) {
  const at = usable.indexOf(current);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % usable.length, Home: 0, End: -1 }[event.key];
  if (index === undefined) return;
  event.preventDefault();
  const tab = usable.at(index);
  document.getElementById(`tab-${tab}`)?.focus();
  change({ tab });
}

/**
 * Shows the editor. If the state's tab cannot be shown, it changes that to one that can.
 * @param {OpenFile} file
 */
export function editor(file) {
  const tabs = tabsOf(file.view);
  const usable = tabs.filter((tab) => isUsable(file.view, tab));
  const fallback = usable.includes("designs") ? "designs" : usable[0];
  const current = usable.find((tab) => tab === state.tab) ?? fallback;
  state.tab = current;

  const tabList = h(
    "div.tabs",
    { role: "tablist", "aria-label": "Parts of the file", onkeydown: (event) => moveAmongTabs(event, usable, current) },
    tabs.map((tab) => tabButton(file.view, tab, tab === current)),
  );
  const panelProps = { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${current}`, tabindex: 0 };
  // The panel's first class differs for each tab, so that each gets a new element and starts at its top.
  const panel = h(`div.tab-${current}.panel`, panelProps, contentsOf(file, current));
  const preview = !state.narrow && h("section.preview", { "aria-label": "Preview" }, pages(file));
  return h("main.workbench", { tabindex: -1 }, h("div.editor", {}, tabList, panel), preview);
}

/**
 * Finds the element of what an edit has added, or of a new fleet's name.
 * @param {OpenFile} file
 */
function addedElement(file) {
  const added = file.added > 0 && document.getElementById(`thing-of-${file.added}`);
  if (added) return added;
  const isUntouched = file.asksName && file.undo.length === 0 && document.activeElement?.matches("body, main, #panel");
  return isUntouched ? document.querySelector(".first") : null;
}

/**
 * Scrolls to what an edit has added. With a keyboard at hand, its name is ready to type over.
 * @param {OpenFile} file
 */
export function revealAdded(file) {
  const added = addedElement(file);
  file.added = 0;
  // The tiles of an army list stay where they are, for the next press.
  if (!added || (added.matches(".unit") && document.querySelector(".picker"))) return;
  added.scrollIntoView({ block: "nearest" });
  const field = added.querySelector("input[type=text], textarea, select");
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  const isInAnotherField = document.activeElement?.matches("input, textarea, select");
  if (!(field instanceof HTMLElement) || !hasKeyboard || isInAnotherField) return;
  field.focus();
  if (field instanceof HTMLInputElement) field.select();
}
