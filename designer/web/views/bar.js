// The bar over an open file: its name, its total, and what can be done with it.

/** @import { Doc, Download } from "../types.js" */
import { call } from "../engine/core.js";
import { records, unstored } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { logo, sign } from "../ui/signs.js";
import { save, standingOf } from "../work/disk.js";
import { go, settled } from "../work/document.js";
import { isKept } from "../work/keeping.js";
import { visit } from "../work/opening.js";
import { download, downloadText, linkStart } from "../work/transfer.js";
import { button, closeDialog, iconButton, openDialog } from "./parts.js";
import { showShared } from "./share.js";

/** Saves the served file, or downloads any other. @param {Doc} doc @param {import("../types.js").FileState} [replaced] */
export const saveOrAsk = (doc, replaced) =>
  attempt(async () => {
    closeDialog();
    if (!doc.served) return downloadText(doc);
    if (await save(doc, replaced)) return;
    const file = state.file ?? undefined;
    openDialog("replace", `${file?.name} has changed on disk`, () => [
      h("p", {}, "Another program changed it after you began. If you replace it, that version is kept in the library."),
      h("div.actions", {}, button("keep-disk", "Leave it", closeDialog), button("replace-disk", "Replace it with mine", () => saveOrAsk(doc, file), { kind: "danger" })),
    ]);
  });

/** @param {Doc} doc @param {Download} what */
const fetchFile = (doc, what) => () => {
  closeDialog();
  attempt(() => download(doc, what), "Making your file");
};

/** @param {Doc} doc */
const share = (doc) => attempt(async () => showShared(await call("share", { ...(await settled(doc)), choice: linkStart() })));

/** @param {Doc} doc */
function showDownloads(doc) {
  const isFleet = !doc.view?.isTemplate;
  const text = () => {
    closeDialog();
    attempt(() => downloadText(doc));
  };
  openDialog("downloads", state.narrow && isFleet ? "Share or download" : "Download", () => [
    h(
      "div.menu",
      {},
      state.narrow && isFleet && button("share", "Share a link", () => share(doc), { sign: "link" }),
      isFleet && state.setup?.downloads.map((what) => button(`download-${what.id}`, what.label, fetchFile(doc, what), { sign: "download" })),
      button("download-text", isFleet ? "Fleet file (YAML)" : "Template (YAML)", text, { sign: "download" }),
    ),
  ]);
}

const standings = {
  elsewhere: "no longer served", unreadable: "cannot be read on disk", new: "not saved yet", deleted: "deleted from disk",
  changed: "changed on disk", unsaved: "unsaved changes", saved: "saved",
};

/** @param {Doc} doc */
function status(doc) {
  if (doc.served) return `${records.get(doc.id)?.name ?? state.file?.name}: ${standings[standingOf(doc)]}`;
  if (unstored.has(doc.id)) return "Not stored";
  return doc.queue.length === 0 && isKept(doc) ? "Saved in this browser" : "Saving";
}

/** @param {Doc} doc */
function total({ view }) {
  const figures = view?.model?.total;
  if (!view || view.isTemplate) return null;
  const share = figures?.budget ? figures.points / figures.budget : 0;
  return h(
    `div.total.${share > 1 ? "over" : ""}`,
    {},
    h("output", { id: "total" }, figures?.summary ?? "No total while there are errors", share > 1 && " (over)"),
    Boolean(figures?.budget) && h("div.meter", {}, h("div", { style: { width: `${Math.min(100, 100 * share)}%` } })),
  );
}

/** @param {Doc} doc */
export function bar(doc) {
  const [pack] = state.setup?.downloads ?? [];
  const isFleet = !doc.view?.isTemplate;
  const cannot = (/** @type {"undo" | "redo"} */ way) => String(doc[way].length === 0 && doc.queue.length === 0);
  return h(
    "header.bar",
    {},
    h("button.home", { id: "home", onclick: () => visit(null), "aria-label": "Library" }, sign("back"), logo(), h("span", {}, "Library")),
    h("div.title", {}, h("h1", {}, doc.view?.title || records.get(doc.id)?.name || "Fleet"), h("p", { id: "status" }, status(doc))),
    total(doc),
    h(
      "div.tools",
      {},
      iconButton("undo", "undo", "Undo", () => go("undo"), { "aria-disabled": cannot("undo"), "data-repeats": true }),
      iconButton("redo", "redo", "Redo", () => go("redo"), { "aria-disabled": cannot("redo"), "data-repeats": true }),
      doc.served !== "" && button("save", "Save", () => saveOrAsk(doc)),
      !state.narrow && isFleet && button("share", "Share", () => share(doc), { sign: "link" }),
      state.narrow ? iconButton("downloads", "more", "Share or download", () => showDownloads(doc)) : button("downloads", "Download", () => showDownloads(doc), { sign: "download" }),
    ),
    isFleet && button("pack", "Get the pack", fetchFile(doc, pack), { kind: "gold", sign: "print" }),
  );
}
