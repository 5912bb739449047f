// The bar over an open file: its name, its total, and what can be done with it.

/** @import { Doc } from "../types.js" */
import { records, unstored } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { logo, sign } from "../ui/signs.js";
import { save, standingOf } from "../work/disk.js";
import { go } from "../work/document.js";
import { isKept } from "../work/keeping.js";
import { visit } from "../work/opening.js";
import { playOf, startPlay } from "../work/playing.js";
import { downloadText } from "../work/transfer.js";
import { fetchFile, share, showDownloads } from "./downloads.js";
import { button, closeDialog, iconButton, openDialog } from "./parts.js";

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
    h("output", { id: "total" }, figures?.summary || view.battle?.summary || "No total while there are errors", share > 1 && " (over)"),
    Boolean(figures?.budget) && h("div.meter", {}, h("div", { style: { width: `${Math.min(100, 100 * share)}%` } })),
  );
}

export function homeButton() {
  const isAside = history.state?.isAside;
  const label = isAside ? "Back" : "Library";
  return h("button.home", { id: "home", onclick: () => (isAside ? history.back() : visit(null)), "aria-label": label }, sign("back"), logo(), h("span", {}, label));
}

/** @param {Doc} doc */
export const historyButtons = (doc) =>
  /** @type {const} */ ([["undo", "Undo"], ["redo", "Redo"]]).map(([way, label]) =>
    iconButton(way, way, label, () => go(way), { "aria-disabled": String(doc[way].length === 0 && doc.queue.length === 0), "data-repeats": true }));

/** @param {Doc} doc */
export function bar(doc) {
  const [pack] = state.setup?.downloads ?? [];
  const prints = !doc.view?.isTemplate;
  const [downloads, play] = [() => attempt(() => showDownloads(doc)), () => attempt(() => startPlay(doc))];
  const playing = playOf(doc) ? "Resume" : "Play";
  return h(
    "header.bar",
    {},
    homeButton(),
    h("div.title", {}, h("h1", {}, doc.view?.title || records.get(doc.id)?.name || "Fleet"), h("p", { id: "status" }, doc.view?.within && `In ${doc.view.within}. `, status(doc))),
    total(doc),
    h(
      "div.tools",
      {},
      historyButtons(doc),
      doc.served !== "" && button("save", "Save", () => saveOrAsk(doc)),
      prints && (state.narrow ? iconButton("play", "play", playing, play) : button("play", playing, play, { sign: "play" })),
      !state.narrow && prints && button("share", "Share", () => share(doc), { sign: "link" }),
      state.narrow ? iconButton("downloads", "more", "Share or download", downloads) : button("downloads", "Download", downloads, { sign: "download" }),
    ),
    prints && button("pack", "Get the pack", () => fetchFile(doc, pack), { kind: "gold", sign: "print" }),
  );
}
