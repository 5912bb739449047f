// Keeps undo and redo as patches to the text, so that a long history of a large file stays small.

/** @import { Identities } from "../calls.js" */
/** @import { OpenFile, Patch } from "../types.js" */

/**
 * The numbers that things had on the other side of a patch, so that undo gives each its own again.
 * @type {WeakMap<Patch, Identities>}
 */
const identitiesAcross = new WeakMap();

/**
 * The steps that have been taken back.
 * @type {WeakSet<Patch>}
 */
const undone = new WeakSet();

/**
 * Says whether a step has been taken back.
 * @param {Patch} step
 */
export const wasUndone = (step) => undone.has(step);

/** A pause this long ends a run of typing. */
const pauseMilliseconds = 2000;

/**
 * Returns the one stretch in which two texts differ. From "crew: 4" to "crew: 12" it is {at: 6, was: "4", now: "12"}.
 * @param {string} before
 * @param {string} after
 * @returns {Patch}
 */
export function patchBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let at = 0;
  while (at < shorter && before[at] === after[at]) at++;
  let tail = 0;
  while (tail < shorter - at && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { at, was: before.slice(at, before.length - tail), now: after.slice(at, after.length - tail) };
}

/**
 * Returns a text as it was before a patch.
 * @param {string} text
 * @param {Patch} patch
 */
const reverted = (text, { at, was, now }) => text.slice(0, at) + was + text.slice(at + now.length);

/**
 * Says whether typing in a field carries on the last step.
 * @param {OpenFile} file
 * @param {string} field
 */
function continuesTyping(file, field) {
  return field !== "" && field === file.typing.field && Date.now() - file.typing.time < pauseMilliseconds;
}

/**
 * Changes the text as a step that can be undone. A run of typing in one field is one step.
 * @param {OpenFile} file
 * @param {string} text
 * @param {string} [field] The ID of the control that it was typed in.
 */
export function recordStep(file, text, field = "") {
  if (text === file.text) return;
  let textBefore = file.text;
  let identitiesBefore = file.identities;
  const runSoFar = continuesTyping(file, field) ? file.undo.pop() : undefined;
  if (runSoFar) {
    textBefore = reverted(file.text, runSoFar);
    identitiesBefore = identitiesAcross.get(runSoFar) ?? file.identities;
  }
  // A run of typing that ends where it began leaves no step.
  const isChange = text !== textBefore;
  if (isChange) {
    const patch = patchBetween(textBefore, text);
    identitiesAcross.set(patch, identitiesBefore);
    file.undo.push(patch);
  }
  file.text = text;
  file.redo = [];
  file.typing = { field: isChange ? field : "", time: Date.now() };
}

/**
 * Goes one step back or forward, if there is one.
 * @param {OpenFile} file
 * @param {"undo" | "redo"} way
 */
export function takeStep(file, way) {
  const patch = file[way].pop();
  if (!patch) return;
  undone.add(patch);
  const opposite = { at: patch.at, was: patch.now, now: patch.was };
  identitiesAcross.set(opposite, file.identities);
  const otherWay = way === "undo" ? file.redo : file.undo;
  otherWay.push(opposite);
  // The last number that was handed out never goes back, so that no two things ever have the same one.
  const identities = identitiesAcross.get(patch) ?? file.identities;
  file.identities = { ...identities, last: file.identities.last };
  file.text = reverted(file.text, patch);
  file.typing = { field: "", time: 0 };
}

/**
 * Returns the latest steps, as many as are worth storing with every change.
 * @param {Patch[]} undo
 */
export function stepsWorthStoring(undo) {
  const mostCharacters = 300_000;
  const charactersPerStep = 100;
  let size = 0;
  for (let i = undo.length - 1; i >= 0; i--) {
    size += charactersPerStep + undo[i].was.length + undo[i].now.length;
    if (size > mostCharacters) return undo.slice(i + 1);
  }
  return [...undo];
}
