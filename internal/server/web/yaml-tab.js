// The fleet file as text, with problems marked at their lines.

/** @import { Problem } from "./types.js" */
import { setText } from "./document.js";
import { h, valueOf } from "./dom.js";
import { state } from "./state.js";

const lineHeight = 20; // pixels, as in editor.css

const editor = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("yaml"));

/** @param {Problem} problem */
const isHere = (problem) => problem.file === state.setup.path;

/** @param {Problem} problem */
function jumpTo(problem) {
  const offset = state.text.split("\n", problem.line - 1).reduce((sum, line) => sum + line.length + 1, problem.column - 1);
  editor().focus();
  editor().setSelectionRange(offset, offset);
  editor().scrollTop = (problem.line - 5) * lineHeight;
}

function followScroll() {
  const gutter = document.getElementById("gutter");
  if (gutter) gutter.scrollTop = editor().scrollTop;
}

export function yamlTab() {
  const numbers = state.text.split("\n").map((_, i) => i + 1);
  const marks = state.problems.filter(isHere).toReversed().map((p) =>
    h(p.advice ? "div.mark.advice" : "div.mark.error", { style: { top: `${(p.line - 1) * lineHeight}px` } }),
  );
  const listed = state.problems.map((p) =>
    h(
      p.advice ? "li.advice" : "li.error",
      {},
      isHere(p) ? h("button.link", { onclick: () => jumpTo(p) }, `Line ${p.line}`) : h("b", {}, `${p.file}:${p.line}`),
      ` ${p.message}`,
    ),
  );
  return [
    h(
      "div.source",
      {},
      h("div.gutter", { id: "gutter", "aria-hidden": "true" }, h("div", {}, marks, h("pre", {}, numbers.join("\n")))),
      h("textarea", {
        id: "yaml",
        "aria-label": "Fleet file",
        "aria-describedby": "yaml-problems",
        spellcheck: "false",
        autocapitalize: "off",
        wrap: "off",
        readonly: state.offline && state.pending.length > 0,
        value: state.text,
        oninput: (/** @type {Event} */ event) => setText(valueOf(event), "yaml"),
        onscroll: followScroll,
      }),
    ),
    h("ul.problems", { id: "yaml-problems", "aria-live": "polite" }, listed),
  ];
}
