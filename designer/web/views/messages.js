// Shows a banner for as long as something is wrong with the store, the server or the file on disk.

/** @import { OpenFile } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { allRecords, exists } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { servedFile, standingOf, takeDiskVersion } from "../work/disk.js";
import { visit } from "../work/opening.js";
import { downloadText } from "../work/transfer.js";
import { saveOrAsk } from "./bar.js";
import { backUpNow, reminder } from "./safekeeping.js";
import { button } from "./widgets.js";

const storeTroubles = {
  full:
    "This browser has no room left, so your latest work may be lost when this page closes. " +
    "Back it up, or delete and clear files that you do not need.",
  refused:
    "This browser will not store anything for this page, as happens in some private windows. " +
    "Your work may be lost when the page closes, so back it up first.",
};

const serverTroubles = {
  locked: "fleetsheet serve has started afresh. Open the address that it printed, and this page will work again.",
  stopped: "fleetsheet serve has stopped. Start it again to go on.",
};

/**
 * Makes a banner.
 * @param {string} id
 * @param {string} words
 * @param {Child[]} buttons
 */
const banner = (id, words, ...buttons) => h("div.banner.advice", { id }, h("p", {}, words), buttons);

/**
 * Makes the button that downloads the text as it stands here.
 * @param {OpenFile} file
 * @param {string} label
 */
const downloadButton = (file, label) => button("download-mine", label, () => attempt(() => downloadText(file)));

/**
 * Says that the server has another file than the one in view.
 * @param {OpenFile} file
 */
function elsewhereBanner(file) {
  const disk = state.diskFile;
  const other = disk ? `another file, ${disk.name}` : "no file";
  return banner(
    "disk",
    `fleetsheet is now serving ${other}. Your work here is kept until you serve its file again.`,
    button("to-served", disk ? `Open ${disk.name}` : "Library", () => visit(servedFile())),
    downloadButton(file, "Download my version"),
  );
}

/** Says what has happened to the served file on disk, if the player must know. */
function diskBanner() {
  const file = state.openFile;
  if (!file?.served) return null;
  const name = state.diskFile?.name;
  const save = () => saveOrAsk(file);
  switch (standingOf(file)) {
    case "elsewhere":
      return elsewhereBanner(file);
    case "unreadable":
      return banner(
        "disk",
        `The file on disk cannot be read. ${state.diskTrouble}`,
        downloadButton(file, "Download my version"),
        state.diskFile?.trouble && button("save-mine", "Save mine", save),
      );
    case "deleted":
      return banner(
        "disk",
        `${name} has been deleted or moved. Your work is still here.`,
        button("save-again", "Save it again", save),
      );
    case "changed":
      return banner(
        "disk",
        `${name} has changed on disk, and you have unsaved changes.`,
        button("take-disk", "Use the disk's version", () => attempt(() => takeDiskVersion(file))),
        button("save-mine", "Save mine", save),
      );
    default:
      return null;
  }
}

/**
 * Says that the server cannot be reached.
 * @param {string} why
 */
function serverBanner(why) {
  const file = state.openFile;
  if (!file) return banner("offline", why);
  const work =
    file.queue.length > 0
      ? "Your last change is waiting for it."
      : "Your work is kept, and you can still edit the YAML.";
  return banner("offline", `${why} ${work}`, downloadButton(file, "Download the file"));
}

/**
 * Says that the browser is not storing the work.
 * @param {string} why
 */
function storeBanner(why) {
  const hasWork = allRecords().some(exists);
  return banner("store", why, hasWork && button("rescue", "Back up now", backUpNow));
}

/** Shows the banners. */
export function banners() {
  const { storeTrouble, unreachable } = state;
  return h(
    "aside.banners",
    { "aria-label": "Warnings", "aria-live": "assertive" },
    unreachable ? serverBanner(serverTroubles[unreachable]) : diskBanner(),
    storeTrouble && storeBanner(storeTroubles[storeTrouble]),
    reminder(),
  );
}
