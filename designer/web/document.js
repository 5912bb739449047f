// Changes to the fleet's text, undo, and keeping the view in step with Go.

/** @import { Edit, View } from "./types.js" */
import { Refusal, call } from "./backend.js";
import { stopTyping } from "./dom.js";
import { keepDraft } from "./draft.js";
import { change, complain, state } from "./state.js";

const mostUndos = 200;

/** Counts changes made other than through Go, so that an answer about an older text is dropped. */
let revision = 0;
let wanted = false;
/** What was last typed in; a run of typing in one field is one step to undo. */
let lastField = "";
let lastTime = 0;
const pauseMilliseconds = 2000;

/** @param {string} field */
function remember(field) {
  if (!field || field !== lastField || Date.now() - lastTime > pauseMilliseconds) state.undo = [...state.undo.slice(-mostUndos), state.text];
  state.redo = [];
  [lastField, lastTime] = [field, Date.now()];
}

/** @param {Edit} edit */
const fieldOf = (edit) => (edit.op.startsWith("set") ? JSON.stringify([edit.op, edit.design, edit.unit, edit.path]) : "");

/** Asks Go to make an edit. @param {Edit} request */
export function edit(request) {
  // The form still shows a design's old name until its renaming has been answered.
  for (const { op, design, value = "" } of state.pending) {
    if (op !== "renameDesign") continue;
    if (request.design === design) request.design = value;
    if (request.path?.[0] === "designs" && request.path[1] === design) request.path = request.path.with(1, value);
  }
  state.pending.push(request);
  state.notice = null;
  return refresh();
}

/** Replaces the text. @param {string} text @param {string} [field] */
export function setText(text, field = "") {
  if (state.text) remember(field);
  if (!field) stopTyping();
  return show(text);
}

/** @param {string} text */
function show(text) {
  revision++;
  Object.assign(state, { text, pending: [] });
  return refresh();
}

/** @param {string[]} from @param {string[]} to */
function travel(from, to) {
  if (state.offline && state.pending.length > 0) return;
  const text = from.pop();
  if (text === undefined) return;
  to.push(state.text);
  lastField = "";
  stopTyping();
  show(text);
}

export const undo = () => travel(state.undo, state.redo);
export const redo = () => travel(state.redo, state.undo);

/** @type {Promise<void>} */
let running = Promise.resolve();

/** Brings the view up to date. One request is in flight at a time; changes made meanwhile share the next. */
export function refresh() {
  wanted = true;
  keepDraft();
  if (!state.busy) running = work();
  return running;
}

async function work() {
  state.busy = true;
  document.body.setAttribute("aria-busy", "true");
  while (wanted) {
    wanted = false;
    const [asked, edits] = [revision, [...state.pending]];
    try {
      const view = await call("view", { text: state.text, edits, preview: state.preview });
      if (asked === revision) accept(view, edits);
    } catch (error) {
      state.offline = !(error instanceof Refusal);
      if (!state.offline) {
        state.pending = [];
        complain(error);
      }
    }
    keepDraft();
    change();
  }
  state.busy = false;
  document.body.removeAttribute("aria-busy");
}

/** @param {View} view @param {Edit[]} edits */
function accept(view, edits) {
  if (view.text !== state.text) remember(edits.length ? fieldOf(edits[0]) : "");
  if (view.refused) {
    state.notice = { text: view.refused, error: true };
    stopTyping();
  }
  state.pending.splice(0, edits.length);
  Object.assign(state, {
    text: view.text,
    problems: view.problems,
    readable: view.model !== null,
    model: view.model ?? state.model,
    total: view.model?.total ?? state.total,
    shown: view.preview ?? state.shown,
    stale: view.preview === null,
    offline: false,
  });
}
