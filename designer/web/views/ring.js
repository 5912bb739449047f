// A ring of arcs to tap, with the bow at the top.

/** @import { Control } from "../types.js" */
import { h } from "../ui/dom.js";
import { edit, waitingEdit } from "../work/document.js";

/** A wedge of a square, as a clip path. @param {number} index @param {number} count */
function wedge(index, count) {
  const edge = [-0.5, -0.25, 0, 0.25, 0.5].map((part) => {
    const angle = ((index + part) / count) * 2 * Math.PI;
    return `${50 + 75 * Math.sin(angle)}% ${50 - 75 * Math.cos(angle)}%`;
  });
  return `polygon(50% 50%, ${edge.join(", ")})`;
}

/** @param {Control} control @param {string} id */
export function ringOf({ of, path, label, options = [] }, id) {
  const arcs = options.map(({ value, words, on }, index) => {
    const [field, angle] = [`${id}-${value}`, (index / options.length) * 2 * Math.PI];
    const covered = waitingEdit(field)?.on ?? Boolean(on);
    const onclick = () => edit({ op: "setArc", of, path, value, on: !covered, field, typed: true });
    const name = h("span", { style: { left: `${50 + 33 * Math.sin(angle)}%`, top: `${50 - 33 * Math.cos(angle)}%` } }, words);
    return h("button.arc", { id: field, "aria-pressed": String(covered), "aria-label": `Arc ${words}`, style: { clipPath: wedge(index, options.length) }, onclick }, name);
  });
  const spokes = options.map((_, index) => ((index + 0.5) / options.length) * 2 * Math.PI).map((angle) => `M0 0L${50 * Math.sin(angle)} ${-50 * Math.cos(angle)}`);
  const hub = "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0";
  const lines = h("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, h("path", { d: spokes.join("") }), h("path", { d: hub }), h("path.bow", { d: "M0-8l6 14-6-3-6 3z" }));
  return h("div.ring", { id, role: "group", "aria-label": label }, arcs, lines);
}
