// Shows what a player would pencil on a unit's record: its blanks, its orders for each turn, and a note.

/** @import { FieldState, UnitState } from "../calls.js" */
/** @import { OpenFile } from "../types.js" */
import { h } from "../ui/dom.js";
import { sentence } from "../words.js";
import { typedProps } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";
import { actions, button, hint, iconButton, labelled, textInput } from "./widgets.js";

/**
 * Makes the field for one blank at one turn.
 * @param {UnitState} piece
 * @param {FieldState} field
 * @param {number} turn It is 1 for a blank that is the same for the whole battle.
 */
function blankInput({ code, name }, { key, label, texts, isEachTurn }, turn) {
  const id = `write-${code}-${key.replace("/", "-")}-${turn}`;
  const typed = typedProps({ op: "write", code, key, index: turn }, texts[turn - 1], id);
  const words = isEachTurn ? `${label} of ${name}, turn ${turn}` : `${label} of ${name}`;
  return textInput({ ...typed, "aria-label": words, autocapitalize: "characters", spellcheck: "false" });
}

/**
 * Shows the turns before this one, the latest first.
 * @param {UnitState} piece
 * @param {FieldState[]} rows
 */
function earlierTurns(piece, rows) {
  const played = (rows.at(0)?.texts.length ?? 1) - 1;
  const turns = Array.from({ length: played }, (_, index) => played - index);
  const written = turns.filter((turn) => rows.some((row) => row.texts[turn - 1]));
  if (written.length === 0) return null;
  const heads = rows.map((row) => h("th", {}, row.label));
  const cellsOf = (/** @type {number} */ turn) => rows.map((row) => h("td", {}, row.texts[turn - 1]));
  const lines = written.map((turn) => h("tr", {}, h("th", {}, String(turn)), cellsOf(turn)));
  const table = h("table", {}, h("thead", {}, h("tr", {}, h("th", {}, "Turn"), heads)), h("tbody", {}, lines));
  return h("details.turns", { id: `turns-${piece.code}` }, h("summary", {}, "Earlier turns"), table);
}

/**
 * Says what the game has worked out for the next turn from what is written, with any advice on that.
 * @param {UnitState} piece
 */
function nextTurn({ code, fields, advice }) {
  const changes = fields.filter((field) => field.next).map(({ label, next }) => `${label} ${next}`);
  return h(
    "div.next-turn",
    { id: `next-${code}`, role: "status" },
    changes.length > 0 && hint(`Next turn: ${changes.join(", ")}`),
    advice && h("p.note.advice", {}, sentence(advice)),
  );
}

/**
 * Shows a unit's blanks, with this turn's for those that have one for each.
 * @param {UnitState} piece
 */
export function blanksOf(piece) {
  if (piece.fields.length === 0) return null;
  const fields = piece.fields.map((field) => {
    return h("label.field", {}, h("span", {}, field.label), blankInput(piece, field, field.texts.length));
  });
  const eachTurn = piece.fields.filter((field) => field.isEachTurn);
  return [h("div.blanks", {}, fields), nextTurn(piece), earlierTurns(piece, eachTurn)];
}

/**
 * Finds a unit as it stands now, for a dialog that stays open as it changes.
 * @param {OpenFile} file
 * @param {string} code
 */
export function latestPiece(file, code) {
  return file.view?.play?.cards.rows.flatMap((card) => card.units).find((piece) => piece.code === code);
}

/**
 * Makes the button that opens a unit's note.
 * @param {OpenFile} file
 * @param {UnitState} piece
 */
export function noteButton(file, { code, name }) {
  const body = () => {
    const typed = typedProps({ op: "note", code }, latestPiece(file, code)?.note ?? "", "piece-note");
    const field = h("textarea", { ...typed, rows: 4, autofocus: true });
    const done = button("note-done", "Done", closeDialog, { kind: "primary" });
    return [labelled("piece-note", "Note", field), actions(done)];
  };
  return iconButton(`note-${code}`, "rename", `Note on ${name}`, () => openDialog("note", `${code} ${name}`, body));
}
