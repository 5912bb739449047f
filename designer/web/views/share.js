// Makes and opens the links that carry a fleet.

/** @import { Shared } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call, isServed } from "../engine/core.js";
import { attempt, change } from "../state.js";
import { h } from "../ui/dom.js";
import { counted } from "../words.js";
import { settled } from "../work/editing.js";
import { linkStart, openLink } from "../work/transfer.js";
import { askForText } from "./ask.js";
import { openDialog } from "./dialog.js";
import { button, hint, labelled } from "./widgets.js";

/**
 * Makes a link to a file, and shows it.
 * @param {OpenFile} file
 */
export function share(file) {
  return attempt(async () => {
    const subject = await settled(file);
    showLink(await call("share", { ...subject, address: linkStart() }));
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
  if (!code) return hint("This fleet is too large for a QR code.");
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
 * Opens the dialog that shows a link.
 * @param {Shared} shared
 */
function showLink(shared) {
  const { link, files, note } = shared;
  let outcome = "";
  const copy = async () => {
    outcome = await copyLink(link);
    change();
  };
  const isLocal = isServed || location.protocol === "file:";
  const held = files > 1 ? `the fleet and the ${counted(files - 1, "file")} that it uses` : "the fleet";
  const field = labelled("link", "Link", h("input", { id: "link", type: "text", readonly: true, value: link }));
  openDialog("sharing", "Share this fleet", () => [
    h("p", {}, `The link holds ${held}, as it is now. Whoever opens it gets a copy. Nothing is uploaded. `, note),
    isLocal && localNote(),
    h("div.line", {}, field, button("copy-link", "Copy", copy, { kind: "primary", icon: "copy" })),
    h("p.hint", { role: "status" }, outcome),
    qrCode(shared),
  ]);
}

/** Asks for a link that the player was sent, and opens it. */
export function askForLink() {
  askForText({ title: "Open a link", label: "Paste the link that you were sent", verb: "Open" }, openLink);
}
