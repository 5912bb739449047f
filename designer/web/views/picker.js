// Asks for files from the device, through the browser's own dialog.

import { isIOS } from "../ui/device.js";
import { createNode, h } from "../ui/dom.js";

/** @typedef {(files: File[]) => unknown} Taker */

/**
 * What takes the files that are being chosen.
 * @type {Taker | null}
 */
let taker = null;

/** Returns the page's file input. */
const picker = () => /** @type {HTMLInputElement} */ (document.getElementById("picker"));

/**
 * Adds the file input to the page. It stands outside the part that is drawn afresh, since it must outlast the browser's
 * dialog.
 * @param {Taker} usualTaker What takes files that chooseFiles did not ask for.
 */
export function addFilePicker(usualTaker) {
  const onchange = () => {
    const take = taker ?? usualTaker;
    const files = [...(picker().files ?? [])];
    taker = null;
    picker().value = "";
    take(files);
  };
  document.body.append(createNode(h("input", { id: "picker", type: "file", multiple: true, hidden: true, onchange })));
}

/**
 * Asks for files.
 * @param {Taker} take
 * @param {{accept?: string, isFolder?: boolean}} [wanted] Which endings they may have, or that a folder is wanted.
 */
export function chooseFiles(take, { accept = "", isFolder = false } = {}) {
  const input = picker();
  // iOS greys out files whose ending it does not know, even if that is listed. A wrong file is refused once it is read.
  input.accept = isIOS() ? "" : accept;
  input.webkitdirectory = isFolder;
  input.value = "";
  taker = take;
  input.click();
}
