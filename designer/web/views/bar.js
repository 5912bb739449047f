// Shows the bar over an open file: its name, its total, and what can be done with it.

/** @import { FileState } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { records, unstored } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { icon, logo } from "../ui/icons.js";
import { save, standingOf } from "../work/disk.js";
import { undoOrRedo } from "../work/editing.js";
import { isKept } from "../work/keeping.js";
import { isAside, visit } from "../work/opening.js";
import { playOf, startPlay } from "../work/playing.js";
import { downloadText } from "../work/transfer.js";
import { closeDialog, openDialog } from "./dialog.js";
import { showDownloads, startDownload } from "./downloads.js";
import { saveGameButton, showGameDownloads } from "./game-editor.js";
import { helpButton } from "./help.js";
import { share } from "./share.js";
import { actions, button, iconButton, repeats } from "./widgets.js";

const standingWords = {
  elsewhere: "no longer served",
  unreadable: "cannot be read on disk",
  new: "not saved yet",
  deleted: "deleted from disk",
  changed: "changed on disk",
  unsaved: "unsaved changes",
  saved: "saved",
};

/**
 * Shows the bar.
 * @param {OpenFile} file
 */
export function bar(file) {
  const prints = !file.view?.isTemplate;
  const tools = [
    ...historyButtons(file),
    file.served !== "" && button("save", "Save", () => saveOrAsk(file)),
    prints && playButton(file),
    prints && !state.narrow && button("share", "Share", () => share(file), { icon: "link" }),
    downloadsButton(file),
    (!state.narrow || !prints) && helpButton(),
  ];
  return h(
    "header.bar",
    {},
    homeButton(),
    title(file),
    total(file),
    h("div.tools", {}, tools),
    prints && packButton(file),
    file.view?.game && saveGameButton(file),
  );
}

/** Makes the button that leaves the file. */
export function homeButton() {
  const label = isAside() ? "Back" : "Library";
  const onclick = isAside() ? () => history.back() : () => visit(null);
  return h("button.home", { id: "home", onclick, "aria-label": label }, icon("back"), logo(), h("span", {}, label));
}

/**
 * Makes the buttons for Undo and Redo.
 * @param {OpenFile} file
 */
export function historyButtons(file) {
  return [historyButton(file, "undo", "Undo"), historyButton(file, "redo", "Redo")];
}

/**
 * Makes the button for Undo or for Redo.
 * @param {OpenFile} file
 * @param {"undo" | "redo"} way
 * @param {string} label
 */
function historyButton(file, way, label) {
  const hasNoStep = file[way].length === 0 && file.queue.length === 0;
  return iconButton(way, way, label, () => undoOrRedo(way), { "aria-disabled": String(hasNoStep), ...repeats });
}

/**
 * Makes the button that starts or resumes a battle.
 * @param {OpenFile} file
 */
function playButton(file) {
  const label = playOf(file) ? "Resume" : "Play";
  const play = () => attempt(() => startPlay(file));
  return state.narrow ? iconButton("play", "play", label, play) : button("play", label, play, { icon: "play" });
}

/**
 * Makes the button that lists the downloads. On a narrow screen that list has Share too.
 * @param {OpenFile} file
 */
function downloadsButton(file) {
  const open = () => (file.view?.game ? showGameDownloads(file) : attempt(() => showDownloads(file)));
  if (state.narrow) return iconButton("downloads", "more", "Share or download", open);
  return button("downloads", "Download", open, { icon: "download" });
}

/**
 * Makes the button for the pack, which is the first download that Go lists.
 * @param {OpenFile} file
 */
function packButton(file) {
  const [pack] = state.setup?.downloads ?? [];
  return button("pack", "Get the pack", () => startDownload(file, pack.id), { kind: "gold", icon: "print" });
}

/**
 * Shows the file's title, and where its work is kept.
 * @param {OpenFile} file
 */
function title(file) {
  const name = file.view?.title || records.get(file.id)?.name || "Fleet";
  const battle = file.view?.within && `In ${file.view.within}. `;
  return h("div.title", {}, h("h1", {}, name), h("p", { id: "status" }, battle, statusOf(file)));
}

/**
 * Says whether a file's work is saved.
 * @param {OpenFile} file
 */
function statusOf(file) {
  if (file.hasLostEdit) return "Your last change was not made";
  if (file.served) {
    const name = records.get(file.id)?.name ?? state.diskFile?.name;
    return `${name}: ${standingWords[standingOf(file)]}`;
  }
  if (unstored.has(file.id)) return "Not stored";
  if (file.queue.length > 0 || !isKept(file)) return "Saving";
  if (file.view?.game) return "Draft kept in this browser";
  return records.get(file.id)?.deleted ? "Deleted from the library. A change brings it back" : "Saved in this browser";
}

/**
 * Shows the units and points, with a meter if there is a budget.
 * @param {OpenFile} file
 */
function total({ view }) {
  if (!view || view.isTemplate) return null;
  const figures = view.model?.total;
  const spent = figures?.budget ? figures.points / figures.budget : 0;
  const isOver = spent > 1;
  const summary = figures?.summary || view.battle?.summary || "No total while there are errors";
  const fill = h("div", { style: { width: `${Math.min(100, 100 * spent)}%` } });
  const meter = Boolean(figures?.budget) && h("div.meter", {}, fill);
  return h(
    isOver ? "div.total.over" : "div.total",
    {},
    h("output", { id: "total" }, summary, isOver && " (over)"),
    meter,
  );
}

/**
 * Saves the served file, or downloads any other.
 * @param {OpenFile} file
 * @param {FileState} [replaced] The version on disk that the player has agreed to replace.
 */
export function saveOrAsk(file, replaced) {
  return attempt(async () => {
    closeDialog();
    if (!file.served) {
      await downloadText(file);
      return;
    }
    const isSaved = await save(file, replaced);
    if (!isSaved) askToReplace(file, state.diskFile ?? undefined);
  });
}

/**
 * Asks whether to write over another program's change.
 * @param {OpenFile} file
 * @param {FileState | undefined} disk
 */
function askToReplace(file, disk) {
  openDialog("replace", `${disk?.name} has changed on disk`, () => [
    h("p", {}, "Another program changed it after you began. If you replace it, that version is kept in the library."),
    actions(
      button("keep-disk", "Leave it", closeDialog),
      button("replace-disk", "Replace it with mine", () => saveOrAsk(file, disk), { kind: "danger" }),
    ),
  ]);
}
