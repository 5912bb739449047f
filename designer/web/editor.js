// The tabs that the fleet is edited in.

import { designsTab } from "./designs-tab.js";
import { h } from "./dom.js";
import { flag } from "./fields.js";
import { fleetTab } from "./fleet-tab.js";
import { change, state } from "./state.js";
import { unitsTab } from "./units-tab.js";
import { yamlTab } from "./yaml-tab.js";

const tabs = [
  { id: "fleet", label: "Fleet", body: fleetTab },
  { id: "designs", label: "Designs", body: designsTab },
  { id: "units", label: "Units", body: unitsTab },
  { id: "yaml", label: "YAML", body: null },
];

/** @param {import("./types.js").Problem} problem */
function tabOf(problem) {
  const key = problem.path?.[0];
  if (key === "designs") return "designs";
  if (key === "ships") return "units";
  return !key || ["include", "tables", "markers", "print", "game"].includes(key) ? "yaml" : "fleet";
}

/** @param {KeyboardEvent} event */
function stepTabs(event) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step) return;
  const tab = tabs[(tabs.findIndex(({ id }) => id === state.tab) + step + tabs.length) % tabs.length].id;
  change({ tab });
  document.getElementById(`tab-${tab}`)?.focus();
}

function panel() {
  const body = tabs.find(({ id }) => id === state.tab)?.body;
  if (!body) return yamlTab();
  if (state.model && state.readable) return [h("fieldset.form", { disabled: state.offline }, body(state.model))];
  return [h("p.empty", {}, "The fleet file cannot be read. ", h("button.link", { onclick: () => change({ tab: "yaml" }) }, "Mend it in the YAML tab."))];
}

export function editor() {
  const buttons = tabs.map(({ id, label }) =>
    h(
      "button",
      { id: `tab-${id}`, role: "tab", "aria-selected": String(id === state.tab), tabindex: id === state.tab ? 0 : -1, onclick: () => change({ tab: id }) },
      label,
      flag(state.problems.filter((problem) => tabOf(problem) === id)),
    ),
  );
  return h(
    "section.editor",
    { "aria-label": "Editor" },
    h("div.tabs", { role: "tablist", onkeydown: stepTabs }, buttons),
    h("div.panel", { id: `panel-${state.tab}`, role: "tabpanel", tabindex: -1, "aria-labelledby": `tab-${state.tab}` }, panel()),
  );
}
