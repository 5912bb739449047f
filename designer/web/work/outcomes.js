// Tells the player what came of an edit or a move.

/** @import { NoticeAction } from "../state.js" */
/** @import { OpenFile, QueuedEdit, WholeView } from "../types.js" */
import { complain, putRight, tell, warn } from "../state.js";
import { stopTyping } from "../ui/typing.js";
import { sentence, wordsOf } from "../words.js";
import { edit } from "./editing.js";
import { wasUndone } from "./history.js";

/**
 * Says which edits are tries at the same thing, so that one that works puts an earlier refusal right.
 * @param {OpenFile} file
 * @param {QueuedEdit} request
 */
function topicOf(file, request) {
  if (file.isPlay) return "move";
  return request.field ?? [request.op, Reflect.get(request, "of"), Reflect.get(request, "path")].join();
}

/**
 * Says that Go failed, so that an edit is not in the file.
 * @param {QueuedEdit} request
 * @param {unknown} error
 */
export function tellOfLoss(request, error) {
  stopTyping(request.field);
  complain(`Your last change was not made. ${wordsOf(error)}`, "lost edit");
}

/**
 * Says why an edit was refused, or what followed from it.
 * @param {OpenFile} file
 * @param {WholeView} view
 * @param {QueuedEdit} request
 * @param {boolean} isChanged Whether it changed the text.
 */
export function tellOfOutcome(file, view, request, isChanged) {
  const topic = topicOf(file, request);
  putRight("lost edit");
  if (view.refused) {
    stopTyping(request.field);
    const outcome = request.op === "rename" ? "The name was not changed." : "That was not done.";
    warn(`${outcome} ${sentence(view.refused)}`, { error: true, topic });
    return;
  }
  putRight(topic);
  const news = [request.done, view.said].filter(Boolean).join(" ");
  if (!isChanged || !news) return;
  // The buttons must act on this edit and no other, so they show only while this is the last.
  const isLast = () => file.text === view.text && file.queue.length === 0;
  const undo = { label: "Undo", run: () => edit({ op: "undo" }, file), holds: isLast };
  if (view.said && !file.isPlay) tellOfConsequence(file, view, news, undo);
  else tell(news, undo);
}

/**
 * Says what an edit did elsewhere. That stays until the edit is undone or its remedy is taken.
 * @param {OpenFile} file
 * @param {WholeView} view
 * @param {string} news
 * @param {NoticeAction} undo
 */
function tellOfConsequence(file, { remedy }, news, undo) {
  const step = file.undo.at(-1);
  const actions = [undo];
  if (remedy) {
    const run = () => edit({ ...remedy.edit, after: () => putRight(news) }, file);
    actions.unshift({ label: remedy.label, run });
  }
  warn(news, { actions, holds: () => !step || !wasUndone(step) });
}
