// Edits to a file, made one at a time in the order that the player made them, and the view that Go gives of it.

/** @import { Control, Doc, Edit, Model, Show, View } from "../types.js" */
import { call } from "../engine/core.js";
import { Refusal, Unreachable } from "../engine/errors.js";
import { fileNamed, libraryFiles, records } from "../library/records.js";
import { change, complain, sentence, state, tell, tracked } from "../state.js";
import { commitTyping, stopTyping } from "../ui/typing.js";
import { complete, keysOf } from "./drawings.js";
import { step, travel } from "./history.js";
import { docOf, keep } from "./keeping.js";

/** What tells Go which file a call is about. @param {Doc} doc */
export function subjectOf({ id, served, text, identities, isPlay, within }) {
  const name = records.get(id)?.name ?? "";
  const battle = served ? "" : within || libraryFiles().find(({ about }) => about?.kind === "battle" && about.uses.includes(name))?.name;
  return { name, served, text, identities, isPlay, within: { battle: battle ?? "", always: within !== "" } };
}

/** Whether Go cannot edit a file for now. @param {Doc} doc */
export const isCutOff = (doc) => state.unreachable !== "" || (doc.served !== "" && doc.served !== state.file?.id);

/** Typing replaces the same field's typing that has not been sent yet. @param {Edit} request @param {Doc | null} doc */
export function edit(request, doc = state.doc) {
  if (!doc) return;
  const last = doc.queue.length > 1 ? doc.queue.at(-1) : undefined;
  if (request.typed && last?.typed && last.field === request.field) doc.queue.pop();
  doc.queue.push(request);
  refresh(doc); // first, so that Go works while the page is redrawn
  change({ notice: null });
}

/** @param {"undo" | "redo"} way */
export function go(way) {
  commitTyping();
  edit({ op: way });
}

/** The edit that a control has made and Go has yet to answer. @param {string} field */
export const waitingEdit = (field) => state.doc?.queue.findLast((waiting) => waiting.field === field);

/** Replaces the text, as a step that can be undone. @param {Doc} doc @param {string} text */
export function setText(doc, text, field = "") {
  step(doc, text, field);
  keep(doc);
  change({ notice: null });
  refresh(doc);
}

/** @param {Partial<Show>} choices */
export function show(choices) {
  if (!state.doc) return;
  Object.assign(state.doc.show, choices);
  change();
  refresh(state.doc);
}

/** Brings the view up to date, and resolves when no edit is left. @param {Doc} doc */
export function refresh(doc) {
  doc.outdated = true;
  return (doc.running ??= tracked(Promise.resolve(doc).then(work)));
}

/** Returns a file's subject once all that the player has typed is in it. @param {Doc} doc */
export async function settled(doc) {
  commitTyping();
  await doc.running;
  if (doc.queue.length > 0) throw new Unreachable("your last change is waiting for fleetsheet serve; start it again");
  return subjectOf(doc);
}

/** @param {Doc} doc */
async function work(doc) {
  while (doc.outdated || doc.queue.length > 0) {
    const job = /** @type {Edit | undefined} */ (doc.queue[0]);
    if (job?.op === "undo" || job?.op === "redo") {
      travel(doc, job.op);
      doc.queue.shift();
      doc.outdated = true;
      stopTyping();
      keep(doc);
    } else if (!(await ask(doc, job))) {
      break;
    }
    if (doc.outdated || doc.queue.length > 0) change();
  }
  doc.running = null;
  change();
}

/** Returns false if Go cannot be reached or serves another file, and the edit must wait. @param {Doc} doc @param {Edit | undefined} job */
async function ask(doc, job) {
  const [subject, drawn, { reveal }] = [subjectOf(doc), doc.view?.play?.cards.rows ?? doc.preview?.pages ?? [], doc.show];
  if (doc.served && doc.served !== state.file?.id) return false;
  doc.outdated = false;
  try {
    /** @type {View} */
    const view = await call("view", { ...subject, edit: job, show: { ...doc.show, have: keysOf(drawn) } });
    complete(view.play?.cards.rows ?? view.preview?.pages ?? [], drawn);
    // An answer about a text that has since been replaced is dropped, and its edit tried on the new one.
    if (doc.text === subject.text) accept(doc, view, job, view.added || reveal);
    else doc.outdated = true;
  } catch (error) {
    if (error instanceof Unreachable || (error instanceof Refusal && error.conflict)) {
      doc.outdated = true;
      return false;
    }
    if (job) doc.queue.shift();
    complain(error);
  }
  return true;
}

/** @param {Doc} doc @param {View} view @param {Edit | undefined} job @param {number} revealed */
function accept(doc, view, job, revealed) {
  const isChanged = view.text !== doc.text;
  if (view.model && !view.model.total) keepDamageFields(view.model, doc.view?.model);
  step(doc, view.text, job?.typed ? job.field : "");
  Object.assign(doc, { view, identities: view.identities, preview: view.preview ?? doc.preview });
  if (view.preview) doc.show.part ||= view.preview.part;
  doc.asksName ??= view.model?.units.count === 0;
  if (view.model) follow(doc, view.model, revealed);
  if (!job) return;
  doc.queue.shift();
  doc.added = view.added || doc.added;
  keep(doc);
  for (const { name, text } of view.others ?? []) {
    const record = fileNamed(name);
    if (record) setText(docOf(record.id), text);
  }
  if (doc !== state.doc) return;
  if (view.refused) {
    stopTyping(job.field);
    complain(`${job.op === "rename" ? "The name was not changed." : "That was not done."} ${sentence(view.refused)}`);
  } else if (isChanged && (job.done || view.said)) {
    // Its button undoes this edit and no other, so it shows only while that is the last.
    const holds = () => doc.text === view.text && doc.queue.length === 0;
    tell([job.done, view.said].filter(Boolean).join(" "), { label: "Undo", run: () => edit({ op: "undo" }, doc), holds });
  }
  if (isChanged) job.after?.();
}

/** While there is an error Go knows no unit's tracks, and gives fields only for the damage that is stated. @param {Model} model @param {Model | null | undefined} before */
function keepDamageFields(model, before) {
  for (const unit of model.units.rows) {
    const [now, earlier] = [unit.damage ?? [], (unit.controls && before?.units.rows.find(({ id }) => id === unit.id)?.damage) || []];
    const fieldAt = (/** @type {Control[]} */ fields, /** @type {Control} */ { path }) => fields.find((field) => String(field.path) === String(path));
    if (earlier.length > 0) unit.damage = [...earlier.map((field) => fieldAt(now, field) ?? { ...field, value: "", problems: undefined }), ...now.filter((field) => !fieldAt(earlier, field))];
  }
}

/** Takes up what Go chose to show. @param {Doc} doc @param {Model} model @param {number} revealed */
function follow(doc, model, revealed) {
  for (const list of /** @type {const} */ (["designs", "units"])) {
    if (model[list].rows.some((row) => row.id === revealed)) doc.show[list] = { from: model[list].from, search: "" };
  }
  if (model.tables.some((table) => table.id === revealed)) doc.show.open.push(revealed);
  if (doc.show.reveal === revealed) doc.show.reveal = 0;
  // Unless the player has chosen another meanwhile.
  if (model.design && (model.design.id === revealed || !doc.outdated)) doc.show.design = model.design.id;
}
