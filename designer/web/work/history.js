// Undo and redo, as patches to the text, so that a long history of a large file stays small.

/** @import { Doc, Identities, Patch } from "../types.js" */

/** The numbers that things had on the other side of a patch, so that undo gives each its own again. @type {WeakMap<Patch, Identities>} */
const identitiesAcross = new WeakMap();

/** @param {string} before @param {string} after @returns {Patch} */
export function patchBetween(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < shorter && before[at] === after[at]) at++;
  while (tail < shorter - at && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { at, was: before.slice(at, before.length - tail), now: after.slice(at, after.length - tail) };
}

/** @param {string} text @param {Patch} patch */
const reverted = (text, { at, was, now }) => text.slice(0, at) + was + text.slice(at + now.length);

const pauseMilliseconds = 2000;

/** Changes the text as a step that can be undone. A run of typing in one field is one step. @param {Doc} doc @param {string} text */
export function step(doc, text, field = "") {
  if (text === doc.text) return;
  const run = field && field === doc.typing.field && Date.now() - doc.typing.time < pauseMilliseconds ? doc.undo.pop() : undefined;
  const patch = patchBetween(run ? reverted(doc.text, run) : doc.text, text);
  identitiesAcross.set(patch, (run && identitiesAcross.get(run)) ?? doc.identities);
  const isChange = patch.was !== patch.now;
  if (isChange) doc.undo.push(patch);
  Object.assign(doc, { text, redo: [], typing: { field: isChange ? field : "", time: Date.now() } });
}

/** @param {Doc} doc @param {"undo" | "redo"} way */
export function travel(doc, way) {
  const patch = doc[way].pop();
  if (!patch) return;
  const back = { at: patch.at, was: patch.now, now: patch.was };
  identitiesAcross.set(back, doc.identities);
  doc[way === "undo" ? "redo" : "undo"].push(back);
  doc.identities = { ...(identitiesAcross.get(patch) ?? doc.identities), last: doc.identities.last };
  Object.assign(doc, { text: reverted(doc.text, patch), typing: { field: "", time: 0 } });
}

/** Returns the latest steps, as many as are worth storing with every change. @param {Patch[]} undo */
export function storable(undo) {
  const [mostCharacters, perStep] = [300_000, 100];
  let size = 0;
  return undo.slice(undo.findLastIndex((patch) => (size += perStep + patch.was.length + patch.now.length) > mostCharacters) + 1);
}
