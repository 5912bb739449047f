// Shows a ring of arcs to tap, with the bow at the top.

/** @import { Control } from "../calls.js" */
import { h } from "../ui/dom.js";
import { edit, waitingEdit } from "../work/editing.js";
import { pressed } from "./widgets.js";

/**
 * Returns a point in percentages of the ring's square, measured from its middle.
 * @param {number} turns How far clockwise from the top it is, where 1 is the whole way round.
 * @param {number} radius
 */
function pointAt(turns, radius) {
  const angle = turns * 2 * Math.PI;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/**
 * Returns the clip path of one wedge. Its edge lies outside the square.
 * @param {number} index
 * @param {number} count
 */
function wedge(index, count) {
  const edge = [-0.5, -0.25, 0, 0.25, 0.5].map((part) => {
    const { x, y } = pointAt((index + part) / count, 75);
    return `${50 + x}% ${50 + y}%`;
  });
  return `polygon(50% 50%, ${edge.join(", ")})`;
}

/**
 * Draws the lines between the arcs, and the ship in the middle.
 * @param {number} count
 * @param {number} shift
 */
function lines(count, shift) {
  const ends = Array.from({ length: count }, (_, index) => pointAt((index + shift + 0.5) / count, 50));
  const spokes = h("path", { d: ends.map(({ x, y }) => `M0 0L${x} ${y}`).join("") });
  const hub = h("path", { d: "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0" });
  const ship = h("path.bow", { d: "M0-8l6 14-6-3-6 3z" });
  return h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, spokes, hub, ship);
}

/**
 * Returns how many pixels across a ring must be for each wedge to hold its name.
 * @param {string[]} names
 */
function widthToHold(names) {
  const pixelsPerLetter = 7;
  const longest = pixelsPerLetter * Math.max(...names.map((name) => name.length));
  // These are the shares of the ring's width that a name has, from the hub to the rim and between two spokes.
  const alongASpoke = 0.34;
  const betweenSpokes = 0.55 * Math.tan(Math.PI / Math.max(names.length, 3));
  return Math.ceil(longest / Math.min(alongASpoke, betweenSpokes));
}

/**
 * Shows the ring. One whose names would make it too wide for a phone is a row of buttons instead.
 * @param {Control} control
 * @param {string} id
 */
export function ringOf({ of, path, label, options = [], turn = 0 }, id) {
  // A ring that is turned has each wedge this many places on.
  const shift = (turn / 360) * options.length;
  const widest = 240;
  const width = widthToHold(options.map((option) => option.words));
  const arcs = options.map(({ value, words, on }, index) => {
    const field = `${id}-${value}`;
    const isCovered = waitingEdit(field)?.on ?? Boolean(on);
    const props = {
      id: field,
      ...pressed(isCovered),
      "aria-label": `Arc ${words}`,
      onclick: () => edit({ op: "setArc", of, path, value, on: !isCovered, field, typed: true }),
    };
    if (width > widest) return h("button.chip", props, words);
    const { x, y } = pointAt((index + shift) / options.length, 32);
    const name = h("span", { style: { left: `${50 + x}%`, top: `${50 + y}%` } }, words);
    return h("button.arc", { ...props, style: { clipPath: wedge(index + shift, options.length) } }, name);
  });
  const props = { id, role: "group", "aria-label": label };
  if (width > widest) return h("div.arcs", props, arcs);
  const style = { minWidth: `${width}px`, minHeight: `${width}px` };
  return h("div.ring", { ...props, style }, arcs, lines(options.length, shift));
}
