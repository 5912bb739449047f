// The real pages, and the printing choices.

/** @import { Page } from "./types.js" */
import { edit, refresh } from "./document.js";
import { h } from "./dom.js";
import { checkbox, fieldOf, labelled, select } from "./fields.js";
import { paintPages } from "./paint.js";
import { change, game, state } from "./state.js";

const parts = [["sheets", "Sheets"], ["markers", "Markers"], ["roster", "Roster"], ["reference", "Reference"]];

/** @param {Partial<typeof state.preview>} choice */
function show(choice) {
  change({ preview: { ...state.preview, ...choice } });
  refresh();
}

/** @param {Page} page @param {MouseEvent} event */
function boxUnder(page, event) {
  const bounds = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
  const x = ((event.clientX - bounds.left) / bounds.width) * page.width * 100;
  const y = ((event.clientY - bounds.top) / bounds.height) * page.height * 100;
  return state.stale || state.offline ? undefined : page.boxes.find(({ rect: [left, top, w, tall] }) => x >= left && x < left + w && y >= top && y < top + tall);
}

/** @param {Page} page @param {MouseEvent} event */
function highlight(page, event) {
  const sheet = /** @type {HTMLElement} */ (event.currentTarget);
  const box = event.type === "pointerleave" ? undefined : boxUnder(page, event);
  const [left, top, width, height] = (box?.rect ?? [0, 0, 0, 0]).map((length, i) => `${length / (i % 2 ? page.height : page.width)}%`);
  Object.assign(/** @type {HTMLElement} */ (sheet.lastChild).style, { left, top, width, height });
  sheet.classList.toggle("pointing", box !== undefined);
}

/** @param {Page} page @param {number} index */
function sheet(page, index) {
  const follow = (/** @type {MouseEvent} */ event) => highlight(page, event);
  const mark = (/** @type {MouseEvent} */ event) => {
    const box = boxUnder(page, event);
    if (box) edit({ op: "markBox", unit: box.unit, value: box.track, index: box.index });
  };
  return h(
    "div.sheet",
    { style: { aspectRatio: `${page.width} / ${page.height}` }, onclick: mark, onpointermove: follow, onpointerleave: follow },
    h("canvas", { role: "img", "aria-label": `Page ${index + 1} of ${state.shown?.count}` }),
    h("div.highlight"),
  );
}

/** The choices are kept in the fleet's print key, so the command line prints the same pages. */
function choices() {
  const chosen = state.model?.values.print ?? {};
  const set = (/** @type {string} */ key) => (/** @type {string | boolean} */ value) => edit({ op: "set", path: ["print", key], value: String(value) });
  const titled = (/** @type {string} */ name) => /** @type {[string, string]} */ ([name, name[0].toUpperCase() + name.slice(1)]);
  const papers = (fieldOf(fieldOf(game().format, "print"), "paper").options ?? []).map((option) => titled(option.value));
  const { part, counters } = state.preview;
  return h(
    "fieldset.choices",
    { disabled: !state.readable || state.offline, "aria-label": "Printing" },
    game().forms.length > 1 && labelled("form", "Form", select({ id: "form" }, game().forms.map(titled), chosen.form?.toLowerCase() ?? state.shown?.form ?? "", set("form")), "inline"),
    labelled("paper", "Paper", select({ id: "paper" }, papers, chosen.paper ?? papers[0][0], set("paper")), "inline"),
    checkbox("tables", "Tables", chosen.tables !== "false", set("tables")),
    checkbox("mono", "Mono", chosen.mono === "true", set("mono")),
    part === "markers" && game().optionalMarkers && checkbox("counters", "Ship counters", counters, (on) => show({ counters: on })),
  );
}

export function preview() {
  const buttons = parts.map(([part, label]) =>
    h("button", { id: `show-${part}`, "aria-pressed": String(state.preview.part === part), onclick: () => show({ part }) }, label),
  );
  const error = state.problems.find((problem) => !problem.advice);
  const pages = state.shown?.pages ?? [];
  const hidden = (state.shown?.count ?? 0) - pages.length;
  return h(
    "section.preview",
    { "aria-label": "Preview" },
    h("div.toolbar", {}, h("div.segments", { role: "group", "aria-label": "Pages to show" }, buttons), choices()),
    state.stale && h("p.stale", { id: "stale", role: "status" }, `Showing the last good version. Line ${error?.line}: ${error?.message}`),
    h(
      "div.sheets",
      { id: "sheets", tabindex: 0, role: "group", "aria-label": "Pages", onscroll: () => paintPages(state.shown) },
      pages.map(sheet),
      pages.length === 0 && !state.stale && h("p.empty", {}, "Your pages appear here as you add units."),
      hidden > 0 && h("p.empty", {}, `${hidden} more pages are in the download.`),
    ),
  );
}
