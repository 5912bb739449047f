// Keeps a download's proof, which is its choices and one of its pages, in step with what the player chooses.

/** @import { Download, Proof, ProofPage, UnitSelection } from "../calls.js" */
/** @import { OpenFile, WholePage } from "../types.js" */
import { call } from "../engine/core.js";
import { change, tracked } from "../state.js";
import { wordsOf } from "../words.js";
import { completePages } from "./drawings.js";
import { settled } from "./editing.js";
import { usualPaper } from "./opening.js";
import { saveFile } from "./saving.js";

/**
 * What to make a proof of.
 * @typedef {object} Order
 * @property {OpenFile | null} file It is null for pages that are for no fleet.
 * @property {Download} what
 * @property {Partial<UnitSelection>} [part]
 */

/**
 * A download that the player is looking at.
 * @typedef {object} Progress
 * @property {Record<string, string>} chosen What has been typed or chosen, by the choices' keys.
 * @property {number} page The index of the page to show.
 * @property {Proof | null} proof Go's last answer.
 * @property {(Omit<ProofPage, "page"> & {page: WholePage}) | null} shown The last page that could be made.
 * @property {string} failure Why Go gave no answer.
 * @property {unknown} view The file's view when Go was last asked. Another means that the file may have changed.
 * @property {boolean} outdated
 * @property {Promise<void> | null} running
 * @typedef {Order & Progress} Proofing
 */

/**
 * The choices that have been made for each file, by its ID, and under "" for none. They last while the page is open,
 * so that a map suits the counters that were just printed.
 * @type {Map<string, Record<string, string>>}
 */
const remembered = new Map();

/**
 * Starts on a proof, with the choices that were last made for its file.
 * @param {Order} order
 * @returns {Proofing}
 */
export function startProof(order) {
  const owner = order.file?.id ?? "";
  const chosen = remembered.get(owner) ?? { paper: usualPaper() };
  remembered.set(owner, chosen);
  const proofing = { ...order, chosen, page: 0, proof: null, shown: null, failure: "" };
  const started = { ...proofing, view: null, outdated: false, running: null };
  refreshProof(started);
  return started;
}

/**
 * Brings a proof up to date. Choices that are made while Go works go in one call afterwards.
 * @param {Proofing} proofing
 */
export function refreshProof(proofing) {
  proofing.view = proofing.file?.view;
  proofing.outdated = true;
  proofing.running ??= tracked(askUntilCurrent(proofing));
  change();
}

/**
 * Returns the request for a download, as it is now chosen.
 * @param {Proofing} proofing
 */
async function requestOf({ file, what, part, chosen }) {
  const subject = file ? await settled(file) : {};
  return { ...subject, download: what.id, part, choices: chosen };
}

/**
 * Asks Go for the proof until its answer is about the latest choices.
 * @param {Proofing} proofing
 */
async function askUntilCurrent(proofing) {
  while (proofing.outdated) {
    proofing.outdated = false;
    try {
      takeProof(proofing, await call("proof", { ...(await requestOf(proofing)), page: proofing.page }));
    } catch (error) {
      proofing.failure = wordsOf(error);
    }
    change();
  }
  proofing.running = null;
}

/**
 * Takes up Go's answer.
 * @param {Proofing} proofing
 * @param {Proof} proof
 */
function takeProof(proofing, proof) {
  proofing.proof = proof;
  proofing.failure = "";
  if (!proof.shown) return;
  completePages([proof.shown.page], []);
  const page = /** @type {WholePage} */ (/** @type {unknown} */ (proof.shown.page));
  proofing.shown = { ...proof.shown, page };
  if (!proofing.outdated) proofing.page = page.index;
}

/**
 * Says whether the choices, as Go last saw them, make any pages.
 * @param {Proofing} proofing
 */
export const hasPages = ({ proof, failure }) => Boolean(proof?.shown) && failure === "";

/**
 * Has Go make the download that a proof shows.
 * @param {Proofing} proofing
 */
export async function downloadAsShown(proofing) {
  const request = await requestOf(proofing);
  await saveFile(await call("download", { ...request, download: proofing.proof?.download ?? request.download }));
}
