// The tabs of an open file, beside its pages or on a narrow screen among them.

/** @import { Doc } from "../types.js" */
import { change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { sign } from "../ui/signs.js";
import { isCutOff } from "../work/document.js";
import { battleTab } from "./battle-tab.js";
import { formOf } from "./controls.js";
import { designsTab } from "./designs-tab.js";
import { extrasTab } from "./extras-tab.js";
import { fitPanel } from "./fit-panel.js";
import { pages } from "./pages.js";
import { flag, problemList } from "./parts.js";
import { unitsTab } from "./units-tab.js";
import { yamlTab } from "./yaml-tab.js";

const labels = { battle: "Battle", fleet: "Fleet", designs: "Designs", units: "Units", extras: "Extras", yaml: "YAML", pages: "Pages" };

/** @typedef {keyof typeof labels} Tab */

/** @param {Doc} doc @param {Tab} tab */
function panelOf(doc, tab) {
  const model = doc.view?.model;
  if (tab === "pages") return pages(doc);
  if (tab === "yaml") return yamlTab(doc);
  if (doc.view?.battle) return [h("fieldset.form", { disabled: isCutOff(doc), "aria-label": "Battle" }, ...battleTab(doc, doc.view.battle))];
  if (!model || tab === "battle") return [h("progress", { "aria-label": "Reading the fleet" })];
  const forms = {
    fleet: () => [problemList(model.problems.filter((problem) => problem.tab === "fleet")), ...formOf(model.fleet), model.total?.priced && fitPanel(doc, { id: 0, locks: null })],
    designs: () => designsTab(doc, model),
    units: () => unitsTab(doc, model),
    extras: () => extrasTab(doc, model),
  };
  return [h("fieldset.form", { disabled: isCutOff(doc), "aria-label": labels[tab] }, forms[tab]())];
}

/** @param {Doc} doc */
export function editor(doc) {
  const { view } = doc;
  const tabs = /** @type {Tab[]} */ (Object.keys(labels)).filter((tab) =>
    tab === "pages" ? state.narrow : tab === "yaml" || (!view?.isTemplate && (tab === "battle") === Boolean(view?.battle)));
  /** A text that cannot be read has no forms. @param {Tab} tab */
  const isUsable = (tab) => tab === "yaml" || tab === "pages" || !view || Boolean(view.model ?? view.battle);
  const usable = tabs.filter(isUsable);
  const current = usable.find((tab) => tab === state.tab) ?? (usable.includes("designs") ? "designs" : usable[0]);
  state.tab = current;
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const at = usable.indexOf(current);
    const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % usable.length, Home: 0, End: -1 }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    document.getElementById(`tab-${usable.at(index)}`)?.focus();
    change({ tab: usable.at(index) });
  };
  const buttons = tabs.map((tab) => {
    const problems = view?.problems.filter((problem) => ((view.model ?? view.battle) ? problem.tab : "yaml") === tab) ?? [];
    const props = { id: `tab-${tab}`, role: "tab", "aria-selected": String(tab === current), "aria-controls": "panel", tabindex: tab === current ? 0 : -1 };
    return h("button", { ...props, disabled: !isUsable(tab), onclick: () => change({ tab }) },
      sign(tab), h("span", {}, labels[tab]), flag(problems.length === 0 ? "" : problems[0].advice ? "advice" : "error"));
  });
  return h(
    "main.workbench",
    { tabindex: -1 },
    h(
      "div.editor",
      {},
      h("div.tabs", { role: "tablist", "aria-label": "Parts of the file", onkeydown }, buttons),
      // Its first class is its own, so that each tab starts at its top.
      h(`div.tab-${current}.panel`, { id: "panel", role: "tabpanel", "aria-labelledby": `tab-${current}`, tabindex: 0 }, panelOf(doc, current)),
    ),
    !state.narrow && h("section.preview", { "aria-label": "Preview" }, pages(doc)),
  );
}

/** Scrolls to what an edit has added. With a keyboard at hand, its name is ready to type over. @param {Doc} doc */
export function revealAdded(doc) {
  const isNew = doc.asksName && doc.undo.length === 0 && document.activeElement?.matches("body, main, #panel");
  const added = (doc.added > 0 && document.getElementById(`thing-of-${doc.added}`)) || (isNew && document.querySelector(".first"));
  doc.added = 0;
  if (!added) return;
  added.scrollIntoView({ block: "nearest" });
  const field = added.querySelector("input[type=text], textarea, select");
  if (!(field instanceof HTMLElement) || !matchMedia("(pointer: fine)").matches || document.activeElement?.matches("input, textarea, select")) return;
  field.focus();
  if (field instanceof HTMLInputElement) field.select();
}
