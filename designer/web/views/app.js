// The whole page, made afresh from the state.

import { state } from "../state.js";
import { build, h, update } from "../ui/dom.js";
import { noteVisit } from "../work/opening.js";
import { bar } from "./bar.js";
import { editor, revealAdded } from "./editor.js";
import { banners, notices } from "./messages.js";
import { closeDialog, iconButton } from "./parts.js";
import { playBar, playTable } from "./play.js";
import { openFiles } from "./spreadsheet.js";
import { startScreen } from "./start.js";

/** @param {import("../state.js").Dialog} shown */
function dialog(shown) {
  const oncancel = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog();
  };
  return h(
    "dialog",
    { id: `dialog-${shown.id}`, "aria-labelledby": "dialog-title", oncancel },
    h("div.heading", {}, h("h2", { id: "dialog-title" }, shown.title), iconButton("close-dialog", "close", "Close", closeDialog)),
    h("div.body", {}, ...shown.body()),
  );
}

const loading = () =>
  h("main.loading", {}, h("h1", {}, "fleetsheet"),
    state.failure ? h("p", { id: "failure", role: "alert" }, state.failure) : h("progress", { value: state.progress ?? undefined, "aria-label": "Loading" }));

/** chooseFiles says what takes its files. */
function picker() {
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement & {takes?: (files: File[]) => unknown}} */ (event.target);
    const [take, files] = [input.takes ?? openFiles, [...(input.files ?? [])]];
    Object.assign(input, { takes: undefined, value: "" });
    take(files);
  };
  return h("input", { id: "picker", type: "file", multiple: true, hidden: true, onchange });
}

// It stands outside the part that is made afresh, since it must outlast the browser's own dialog.
document.body.append(build(picker()));

export function render() {
  const { setup, doc } = state;
  const [head, body] = setup && doc?.isPlay ? [playBar(doc), playTable(doc)] : setup && doc ? [bar(doc), editor(doc)] : setup ? startScreen(setup) : [null, loading()];
  const parts = [head, setup && banners(), body, setup && notices(), state.dialog && dialog(state.dialog), state.dropping && h("div.dropping", {}, h("p", {}, "Drop files to open them"))];
  update(/** @type {Element} */ (document.getElementById("app")), parts);
  const modal = document.querySelector("dialog");
  if (modal && !modal.open) {
    modal.showModal();
    /** @type {HTMLInputElement | null} */ (modal.querySelector("input[autofocus]"))?.select();
  }
  document.title = doc?.view?.title ? `${doc.view.title} · fleetsheet` : "fleetsheet";
  noteVisit();
  if (doc) revealAdded(doc);
}
