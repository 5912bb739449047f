// The fleet file as text, with problems marked at their lines.

/** @import { Problem } from "./types.js" */
import { setText } from "./document.js";
import { h, valueOf } from "./dom.js";
import { state } from "./state.js";

const lineHeight = 20; // pixels, as in editor.css

const editor = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("yaml"));

/** A text area has no byte-order mark, and one kind of line end. @param {string} text */
const shownLines = (text) => text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);

/** Gives what was typed the mark and the line ends of the text that it was typed over. @param {string} old @param {string} typed */
function withEndsOf(old, typed) {
  const [was, lines, ends] = [shownLines(old), typed.split("\n"), old.match(/\r\n?|\n/g) ?? []];
  const changed = lines.findIndex((line, i) => line !== was[i]);
  /** @param {number} i */
  const endOf = (i) => ends[i < changed ? i : Math.max(changed, i + was.length - lines.length)] ?? ends.at(-1) ?? "\n";
  return (old.startsWith("\uFEFF") ? "\uFEFF" : "") + lines.map((line, i) => (i < lines.length - 1 ? line + endOf(i) : line)).join("");
}

/** @param {Problem} problem */
const isHere = (problem) => problem.file === state.setup.path;

/** @param {Problem} problem */
function jumpTo(problem) {
  const offset = shownLines(state.text).slice(0, problem.line - 1).reduce((sum, line) => sum + line.length + 1, problem.column - 1);
  editor().focus();
  editor().setSelectionRange(offset, offset);
  editor().scrollTop = (problem.line - 5) * lineHeight;
}

function followScroll() {
  const gutter = document.getElementById("gutter");
  if (gutter) gutter.scrollTop = editor().scrollTop;
}

export function yamlTab() {
  const lines = shownLines(state.text);
  const numbers = lines.map((_, i) => i + 1);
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
        value: lines.join("\n"),
        oninput: (/** @type {Event} */ event) => setText(withEndsOf(state.text, valueOf(event)), "yaml"),
        onscroll: followScroll,
      }),
    ),
    h("ul.problems", { id: "yaml-problems", "aria-live": "polite" }, listed),
  ];
}
