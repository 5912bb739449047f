// Shows the thumbnails of the player's pictures.

/** @import { Stored } from "../types.js" */
import { fileNamed } from "../library/records.js";
import { state } from "../state.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { addressOfRecord, addressOnDisk } from "../work/thumbnails.js";

/**
 * Shows a thumbnail, or holds its place. The picture's name always stands beside it, so it needs no words of its own.
 * @param {string} address
 */
const frame = (address) => h("i.thumbnail", {}, address ? h("img", { src: address, alt: "" }) : icon("pages"));

/**
 * Shows the thumbnail of a file of the library. It returns null unless that is a picture.
 * @param {Stored} record
 */
export const thumbnailOf = (record) => (record.about?.kind === "picture" ? frame(addressOfRecord(record)) : null);

/**
 * Shows the thumbnail of the picture that the file in view means by a path.
 * @param {string} path
 */
export function thumbnailNamed(path) {
  const file = state.openFile;
  if (file?.served) return frame(addressOnDisk(file, path));
  // The library has no folders.
  const record = fileNamed(path.replace(/^.*[/\\]/, ""));
  return frame(record?.data ? addressOfRecord(record) : "");
}
