// Shows how safe the library is, with the buttons that back it up, restore it and install the app.

import { isServed } from "../engine/core.js";
import { allRecords, exists } from "../library/records.js";
import { attempt, state } from "../state.js";
import { isInstalled, isIOS, isMacSafari } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { counted } from "../words.js";
import { lastBackup, makeBackup, notBackedUp, recordsOfWork, restoreBackup } from "../work/backups.js";
import { takeOffer, wayToInstall } from "../work/installing.js";
import { askForTapsWith } from "../work/saving.js";
import { dismissReminder, watchOverLibrary } from "../work/safekeeping.js";
import { smallHelpButton } from "./help.js";
import { showHowToInstall } from "./install.js";
import { chooseFiles } from "./picker.js";
import { offerToShare } from "./share-sheet.js";
import { takeFiles } from "./spreadsheet.js";
import { actions, button, iconButton } from "./widgets.js";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Starts to look after the library, and the files that leave it. */
export function startSafekeeping() {
  askForTapsWith(offerToShare);
  watchOverLibrary();
}

/** Backs up the library. Every button for that calls this, so that the backup is remembered. */
export const backUpNow = () => attempt(makeBackup, "Packing");

const isSafari = () => isIOS() || isMacSafari();

/** Says what may become of a library that the browser has not promised to keep. */
function risk() {
  if (isInstalled()) return "This device may clear your library if it runs short of room.";
  if (isSafari()) return "This browser may clear your library if you stay away for a week.";
  return "This browser may clear your library if it runs short of room.";
}

/** Says how well the library is kept. */
function keepingNote() {
  const id = "keeping";
  if (isServed) return h("p.hint", { id }, "fleetsheet serve keeps a copy of the library on this computer.");
  if (state.isPromised === null) return null;
  if (!state.isPromised) {
    if (notBackedUp().length === 0) return h("p.hint", { id }, risk());
    const remedy = wayToInstall() ? "Back it up, and install fleetsheet." : "Back it up.";
    return h("p.note.advice", { id }, `${risk()} ${remedy}`);
  }
  const threat = isSafari() && isInstalled() ? "remove this app" : "clear the browser's data";
  return h("p.hint", { id }, `Your library is kept until you ${threat}.`);
}

/** Says when the last backup was made, and whether it still holds everything. */
function backupNote() {
  const backup = lastBackup();
  const id = "last-backup";
  if (!backup) return h("p.hint", { id }, "Never backed up.");
  const count = notBackedUp().length;
  const since = count === 0 ? "It has all your work." : `${counted(count, "file")} changed since.`;
  return h("p.hint", { id }, `Last backup: ${dates.format(backup.time)}. ${since}`);
}

/**
 * Makes the button that installs the app or shows how to, if it can be installed.
 * @param {string} id
 * @param {{icon?: "install"}} [props]
 */
function installButton(id, props = { icon: "install" }) {
  const way = wayToInstall();
  if (way === "") return null;
  const install = way === "offer" ? () => attempt(takeOffer) : () => showHowToInstall(way, backUpNow);
  return button(id, "Install the app", install, props);
}

/** Makes the button that restores a backup. */
function restoreButton() {
  const choose = () => chooseFiles((files) => restoreBackup(files, takeFiles), { accept: ".zip" });
  return button("restore", "Restore a backup", choose, { icon: "open" });
}

/** Shows the buttons for an empty library. It is the best time to install, since there is nothing to carry over. */
function emptyLibrary() {
  const startedEmpty = isSafari() && isInstalled();
  const words = "Fleets from your browser do not come here by themselves. Back them up there, and restore that here.";
  return h(
    "div.group",
    { id: "safekeeping" },
    startedEmpty && h("p.note", { id: "carry-over" }, words),
    actions(restoreButton(), installButton("install")),
  );
}

/** Shows the buttons that act on the whole library. */
export function safekeeping() {
  const hasWork = recordsOfWork().length > 0;
  const hasDeletedFiles = allRecords().some((record) => record.deleted && exists(record));
  if (!hasWork && !hasDeletedFiles) return emptyLibrary();
  const backUp = button("back-up", "Back up all", backUpNow, { icon: "download" });
  const help = smallHelpButton("library-help", "keeping-safe.md", "Help with backups");
  return h(
    "div.group",
    { id: "safekeeping" },
    hasWork && keepingNote(),
    actions(backUp, restoreButton(), installButton("install"), help, hasWork && backupNote()),
  );
}

/** Reminds a player who is editing that the library is at risk. The start screen says so beside the library. */
export function reminder() {
  const { isReminding, isPromised, openFile, storeTrouble } = state;
  if (!isReminding || isPromised || !openFile || openFile.isPlay || storeTrouble) return null;
  return h(
    "div.banner.advice",
    { id: "reminder" },
    h("p", {}, risk()),
    button("reminder-back-up", "Back up now", backUpNow),
    installButton("reminder-install", {}),
    iconButton("dismiss-reminder", "close", "Not now", dismissReminder),
  );
}
