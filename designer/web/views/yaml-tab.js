// Shows the file as text, with problems marked at their lines.

/** @import { Problem } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { change } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { offsetOf, shownLines, withEndsOf } from "../ui/lines.js";
import { sentence } from "../words.js";
import { setText } from "../work/editing.js";
import { changeDraft, draftOf } from "../work/game-drafts.js";
import { gameFileInView, gameFiles } from "./game-editor.js";
import { hint, severityOf } from "./widgets.js";

/** The height of a line in pixels, as in styles/yaml.css. */
const lineHeight = 22;

/** Returns the element that holds the text. */
const textArea = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("yaml"));

/**
 * Returns the text in view, with its problems' name for it and the way to change it. Of a game's draft that is one
 * file, and a picture has no text.
 * @param {OpenFile} file
 * @returns {{name: string, text: string | undefined, type: (text: string) => void}}
 */
function sourceOf(file) {
  if (!file.view?.game) return { name: "", text: file.text, type: (text) => setText(file, text, "yaml") };
  const name = gameFileInView(file);
  return {
    name,
    text: draftOf(file.text).texts[name],
    type: (text) => changeDraft(file, (draft) => Object.assign(draft.texts, { [name]: text }), `yaml ${name}`),
  };
}

/**
 * Says whether a problem is in a text that this tab can show.
 * @param {OpenFile} file
 * @param {Problem} problem
 */
export function isAtHand(file, problem) {
  return file.view?.game ? Object.hasOwn(draftOf(file.text).texts, problem.file) : !problem.file;
}

/**
 * Puts the caret at a problem, with a few lines showing above it.
 * @param {OpenFile} file
 * @param {Problem} problem
 */
export function jumpTo(file, problem) {
  if (problem.file !== sourceOf(file).name) {
    file.gameFile = problem.file;
    change();
    requestAnimationFrame(() => jumpTo(file, problem));
    return;
  }
  const offset = offsetOf(sourceOf(file).text ?? "", problem.line, problem.column);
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
 * @param {Problem[]} problems Those of this text.
 */
function gutter(lines, problems) {
  const inThisFile = problems.filter((problem) => problem.line > 0);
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
  const line = problem.line > 0 ? `line ${problem.line}` : "";
  const place = problem.file ? [problem.file, line].filter(Boolean).join(", ") : line && `Line ${problem.line}`;
  if (!line || !isAtHand(file, problem)) return place && h("b", {}, place);
  return h("button.link", { id: `problem-${index}`, onclick: () => jumpTo(file, problem) }, place);
}

/**
 * Shows the tab.
 * @param {OpenFile} file
 */
export function yamlTab(file) {
  const source = sourceOf(file);
  const lines = shownLines(source.text ?? "");
  const problems = file.view?.problems ?? [];
  const text = h("textarea", {
    id: "yaml",
    "aria-label": source.name || (file.view?.isTemplate ? "Template or language" : "Fleet file"),
    "aria-describedby": "yaml-problems",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    wrap: "off",
    // While an edit is in line, typing would go over a text that is about to change.
    readonly: file.queue.length > 0,
    value: lines.join("\n"),
    oninput: (event) => source.type(withEndsOf(source.text ?? "", valueOf(event))),
    onscroll: followScroll,
  });
  const items = problems.map((problem, i) =>
    h(`li.${severityOf(problem)}`, {}, placeOf(file, problem, i), ` ${sentence(problem.inText)}`),
  );
  const inThisText = problems.filter((problem) => problem.file === source.name);
  const tabindex = items.length > 0 ? 0 : undefined;
  return [
    file.view?.game && gameFiles(file),
    source.text === undefined
      ? hint(`This is a picture. Name it as an icon, as in "icon: ${source.name}".`)
      : h("div.source", {}, gutter(lines, inThisText), text),
    file.view?.game?.verdict && h("p.hint", { id: "verdict", role: "status" }, file.view.game.verdict),
    h("ul.problems", { id: "yaml-problems", "aria-live": "polite", "aria-label": "Problems", tabindex }, items),
  ];
}
