// What the page has to say: a banner for as long as something holds, and a notice of what has just happened.

import { libraryFiles } from "../library/records.js";
import { attempt, change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { servedDoc, standingOf, takeDiskVersion } from "../work/disk.js";
import { visit } from "../work/opening.js";
import { backUp, downloadText } from "../work/transfer.js";
import { saveOrAsk } from "./bar.js";
import { button, iconButton } from "./parts.js";

/** @param {string} id @param {string} words @param {import("../ui/dom.js").Child[]} buttons */
const banner = (id, words, ...buttons) => h("div.banner.advice", { id }, h("p", {}, words), buttons);

const storeTroubles = {
  full: "This browser has no room left, so your latest work will be lost when this page closes. Back it up, or delete and clear files that you do not need.",
  refused: "This browser will not store anything for this page, as happens in some private windows. Your work will be lost when the page closes, so back it up first.",
};

function diskBanner() {
  const { doc, file } = state;
  if (!doc?.served) return null;
  const copy = button("download-mine", "Download my version", () => attempt(() => downloadText(doc)));
  switch (standingOf(doc)) {
    case "elsewhere":
      return banner("disk", `fleetsheet is now serving ${file ? `another file, ${file.name}` : "no file"}. Your work here is kept until you serve its file again.`,
        button("to-served", file ? `Open ${file.name}` : "Library", () => visit(servedDoc())), copy);
    case "unreadable":
      return banner("disk", `The file on disk cannot be read. ${state.fileTrouble}`, copy);
    case "deleted":
      return banner("disk", `${file?.name} has been deleted or moved. Your work is still here.`, button("save-again", "Save it again", () => saveOrAsk(doc)));
    case "changed":
      return banner("disk", `${file?.name} has changed on disk, and you have unsaved changes.`,
        button("take-disk", "Use the disk's version", () => attempt(() => takeDiskVersion(doc))), button("save-mine", "Save mine", () => saveOrAsk(doc)));
    default:
      return null;
  }
}

function serverBanner() {
  const { doc, unreachable } = state;
  const why = unreachable === "locked" ? "fleetsheet serve has started afresh. Open the address that it printed, and this page will work again." : "fleetsheet serve has stopped. Start it again to go on.";
  const work = doc?.queue.length ? "Your last change is waiting for it." : "Your work is kept, and you can still edit the YAML.";
  return banner("offline", `${why} ${doc ? work : ""}`, doc && button("download-mine", "Download the file", () => attempt(() => downloadText(doc))));
}

export function banners() {
  const { storeTrouble, doc } = state;
  const rescue = () => attempt(() => (doc?.served ? downloadText(doc) : backUp()));
  return h(
    "aside.banners",
    { "aria-label": "Warnings", "aria-live": "assertive" },
    state.unreachable ? serverBanner() : diskBanner(),
    storeTrouble && banner("store", storeTroubles[storeTrouble], (doc || libraryFiles().length > 0) && button("rescue", "Back up now", rescue)),
  );
}

/** It floats over the page, so that nothing moves under the pointer when it comes. */
export function notices() {
  const { notice, working, progress } = state;
  const action = notice?.action;
  return h(
    "aside.notices",
    { "aria-label": "Messages", "aria-live": "polite" },
    (working || progress !== null) && h("div.working.notice", {}, h("p", {}, working || "Fetching a font"), h("progress", { value: progress ?? undefined, "aria-label": "Progress" })),
    notice &&
      h(`div.notice.${notice.error ? "failed" : ""}`, { id: "notice" }, h("p", {}, notice.text),
        action && action.holds?.() !== false && button("notice-action", action.label, () => attempt(async () => action.run())),
        iconButton("dismiss", "close", "Dismiss", () => change({ notice: null }))),
  );
}
