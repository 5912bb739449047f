// The list of the player's files.

/** @import { Stored } from "../types.js" */
import { clearDeleted, copyFile, deleteFile, deletedFiles, isDescribed, restoreFile, titleOf } from "../library/listing.js";
import { addRescued, libraryFiles, records } from "../library/records.js";
import { attempt, counted, gameOf, state } from "../state.js";
import { h } from "../ui/dom.js";
import { sign, silhouette } from "../ui/signs.js";
import { servedDoc, standingOf, vacantDoc } from "../work/disk.js";
import { docOf } from "../work/keeping.js";
import { renameFile, visit } from "../work/opening.js";
import { playsInProgress } from "../work/playing.js";
import { backUp } from "../work/transfer.js";
import { askForText } from "./ask.js";
import { button, chooseFiles, closeDialog, iconButton, openDialog, section } from "./parts.js";
import { openFiles } from "./spreadsheet.js";

/** @type {Record<string, [string, import("../ui/signs.js").Sign]>} */
const kinds = { fleet: ["", "fleet"], battle: ["Battle", "battle"], navy: ["Navy", "designs"], tables: ["Tables", "extras"], template: ["Template", "pages"], font: ["", "font"], language: ["Language", "font"], picture: ["", "pages"], game: ["", "extras"] };

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{id: string, picture: import("../ui/dom.js").Markup, title: string, facts: (string | undefined)[], open?: () => unknown}} entry @param {import("../ui/dom.js").Child[]} tools */
const row = ({ id, picture, title, facts: [first, ...rest], open }, ...tools) =>
  h(
    "li.file",
    { id: `file-${id}` },
    h(open ? "button.entry" : "div.entry", { id: `open-${id}`, onclick: open }, picture,
      h("span", {}, h("b", {}, title), h("span", {}, first), h("small", {}, rest.filter(Boolean).join(" · ")))),
    h("div.tools", {}, tools),
  );

/** @param {Stored} record */
function fileRow(record) {
  const { id, about } = record;
  const [title, [word, picture]] = [titleOf(record), kinds[about?.kind ?? "fleet"]];
  const isText = record.data === undefined;
  const rename = () => askForText({ title: `Rename ${title}`, label: "New name", value: title, verb: "Rename" }, (name) => renameFile(record, name));
  return row(
    {
      id, title,
      picture: (about && silhouette(about.types[0], about.game)) || sign(picture),
      facts: [isDescribed(record) ? [word, about?.summary].filter(Boolean).join(": ") : "…", record.note, dates.format(record.updated), about?.game && gameOf(about.game)?.title, record.name],
      open: isText ? () => visit(docOf(id), about?.kind === "tables" ? "extras" : "designs") : undefined,
    },
    isText && iconButton(`rename-${id}`, "rename", `Rename ${title}`, rename),
    isText && iconButton(`copy-${id}`, "copy", `Copy ${title}`, () => attempt(() => copyFile(record))),
    iconButton(`delete-${id}`, "remove", `Delete ${title}`, () => attempt(() => deleteFile(record))),
  );
}

/** Unsaved work on a file that is not being served can be opened only as a copy. @param {Stored} record */
const draftRow = (record) =>
  row(
    {
      id: record.id, title: record.name, picture: sign("rename"), facts: ["Unsaved work. Serve that file to go on with it, or open a copy here.", dates.format(record.updated)],
      open: () => attempt(async () => visit(docOf(await addRescued(record.text ?? "", `Unsaved work on ${record.name}`)))),
    },
    iconButton(`delete-${record.id}`, "remove", `Delete the unsaved work on ${record.name}`, () => attempt(() => deleteFile(record))),
  );

/** @param {Stored} record */
const playRow = (record) =>
  row({ id: record.id, title: record.name, picture: sign("play"), facts: ["In play", record.note, dates.format(record.updated)], open: () => visit(docOf(record.id), "play") },
    iconButton(`delete-${record.id}`, "remove", `Discard the battle in play, ${record.name}`, () => attempt(() => deleteFile(record))));

function servedRow() {
  const doc = vacantDoc() ? null : servedDoc();
  return doc && row({ id: "served", title: state.file?.name ?? "", picture: sign("open"), open: () => visit(doc),
    facts: [`The file on disk${standingOf(doc) === "saved" ? "" : ", with unsaved work"}`, doc.view?.model?.total?.summary] });
}

function askToClear() {
  const clear = () => {
    closeDialog();
    attempt(clearDeleted);
  };
  openDialog("clearing", `Clear ${counted(deletedFiles().length, "deleted file")} for good?`, () => [
    h("p", {}, "This cannot be undone."),
    h("div.actions", {}, button("keep-deleted", "Keep them", closeDialog), button("clear-for-good", "Clear them", clear, { kind: "danger" })),
  ]);
}

function bin() {
  const deleted = deletedFiles();
  const rows = deleted.map((record) =>
    row({ id: record.id, title: titleOf(record), picture: sign("remove"), facts: [record.play ? "A battle that was in play" : record.about?.summary, dates.format(record.updated)] },
      button(`restore-${record.id}`, "Restore", () => attempt(() => restoreFile(record)), { "aria-label": `Restore ${titleOf(record)}` })),
  );
  return deleted.length > 0 &&
    h("details", {}, h("summary", { id: "deleted" }, `Deleted (${deleted.length})`), h("ul.files", {}, rows), button("clear-deleted", "Clear for good", askToClear, { kind: "danger" }));
}

export function libraryList() {
  const files = libraryFiles().sort((a, b) => b.updated - a.updated);
  const drafts = [...records.values()].filter(({ served, deleted, text, baseText }) => served && served !== state.file?.id && !deleted && text !== baseText);
  const rows = [...playsInProgress().map(playRow), servedRow(), ...files.map(fileRow), ...drafts.map(draftRow)].filter(Boolean);
  return (rows.length > 0 || deletedFiles().length > 0) &&
    section("Your library", "", rows.length > 0 && h("ul.files", { id: "library" }, rows), files.length > 0 && h(
      "div.actions",
      {},
      button("back-up", "Back up all", () => attempt(backUp, "Packing"), { sign: "download" }),
      button("restore", "Restore a backup", () => chooseFiles(openFiles, ".zip"), { sign: "open" }),
      h("p.hint", {}, "Clearing the browser's data clears the library too."),
    ), bin());
}
