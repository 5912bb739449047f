// Shows what has just happened, and what must stay in view until it is dismissed or put right.

/** @import { Notice } from "../state.js" */
import { attempt, change, placeInView, state } from "../state.js";
import { h } from "../ui/dom.js";
import { button, iconButton } from "./widgets.js";

/** Shows the long work that is under way, if any. */
function progressNotice() {
  const { working, progress } = state;
  if (!working && progress === null) return null;
  const meter = h("progress", { value: progress ?? undefined, "aria-label": "Progress" });
  return h("div.working.notice", {}, h("p", {}, working || "Fetching a font"), meter);
}

/**
 * Takes a notice away.
 * @param {Notice} notice
 */
function dismiss(notice) {
  if (notice === state.notice) change({ notice: null });
  else change({ lasting: state.lasting.filter((other) => other !== notice) });
}

/**
 * Shows a notice, with each of its buttons while that holds.
 * @param {Notice} notice
 * @param {number} age It is 0 for the newest.
 */
function noticeBox(notice, age) {
  const suffix = age === 0 ? "" : `-${age}`;
  const offered = (notice.actions ?? []).filter((action) => action.holds?.() ?? true);
  const buttons = offered.map(({ label, run }, i) => {
    const id = `notice${suffix}-${i === 0 ? "action" : "other-action"}`;
    return button(id, label, () => attempt(async () => run()));
  });
  return h(
    notice.error ? "div.notice.failed" : "div.notice",
    { id: `notice${suffix}` },
    h("div.says", {}, h("p", {}, notice.text), buttons),
    iconButton(`dismiss${suffix}`, "close", "Dismiss", () => dismiss(notice)),
  );
}

/** Shows the notices, newest first. They float over the page, so that a new one moves nothing under the pointer. */
export function notices() {
  const lasting = state.lasting.filter((notice) => notice.place === placeInView() && (notice.holds?.() ?? true));
  const all = state.notice ? [...lasting, state.notice] : lasting;
  const props = { "aria-label": "Messages", "aria-live": "polite" };
  return h("aside.notices", props, progressNotice(), all.reverse().map(noticeBox));
}
