// A battle in play: its bar, and one side's records.

/** @import { Board, Doc } from "../types.js" */
import { unstored } from "../library/records.js";
import { attempt, state } from "../state.js";
import { h } from "../ui/dom.js";
import { paintPage } from "../ui/paint.js";
import { edit, isCutOff, show } from "../work/document.js";
import { download } from "../work/transfer.js";
import { historyButtons, homeButton } from "./bar.js";
import { askToEnd } from "./end-battle.js";
import { button, closeDialog, iconButton, openDialog, select } from "./parts.js";
import { cardOf } from "./play-card.js";

/** @param {Doc} doc */
function showMenu(doc) {
  const print = (/** @type {string} */ id) => () => {
    closeDialog();
    attempt(() => download(doc, { id, label: "", isSpreadsheet: false, forBattles: false }), "Making your file");
  };
  openDialog("play-menu", "This battle", () => [
    h(
      "div.menu",
      {},
      button("print-sheets", "Print the records as they stand", print("sheets.pdf"), { sign: "print" }),
      button("print-pack", "Print them with markers and tables", print("pack.pdf"), { sign: "print" }),
      state.narrow && button("end-battle", "End battle", () => attempt(() => askToEnd(doc)), { sign: "fleet" }),
    ),
  ]);
}

/** @param {Doc} doc */
export function playBar(doc) {
  const board = doc.view?.play;
  const status = unstored.has(doc.id) ? "Not stored" : board?.hasPending ? "Hits wait for the end of the turn" : "Tap a box to record a hit";
  return h(
    "header.bar",
    {},
    homeButton(),
    h("div.title", {}, h("h1", {}, doc.view?.title ?? "Battle"), h("p", { id: "status" }, status)),
    h("div.total", {}, h("output", { id: "total" }, board && `Turn ${board.turn} · ${board.summary}`)),
    h("div.tools", {}, historyButtons(doc), state.narrow ? iconButton("play-menu", "more", "Print, or end the battle", () => showMenu(doc))
      : [button("play-menu", "Print", () => showMenu(doc), { sign: "print" }), button("end", "End battle", () => attempt(() => askToEnd(doc)))]),
    button("end-turn", "End turn", () => edit({ op: "endTurn", index: board?.turn }), { kind: "gold", disabled: !board }),
  );
}

/** @param {Doc} doc @param {Board} board */
function toolbar(doc, { sides, side, index, cards }) {
  const turnTo = (/** @type {number} */ from) => {
    show({ units: { from, search: "" } });
    document.getElementById("cards")?.scrollTo(0, 0);
  };
  const goTo = async (/** @type {string} */ place) => {
    turnTo(Number(place));
    await doc.running;
    document.getElementById(`card-${side}-${place}`)?.scrollIntoView({ block: "start" });
  };
  const places = index.map(({ value, words, on }) => ({ value, words: on ? words : `${words} (out)` }));
  const views = /** @type {const} */ ([["one", "One", true], ["many", "Many", false]]);
  return h(
    "div.toolbar",
    {},
    sides.length > 1 && h("div.segments", { role: "group", "aria-label": "Side" }, sides.map((name, i) =>
      button(`side-${i}`, name, () => show({ side: i, units: { from: 0, search: "" } }), { "aria-pressed": String(i === doc.show.side) }))),
    h(
      "div.finder",
      {},
      cards.count > cards.size && iconButton("earlier-cards", "back", "Earlier units", () => turnTo(cards.from - cards.size), { disabled: cards.from === 0, "data-repeats": true }),
      select({ id: "go-to", "aria-label": "Go to a unit" }, doc.show.one ? places : [{ value: "", words: "Go to…" }, ...places], doc.show.one ? String(cards.from) : "", goTo),
      cards.count > cards.size && iconButton("later-cards", "next", "Later units", () => turnTo(cards.from + cards.size), { disabled: cards.from + cards.size >= cards.count, "data-repeats": true }),
      h("div.segments", { role: "group", "aria-label": "Units in view" }, views.map(([id, label, one]) =>
        button(`view-${id}`, label, () => show({ one }), { "aria-pressed": String(doc.show.one === one) }))),
    ),
  );
}

/** @param {Doc} doc */
export function playTable(doc) {
  const board = doc.view?.play;
  return h(
    "main.play",
    { tabindex: -1 },
    board && toolbar(doc, board),
    h(`div.cards.${doc.show.one ? "one" : "many"}`, { id: "cards" },
      h("fieldset", { disabled: isCutOff(doc), "aria-label": "Records" }, board?.cards.rows.map((card) => cardOf(doc, board, card)))),
  );
}

/** Paints the records, and asks for them at the width that makes their boxes big enough for a finger. @param {Doc} doc */
export function paintCards(doc) {
  const board = doc.view?.play;
  const canvases = document.querySelectorAll(".face canvas");
  if (!board || canvases.length === 0) return;
  const pixels = canvases[0].clientWidth;
  const width = Math.round(pixels / (doc.show.one ? Math.max(7, pixels / 90) : 6));
  if (width !== doc.show.width) show({ width });
  else board.cards.rows.forEach((card, i) => paintPage(/** @type {HTMLCanvasElement} */ (canvases[i]), card.drawing, card));
}
