// Shows how each side has fared and what that will change in its fleets, and offers to write it.

/** @import { Ending, Question, Settled, Tally } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { attempt, change, tracked } from "../state.js";
import { h, valueOf } from "../ui/dom.js";
import { counted, sentence, today, withCommas, wordsOf } from "../words.js";
import { settled } from "../work/editing.js";
import { previewEnding, writeEnding } from "../work/ending.js";
import { discardPlay, originOf } from "../work/playing.js";
import { closeDialog, openDialog } from "./dialog.js";
import { actions, button, checkbox, hint, labelled, select, textInput } from "./widgets.js";

/**
 * What the player has typed and chosen, and what follows from that.
 * @typedef {object} Form
 * @property {OpenFile} file
 * @property {string} name
 * @property {string} date
 * @property {{result: string, writes?: boolean}[]} sides A side that the player has not ticked or cleared lacks writes.
 * @property {Record<string, string>} answers
 * @property {Tally[]} tallies
 * @property {Settled | null} outcome
 * @property {string} trouble Why there is no outcome, or why it was not written.
 * @property {Promise<void>} previewing Resolves when the outcome follows from all that has been typed.
 */

/**
 * The form of each battle, so that nothing typed is lost when its dialog closes.
 * @type {WeakMap<OpenFile, Form>}
 */
const forms = new WeakMap();

/**
 * Starts a form. A battle that has been ended before starts as it was written.
 * @param {OpenFile} file
 * @param {Tally[]} tallies
 * @returns {Form}
 */
function newForm(file, tallies) {
  const { written } = originOf(file);
  const sideOf = (/** @type {number} */ index) => {
    const result = written?.results[index];
    return written ? { result: result ?? "", writes: result !== undefined } : { result: "" };
  };
  return {
    file,
    name: written?.name ?? file.view?.battleName ?? "",
    date: written?.date ?? today(),
    sides: tallies.map((_, index) => sideOf(index)),
    answers: {},
    tallies,
    outcome: null,
    trouble: "",
    previewing: Promise.resolve(),
  };
}

/**
 * Says whether a side's fleets are to be written to. Unless the player says, they are if the side has been played.
 * @param {Form} form
 * @param {number} index
 */
function isWritten({ file, sides, tallies }, index) {
  return sides[index].writes ?? (tallies[index].tracked || index === file.view?.play?.side);
}

/**
 * Returns a form's choices as Go takes them.
 * @param {Form} form
 * @returns {Ending}
 */
function endingOf(form) {
  const { name, date, sides, answers } = form;
  const results = sides.flatMap(({ result }, index) => (isWritten(form, index) ? [[index, result]] : []));
  return { name, date, results: Object.fromEntries(results), answers };
}

/**
 * Brings a form's outcome up to date, after any earlier call to do so.
 * @param {Form} form
 */
function preview(form) {
  const ending = endingOf(form);
  const workOut = async () => {
    const isOutdated = JSON.stringify(ending) !== JSON.stringify(endingOf(form));
    if (isOutdated) return;
    try {
      form.outcome = await previewEnding(form.file, ending);
      form.trouble = "";
    } catch (error) {
      form.outcome = null;
      form.trouble = sentence(wordsOf(error));
    }
    change();
  };
  form.previewing = tracked(form.previewing.then(workOut));
  return form.previewing;
}

/**
 * Writes what the form shows, unless a fleet has changed since it was shown.
 * @param {Form} form
 */
async function write(form) {
  await form.previewing;
  const shown = JSON.stringify(form.outcome?.changes);
  await preview(form);
  if (!form.outcome) return;
  try {
    const isAsShown = JSON.stringify(form.outcome.changes) === shown;
    if (!isAsShown) throw new Error("a fleet has just changed, so look again first");
    await writeEnding(form.file, form.outcome);
    forms.delete(form.file);
  } catch (error) {
    form.trouble = sentence(wordsOf(error));
    change();
  }
}

/**
 * Makes a labelled field that keeps what is typed in a property of an object.
 * @template {string} Key
 * @param {Form} form
 * @param {string} id
 * @param {string} label
 * @param {Record<NoInfer<Key>, string>} holder
 * @param {Key} key
 */
function textField(form, id, label, holder, key) {
  const input = textInput({
    id,
    value: holder[key],
    oninput(event) {
      holder[key] = valueOf(event);
      preview(form);
    },
  });
  return labelled(id, label, input);
}

/**
 * Says what a side has lost.
 * @param {Tally} tally
 */
function summaryOf({ tracked, priced, units, points, losses, pointsLost }) {
  if (!tracked) {
    const worth = priced ? ` and ${withCommas(points)} points` : "";
    return `Nothing was recorded for it. It has ${counted(units, "unit")}${worth}.`;
  }
  const lost = `Lost ${losses.length} of ${counted(units, "unit")}`;
  if (!priced) return `${lost}.`;
  const left = withCommas(points - pointsLost);
  return `${lost}, worth ${withCommas(pointsLost)} of ${withCommas(points)} points. ${left} points are left.`;
}

/**
 * Shows one side's losses, and asks for its result.
 * @param {Form} form
 * @param {number} index
 */
function sideForm(form, index) {
  const tally = form.tallies[index];
  const side = form.sides[index];
  const writes = checkbox(`writes-${index}`, "Write to this side's fleets", isWritten(form, index), (on) => {
    side.writes = on;
    preview(form);
    change();
  });
  return h(
    "div.details",
    { id: `tally-${index}` },
    h("h3", {}, tally.name),
    h("p", {}, summaryOf(tally)),
    tally.losses.length > 0 && hint(tally.losses.join(", ")),
    tally.overloads.map((words) => h("p.note.advice", {}, `${words} Keep playing to cross them off.`)),
    form.sides.length > 1 && writes,
    isWritten(form, index) && textField(form, `result-${index}`, "Result, such as won or lost", side, "result"),
  );
}

/**
 * Asks where something goes that could not be placed.
 * @param {Form} form
 * @param {Question} question
 * @param {number} index
 */
function questionField(form, question, index) {
  const id = `question-${index}`;
  const list = select({ id }, question.choices, question.answer, (answer) => {
    question.answer = answer;
    form.answers = { ...form.answers, [question.id]: answer };
    preview(form);
  });
  return labelled(id, question.words, list, "question");
}

/**
 * Shows what will change in each fleet, under any questions that it depends on.
 * @param {Form} form
 */
function outcomeOf(form) {
  const { changes, questions } = form.outcome ?? {};
  if (!changes && !questions) return null;
  const fleets = changes?.map(({ fleet, lines }) => [
    h("h4", {}, fleet),
    h("ul", {}, lines.map((line) => h("li", {}, line))),
  ]);
  return h(
    "div.details.changes",
    { id: "ending-changes" },
    h("h3", {}, "What will change"),
    questions?.map((question, index) => questionField(form, question, index)),
    fleets,
  );
}

/**
 * Opens the dialog that ends a battle.
 * @param {OpenFile} file
 */
export async function askToEnd(file) {
  const tallies = await call("tally", await settled(file));
  const form = forms.get(file) ?? newForm(file, tallies);
  forms.set(file, form);
  form.tallies = tallies;
  await preview(form);
  const isCorrection = Boolean(originOf(file).written);
  const discard = () => {
    closeDialog();
    attempt(() => discardPlay(file));
  };
  const title = file.view?.play?.wasOnPaper ? "Record the battle" : "End the battle";
  openDialog("ending", isCorrection ? "Correct the battle" : title, () => [
    file.view?.play?.hasPending && h("p.note", {}, "This turn's hits are counted too."),
    h(
      "div.naming",
      {},
      textField(form, "ending-name", "Battle", form, "name"),
      textField(form, "ending-date", "Date", form, "date"),
    ),
    tallies.map((_, index) => sideForm(form, index)),
    outcomeOf(form),
    form.trouble && h("p.note.error", { id: "ending-trouble", role: "alert" }, form.trouble),
    actions(
      button("write-ending", "Write damage and losses", () => attempt(() => write(form)), {
        kind: "primary",
        disabled: !tallies.some((_, index) => isWritten(form, index)),
      }),
      button("discard-ending", "Discard them", discard, { kind: "danger" }),
      button("keep-playing", "Keep playing", closeDialog),
    ),
  ]);
}
