// The real pages, and the printing choices. Only the pages in view are asked for.

/** @import { Doc, Model, Page, Preview } from "../types.js" */
import { gameOf, sentence, state } from "../state.js";
import { h } from "../ui/dom.js";
import { paintPage } from "../ui/paint.js";
import { edit, isCutOff, show, waitingEdit } from "../work/document.js";
import { idOf, switchOf } from "./controls.js";
import { button, labelled, select } from "./parts.js";
import { showProblem } from "./problems.js";

const fleetParts = [["sheets", "Sheets"], ["markers", "Markers"], ["roster", "Roster"], ["reference", "Reference"]];
const battleParts = [["order", "Order"], ["compare", "Compare"], ...fleetParts.slice(0, 3)];

/** Between pages, in their own millimetres. */
const gap = 6;

/** @param {Doc} doc @param {Page} page @param {MouseEvent} event */
function boxUnder(doc, page, event) {
  const { preview, view } = doc;
  const bounds = /** @type {Element} */ (document.getElementById(`page-${page.index}`)).getBoundingClientRect();
  if (!preview || !view?.preview || isCutOff(doc)) return undefined;
  const [x, y] = [((event.clientX - bounds.left) / bounds.width) * preview.width * 100, ((event.clientY - bounds.top) / bounds.height) * preview.height * 100];
  return page.drawing.boxes.find(({ rect: [left, top, width, height] }) => x >= left && x < left + width && y >= top && y < top + height);
}

/** @param {Doc} doc @param {Preview} preview @param {Page} page */
function sheet(doc, preview, page) {
  const point = (/** @type {PointerEvent} */ event) => {
    const box = event.type === "pointermove" && event.pointerType === "mouse" ? boxUnder(doc, page, event) : undefined;
    const [left, top, width, height] = (box?.rect ?? [0, 0, 0, 0]).map((length, i) => `${length / (i % 2 ? preview.height : preview.width)}%`);
    Object.assign(/** @type {HTMLElement} */ (/** @type {Element} */ (event.currentTarget).lastChild).style, { left, top, width, height });
  };
  const mark = (/** @type {PointerEvent} */ event) => {
    const box = boxUnder(doc, page, event);
    // A finger may have meant only to stop the scrolling, so it is told what it did.
    if (box) edit({ op: "markBox", of: box.unit, value: box.track, index: box.index, on: event.pointerType === "touch" });
  };
  const style = { top: `${(100 * page.index) / preview.count}%`, aspectRatio: `${preview.width} / ${preview.height}` };
  return h(
    "div.sheet",
    { id: `page-${page.index}`, style, onclick: mark, onpointermove: point, onpointerleave: point, keyAt: (/** @type {MouseEvent} */ event) => JSON.stringify(boxUnder(doc, page, event)) },
    h("canvas", { role: "img", "aria-label": `Page ${page.index + 1} of ${preview.count}` }),
    h("div.highlight"),
  );
}

/** Paints the pages that are in view, and asks for those that have come into it. It returns whether one shows. */
export function paintPages() {
  const [doc, frame, stack] = [state.doc, document.getElementById("sheets"), document.getElementById("stack")];
  if (!doc) return false;
  const { preview } = doc;
  let wanted = frame ? [0] : [];
  if (frame && stack && preview) {
    const [outer, inner] = [frame.getBoundingClientRect(), stack.getBoundingClientRect()];
    const pageAt = (/** @type {number} */ y) => Math.max(0, Math.min(preview.count - 1, Math.floor(((y - inner.top) / inner.height) * preview.count)));
    const first = pageAt(outer.top);
    wanted = Array.from({ length: pageAt(outer.bottom) - first + 1 }, (_, i) => first + i);
    for (const page of preview.pages) paintPage(/** @type {HTMLCanvasElement} */ (document.getElementById(`page-${page.index}`)?.firstChild), page.drawing, preview);
  }
  if (String(wanted) !== String(doc.show.pages)) {
    if (wanted.every((index) => doc.show.pages.includes(index))) doc.show.pages = wanted;
    else show({ pages: wanted });
  }
  return Boolean(stack && preview?.pages.length);
}

/** They are kept in the fleet's print key, so the command prints the same pages. @param {Doc} doc @param {Pick<Model, "extras">} model */
function choices(doc, { extras: { form, paper, tables, mono, counters, template, lang } }) {
  /** @param {import("../types.js").Control} control @param {string} value @param {{value: string, words: string}[]} [own] */
  const chooser = (control, value, own = []) => {
    const id = idOf(control);
    const options = (control.options ?? []).map((option) => ({ value: option.value, words: option.words[0].toUpperCase() + option.words.slice(1) }));
    const set = (/** @type {string} */ chosen) => edit({ op: "set", path: control.path, value: chosen, field: id });
    return labelled(id, control.label, select({ id }, [...options, ...own], waitingEdit(id)?.value ?? value, set), "inline");
  };
  return h(
    "fieldset.choices",
    { disabled: isCutOff(doc), "aria-label": "Printing" },
    template?.value ? chooser(form, "", [{ value: "", words: "Your own" }]) : (form.options?.length ?? 0) > 1 && chooser(form, form.value, template ? [] : [{ value: "", words: "Each fleet's" }]),
    template ? chooser(paper, paper.value || "letter") : chooser(paper, paper.value, [{ value: "", words: "First fleet's" }]),
    chooser(lang, lang.value || (template ? "en" : ""), lang.options?.some(({ value }) => value === lang.value) || (template && !lang.value) ? [] : [{ value: lang.value, words: lang.value ? "Your own" : "First fleet's" }]),
    doc.show.part === "sheets" && switchOf(tables, true),
    doc.show.part === "markers" && gameOf()?.hasCounters && switchOf(counters),
    switchOf(mono),
  );
}

/** @param {Doc} doc */
export function pages(doc) {
  const { preview, view } = doc;
  const choose = (/** @type {string} */ part) => () => {
    document.getElementById("sheets")?.scrollTo(0, 0);
    show({ part, pages: [0] });
  };
  const parts = view?.battle ? battleParts : fleetParts;
  const buttons = parts.map(([part, label]) => button(`show-${part}`, label, choose(part), { "aria-pressed": String(doc.show.part === part) }));
  const error = view && !view.preview && view.problems.find((problem) => !problem.advice);
  const [printing, isEmpty] = [view?.model ?? view?.battle, view?.model?.units.count === 0 || view?.battle?.game === ""];
  return [
    h("div.toolbar", {}, h("div.segments", { role: "group", "aria-label": "Pages to show" }, buttons), printing && choices(doc, printing)),
    h(
      "div.desk",
      {},
      h(
        `div.sheets.${error ? "outdated" : ""}`,
        { id: "sheets", tabindex: 0, role: "group", "aria-label": "Pages", onscroll: paintPages },
        preview && preview.count > 0
          ? h("div.stack", { id: "stack", style: { aspectRatio: `${preview.width} / ${preview.count * (preview.height + gap)}` } }, preview.pages.map((page) => sheet(doc, preview, page)))
          : view?.preview && h("p.empty", {}, isEmpty ? `Your pages appear here as you add ${view.battle ? "fleets" : "ships"}.` : "There are no such pages for this."),
      ),
      error && h("p.stale.error", { id: "stale", role: "status" }, h("span", {}, preview?.count ? h("b", {}, "These are the last good pages. ") : "", sentence(error.message)),
        button("show-error", "Show me", () => showProblem(doc, error))),
    ),
  ];
}
