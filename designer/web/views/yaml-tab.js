// The file as text, with problems marked at their lines.

/** @import { Doc, Problem } from "../types.js" */
import { sentence } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { setText } from "../work/document.js";

const lineHeight = 22; // pixels, as in styles/yaml.css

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

/** @param {Doc} doc @param {Problem} problem */
export function jumpTo(doc, problem) {
  const offset = shownLines(doc.text).slice(0, Math.max(0, problem.line - 1)).reduce((sum, line) => sum + line.length + 1, Math.max(0, problem.column - 1));
  editor().focus();
  editor().setSelectionRange(offset, offset);
  editor().scrollTop = (problem.line - 5) * lineHeight;
}

function followScroll() {
  const gutter = document.getElementById("gutter");
  if (gutter) gutter.scrollTop = editor().scrollTop;
}

/** @param {Doc} doc */
export function yamlTab(doc) {
  const [lines, problems] = [shownLines(doc.text), doc.view?.problems ?? []];
  const marks = problems.filter((p) => !p.file && p.line > 0).toReversed().map((p) =>
    h(p.advice ? "div.mark.advice" : "div.mark.error", { style: { top: `${(p.line - 1) * lineHeight}px` } }),
  );
  const listed = problems.map((p, i) =>
    h(
      p.advice ? "li.advice" : "li.error",
      {},
      p.file ? h("b", {}, `${p.file}, line ${p.line}`) : p.line > 0 && h("button.link", { id: `problem-${i}`, onclick: () => jumpTo(doc, p) }, `Line ${p.line}`),
      ` ${sentence(p.message)}`,
    ),
  );
  return [
    h(
      "div.source",
      {},
      h("div.gutter", { id: "gutter", "aria-hidden": "true" }, h("div", {}, marks, h("pre", {}, lines.map((_, i) => i + 1).join("\n")))),
      h("textarea", {
        id: "yaml",
        "aria-label": doc.view?.isTemplate ? "Template or language" : "Fleet file",
        "aria-describedby": "yaml-problems",
        spellcheck: "false",
        autocapitalize: "off",
        autocorrect: "off",
        wrap: "off",
        // What is typed now would be typed over a text that is about to change.
        readonly: doc.queue.length > 0,
        value: lines.join("\n"),
        oninput: (/** @type {Event} */ event) => setText(doc, withEndsOf(doc.text, valueOf(event)), "yaml"),
        onscroll: followScroll,
      }),
    ),
    h("ul.problems", { id: "yaml-problems", "aria-live": "polite", "aria-label": "Problems", tabindex: listed.length > 0 && 0 }, listed),
  ];
}
