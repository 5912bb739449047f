// Leads the player through installing the app from Safari, whose installed apps start with an empty library.

/** @import { Children } from "../ui/dom.js" */
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notBackedUp, recordsOfWork } from "../work/backups.js";
import { openDialog } from "./dialog.js";
import { button, hint } from "./widgets.js";

/** @param {string} words */
const bold = (words) => h("b", {}, words);

/** @param {Children} children */
const step = (...children) => h("li", {}, ...children);

/** Shows the steps that put the app on an iPhone's or an iPad's Home Screen. */
const homeScreenSteps = () => [
  step("Tap your browser's ", bold("Share"), " button ", icon("share"), ". It may be under ", bold("⋯"), "."),
  step("Choose ", bold("Add to Home Screen"), ", and then ", bold("Add"), "."),
  step("Open fleetsheet from your Home Screen, while you still have a connection."),
];

/** Shows the steps that put the app in a Mac's Dock. */
const dockSteps = () => [
  step("In Safari's ", bold("File"), " menu, choose ", bold("Add to Dock"), ". It needs macOS 14 or later."),
  step("Open fleetsheet from the Dock, while you still have a connection."),
];

/**
 * Shows the step that backs up the library.
 * @param {() => unknown} backUp
 */
function backUpStep(backUp) {
  const isDone = notBackedUp().length === 0;
  const label = isDone ? "Back up again" : "Back up now";
  return step(
    isDone ? "Check that your backup is in your downloads. " : "Back up your library. ",
    "The app starts with an empty library.",
    h("div", {}, button("install-back-up", label, backUp, { kind: isDone ? "plain" : "primary", icon: "download" })),
  );
}

/**
 * Opens the steps to install the app.
 * @param {"home screen" | "dock"} way
 * @param {() => unknown} backUp
 */
export function showHowToInstall(way, backUp) {
  openDialog("install", "Install fleetsheet", () => {
    const hasWork = recordsOfWork().length > 0;
    return [
      h("p", {}, "An app's library is not cleared when you stay away."),
      h(
        "ol.steps",
        {},
        hasWork && backUpStep(backUp),
        way === "dock" ? dockSteps() : homeScreenSteps(),
        hasWork && step("There, press ", bold("Restore a backup"), ", and choose your backup from Downloads."),
      ),
      hint("From then on use the app. It and this page each have a library of their own."),
    ];
  });
}
