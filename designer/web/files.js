// Opening, saving and downloading, and following the file on disk.

/** @import { Opened } from "./types.js" */
import { Refusal, call, readFile, saveFile } from "./backend.js";
import { refresh, setText } from "./document.js";
import { offerDownload } from "./dom.js";
import { keepDraft } from "./draft.js";
import { change, complain, state, tell, unsaved } from "./state.js";

const pollMilliseconds = 600;

/** Goes up as each save starts and as it ends, so that a poll that overlaps one is dropped. */
let saves = 0;

/** @param {unknown} error */
const report = (error) => complain(error instanceof Refusal ? error : "The fleetsheet program is not running. Start it again; your work is kept.");

/** Starts on another fleet. Saving it over the served file will ask first. @param {Promise<Opened>} opening */
async function begin(opening) {
  try {
    const { text, notices } = await opening;
    const replacesWork = state.text !== "" && unsaved();
    Object.assign(state, { base: "", choosing: false, tab: "units", design: "", openUnit: -1, notice: null });
    await setText(text);
    if (state.model?.designs.length === 0) change({ tab: "designs" });
    if (!state.readable) change({ tab: "yaml" });
    const said = [...(notices ?? []), ...(replacesWork ? ["Undo brings back the unsaved fleet that you were working on."] : [])];
    if (said.length > 0) tell(said.join("\n"));
  } catch (error) {
    report(error);
  }
}

/** @param {{example?: string, game?: string}} choice */
export const start = (choice) => begin(call("start", choice));

/** Opens a file, asking first which sheet or fleet if it holds several. @param {Record<string, string>} request */
async function openChosen(request) {
  /** @type {Promise<Opened>} */
  const opening = call("open", request);
  const choice = await opening.then((opened) => opened.choice, () => null);
  if (!choice) return begin(opening);
  const answers = choice.names.map((label) => ({ label, act: () => openChosen({ ...request, [choice.option]: label }) }));
  change({ notice: { text: `In ${request.name}, ${choice.reason}. Which one is this fleet?`, error: false, answers } });
}

/** @param {File} file */
export function open(file) {
  const reader = new FileReader();
  reader.onload = () => openChosen({ name: file.name, data: String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => complain(`Cannot read ${file.name}.`);
  reader.readAsDataURL(file);
}

/** Needs no server, so work can always be rescued. */
export const downloadFleet = () => offerDownload(state.file.name || "fleet.yaml", state.text);

/** @param {string} id */
export async function download(id) {
  try {
    await refresh();
    /** @type {{name: string, data: string}[]} */
    const files = await call("download", { text: state.text, download: id, preview: state.preview });
    for (const { name, data } of files) offerDownload(name, Uint8Array.from(atob(data), (c) => c.charCodeAt(0)));
  } catch (error) {
    report(error);
  }
}

export async function save(force = false) {
  await refresh();
  if (!state.file.name) return downloadFleet();
  try {
    saves++;
    const file = await saveFile(state.text, state.base, force);
    change({ file, base: file.version, confirmingSave: false, notice: null });
    keepDraft();
  } catch (error) {
    if (error instanceof Refusal && error.conflict) change({ confirmingSave: true });
    else report(error);
  } finally {
    saves++;
  }
}

/** Takes the version on disk. What was on the page can be had back with undo. */
export function loadFromDisk() {
  Object.assign(state, { base: state.file.version, confirmingSave: false, choosing: false });
  return setText(state.file.text);
}

export async function watchDisk() {
  const seen = saves;
  try {
    const file = await readFile();
    if (file.id !== state.file.id) location.reload(); // another file is served now; this one's work is kept under its own ID
    else if (seen === saves && seen % 2 === 0 && ((file.version && file.stamp !== state.file.stamp) || state.offline)) {
      const follow = !unsaved() && file.version && file.text !== state.text;
      if (file.version) state.file = file; // some editors save by deleting the file first
      await (follow ? loadFromDisk() : refresh());
    }
  } catch (error) {
    if (error instanceof Refusal) complain(error);
    else if (!state.offline) change({ offline: true });
  }
  setTimeout(watchDisk, pollMilliseconds);
}
