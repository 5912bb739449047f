// Sends a file's edits to Go, one at a time in the order that the player made them, and takes up the view that Go gives
// back.

/** @import { Control, Edit, Model, Move, Show } from "../calls.js" */
/** @import { EditNotes, OpenFile, QueuedEdit, WholePage, WholeView } from "../types.js" */
import { call } from "../engine/core.js";
import { isConflict, Unreachable } from "../engine/errors.js";
import { fileNamed, isFile, records } from "../library/records.js";
import { battleOf, noteUses } from "../library/uses.js";
import { change, complain, putRight, state, tracked } from "../state.js";
import { commitTyping, stopTyping } from "../ui/typing.js";
import { completeView, keysOf } from "./drawings.js";
import { recordStep, takeStep } from "./history.js";
import { keep, openFileOf } from "./keeping.js";
import { tellOfLoss, tellOfOutcome } from "./outcomes.js";

/**
 * Returns the subject of a call, which is the fields that tell Go which file the call is about. A fleet is read within
 * the battle that it was opened from, or else within one that has it, if it needs that.
 * @param {OpenFile} file
 */
function subjectOf(file) {
  const { served, text, identities, isPlay } = file;
  const record = records.get(file.id);
  const openedFrom = records.get(file.within);
  const battle = record && isFile(record) ? (openedFrom ?? battleOf(record)) : undefined;
  const within = { battle: battle?.name ?? "", always: openedFrom !== undefined };
  return { name: record?.name ?? "", served, text, identities, isPlay, within };
}

/**
 * Says whether a file is one on disk that the server is not serving.
 * @param {OpenFile} file
 */
const isServedElsewhere = (file) => file.served !== "" && file.served !== state.diskFile?.id;

/**
 * Says whether Go cannot edit a file for the time being.
 * @param {OpenFile} file
 */
export const isCutOff = (file) => state.unreachable !== "" || isServedElsewhere(file);

/**
 * Puts an edit in line. Typing replaces the same field's typing that has not been sent yet.
 * @param {QueuedEdit} request
 * @param {OpenFile | null} [file] The file in view, unless another is given.
 */
export function edit(request, file = state.openFile) {
  if (!file) return;
  // The first in line may be on its way already.
  const unsent = file.queue.length > 1 ? file.queue.at(-1) : undefined;
  const isInSameField = request.field !== undefined && unsent?.field === request.field;
  if (isInSameField && request.typed && unsent?.typed) file.queue.pop();
  file.queue.push(request);
  // The call comes first, so that Go works while the page is drawn.
  refresh(file);
  change({ notice: null });
}

/**
 * Undoes or redoes a step, after any edits that are in line.
 * @param {"undo" | "redo"} way
 */
export function undoOrRedo(way) {
  commitTyping();
  edit({ op: way });
}

/**
 * Returns the edit that a control has made and Go has yet to answer.
 * @param {string} field The control's ID.
 * @returns {(EditNotes & {value?: string, on?: boolean}) | undefined}
 */
export const waitingEdit = (field) => state.openFile?.queue.findLast((waiting) => waiting.field === field);

/**
 * Replaces the text, as a step that can be undone.
 * @param {OpenFile} file
 * @param {string} text
 * @param {string} [field] The ID of the control that it was typed in.
 */
export function setText(file, text, field = "") {
  recordStep(file, text, field);
  keep(file);
  change({ notice: null });
  refresh(file);
}

/**
 * Changes which parts of the file in view are shown.
 * @param {Partial<Show>} choices
 */
export function show(choices) {
  if (!state.openFile) return;
  Object.assign(state.openFile.show, choices);
  change();
  refresh(state.openFile);
}

/**
 * Brings the view up to date, and resolves when no edit is left.
 * @param {OpenFile} file
 */
export function refresh(file) {
  file.outdated = true;
  // The work starts after the caller has finished, so that all which it asks for goes in one call.
  file.running ??= tracked(Promise.resolve(file).then(workThroughQueue));
  return file.running;
}

/**
 * Returns a file's subject once all that the player has typed is in it.
 * @param {OpenFile} file
 */
export async function settled(file) {
  commitTyping();
  await file.running;
  if (file.queue.length > 0) throw new Unreachable("your last change is waiting for fleetsheet serve; start it again");
  return subjectOf(file);
}

/**
 * Says whether a file has an edit in line, or a view that is out of date.
 * @param {OpenFile} file
 */
const hasWorkLeft = (file) => file.outdated || file.queue.length > 0;

/**
 * Makes each edit in turn, until none is left or one must wait.
 * @param {OpenFile} file
 */
async function workThroughQueue(file) {
  while (hasWorkLeft(file)) {
    const next = file.queue.at(0);
    if (next?.op === "undo" || next?.op === "redo") {
      takeStep(file, next.op);
      file.queue.shift();
      file.outdated = true;
      stopTyping();
      keep(file);
    } else {
      const wasAnswered = await askForView(file, next);
      if (!wasAnswered) break;
    }
    if (hasWorkLeft(file)) change();
  }
  file.running = null;
  change();
}

/**
 * Asks Go for the view, after an edit if there is one. It returns false if Go cannot be reached or serves another file,
 * and the edit must wait.
 * @param {OpenFile} file
 * @param {((Edit | Move) & EditNotes) | undefined} request
 */
async function askForView(file, request) {
  if (isServedElsewhere(file)) return false;
  const subject = subjectOf(file);
  /** @type {WholePage[]} */
  const held = file.view?.play?.cards.rows ?? file.preview?.pages ?? [];
  const { reveal } = file.show;
  file.outdated = false;
  try {
    const sent = await call("view", { ...subject, edit: request, show: { ...file.show, have: keysOf(held) } });
    const view = completeView(sent, held);
    if (file.text !== subject.text) {
      // An answer about a text that has since been replaced is dropped, and its edit is tried on the new one.
      file.outdated = true;
      return true;
    }
    takeView(file, view, request, view.added || reveal);
    if (request) finishEdit(file, view, request, view.text !== subject.text);
    if (view.usage && !file.served) tracked(noteUses([{ id: file.id, text: view.text, usage: view.usage }]));
  } catch (error) {
    if (error instanceof Unreachable || isConflict(error)) {
      file.outdated = true;
      return false;
    }
    if (request) loseEdit(file, request, error);
    else complain(error, "view");
  }
  return true;
}

/**
 * Gives up an edit that Go failed to make. It is not tried again, since it may be what made Go fail.
 * @param {OpenFile} file
 * @param {QueuedEdit} request
 * @param {unknown} error
 */
function loseEdit(file, request, error) {
  file.queue.shift();
  file.hasLostEdit = true;
  tellOfLoss(request, error);
}

/**
 * Takes up the text and the view that Go has sent.
 * @param {OpenFile} file
 * @param {WholeView} view
 * @param {QueuedEdit | undefined} request
 * @param {number} revealed The number of the thing that Go was to bring into view, or 0.
 */
function takeView(file, view, request, revealed) {
  if (view.model && !view.model.total) keepDamageFields(view.model, file.view?.model);
  recordStep(file, view.text, request?.typed ? request.field : "");
  file.view = view;
  if (file === state.openFile) putRight("view");
  file.identities = view.identities;
  if (view.preview) {
    file.preview = view.preview;
    file.show.part ||= view.preview.part;
  }
  file.asksName ??= view.model?.units.count === 0;
  if (view.model) followWhatGoShows(file, view.model, revealed);
}

/**
 * Takes an answered edit out of the line, keeps its result, and tells the player what came of it.
 * @param {OpenFile} file
 * @param {WholeView} view
 * @param {QueuedEdit} request
 * @param {boolean} isChanged Whether it changed the text.
 */
function finishEdit(file, view, request, isChanged) {
  file.queue.shift();
  file.hasLostEdit = false;
  if (view.added) file.added = view.added;
  keep(file);
  for (const other of view.others ?? []) {
    const record = fileNamed(other.name);
    if (record) setText(openFileOf(record.id), other.text);
  }
  if (file !== state.openFile) return;
  tellOfOutcome(file, view, request, isChanged);
  if (isChanged) request.after?.();
}

/**
 * Finds the field that has the same path as another.
 * @param {Control[]} fields
 * @param {Control} wanted
 */
const sameFieldIn = (fields, wanted) => fields.find((field) => String(field.path) === String(wanted.path));

/**
 * Gives each open unit the damage fields that it had before. While there is an error Go knows no unit's tracks, and
 * gives fields only for the damage that is stated, so the others would vanish as the player types.
 * @param {Model} model
 * @param {Model | null | undefined} before
 */
function keepDamageFields(model, before) {
  for (const unit of model.units.rows) {
    if (!unit.controls) continue;
    const earlier = before?.units.rows.find((row) => row.id === unit.id)?.damage ?? [];
    if (earlier.length === 0) continue;
    const stated = unit.damage ?? [];
    const kept = earlier.map((field) => sameFieldIn(stated, field) ?? { ...field, value: "", problems: undefined });
    const added = stated.filter((field) => !sameFieldIn(earlier, field));
    unit.damage = [...kept, ...added];
  }
}

/**
 * Takes up what Go chose to show, so that the next call asks for the same.
 * @param {OpenFile} file
 * @param {Model} model
 * @param {number} revealed
 */
function followWhatGoShows(file, model, revealed) {
  for (const list of /** @type {const} */ (["designs", "units"])) {
    const { rows, from } = model[list];
    if (rows.some((row) => row.id === revealed)) file.show[list] = { from, search: "" };
  }
  if (model.tables.some((table) => table.id === revealed)) file.show.open.push(revealed);
  if (file.show.reveal === revealed) file.show.reveal = 0;
  // If the view is already out of date, the player may have chosen another design meanwhile.
  if (model.design && (model.design.id === revealed || !file.outdated)) file.show.design = model.design.id;
}
