// Lists the downloads, for the whole file or a part of it. All, in designer/downloads, says which there are.

/** @import { Download, PartChoices, UnitSelection } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
/** @import { Children, Markup } from "../ui/dom.js" */
import { call } from "../engine/core.js";
import { attempt, change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { download } from "../work/downloading.js";
import { settled } from "../work/editing.js";
import { downloadBundle, downloadText } from "../work/transfer.js";
import { closeDialog, openDialog } from "./dialog.js";
import { helpButton } from "./help.js";
import { formatOf, proofButton, showProof } from "./proof.js";
import { share } from "./share.js";
import { actions, button, labelled, select } from "./widgets.js";

/**
 * The list of a file's downloads.
 * @typedef {object} Listing
 * @property {OpenFile} file
 * @property {PartChoices | null} choices What a part can be chosen from.
 * @property {UnitSelection} part What the player has chosen.
 */

/** The lists that a part can be chosen from, with their labels. */
const listLabels = { sides: "Side", players: "Player", groups: "Group", units: "Unit" };
const lists = /** @type {(keyof typeof listLabels)[]} */ (Object.keys(listLabels));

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
 * Says whether any units are left out of a part.
 * @param {UnitSelection} part
 */
const isNarrowed = (part) => lists.some((list) => part[list].length > 0);

/**
 * Shows the fields that choose from one list. Choosing something adds a field for another.
 * @param {PartChoices} choices
 * @param {UnitSelection} part It is changed as the player chooses.
 * @param {keyof typeof listLabels} list
 */
function listChoosers(choices, part, list) {
  const options = choices[list];
  // A lone group is still a part, since other units may be in no group.
  const fewest = list === "groups" ? 1 : 2;
  if (options.length < fewest) return null;
  const chosen = part[list];
  const values = chosen.length < options.length ? [...chosen, ""] : chosen;
  return values.map((value, i) => {
    const isFirst = i === 0;
    const id = isFirst ? `part-${list}` : `part-${list}-${i + 1}`;
    const free = options.filter((option) => option.value === value || !chosen.includes(option.value));
    const none = { value: "", words: isFirst && chosen.length <= 1 ? "All" : "–" };
    const control = select({ id }, [none, ...free], value, (picked) => {
      part[list] = values.map((other, place) => (place === i ? picked : other)).filter(Boolean);
      change();
    });
    return labelled(id, isFirst ? listLabels[list] : `And ${listLabels[list].toLowerCase()}`, control);
  });
}

/**
 * Shows the lists that choose a part and an order.
 * @param {PartChoices} choices
 * @param {UnitSelection} part It is changed as the player chooses.
 */
function partForm(choices, part) {
  const order = select({ id: "part-sort" }, choices.sort, part.sort || choices.sort[0].value, (sort) => {
    part.sort = sort;
    change();
  });
  const choosers = lists.flatMap((list) => listChoosers(choices, part, list));
  const fields = h("div.naming", {}, choosers, labelled("part-sort", "Order of units, by", order));
  const open = isNarrowed(part) || part.sort !== "";
  return h("details", { open }, h("summary", { id: "part" }, "Only a part, or in another order"), fields);
}

/**
 * Returns the ID of a fleet's game, or a battle's.
 * @param {OpenFile} file
 */
const gameOf = ({ view }) => view?.model?.game ?? view?.battle?.game;

/**
 * Returns the downloads of a group that suit a file.
 * @param {OpenFile} file
 * @param {string} group
 */
function downloadsIn(file, group) {
  const inGroup = (state.setup?.downloads ?? []).filter((what) => what.group === group);
  const ofGame = inGroup.filter((what) => !what.game || what.game === gameOf(file));
  return ofGame.filter((what) => (file.view?.battle ? !what.forFleets : !what.forBattles));
}

/**
 * Shows a row of the list: what something is, and the buttons that get it.
 * @param {string} label
 * @param {Children} buttons
 */
const row = (label, ...buttons) => h("li", {}, h("b", {}, label), h("span.actions", {}, ...buttons));

/**
 * Shows some rows or buttons under a heading.
 * @param {string} title
 * @param {Markup} list
 */
const group = (title, list) => h("section.shelf", {}, h("h3", {}, title), list);

/**
 * Makes the button that gets a download at once.
 * @param {Listing} listing
 * @param {Download} what
 * @param {string} format
 */
function downloadButton({ file, part }, { id, label }, format) {
  const start = () => startDownload(file, id, part);
  return button(`download-${id}`, format, start, { icon: "download", "aria-label": `${label}: ${format}` });
}

/**
 * Shows a download's choices and preview, with a way back to the list.
 * @param {Listing} listing
 * @param {Download} what
 */
function preview(listing, what) {
  const { file, part } = listing;
  showProof({ file, what, part: what.isGeneral ? undefined : part, back: () => openListing(listing) });
}

/**
 * Lists the file's own pages. Each can be had at once, or looked at and changed first.
 * @param {Listing} listing
 */
function pageRows(listing) {
  const rows = downloadsIn(listing.file, "pages").map((what) => {
    const props = { "aria-label": `${what.label}: choices and preview` };
    const choose = button(`proof-${what.id}`, "Choices…", () => preview(listing, what), props);
    return row(what.label, choose, downloadButton(listing, what, formatOf(what.id)));
  });
  return h("ul.rows", {}, rows);
}

/**
 * Lists the other things that a game needs.
 * @param {Listing} listing
 */
function extraButtons(listing) {
  const buttons = downloadsIn(listing.file, "extras").map((what) => proofButton(what, () => preview(listing, what)));
  return h("div.extras", {}, buttons);
}

/**
 * Lists the files that are not pages, with a row for all the formats of each.
 * @param {Listing} listing
 */
function listRows(listing) {
  const all = downloadsIn(listing.file, "lists");
  const labels = new Set(all.map((what) => what.label));
  const rows = [...labels].map((label) => {
    const formats = all.filter((what) => what.label === label);
    const buttons = formats.map((what) => downloadButton(listing, what, what.about));
    return row(label, buttons);
  });
  return h("ul.rows", {}, rows, textRow(listing.file, isNarrowed(listing.part)));
}

/**
 * Shows the row that downloads the file itself.
 * @param {OpenFile} file
 * @param {boolean} [isPartChosen] The file is whole all the same, so the row says that.
 */
function textRow(file, isPartChosen = false) {
  let kind = "Fleet file";
  if (file.view?.battle) kind = "Battle file";
  if (file.view?.isTemplate) kind = "This file";
  if (isPartChosen) kind = `Whole ${kind.toLowerCase()}`;
  /**
   * Makes the button for one way to save it.
   * @param {string} id
   * @param {string} format
   * @param {(file: OpenFile) => Promise<unknown>} save
   */
  function saveButton(id, format, save) {
    const onclick = () => {
      closeDialog();
      attempt(() => save(file));
    };
    return button(id, format, onclick, { icon: "download", "aria-label": `${kind}: ${format}` });
  }
  const bundle = !file.view?.isTemplate && saveButton("download-whole", "With all it needs", downloadBundle);
  return row(kind, bundle, saveButton("download-text", "YAML", downloadText));
}

/**
 * Opens the list of downloads of a fleet or a battle.
 * @param {Listing} listing
 */
function openListing(listing) {
  const { file, choices, part } = listing;
  openDialog("downloads", state.narrow ? "Share or download" : "Download", () => [
    state.narrow && actions(button("share", "Share", () => share(file), { icon: "link" }), helpButton()),
    choices && partForm(choices, part),
    group("To print", pageRows(listing)),
    group("More for the table", extraButtons(listing)),
    group("Files and spreadsheets", listRows(listing)),
  ]);
}

/**
 * Opens the list of downloads.
 * @param {OpenFile} file
 */
export async function showDownloads(file) {
  if (file.view?.isTemplate) {
    openDialog("downloads", "Download", () => [h("ul.rows", {}, textRow(file))]);
    return;
  }
  const whole = { sides: [], players: [], groups: [], units: [], sort: "" };
  openListing({ file, choices: await partChoices(file), part: whole });
}
