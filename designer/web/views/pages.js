// Shows the real pages. Only those in view are asked for.

/** @import { Problem } from "../calls.js" */
/** @import { OpenFile, WholePage, WholePreview } from "../types.js" */
import { state } from "../state.js";
import { boxAt, pointOnPage, styleOver } from "../ui/boxes.js";
import { h } from "../ui/dom.js";
import { paintPage } from "../ui/paint.js";
import { sentence } from "../words.js";
import { edit, isCutOff, show } from "../work/editing.js";
import { printingChoices } from "./printing.js";
import { showProblem } from "./problems.js";
import { paintProof, showProofOf } from "./proof.js";
import { button, pressed, segments } from "./widgets.js";

const fleetParts = { sheets: "Sheets", markers: "Markers", roster: "Roster", reference: "Reference" };
const battleParts = { order: "Order", compare: "Compare", sheets: "Sheets", markers: "Markers", roster: "Roster" };

/** The gap between pages, in their own millimetres. */
const gap = 6;

/**
 * Returns the element that shows a page.
 * @param {WholePage} page
 */
const elementOf = (page) => /** @type {HTMLElement} */ (document.getElementById(`page-${page.index}`));

/**
 * Finds the check box under the pointer, unless the pages are out of date or cannot be edited.
 * @param {OpenFile} file
 * @param {WholePage} page
 * @param {MouseEvent} event
 */
function boxUnder(file, page, event) {
  if (!file.preview || !file.view?.preview || isCutOff(file)) return undefined;
  return boxAt(page.drawing.boxes, pointOnPage(event, elementOf(page), file.preview));
}

/**
 * Shows one page, whose boxes can be crossed off.
 * @param {OpenFile} file
 * @param {WholePreview} preview
 * @param {WholePage} page
 */
function sheet(file, preview, page) {
  /**
   * Puts the highlight over the box under the mouse, or hides it.
   * @param {PointerEvent} event
   */
  function highlight(event) {
    const isHovering = event.type === "pointermove" && event.pointerType === "mouse";
    const box = isHovering ? boxUnder(file, page, event) : undefined;
    const element = /** @type {HTMLElement} */ (event.currentTarget);
    const { style } = /** @type {HTMLElement} */ (element.lastChild);
    Object.assign(style, styleOver(box?.rect ?? [0, 0, 0, 0], preview));
  }

  /**
   * Marks the box that was clicked.
   * @param {PointerEvent} event
   */
  function onclick(event) {
    const box = boxUnder(file, page, event);
    // A finger may have meant only to stop the scrolling, so it is told what it did.
    const saysSo = event.pointerType === "touch";
    if (box) edit({ op: "markBox", of: box.unit, value: box.track, index: box.index, icon: box.icon, on: saysSo });
  }

  /**
   * Tells one box from another, for the guard on clicks.
   * @param {MouseEvent} event
   */
  const keyAt = (event) => JSON.stringify(boxUnder(file, page, event));

  const style = { top: `${(100 * page.index) / preview.count}%`, aspectRatio: `${preview.width} / ${preview.height}` };
  const props = {
    id: `page-${page.index}`,
    style,
    onclick,
    onpointermove: highlight,
    onpointerleave: highlight,
    keyAt,
  };
  const canvas = h("canvas", { role: "img", "aria-label": `Page ${page.index + 1} of ${preview.count}` });
  return h("div.sheet", props, canvas, h("div.highlight"));
}

/**
 * Returns the indexes of the pages that are scrolled into view.
 * @param {Element} frame
 * @param {Element} stack
 * @param {number} count
 */
function pagesInView(frame, stack, count) {
  const outer = frame.getBoundingClientRect();
  const inner = stack.getBoundingClientRect();
  /**
   * Returns the page at a height on the screen.
   * @param {number} y
   */
  function pageAt(y) {
    const index = Math.floor(((y - inner.top) / inner.height) * count);
    return Math.max(0, Math.min(count - 1, index));
  }
  const first = pageAt(outer.top);
  return Array.from({ length: pageAt(outer.bottom) - first + 1 }, (_, i) => first + i);
}

/** Paints the pages that are in view, and asks for those that have come into it. A dialog may show one too. */
export function paintPages() {
  paintProof();
  const file = state.openFile;
  if (!file) return;
  const { preview } = file;
  const frame = document.getElementById("sheets");
  const stack = document.getElementById("stack");
  let wanted = frame ? [0] : [];
  if (frame && stack && preview) {
    wanted = pagesInView(frame, stack, preview.count);
    for (const page of preview.pages) {
      const canvas = /** @type {HTMLCanvasElement} */ (elementOf(page).firstChild);
      paintPage(canvas, page.drawing, preview);
    }
  }
  const areAllAskedFor = wanted.every((index) => file.show.pages.includes(index));
  if (areAllAskedFor) file.show.pages = wanted;
  else show({ pages: wanted });
}

/**
 * Shows the buttons that choose which pages to show, and the printing choices.
 * @param {OpenFile} file
 */
function toolbar(file) {
  const { view } = file;
  const buttons = Object.entries(view?.battle ? battleParts : fleetParts).map(([part, label]) => {
    const choose = () => {
      document.getElementById("sheets")?.scrollTo(0, 0);
      show({ part, pages: [0] });
    };
    return button(`show-${part}`, label, choose, pressed(file.show.part === part));
  });
  const model = view?.model ?? view?.battle;
  const others = h("div.actions.other-pages", {}, mapButton(file), markerButton(file));
  const choices = model && [others, printingChoices(file, model.extras)];
  return h("div.toolbar", {}, segments("Pages to show", buttons), choices);
}

/**
 * Makes the button for the map, which some games are played on, but which is in no pack.
 * @param {OpenFile} file
 */
const mapButton = (file) => button("map", "Hex map", () => showProofOf(file, "map.pdf"), { icon: "hex" });

/**
 * Makes the button for the markers' other choices, while the markers are in view.
 * @param {OpenFile} file
 */
function markerButton(file) {
  if (file.show.part !== "markers") return null;
  return button("marker-choices", "Size and shape…", () => showProofOf(file, "markers.pdf"));
}

/**
 * Shows a stack as tall as all the pages, with those in view in their places, or says why there are none.
 * @param {OpenFile} file
 */
function stackOf(file) {
  const { preview, view } = file;
  if (preview && preview.count > 0) {
    const style = { aspectRatio: `${preview.width} / ${preview.count * (preview.height + gap)}` };
    const sheets = preview.pages.map((page) => sheet(file, preview, page));
    return h("div.stack", { id: "stack", style }, sheets);
  }
  if (!view?.preview) return null;
  if (view.battle?.game === "") return h("p.empty", {}, "Your pages appear here as you add fleets.");
  if (view.model?.units.count === 0) return h("p.empty", {}, "Your pages appear here as you add ships.");
  return h("p.empty", {}, "There are no such pages for this.");
}

/**
 * Shows the error that keeps the pages from being made.
 * @param {OpenFile} file
 * @param {Problem} error
 */
function errorNote(file, error) {
  const lead = Boolean(file.preview?.count) && h("b", {}, "These are the last good pages. ");
  const showMe = button("show-error", "Show me", () => showProblem(file, error));
  return h("p.stale.error", { id: "stale", role: "status" }, h("span", {}, lead, sentence(error.message)), showMe);
}

/**
 * Shows the pages under their toolbar.
 * @param {OpenFile} file
 */
export function pages(file) {
  const { view } = file;
  const error = view && !view.preview && view.problems.find((problem) => !problem.advice);
  const props = { id: "sheets", tabindex: 0, role: "group", "aria-label": "Pages", onscroll: paintPages };
  const frame = h(error ? "div.sheets.outdated" : "div.sheets", props, stackOf(file));
  return [toolbar(file), h("div.desk", {}, frame, error && errorNote(file, error))];
}
