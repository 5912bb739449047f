// Shows the players' guide, which is written in docs/guide, at the page for what the player is doing.

/** @import { Child } from "../ui/dom.js" */
import { build, readAsset } from "../engine/assets.js";
import { attempt, change, state } from "../state.js";
import { h } from "../ui/dom.js";
import { button, iconButton, select } from "./widgets.js";

/**
 * The guide, as the Go package docs/guide gives it.
 * @typedef {object} Guide
 * @property {{file: string, title: string, html: string}[]} pages
 * @property {Record<string, string>} pictures
 */

/**
 * The page for each dialog that has a Help button, by the dialog's ID.
 * @type {Record<string, string | undefined>}
 */
const pagesOfDialogs = {
  proof: "markers.md",
  spreadsheet: "bringing-in.md",
  sharing: "bringing-in.md",
  ending: "campaign.md",
  install: "play.md",
  "new-game": "own-game.md",
};

/** @type {Guide | undefined} */
let guide;

/** @returns {Promise<Guide>} */
async function fetchGuide() {
  if (build) return readAsset("guide", (contents) => new Response(contents).json(), () => {});
  const response = await fetch("guide.json");
  return response.json();
}

/** Returns the file of the page for what is in view. */
function pageForTask() {
  const file = state.openFile;
  const view = file?.view;
  if (file?.isPlay) return view?.play?.wasOnPaper ? "campaign.md" : "play.md";
  if (view?.game) return "own-game.md";
  if (view?.battle) return "battle.md";
  return file?.show.part === "markers" ? "markers.md" : "first-pack.md";
}

/**
 * Describes a piece of a page. A link to another page of the guide turns to that. The rest of the manual is not in the
 * app, so a link to it is only its words.
 * @param {Node} node
 * @param {Guide} from
 * @param {(file: string) => void} turnTo
 * @returns {Child}
 */
function markupOf(node, from, turnTo) {
  if (!(node instanceof Element)) return node.textContent;
  const children = [...node.childNodes].map((child) => markupOf(child, from, turnTo));
  const address = node.getAttribute("href") ?? node.getAttribute("src") ?? "";
  switch (node.localName) {
    case "h1":
      // The list of pages shows the title.
      return null;
    case "h2":
      return h("h3", {}, children);
    case "img":
      return h("img", { src: from.pictures[address], alt: node.getAttribute("alt") });
    case "a":
      if (!from.pages.some((page) => page.file === address)) return h("span", {}, children);
      return h("button.link", { onclick: () => turnTo(address) }, children);
    default:
      return h(node.localName, {}, children);
  }
}

/**
 * Opens the guide at a page. Closing it brings back any dialog that was open.
 * @param {string} first
 */
async function showHelp(first) {
  guide ??= await fetchGuide();
  const from = guide;
  let shown = first;
  /** @param {string} file */
  function turnTo(file) {
    shown = file;
    change();
    document.querySelector("dialog")?.scrollTo(0, 0);
  }
  function body() {
    const options = from.pages.map(({ file, title }) => ({ value: file, words: title }));
    const html = from.pages.find((page) => page.file === shown)?.html ?? "";
    const nodes = [...new DOMParser().parseFromString(html, "text/html").body.childNodes];
    return [
      select({ id: "help-page", "aria-label": "Page of the guide" }, options, shown, turnTo),
      h("div.guide", { id: `guide-${shown}` }, nodes.map((node) => markupOf(node, from, turnTo))),
    ];
  }
  const interrupted = state.dialog;
  change({ dialog: { id: "help", title: "Help", body, onclose: () => change({ dialog: interrupted }) }, notice: null });
}

/** Makes the button that opens the guide at the page for what is in view. */
export const helpButton = () => button("help", "Help", () => attempt(() => showHelp(pageForTask())), { icon: "help" });

/**
 * Makes a button with no words that opens the guide at a page.
 * @param {string} id
 * @param {string} page
 * @param {string} label
 */
export const smallHelpButton = (id, page, label) => iconButton(id, "help", label, () => attempt(() => showHelp(page)));

/**
 * Makes the small button in a dialog's heading, if the guide has a page for that dialog.
 * @param {string} dialogID
 */
export function dialogHelpButton(dialogID) {
  const page = pagesOfDialogs[dialogID];
  return page && smallHelpButton("dialog-help-button", page, "Help");
}
