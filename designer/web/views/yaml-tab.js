// Shows the file as text, with problems marked at their lines.

/** @import { Problem } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { h, valueOf } from "../ui/dom.js";
import { offsetOf, shownLines, withEndsOf } from "../ui/lines.js";
import { sentence } from "../words.js";
import { setText } from "../work/editing.js";
import { severityOf } from "./widgets.js";

/** The height of a line in pixels, as in styles/yaml.css. */
const lineHeight = 22;

/** Returns the element that holds the text. */
const textArea = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("yaml"));

/**
 * Puts the caret at a problem, with a few lines showing above it.
 * @param {OpenFile} file
 * @param {Problem} problem
 */
export function jumpTo(file, problem) {
  const offset = offsetOf(file.text, problem.line, problem.column);
  textArea().focus();
  textArea().setSelectionRange(offset, offset);
  textArea().scrollTop = (problem.line - 5) * lineHeight;
}

/** Keeps the numbers beside their lines. */
function followScroll() {
  const numbers = document.getElementById("gutter");
  if (numbers) numbers.scrollTop = textArea().scrollTop;
}

/**
 * Shows the lines' numbers, with a mark at each problem.
 * @param {string[]} lines
 * @param {Problem[]} problems
 */
function gutter(lines, problems) {
  const inThisFile = problems.filter((problem) => !problem.file && problem.line > 0);
  // The first problem of a line is drawn last, so that its colour shows.
  const marks = inThisFile.toReversed().map((problem) => {
    const top = `${(problem.line - 1) * lineHeight}px`;
    return h(`div.mark.${severityOf(problem)}`, { style: { top } });
  });
  const numbers = h("pre", {}, lines.map((_, i) => i + 1).join("\n"));
  return h("div.gutter", { id: "gutter", "aria-hidden": "true" }, h("div", {}, marks, numbers));
}

/**
 * Shows where a problem is, as a link if that is in this file.
 * @param {OpenFile} file
 * @param {Problem} problem
 * @param {number} index
 */
function placeOf(file, problem, index) {
  if (problem.file) return h("b", {}, problem.line > 0 ? `${problem.file}, line ${problem.line}` : problem.file);
  if (problem.line <= 0) return null;
  return h("button.link", { id: `problem-${index}`, onclick: () => jumpTo(file, problem) }, `Line ${problem.line}`);
}

/**
 * Shows the tab.
 * @param {OpenFile} file
 */
export function yamlTab(file) {
  const lines = shownLines(file.text);
  const problems = file.view?.problems ?? [];
  const text = h("textarea", {
    id: "yaml",
    "aria-label": file.view?.isTemplate ? "Template or language" : "Fleet file",
    "aria-describedby": "yaml-problems",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    wrap: "off",
    // While an edit is in line, typing would go over a text that is about to change.
    readonly: file.queue.length > 0,
    value: lines.join("\n"),
    oninput: (event) => setText(file, withEndsOf(file.text, valueOf(event)), "yaml"),
    onscroll: followScroll,
  });
  const items = problems.map((problem, i) =>
    h(`li.${severityOf(problem)}`, {}, placeOf(file, problem, i), ` ${sentence(problem.inText)}`),
  );
  const tabindex = items.length > 0 ? 0 : undefined;
  return [
    h("div.source", {}, gutter(lines, problems), text),
    h("ul.problems", { id: "yaml-problems", "aria-live": "polite", "aria-label": "Problems", tabindex }, items),
  ];
}
