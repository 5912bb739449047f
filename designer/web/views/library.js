// Lists the player's files on the start screen.

/** @import { Stored } from "../types.js" */
/** @import { Child, Markup } from "../ui/dom.js" */
/** @import { IconName } from "../ui/icons.js" */
import { clearableFiles, clearDeleted, deleteFile, deletedFiles, inShort, restoreFile } from "../library/deleting.js";
import { copyFile, staleFiles, titleOf } from "../library/listing.js";
import { addRescued, allRecords, libraryFiles, newestFirst } from "../library/records.js";
import { usersOf } from "../library/uses.js";
import { attempt, gameOf, state } from "../state.js";
import { h } from "../ui/dom.js";
import { icon, silhouette } from "../ui/icons.js";
import { counted } from "../words.js";
import { blankServedFile, servedFile, standingOf } from "../work/disk.js";
import { editGame } from "../work/game-drafts.js";
import { openFileOf } from "../work/keeping.js";
import { renameFile, visit } from "../work/opening.js";
import { playsInProgress, resumePlay } from "../work/playing.js";
import { askForText } from "./ask.js";
import { closeDialog, openDialog } from "./dialog.js";
import { safekeeping } from "./safekeeping.js";
import { thumbnailOf } from "./thumbnail.js";
import { actions, button, iconButton, section } from "./widgets.js";

/**
 * How each kind of file is listed: the word before its summary, and its icon.
 * @type {Record<string, {word?: string, icon: IconName}>}
 */
const kinds = {
  fleet: { icon: "fleet" },
  battle: { word: "Battle", icon: "battle" },
  navy: { word: "Navy", icon: "designs" },
  tables: { word: "Tables", icon: "extras" },
  template: { word: "Template", icon: "pages" },
  font: { icon: "font" },
  language: { word: "Language", icon: "font" },
  picture: { icon: "pages" },
  game: { icon: "extras" },
  draft: { icon: "rename" },
};

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * What a row of the list shows.
 * @typedef {object} Entry
 * @property {string} id
 * @property {Markup} picture
 * @property {string} title
 * @property {string | undefined} summary
 * @property {(string | undefined)[]} smallPrint
 * @property {() => unknown} [open] What a click on the row does.
 * @property {Child[]} [tools]
 */

/**
 * Shows a row.
 * @param {Entry} entry
 */
function row({ id, picture, title, summary, smallPrint, open, tools }) {
  const facts = smallPrint.filter(Boolean).join(" · ");
  const words = h("span", {}, h("b", {}, title), h("span", {}, summary), h("small", {}, facts));
  const entry = h(open ? "button.entry" : "div.entry", { id: `open-${id}`, onclick: open }, picture, words);
  return h("li.file", { id: `file-${id}` }, entry, h("div.tools", {}, tools));
}

/**
 * Makes the button that deletes a record.
 * @param {Stored} record
 * @param {string} label
 */
function deleteButton(record, label) {
  return iconButton(`delete-${record.id}`, "remove", label, () => attempt(() => deleteFile(record)));
}

/**
 * Names a file's game. One of the player's own goes by its zip, since copies of it may have one title.
 * @param {Stored} record
 */
function gameWords({ about }) {
  if (!about?.game) return "";
  return about.uses.find((name) => name.endsWith(".zip")) ?? gameOf(about.game)?.title;
}

/**
 * Shows a file of the library.
 * @param {Stored} record
 * @param {boolean} isDescribed Whether what its record says of it is up to date.
 */
function fileRow(record, isDescribed) {
  const { id, about } = record;
  const title = titleOf(record);
  const kind = kinds[about?.kind ?? "fleet"];
  const isText = record.data === undefined;
  const open = () => visit(openFileOf(id), about?.kind === "tables" ? "extras" : "designs");
  const openGame = about?.kind === "game" ? () => attempt(() => editGame(record)) : undefined;
  const question = { title: `Rename ${title}`, label: "New name", value: title, verb: "Rename" };
  const rename = () => askForText(question, (name) => renameFile(record, name));
  return row({
    id,
    title,
    picture: thumbnailOf(record) ?? (about && silhouette(about.types[0], about.game)) ?? icon(kind.icon),
    summary: isDescribed ? [kind.word, about?.summary].filter(Boolean).join(": ") : "…",
    smallPrint: [record.note, dates.format(record.updated), gameWords(record), record.name],
    open: isText ? open : openGame,
    tools: [
      isText && iconButton(`rename-${id}`, "rename", `Rename ${title}`, rename),
      isText && iconButton(`copy-${id}`, "copy", `Copy ${title}`, () => attempt(() => copyFile(record))),
      deleteButton(record, `Delete ${title}`),
    ],
  });
}

/**
 * Says whether a record holds unsaved work on a file that is not being served.
 * @param {Stored} record
 */
function isStrandedDraft({ served, deleted, text, baseText }) {
  return served && served !== state.diskFile?.id && !deleted && text !== baseText;
}

/**
 * Shows unsaved work on a file that is not being served, which can be opened only as a copy.
 * @param {Stored} record
 */
function draftRow(record) {
  const openCopy = async () => {
    const id = await addRescued(record.text ?? "", `Unsaved work on ${record.name}`);
    visit(openFileOf(id));
  };
  return row({
    id: record.id,
    title: record.name,
    picture: icon("rename"),
    summary: "Unsaved work. Serve that file to go on with it, or open a copy here.",
    smallPrint: [dates.format(record.updated)],
    open: () => attempt(openCopy),
    tools: [deleteButton(record, `Delete the unsaved work on ${record.name}`)],
  });
}

/**
 * Says how far a battle has come that is not among the deleted ones.
 * @param {Stored["play"]} play
 */
function playWords(play) {
  if (play?.written) return ["In play again, to correct its result", play.written.name].filter(Boolean).join(": ");
  return play?.wasOnPaper ? "Being recorded from paper" : "In play";
}

/**
 * Shows a battle in play.
 * @param {Stored} record
 */
function playRow(record) {
  return row({
    id: record.id,
    title: record.name,
    picture: icon("play"),
    summary: playWords(record.play),
    smallPrint: [record.note, dates.format(record.updated)],
    open: () => attempt(() => resumePlay(record)),
    tools: [deleteButton(record, `Discard the battle in play, ${record.name}`)],
  });
}

/** Shows the served file, if there is one and it has been started. */
function servedRow() {
  const file = servedFile();
  if (!file || blankServedFile()) return null;
  return row({
    id: "served",
    title: state.diskFile?.name ?? "",
    picture: icon("open"),
    summary: standingOf(file) === "saved" ? "The file on disk" : "The file on disk, with unsaved work",
    smallPrint: [file.view?.model?.total?.summary],
    open: () => visit(file),
  });
}

/**
 * Tells one battle that is over from another.
 * @param {NonNullable<Stored["play"]>} play
 */
function endedWords({ written }) {
  if (!written) return "A battle that was in play";
  const details = [written.name, written.date, ...Object.values(written.results)].filter(Boolean);
  return `${["An ended battle", ...details].join(", ")}. Restore it to correct its result.`;
}

/**
 * Shows a deleted file.
 * @param {Stored} record
 */
function deletedRow(record) {
  const title = titleOf(record);
  const restore = () => attempt(() => restoreFile(record));
  const users = usersOf(record);
  return row({
    id: record.id,
    title,
    picture: icon("remove"),
    summary: record.play ? endedWords(record.play) : record.about?.summary,
    smallPrint: [users.length > 0 ? `Kept for ${inShort(users)}` : "", dates.format(record.updated)],
    tools: [button(`restore-${record.id}`, "Restore", restore, { "aria-label": `Restore ${title}` })],
  });
}

/** Asks before the deleted files are cleared. */
function askToClear() {
  const clear = () => {
    closeDialog();
    attempt(clearDeleted);
  };
  const count = clearableFiles().length;
  const someStay = count < deletedFiles().length;
  openDialog("clearing", `Clear ${counted(count, "deleted file")} for good?`, () => [
    h("p", {}, "This cannot be undone.", someStay && " Those that are still used stay."),
    actions(
      button("keep-deleted", "Keep them", closeDialog),
      button("clear-for-good", "Clear them", clear, { kind: "danger" }),
    ),
  ]);
}

/**
 * Lists the deleted files.
 * @param {Stored[]} deleted
 */
function deletedList(deleted) {
  return h(
    "details",
    {},
    h("summary", { id: "deleted" }, `Deleted (${deleted.length})`),
    h("ul.files", {}, deleted.map(deletedRow)),
    clearableFiles().length > 0 && button("clear-deleted", "Clear for good", askToClear, { kind: "danger" }),
  );
}

/** Shows the library. An empty one has only the way to restore a backup. */
export function libraryList() {
  const files = libraryFiles().sort(newestFirst);
  const drafts = allRecords().filter(isStrandedDraft);
  const deleted = deletedFiles();
  const stale = new Set(staleFiles());
  const fileRows = files.map((record) => fileRow(record, !stale.has(record)));
  const rows = [...playsInProgress().map(playRow), servedRow(), ...fileRows, ...drafts.map(draftRow)].filter(Boolean);
  if (rows.length === 0 && deleted.length === 0) return safekeeping();
  return section(
    "Your library",
    "",
    rows.length > 0 && h("ul.files", { id: "library" }, rows),
    safekeeping(),
    deleted.length > 0 && deletedList(deleted),
  );
}
