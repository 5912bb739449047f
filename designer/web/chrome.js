// The top bar, the banners under it, and the start screen.

import { redo, undo } from "./document.js";
import { h } from "./dom.js";
import { iconButton } from "./fields.js";
import { download, downloadFleet, loadFromDisk, open, save, start } from "./files.js";
import { change, state, unsaved } from "./state.js";

function gauge() {
  if (!state.total) return null;
  const { summary, points, budget } = state.total;
  const over = budget > 0 && points > budget;
  return h(
    over ? "div.gauge.over" : "div.gauge",
    {},
    h("output", { id: "total", "aria-label": "Fleet total" }, over ? `${summary}: over budget` : summary),
    budget > 0 && h("div.track", {}, h("div", { style: { width: `${Math.min(100, (100 * points) / budget)}%` } })),
  );
}

function downloadMenu() {
  const item = (/** @type {string} */ id, /** @type {string} */ label, /** @type {() => void} */ act) =>
    h("button", { id: `download-${id}`, popovertarget: "downloads", popovertargetaction: "hide", onclick: act }, label);
  return h(
    "div.menu",
    { id: "downloads", popover: "auto" },
    state.setup.downloads.map(({ id, label }) => item(id, label, () => download(id))),
    item("yaml", "Fleet file (YAML)", downloadFleet),
  );
}

export function topBar() {
  const { name } = state.file;
  const working = !state.choosing;
  const fileState = !name ? "kept in this browser" : unsaved() ? "unsaved changes" : "saved";
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "fleetsheet"),
    working && h("span.file", { id: "file-state", role: "status" }, name || "No file", h("small", {}, fileState)),
    working && gauge(),
    working &&
      h(
        "nav",
        { "aria-label": "File" },
        iconButton("↶", "Undo", { id: "undo", disabled: state.undo.length === 0, onclick: undo }),
        iconButton("↷", "Redo", { id: "redo", disabled: state.redo.length === 0, onclick: redo }),
        h("button", { id: "new", onclick: () => change({ choosing: true }) }, "New or open"),
        h("button", { id: "save", title: name ? `Save to ${name}` : "Download the fleet file", onclick: () => save() }, "Save"),
        h("button", { id: "download-menu", popovertarget: "downloads" }, "Download ▾"),
        downloadMenu(),
        h("button.primary", { id: "pack", disabled: !state.model?.units.length, onclick: () => download("pack.pdf") }, "Get the pack"),
      ),
  );
}

/** @param {string} kind @param {string} id @param {string} text @param {HTMLElement[]} buttons */
const banner = (kind, id, text, ...buttons) => h(`div.banner.${kind}`, { id, role: kind === "error" ? "alert" : "status" }, h("p", {}, text), buttons);

export function banners() {
  const { file, notice } = state;
  const load = () => h("button", { id: "load-from-disk", onclick: loadFromDisk }, "Load the version on disk");
  const waiting = state.pending.length > 0 ? " Your last change is waiting, and is not in the YAML yet." : "";
  const changedOnDisk = state.base !== "" && file.version !== "" && file.version !== state.base && unsaved();
  return h(
    "div.banners",
    {},
    state.offline &&
      banner("error", "offline", `The fleetsheet program is not running. Your work is kept in this browser, and carries on when you start it again.${waiting}`,
        h("button", { onclick: downloadFleet }, "Download the fleet file")),
    state.confirmingSave
      ? banner("error", "confirm-save", `${file.name} on disk is not the version that this work started from. Replace it?`,
          h("button.danger", { id: "replace", onclick: () => save(true) }, "Replace it"), load(),
          h("button", { id: "keep", onclick: () => change({ confirmingSave: false }) }, "Cancel"))
      : changedOnDisk && banner("advice", "changed", `${file.name} has changed on disk, and you have unsaved changes here.`, load()),
    notice && banner(notice.error ? "error" : "advice", "notice", notice.text,
      ...(notice.answers ?? []).map(({ label, act }) => h("button.answer", { onclick: act }, label)), iconButton("✕", "Dismiss", { onclick: () => change({ notice: null }) })),
  );
}

export function startScreen() {
  const tile = (/** @type {string} */ id, /** @type {string} */ title, /** @type {string} */ about, /** @type {() => void} */ onclick) =>
    h("button.tile", { id, onclick }, h("b", {}, title), h("span", {}, about));
  const onchange = (/** @type {Event} */ event) => {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    if (picker.files?.[0]) open(picker.files[0]);
    picker.value = "";
  };
  return h(
    "main.start",
    {},
    h("h2", {}, "Build a fleet. Print it. Play."),
    h("p", {}, "Record sheets, markers and a roster for your starships, with the arithmetic done."),
    state.text && h("button", { id: "back", onclick: () => change({ choosing: false }) }, "← Back to your fleet"),
    h("h3", {}, "Start from an example"),
    h("div.tiles", {}, state.setup.examples.map(({ id, name, about }) => tile(`example-${id}`, name, about, () => start({ example: id })))),
    h("h3", {}, "Or from nothing, or your own file"),
    h(
      "div.tiles",
      {},
      state.setup.games.map(({ id, title }) => tile(`empty-${id}`, "Empty fleet", title, () => start({ game: id }))),
      h(
        "label.tile",
        {},
        h("b", {}, "Open a file…"),
        h("span", {}, "A fleet file, or a spreadsheet (CSV, TSV, XLSX)"),
        h("input.unseen", { id: "open", type: "file", accept: ".yaml,.yml,.csv,.tsv,.txt,.xlsx", onchange }),
      ),
    ),
  );
}
