// Shows one record in play, with what can be done to the units on it. Go calls a unit in play a piece.

/** @import { Box, UnitState } from "../calls.js" */
/** @import { OpenFile, WholeBoard, WholeCard } from "../types.js" */
import { boxNear, pointOnPage, styleOver } from "../ui/boxes.js";
import { h } from "../ui/dom.js";
import { gameIcon } from "../ui/icons.js";
import { edit, isCutOff } from "../work/editing.js";
import { closeDialog, openDialog } from "./dialog.js";
import { blanksOf, latestPiece, noteButton } from "./play-fields.js";
import { actions, button, hint, iconButton, pressed, repeats } from "./widgets.js";

const fates = { going: "Out at the end of the turn", out: "Out" };

/**
 * Shows a record, and a strip for each unit on it.
 * @param {OpenFile} file
 * @param {WholeBoard} board
 * @param {WholeCard} card
 */
export function cardOf(file, board, card) {
  const strips = card.units.map((piece) => strip(file, board, piece, card.units.length === 1));
  const selector = isAllOut(card) ? "div.record.out" : "div.record";
  const prompts = card.units.map((piece) => promptOf(file, piece, "placed"));
  const props = { id: `card-${board.side}-${card.index}` };
  return h(selector, props, h("div.slider", {}, face(file, card)), h("div.prompts", {}, prompts), strips);
}

/**
 * Says whether every unit on a record is out of the battle.
 * @param {WholeCard} card
 */
const isAllOut = (card) => card.units.every((piece) => piece.state === "out");

/**
 * Finds the unit that a box belongs to.
 * @param {WholeCard} card
 * @param {Box} box
 */
const ownerOf = (card, box) => card.units.find((piece) => piece.number === box.unit);

/**
 * Says whether a box has been hit, and will be crossed off at the end of the turn.
 * @param {WholeCard} card
 * @param {Box} box
 */
function isPending(card, box) {
  const pending = ownerOf(card, box)?.pending ?? [];
  return pending.some(({ value, index, icon }) => value === box.track && index === box.index && icon === box.icon);
}

/**
 * Shows the printed record, whose boxes can be tapped.
 * @param {OpenFile} file
 * @param {WholeCard} card
 */
function face(file, card) {
  /**
   * Finds the box that a finger meant.
   * @param {MouseEvent} event
   */
  function boxUnder(event) {
    const element = /** @type {Element} */ (/** @type {Element} */ (event.target).closest(".face"));
    return boxNear(card.drawing.boxes, pointOnPage(event, element, card));
  }

  /**
   * Records a hit on the box that was tapped.
   * @param {MouseEvent} event
   */
  function onclick(event) {
    const box = boxUnder(event);
    const owner = box && ownerOf(card, box);
    if (!owner || isCutOff(file)) return;
    edit({ op: "tap", code: owner.code, value: box.track, index: box.index, icon: box.icon });
  }

  /**
   * Tells one box from another, for the guard on clicks.
   * @param {MouseEvent} event
   */
  const keyAt = (event) => JSON.stringify([card.index, boxUnder(event)]);

  const pending = card.drawing.boxes.filter((box) => isPending(card, box));
  const marks = pending.map((box) => h("div.pending", { style: styleOver(box.rect, card) }));
  const canvas = h("canvas", { role: "img", "aria-label": `The record of ${card.name}` });
  const stamp = isAllOut(card) && h("b.stamp", { "aria-hidden": "true" }, "Out");
  // A card is its width and the line of its frame, unless it has been widened for large boxes.
  const isWidened = file.show.large && card.width > file.show.width + 1;
  const width = isWidened ? `${(100 * card.width) / file.show.width}%` : "100%";
  const style = { width, aspectRatio: `${card.width} / ${card.height}` };
  return h("div.face", { style, onclick, keyAt }, canvas, marks, stamp);
}

/**
 * Shows buttons that put markers on a unit or lift them.
 * @param {WholeBoard} board
 * @param {string} code The unit's.
 * @param {UnitState["tokens"]} markers
 * @param {"choose" | "placed"} place Whether they stand in the dialog or under the record.
 */
function markerButtons(board, code, markers, place) {
  if (markers.length === 0) return null;
  const buttons = markers.map(({ value, words, on, icon, note }) => {
    const onclick = () => {
      if (place === "choose") closeDialog();
      edit({ op: "mark", code, value, on: !on });
    };
    const props = { id: `${place}-${code}-${value}`, ...pressed(Boolean(on)), onclick };
    return h("button.token", props, gameIcon(board.signs[icon]), h("span", {}, words, note && h("small", {}, note)));
  });
  return h("div.tokens", {}, buttons);
}

/**
 * Shows a track, or one copy of a part, in words and with buttons.
 * @param {string} code The unit's.
 * @param {UnitState["tracks"][number]} track
 * @param {string} [roll] What it is lost on.
 */
function trackLine(code, { spot, label, left }, roll) {
  const id = spot.replace("#", "-");
  const step = (/** @type {number} */ by) => edit({ op: "step", code, value: spot, index: by });
  return h(
    "div.line",
    {},
    roll && h("b.roll", {}, roll),
    h("span", {}, label),
    h("output", {}, left),
    iconButton(`mend-${id}`, "undo", `Clear a box of ${label}`, () => step(-1), repeats),
    button(`hit-${id}`, "Hit", () => step(1), { "aria-label": `Hit: cross off a box of ${label}`, ...repeats }),
  );
}

/**
 * Makes the button that marks a unit lost whatever its boxes say, or takes that back.
 * @param {UnitState} piece
 * @param {"choose" | "placed"} place Whether it stands in the dialog or under the record.
 */
function lostButton({ code, name, isPutOut }, place) {
  const toggle = () => {
    if (place === "choose") closeDialog();
    edit({ op: "putOut", code, on: !isPutOut });
  };
  const label = isPutOut ? "Not lost" : "Mark lost";
  return button(`${place}-lost-${code}`, label, toggle, { "aria-label": `${label}: ${name}` });
}

/**
 * Opens the list of a unit's systems that must roll, each with the roll that loses it.
 * @param {OpenFile} file
 * @param {UnitState} piece
 */
function showRolls(file, { code, name, tracks, prompt }) {
  const highestFace = 6;
  // The list stays as it began, so that no line moves from under a finger when its system is lost.
  const rolls = new Map(tracks.flatMap(({ spot, failsOn }) => (failsOn ? [[spot, failsOn]] : [])));
  const done = () => {
    closeDialog();
    edit({ op: "dismiss", code });
  };
  openDialog("rolls", `${code} ${name}`, () => {
    const latest = latestPiece(file, code);
    // A hit in this list may call for another roll, which Done would otherwise dismiss unread.
    const laterPrompt = latest?.prompt?.replace(prompt ?? "", "").trim();
    const lines = latest?.tracks.map((track) => {
      const roll = rolls.get(track.spot);
      return roll ? trackLine(code, track, roll === highestFace ? String(roll) : `${roll}+`) : null;
    });
    return [
      hint("Roll one die for each, and press Hit if it shows the figure. Every modifier is in the figure already."),
      h("div.hits", {}, lines),
      laterPrompt && h("p.note.advice", { id: "later-prompt", role: "status" }, laterPrompt),
      actions(button("rolls-done", "Done", done, { kind: "primary" })),
    ];
  });
}

/**
 * Shows what the game asks the players to do for a unit, until they have done it.
 * @param {OpenFile} file
 * @param {UnitState} piece
 * @param {"choose" | "placed"} place Whether it stands in the dialog or under the record.
 */
function promptOf(file, piece, place) {
  const { code, prompt, tracks } = piece;
  if (!prompt) return null;
  const hasRolls = tracks.some((track) => track.failsOn);
  const open = () => showRolls(file, piece);
  const list = hasRolls && button(`${place}-rolls-${code}`, "Systems", open, { kind: "primary" });
  const done = button(`${place}-done-${code}`, "Done", () => edit({ op: "dismiss", code }));
  const props = { id: `${place}-prompt-${code}`, role: "status" };
  return h("div.prompt", props, h("p", {}, prompt), h("div.answers", {}, list, done));
}

/**
 * Opens a unit's markers, and its tracks again for a keyboard or a screen reader.
 * @param {OpenFile} file
 * @param {UnitState} piece
 */
function showDetails(file, { code, name }) {
  openDialog("piece", `${code} ${name}`, () => {
    const board = /** @type {WholeBoard} */ (file.view?.play);
    const latest = latestPiece(file, code);
    if (!latest) return [];
    const tracks = latest.tracks.map((track) => trackLine(code, track));
    return [
      markerButtons(board, code, latest.tokens, "choose"),
      h("div.hits", {}, tracks),
      promptOf(file, latest, "choose"),
      actions(lostButton(latest, "choose")),
    ];
  });
}

/**
 * Lands a craft, after asking where if there is a choice.
 * @param {UnitState} piece
 */
function land({ code, name, berths }) {
  /**
   * Lands it on a carrier.
   * @param {string} carrier
   */
  function landOn(carrier) {
    closeDialog();
    edit({ op: "land", code, value: carrier });
  }
  if (berths.length === 1) {
    landOn(berths[0].value);
    return;
  }
  const buttons = berths.map(({ value, words }, i) => button(`berth-${i}`, words, () => landOn(value)));
  openDialog("berths", `Land ${name} on`, () => [h("div.menu", {}, buttons)]);
}

/**
 * Makes the button that launches or lands a craft, if it can do either.
 * @param {UnitState} piece
 */
function flightButton(piece) {
  const { code, name } = piece;
  const launch = () => edit({ op: "launch", code });
  if (piece.aboard) return button(`launch-${code}`, "Launch", launch, { "aria-label": `Launch ${name}`, icon: "up" });
  if (piece.berths.length === 0) return null;
  return button(`land-${code}`, "Land", () => land(piece), { "aria-label": `Land ${name}`, icon: "down" });
}

/**
 * Shows a figure, and what it will be after this turn if that differs.
 * @param {UnitState["readings"][number]} reading
 */
function gauge({ label, now, next }) {
  return h("span.gauge", {}, `${label} `, h("b", {}, now), next !== now && h("b.next", {}, ` → ${next}`));
}

/**
 * Shows how a unit stands, under its record.
 * @param {OpenFile} file
 * @param {WholeBoard} board
 * @param {UnitState} piece
 * @param {boolean} isAlone Whether it has the record to itself, and so needs no name here.
 */
function strip(file, board, piece, isAlone) {
  const { code, name, state, readings, deck, overload, aboard, tokens } = piece;
  const isInPlay = state !== "out";
  const standing = h(
    "p",
    {},
    !isAlone && h("b", {}, `${code} ${name}`),
    state && h("b.fate", {}, fates[state]),
    isInPlay && [readings.map(gauge), aboard && h("span", {}, aboard)],
  );
  const label = tokens.length > 0 ? "Markers" : "Hits";
  const details = button(`details-${code}`, label, () => showDetails(file, piece), {
    "aria-label": `Markers and hits of ${name}`,
  });
  const placed = tokens.filter((token) => token.on);
  const offersLoss = piece.isPutOut || (board.wasOnPaper && isInPlay);
  const buttons = [
    isInPlay && flightButton(piece),
    offersLoss && lostButton(piece, "placed"),
    noteButton(file, piece),
    details,
  ];
  return h(
    "div.piece",
    { id: `piece-${code}` },
    h("div.line", {}, standing, h("div.buttons", {}, buttons)),
    piece.pendingWords && hint(`This turn: ${piece.pendingWords}`),
    isInPlay && blanksOf(piece),
    piece.note && h("p.pencil", {}, piece.note),
    isInPlay && [deck && hint(deck), overload && h("p.note.advice", {}, overload)],
    markerButtons(board, code, placed, "placed"),
  );
}
