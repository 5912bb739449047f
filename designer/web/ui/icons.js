// Draws the page's small pictures.

/** @import { DesignType } from "../calls.js" */
import { gameOf } from "../state.js";
import { h } from "./dom.js";

/** The path of each icon, as strokes on a square of 24. */
const iconPaths = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M12 19V5M6 11l6-6 6 6",
  down: "M12 5v14M6 13l6 6 6-6",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  add: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  remove: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  rename: "M4 20l1-4.500L16.5 4 20 7.5 8.5 19zM14 6.500l3.5 3.5",
  more: "M5 11.500v1M12 11.500v1M19 11.500v1",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  share: "M12 15V3M8 7l4-4 4 4M8 10H5v11h14V10h-3",
  install: "M4 4h16v16H4zM12 8v8M8 12h8",
  open: "M3 19V5h6l2 3h10v11z",
  link: "M10 14l4-4M11 7l1.5-1.500a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.500a4.2 4.2 0 01-6-6L7 11",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  fleet: "M5 21V4h14l-3 4.5 3 4.500H5",
  designs: "M12 3l7 18-7-4-7 4z",
  units: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  extras: "M4 5h16v14H4zM4 10h16M10 5v14",
  yaml: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  pages: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  play: "M7 4l13 8-13 8z",
  battle: "M4 4l12 12M20 4L8 16M14 18l4-4M6 14l4 4M16 16l4 4M8 16l-4 4",
  hex: "M7.5 4h9l4.500 8-4.500 8h-9L3 12z",
  enlarge: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L21 21M7.5 10.5h6M10.5 7.5v6",
  help: "M12 2.5a9.5 9.5 0 100 19 9.5 9.5 0 000-19M9.2 9.6a2.8 2.8 0 114.3 2.3c-1 .6-1.5 1.1-1.5 2.1M12 17v.1",
  font: "M5 20l7-16 7 16M8 14h8",
};

/** @typedef {keyof typeof iconPaths} IconName */

/**
 * Draws one of the page's own icons.
 * @param {IconName} name
 */
export function icon(name) {
  return h("svg.sign", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: iconPaths[name] }));
}

/**
 * Draws an icon that Go has sent, or nothing if it has no outline.
 * @param {DesignType["outline"]} [outline]
 */
export function gameIcon(outline = []) {
  if (outline.length === 0) return null;
  const paths = outline.map(({ path, width, tone }) => {
    const style = width ? "stroked" : "filled";
    return h(`path.${tone}.${style}`, { d: path, "stroke-width": width });
  });
  return h("svg.silhouette", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, paths);
}

/**
 * Draws a type of design, as its counter shows it.
 * @param {string} type
 * @param {string} [game] The game's ID, if it is not that of the file in view.
 */
export function silhouette(type, game) {
  const known = gameOf(game)?.types.find((other) => other.value === type);
  return gameIcon(known?.outline);
}

/** Draws fleetsheet's own ship. */
export function logo() {
  return h("svg.logo", { viewBox: "0 0 32 32", "aria-hidden": "true" }, h("path", { d: "M16 2l11 28-11-6-11 6z" }));
}
