// Describes the whole page afresh from the state. Each view is a function that returns markup, made with h from
// ui/dom.js and the pieces in widgets.js.
//
// To add a button, find the view that shows its neighbours: bar.js for the bar over a file, start.js and library.js for
// the start screen, a file ending in -tab.js for a tab, or play.js for a battle in play. Add button(id, label, onclick)
// there. The handler calls edit to change the fleet, show to change what is in view, or attempt to run anything that
// takes time or can fail. The page is drawn again after each of those.
//
// If the button needs new work from Go, add a kind of edit to designer/editing/kinds.go, or a call to
// designer/calls.go. Then "go generate ./designer" gives the page its types.

import { state } from "../state.js";
import { h, update } from "../ui/dom.js";
import { noteVisit } from "../work/opening.js";
import { bar } from "./bar.js";
import { dialog, raiseDialog } from "./dialog.js";
import { editor, revealAdded } from "./editor.js";
import { banners } from "./messages.js";
import { notices } from "./notices.js";
import { playBar, playTable } from "./play.js";
import { startBar, startScreen } from "./start.js";

/** Shows the progress of starting, or why that failed. */
function loading() {
  const status = state.failure
    ? h("p", { id: "failure", role: "alert" }, state.failure)
    : h("progress", { "aria-label": "Loading" });
  return h("main.loading", {}, h("h1", {}, "fleetsheet"), status);
}

/** Says that what the player asked for is waiting for the core, and how much of that has come. */
function waitingForCore() {
  const { coreFetched } = state;
  // Once all of it has come, there is no telling how long is left.
  const value = coreFetched !== null && coreFetched < 1 ? coreFetched : undefined;
  return h(
    "div.notice.starting",
    { id: "starting", role: "status" },
    h("p", {}, "Getting fleetsheet ready"),
    h("progress", { value, "aria-label": "Loading" }),
  );
}

/** Shows the screen that the state calls for. */
function screen() {
  const { setup, openFile: file } = state;
  if (!setup) return [loading()];
  if (!file) return [startBar(), banners(), startScreen(setup), notices()];
  if (file.isPlay) return [playBar(file), banners(), playTable(file), notices()];
  return [bar(file), banners(), editor(file), notices()];
}

/** Brings the page's elements and its title up to date. */
export function render() {
  const file = state.openFile;
  const root = /** @type {Element} */ (document.getElementById("app"));
  const dropHint = state.dropping && h("div.dropping", {}, h("p", {}, "Drop files to open them"));
  update(root, [...screen(), state.dialog && dialog(state.dialog), dropHint, state.awaitsCore && waitingForCore()]);
  raiseDialog();
  document.title = file?.view?.title ? `${file.view.title} · fleetsheet` : "fleetsheet";
  noteVisit();
  if (file) revealAdded(file);
}
