// One record in play, with what can be done to the units on it.

/** @import { Board, Card, Doc, Piece } from "../types.js" */
import { h } from "../ui/dom.js";
import { picture } from "../ui/signs.js";
import { edit, isCutOff } from "../work/document.js";
import { button, closeDialog, iconButton, openDialog } from "./parts.js";

/** A finger that misses a box by less than this, in hundredths of a millimetre, means it. */
const reach = 150;

/** @param {Card} card @param {MouseEvent} event */
function nearestBox(card, event) {
  const bounds = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const [x, y] = [((event.clientX - bounds.left) / bounds.width) * card.width * 100, ((event.clientY - bounds.top) / bounds.height) * card.height * 100];
  /** @param {import("../types.js").Box} box */
  const gap = ({ rect: [left, top, width, height] }) => Math.hypot(Math.max(left - x, 0, x - left - width), Math.max(top - y, 0, y - top - height));
  return card.drawing.boxes.filter((box) => gap(box) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}

/** @param {Doc} doc @param {Card} card */
function face(doc, card) {
  const pieces = new Map(card.units.map((piece) => [piece.number, piece]));
  const tap = (/** @type {MouseEvent} */ event) => {
    const box = nearestBox(card, event);
    if (box && !isCutOff(doc)) edit({ op: "tap", code: pieces.get(box.unit)?.code, value: box.track, index: box.index });
  };
  const pending = card.drawing.boxes.filter(({ unit, track, index }) => pieces.get(unit)?.tracks.some(({ key, crossed, next }) => key === track && index >= crossed && index < next));
  const marks = pending.map(({ rect }) => {
    const [left, top, width, height] = rect.map((length, i) => `${length / (i % 2 ? card.height : card.width)}%`);
    return h("div.pending", { style: { left, top, width, height } });
  });
  return h("div.face", { style: { aspectRatio: `${card.width} / ${card.height}` }, onclick: tap },
    h("canvas", { role: "img", "aria-label": `The record of ${card.name}` }), marks, card.units.every((piece) => piece.state === "out") && h("b.stamp", { "aria-hidden": "true" }, "Out"));
}

/** @param {Board} board @param {Piece} piece @param {Piece["tokens"][number]} token @param {string} place */
function tokenButton(board, { code }, { value, words, on, icon, note }, place) {
  const onclick = () => {
    if (place === "choose") closeDialog();
    edit({ op: "mark", code, value, on: !on });
  };
  return h("button.token", { id: `${place}-${code}-${value}`, "aria-pressed": String(Boolean(on)), onclick }, picture(board.signs[icon]), h("span", {}, words, note && h("small", {}, note)));
}

/** The markers, and the tracks again for a keyboard or a screen reader. @param {Doc} doc @param {Piece} first */
const showDetails = (doc, { code, name }) =>
  openDialog("piece", `${code} ${name}`, () => {
    const board = /** @type {Board} */ (doc.view?.play);
    const piece = board.cards.rows.flatMap((card) => card.units).find((other) => other.code === code);
    const tracks = piece?.tracks.map(({ key, label, boxes, next }) => {
      const tap = (/** @type {number} */ index) => () => index >= 0 && index < boxes && edit({ op: "tap", code, value: key, index });
      return h("div.line", {}, h("span", {}, label), h("output", {}, `${boxes - next} of ${boxes} left`),
        iconButton(`mend-${key}`, "undo", `Clear a box of ${label}`, tap(next - 1), { "data-repeats": true }),
        button(`hit-${key}`, "Hit", tap(next), { "aria-label": `Hit: cross off a box of ${label}`, "data-repeats": true }));
    });
    return [piece && piece.tokens.length > 0 && h("div.tokens", {}, piece.tokens.map((token) => tokenButton(board, piece, token, "choose"))), h("div.hits", {}, tracks)];
  });

/** @param {Piece} piece */
function flight({ code, name, aboard, berths }) {
  const land = (/** @type {string} */ value) => () => {
    closeDialog();
    edit({ op: "land", code, value });
  };
  const choose = () => openDialog("berths", `Land ${name} on`, () => [h("div.menu", {}, berths.map(({ value, words }, i) => button(`berth-${i}`, words, land(value))))]);
  if (aboard) return button(`launch-${code}`, "Launch", () => edit({ op: "launch", code }), { "aria-label": `Launch ${name}`, sign: "up" });
  return berths.length > 0 && button(`land-${code}`, "Land", berths.length === 1 ? land(berths[0].value) : choose, { "aria-label": `Land ${name}`, sign: "down" });
}

const states = { going: "Out at the end of the turn", out: "Out" };

/** @param {Doc} doc @param {Board} board @param {Piece} piece @param {boolean} isAlone */
function strip(doc, board, piece, isAlone) {
  const { code, name, state, readings, deck, overload, aboard, tokens } = piece;
  const gauges = readings.map(({ label, now, next }) => h("span.gauge", {}, `${label} `, h("b", {}, now), next !== now && h("b.next", {}, ` → ${next}`)));
  return h(
    "div.piece",
    { id: `piece-${code}` },
    h(
      "div.line",
      {},
      h("p", {}, !isAlone && h("b", {}, `${code} ${name}`), state && h("b.fate", {}, states[state]), state !== "out" && [gauges, aboard && h("span", {}, aboard)]),
      state !== "out" && flight(piece),
      button(`details-${code}`, tokens.length > 0 ? "Markers" : "Hits", () => showDetails(doc, piece), { "aria-label": `Markers and hits of ${name}` }),
    ),
    state !== "out" && [deck && h("p.hint", {}, deck), overload && h("p.note.advice", {}, overload)],
    tokens.some((token) => token.on) && h("div.tokens", {}, tokens.filter((token) => token.on).map((token) => tokenButton(board, piece, token, "placed"))),
  );
}

/** @param {Doc} doc @param {Board} board @param {Card} card */
export const cardOf = (doc, board, card) =>
  h(`div.record.${card.units.every((piece) => piece.state === "out") ? "out" : ""}`, { id: `card-${board.side}-${card.index}` },
    face(doc, card), card.units.map((piece) => strip(doc, board, piece, card.units.length === 1)));
