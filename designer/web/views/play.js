// Shows a battle in play: its bar, and one side's records.

/** @import { OpenFile, WholeBoard } from "../types.js" */
import { unstored } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { paintPage } from "../ui/paint.js";
import { edit, isCutOff, show } from "../work/editing.js";
import { historyButtons, homeButton } from "./bar.js";
import { openDialog } from "./dialog.js";
import { startDownload } from "./downloads.js";
import { askToEnd } from "./end-battle.js";
import { helpButton } from "./help.js";
import { cardOf } from "./play-card.js";
import { button, iconButton, pressed, repeats, segments, select } from "./widgets.js";

/**
 * Opens the ways to print the battle. On a narrow screen End battle is among them.
 * @param {OpenFile} file
 */
function showMenu(file) {
  const buttons = () => [
    button("print-sheets", "Print the records as they stand", () => startDownload(file, "sheets.pdf"), {
      icon: "print",
    }),
    button("print-pack", "Print them with markers and tables", () => startDownload(file, "pack.pdf"), {
      icon: "print",
    }),
    state.narrow && button("end-battle", "End battle", () => attempt(() => askToEnd(file)), { icon: "fleet" }),
    state.narrow && helpButton(),
  ];
  openDialog("play-menu", "This battle", () => [h("div.menu", {}, buttons())]);
}

/**
 * Makes the bar's buttons for printing and ending.
 * @param {OpenFile} file
 */
function menuButtons(file) {
  if (file.view?.play?.wasOnPaper) return [helpButton()];
  if (state.narrow) return [iconButton("play-menu", "more", "Print, or end the battle", () => showMenu(file))];
  return [
    button("play-menu", "Print", () => showMenu(file), { icon: "print" }),
    button("end", "End battle", () => attempt(() => askToEnd(file))),
    helpButton(),
  ];
}

/**
 * Says what the player should know or do next.
 * @param {OpenFile} file
 */
function statusOf(file) {
  if (unstored.has(file.id)) return "Not stored";
  if (file.view?.play?.wasOnPaper) return "Copy the crosses from the paper";
  return file.view?.play?.hasPending ? "Hits wait for the end of the turn" : "Tap a box to record a hit";
}

/**
 * Shows the bar.
 * @param {OpenFile} file
 */
export function playBar(file) {
  const board = file.view?.play;
  const endTurn = () => board && edit({ op: "endTurn", index: board.turn });
  const progress = board?.wasOnPaper ? board.summary : board && `Turn ${board.turn} · ${board.summary}`;
  const next = board?.wasOnPaper
    ? button("finish-record", "Finish", () => attempt(() => askToEnd(file)), { kind: "gold" })
    : button("end-turn", "End turn", endTurn, { kind: "gold", disabled: !board });
  return h(
    "header.bar",
    {},
    homeButton(),
    h("div.title", {}, h("h1", {}, file.view?.title ?? "Battle"), h("p", { id: "status" }, statusOf(file))),
    h("div.total", {}, h("output", { id: "total" }, progress)),
    h("div.tools", {}, historyButtons(file), menuButtons(file)),
    next,
  );
}

/**
 * Shows the records from one onward.
 * @param {number} from
 */
function turnTo(from) {
  show({ units: { from, search: "" } });
  document.getElementById("cards")?.scrollTo(0, 0);
}

/**
 * Makes the list that goes to a unit's record.
 * @param {OpenFile} file
 * @param {WholeBoard} board
 */
function unitChooser(file, board) {
  /**
   * Scrolls to a record once it has come.
   * @param {string} place
   */
  async function goTo(place) {
    turnTo(Number(place));
    await file.running;
    document.getElementById(`card-${board.side}-${place}`)?.scrollIntoView({ block: "start" });
  }
  const props = { id: "go-to", "aria-label": "Go to a unit" };
  const places = board.index.map(({ value, words, on }) => ({ value, words: on ? words : `${words} (out)` }));
  if (file.show.one) return select(props, places, String(board.cards.from), goTo);
  return select(props, [{ value: "", words: "Go to…" }, ...places], "", goTo);
}

/**
 * Shows the controls that choose which records are in view.
 * @param {OpenFile} file
 * @param {WholeBoard} board
 */
function toolbar(file, board) {
  const { from, size, count } = board.cards;
  const sides = board.sides.map((name, side) => {
    const choose = () => show({ side, units: { from: 0, search: "" } });
    return button(`side-${side}`, name, choose, pressed(side === file.show.side));
  });
  const earlier = iconButton("earlier-cards", "back", "Earlier units", () => turnTo(from - size), {
    disabled: from === 0,
    ...repeats,
  });
  const later = iconButton("later-cards", "next", "Later units", () => turnTo(from + size), {
    disabled: from + size >= count,
    ...repeats,
  });
  const layouts = segments("Units in view", [
    button("view-one", "One", () => show({ one: true }), pressed(file.show.one)),
    button("view-many", "Many", () => show({ one: false }), pressed(!file.show.one)),
  ]);
  const hasPages = count > size;
  const { large } = file.show;
  const enlarge = iconButton("view-large", "enlarge", "Large boxes", () => show({ large: !large }), pressed(large));
  const chooser = [hasPages && earlier, unitChooser(file, board), hasPages && later];
  const finder = h("div.finder", {}, chooser, enlarge, layouts);
  return h("div.toolbar", {}, sides.length > 1 && segments("Side", sides), finder);
}

/**
 * Shows the records under their toolbar.
 * @param {OpenFile} file
 */
export function playTable(file) {
  const board = file.view?.play;
  const cards = board?.cards.rows.map((card) => cardOf(file, board, card));
  const records = h("fieldset", { disabled: isCutOff(file), "aria-label": "Records" }, cards);
  const frame = h(file.show.one ? "div.cards.one" : "div.cards.many", { id: "cards" }, records);
  return h("main.play", { tabindex: -1 }, board && toolbar(file, board), frame);
}

/**
 * Returns the width of a card and the least size of its boxes, in millimetres, given the pixels that it has.
 * @param {OpenFile} file
 * @param {number} pixels
 */
function cardSize(file, pixels) {
  const narrowestMillimetres = 58;
  const widestMillimetres = 90;
  const fingerPixels = 41;
  const widestPhonePixels = 620;
  const pixelsPerMillimetre = file.show.one ? Math.max(7, pixels / widestMillimetres) : 6;
  const width = Math.max(narrowestMillimetres, Math.round(pixels / pixelsPerMillimetre));
  const isForAFinger = pixels > 0 && (file.show.large || innerWidth <= widestPhonePixels);
  const box = isForAFinger ? Math.ceil((10 * fingerPixels * width) / pixels) / 10 : 0;
  return { width, box };
}

/**
 * Paints the records, once they are laid out at the width that makes their boxes big enough for a finger.
 * @param {OpenFile} file
 */
export function paintCards(file) {
  const board = file.view?.play;
  /** @type {NodeListOf<HTMLCanvasElement>} */
  const canvases = document.querySelectorAll(".face canvas");
  if (!board || canvases.length === 0) return;
  const size = cardSize(file, canvases[0].closest(".slider")?.clientWidth ?? 0);
  if (size.width !== file.show.width || size.box !== file.show.box) {
    show(size);
    return;
  }
  for (const [i, card] of board.cards.rows.entries()) paintPage(canvases[i], card.drawing, card);
}
