// Sends a fleet or a battle to another player, as a link or as one file, and opens a link that was sent.

/** @import { Shared } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call, isServed } from "../engine/core.js";
import { attempt, change } from "../state.js";
import { h } from "../ui/dom.js";
import { counted } from "../words.js";
import { settled } from "../work/editing.js";
import { downloadBundle, linkStart, openLink } from "../work/transfer.js";
import { askForText } from "./ask.js";
import { closeDialog, openDialog } from "./dialog.js";
import { actions, button, hint, labelled, section } from "./widgets.js";

/**
 * Makes a link to a file, and shows the ways to send it.
 * @param {OpenFile} file
 */
export function share(file) {
  return attempt(async () => {
    const subject = await settled(file);
    showWays(file, await call("share", { ...subject, address: linkStart() }));
  });
}

/**
 * Copies the link if the browser allows, and returns what to tell the player.
 * @param {string} link
 */
async function copyLink(link) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("link"));
  field.select();
  try {
    await navigator.clipboard.writeText(link);
    return "Copied.";
  } catch {
    return "The link is selected; copy it from there.";
  }
}

/**
 * Shows the link as a QR code, if it fits in one.
 * @param {Shared} shared
 */
function qrCode({ code, size }) {
  if (!code) return hint("This is too large for a QR code.");
  // A scanner needs this much blank around the code.
  const margin = 4;
  const side = size + 2 * margin;
  const viewBox = `${-margin} ${-margin} ${side} ${side}`;
  return h(
    "svg.code",
    { id: "code", role: "img", "aria-label": "The link as a QR code", viewBox },
    h("path", { d: code }),
  );
}

/** Says how to open a link that leads to no site. */
function localNote() {
  const words = "This fleetsheet runs on your own computer, so the other player pastes the link into theirs, under ";
  return h("p.note", {}, words, h("b", {}, "Open a link"), ".");
}

/**
 * Says what a link leaves out, or "" if that is nothing.
 * @param {Shared} shared
 */
function leftOut({ lacksPictures, lacksFont }) {
  return [lacksPictures && "pictures", lacksFont && "font"].filter(Boolean).join(" and ");
}

/**
 * Shows the way to send one file.
 * @param {OpenFile} file
 * @param {boolean} isBest Whether a link would not do.
 */
function fileWay(file, isBest) {
  const save = () => {
    closeDialog();
    attempt(() => downloadBundle(file), "Packing");
  };
  const props = { kind: isBest ? "primary" : "plain", icon: /** @type {const} */ ("download") };
  return section(
    "As one file",
    "It holds everything: pictures, font and game too. The other player opens it with Open files.",
    actions(button("download-bundle", "Save as one file", save, props)),
  );
}

/**
 * Shows the way to send a link.
 * @param {Shared} shared
 * @param {string} outcome What came of copying it.
 * @param {() => void} copy
 */
function linkWay(shared, outcome, copy) {
  const { link, files } = shared;
  if (!link) return hint("This is too large for a link.");
  const lacking = leftOut(shared);
  const isLocal = isServed || location.protocol === "file:";
  const held = files > 1 ? `It holds the ${counted(files - 1, "other file")} that this needs.` : "";
  const field = labelled("link", "Link", h("input", { id: "link", type: "text", readonly: true, value: link }));
  return section(
    "As a link",
    lacking ? `A link cannot carry your ${lacking}, so the copy prints without.` : held,
    isLocal && localNote(),
    h("div.line", {}, field, button("copy-link", "Copy", copy, { kind: lacking ? "plain" : "primary", icon: "copy" })),
    h("p.hint", { role: "status" }, outcome),
    qrCode(shared),
  );
}

/**
 * Opens the dialog that shows both ways, with the better one first.
 * @param {OpenFile} file
 * @param {Shared} shared
 */
function showWays(file, shared) {
  let outcome = "";
  const copy = async () => {
    outcome = await copyLink(shared.link);
    change();
  };
  const needsFile = !shared.link || leftOut(shared) !== "";
  const secrets = shared.isBattle && " It has every side's fleets and objective.";
  openDialog("sharing", shared.isBattle ? "Share this battle" : "Share this fleet", () => {
    const ways = [linkWay(shared, outcome, copy), fileWay(file, needsFile)];
    return [
      h("p", {}, "The other player gets a copy, as it is now. Nothing is uploaded.", secrets),
      needsFile ? ways.reverse() : ways,
    ];
  });
}

/** Asks for a link that the player was sent, and opens it. */
export function askForLink() {
  askForText({ title: "Open a link", label: "Paste the link that you were sent", verb: "Open" }, openLink);
}
