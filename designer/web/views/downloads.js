// Lists the downloads, for the whole file or a part of it. All, in designer/downloads, says which there are.

/** @import { Option, PartChoices, UnitSelection } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { call } from "../engine/core.js";
import { attempt, change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { download } from "../work/downloading.js";
import { settled } from "../work/editing.js";
import { downloadText } from "../work/transfer.js";
import { closeDialog, openDialog } from "./dialog.js";
import { share } from "./share.js";
import { button, labelled, select } from "./widgets.js";

/** The lists that a part can be chosen from, with their labels. */
const listLabels = { sides: "Side", players: "Player", groups: "Group", units: "Unit" };

/**
 * Closes any dialog, and makes a download.
 * @param {OpenFile} file
 * @param {string} id
 * @param {Partial<UnitSelection>} [part]
 */
export function startDownload(file, id, part) {
  closeDialog();
  attempt(() => download(file, id, part), "Making your file");
}

/**
 * Asks Go what is in each list that a part can be chosen from. It returns null if no part can be chosen.
 * @param {OpenFile} file
 */
async function partChoices(file) {
  try {
    return await call("parts", await settled(file));
  } catch {
    // With errors there is no part to choose, but the file itself can still be had.
    return null;
  }
}

/**
 * Returns the part that was chosen, as Go takes it.
 * @param {Record<string, string>} chosen
 */
function partOf(chosen) {
  const lists = Object.keys(listLabels).map((list) => [list, chosen[list] ? [chosen[list]] : []]);
  return { ...Object.fromEntries(lists), sort: chosen.sort };
}

/**
 * Shows the lists that choose a part and an order.
 * @param {PartChoices} choices
 * @param {Record<string, string>} chosen It is changed as the player chooses.
 */
function partForm(choices, chosen) {
  /**
   * Shows one list.
   * @param {string} list
   * @param {string} label
   * @param {Option[]} options
   */
  function chooser(list, label, options) {
    const id = `part-${list}`;
    const control = select({ id }, options, chosen[list] ?? options[0].value, (value) => {
      chosen[list] = value;
      change();
    });
    return labelled(id, label, control);
  }
  const choosers = Object.entries(listLabels).map(([list, label]) => {
    // A lone group is still a part, since other units may be in no group.
    const fewest = list === "groups" ? 1 : 2;
    const options = choices[/** @type {keyof typeof listLabels} */ (list)];
    return options.length >= fewest && chooser(list, label, [{ value: "", words: "All" }, ...options]);
  });
  const fields = h("div.naming", {}, choosers, chooser("sort", "Order of units, by", choices.sort));
  return h("details", {}, h("summary", { id: "part" }, "Only a part, or in another order"), fields);
}

/**
 * Makes a button for each download that suits a file.
 * @param {OpenFile} file
 * @param {Record<string, string>} chosen
 */
function downloadButtons(file, chosen) {
  const suitable = state.setup?.downloads.filter((what) => (file.view?.battle ? !what.forFleets : !what.forBattles));
  return suitable?.map(({ id, label }) =>
    button(`download-${id}`, label, () => startDownload(file, id, partOf(chosen)), { icon: "download" }),
  );
}

/**
 * Makes the button that downloads the file's own text.
 * @param {OpenFile} file
 */
function textButton(file) {
  let kind = "Fleet file";
  if (file.view?.battle) kind = "Battle file";
  if (file.view?.isTemplate) kind = "This file";
  const onclick = () => {
    closeDialog();
    attempt(() => downloadText(file));
  };
  return button("download-text", `${kind} (YAML)`, onclick, { icon: "download" });
}

/**
 * Opens the list of downloads.
 * @param {OpenFile} file
 */
export async function showDownloads(file) {
  const prints = !file.view?.isTemplate;
  const choices = prints ? await partChoices(file) : null;
  /** @type {Record<string, string>} */
  const chosen = {};
  openDialog("downloads", state.narrow && prints ? "Share or download" : "Download", () => {
    const shareButton = state.narrow && prints && button("share", "Share a link", () => share(file), { icon: "link" });
    return [
      choices && partForm(choices, chosen),
      h("div.menu", {}, shareButton, prints && downloadButtons(file, chosen), textButton(file)),
    ];
  });
}
