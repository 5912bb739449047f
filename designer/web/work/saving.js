// Gives the player a file to keep: as a download, or through the system's share sheet where downloads fail.

/** @import { PlainFile } from "../calls.js" */
import { tell } from "../state.js";
import { isInstalled, isIOS } from "../ui/device.js";

/**
 * Asks the player for a tap, calls a function during that tap, and returns its result. It returns false with no tap.
 * @typedef {(file: File, share: () => Promise<boolean>) => Promise<boolean>} TapAsker
 */

/** @type {TapAsker} */
let askForTap = async () => false;

/** Fires "saved" when a file has been handed over. */
export const saves = new EventTarget();

/**
 * Sets how the player is asked for the tap that the share sheet needs.
 * @param {TapAsker} asker
 */
export function askForTapsWith(asker) {
  askForTap = asker;
}

/**
 * Returns a file's bytes, or else its text.
 * @param {PlainFile} file
 */
function contentsOf({ text, data }) {
  if (data === undefined) return text ?? "";
  const characters = atob(data);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}

/**
 * Says whether a file is one to print.
 * @param {{name: string}} file
 */
export const isPDF = (file) => file.name.endsWith(".pdf");

/**
 * Adds to some news of a file how to print it, if it is one to print.
 * @param {string} news
 * @param {File} file
 */
const withAdvice = (news, file) => (isPDF(file) ? `${news} Print it at actual size.` : news);

/**
 * Says whether a browser threw an error of a name.
 * @param {unknown} error
 * @param {string} name
 */
const isNamed = (error, name) => error instanceof Error && error.name === name;

/**
 * Opens the share sheet, and returns whether the player chose a place for the file.
 * @param {File} file
 */
async function share(file) {
  try {
    // With a title or a text beside the file, iOS would save that as a second file.
    await navigator.share({ files: [file] });
  } catch (error) {
    if (isNamed(error, "AbortError")) return false;
    throw new Error(`${file.name} could not be shared; try again`, { cause: error });
  }
  tell(withAdvice(`Shared ${file.name}.`, file));
  return true;
}

/**
 * Shares a file. The share sheet opens only just after a tap, so another is asked for if the file took long to make.
 * @param {File} file
 */
async function shareOrAsk(file) {
  try {
    return await share(file);
  } catch (error) {
    const isTooLate = error instanceof Error && isNamed(error.cause, "NotAllowedError");
    if (!isTooLate) throw error;
    return askForTap(file, () => share(file));
  }
}

/**
 * Says whether a file can go to the share sheet of an iPhone or an iPad, which is also the way to a printer there.
 * @param {File} file
 */
const isShareable = (file) => isIOS() && Boolean(navigator.canShare?.({ files: [file] }));

/**
 * Starts a download. A page is never told whether one has finished, or was turned down.
 * @param {File} file
 */
function download(file) {
  const url = URL.createObjectURL(file);
  const link = document.createElement("a");
  link.href = url;
  link.download = file.name;
  link.click();
  // Safari reads the file only once the player has agreed to the download.
  const keptMilliseconds = 5 * 60_000;
  setTimeout(() => URL.revokeObjectURL(url), keptMilliseconds);
  const shareInstead = { label: isPDF(file) ? "Print or share" : "Share", run: () => shareOrAsk(file) };
  tell(withAdvice(`Look for ${file.name} in your downloads.`, file), isShareable(file) ? shareInstead : undefined);
  return true;
}

/**
 * Gives the player a file, and returns whether it was handed over. It is not if the player closes the share sheet.
 * @param {PlainFile} plain
 */
export async function saveFile(plain) {
  // Given any truer type, a browser may add its own ending to the name.
  const type = isPDF(plain) ? "application/pdf" : "application/octet-stream";
  const file = new File([contentsOf(plain)], plain.name, { type });
  const downloadsFail = isShareable(file) && isInstalled();
  const isHandedOver = downloadsFail ? await shareOrAsk(file) : download(file);
  if (isHandedOver) saves.dispatchEvent(new Event("saved"));
  return isHandedOver;
}
