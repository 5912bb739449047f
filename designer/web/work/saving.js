// Gives the player a file to keep.

/** @import { PlainFile } from "../calls.js" */
import { tell } from "../state.js";

/**
 * Returns a file's bytes, or else its text.
 * @param {PlainFile} file
 */
function contentsOf({ text, data }) {
  if (data === undefined) return text ?? "";
  return Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
}

/**
 * Hands a file to the browser as a download.
 * @param {PlainFile} file
 */
export async function saveFile(file) {
  const isPDF = file.name.endsWith(".pdf");
  const type = isPDF ? "application/pdf" : "application/octet-stream";
  const url = URL.createObjectURL(new Blob([contentsOf(file)], { type }));
  const link = document.createElement("a");
  link.href = url;
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  tell(isPDF ? `Downloaded ${file.name}. Print it at actual size.` : `Downloaded ${file.name}.`);
}
