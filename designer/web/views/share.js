// Links that carry a fleet.

/** @import { Shared } from "../types.js" */
import { isServed } from "../engine/core.js";
import { change, counted } from "../state.js";
import { h } from "../ui/dom.js";
import { openLink } from "../work/transfer.js";
import { askForText } from "./ask.js";
import { button, labelled, openDialog } from "./parts.js";

/** @param {Shared} shared */
export function showShared({ link, files, note, code, size }) {
  let copied = "";
  const copy = async () => {
    /** @type {HTMLInputElement} */ (document.getElementById("link")).select();
    copied = await (navigator.clipboard?.writeText(link) ?? Promise.reject()).then(() => "Copied.", () => "The link is selected; copy it from there.");
    change();
  };
  const isLocal = isServed || location.protocol === "file:";
  const quiet = 4; // the margin that a scanner needs
  openDialog("sharing", "Share this fleet", () => [
    h("p", {}, `The link holds the fleet${files > 1 ? ` and the ${counted(files - 1, "file")} that it uses` : ""}, as it is now. Whoever opens it gets a copy. Nothing is uploaded. `, note),
    isLocal && h("p.note", {}, "This fleetsheet runs on your own computer, so the other player pastes the link into theirs, under ", h("b", {}, "Open a link"), "."),
    h("div.line", {}, labelled("link", "Link", h("input", { id: "link", type: "text", readonly: true, value: link })), button("copy-link", "Copy", copy, { kind: "primary", sign: "copy" })),
    h("p.hint", { role: "status" }, copied),
    code
      ? h("svg.code", { id: "code", role: "img", "aria-label": "The link as a QR code", viewBox: `${-quiet} ${-quiet} ${size + 2 * quiet} ${size + 2 * quiet}` }, h("path", { d: code }))
      : h("p.hint", {}, "This fleet is too large for a QR code."),
  ]);
}

export const askForLink = () => askForText({ title: "Open a link", label: "Paste the link that you were sent", verb: "Open" }, openLink);
