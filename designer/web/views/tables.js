// Shows the player's own reference tables, as grids to type in.

/** @import { Table, TableRun } from "../calls.js" */
import { state, tracked } from "../state.js";
import { h } from "../ui/dom.js";
import { stopTyping } from "../ui/typing.js";
import { edit } from "../work/editing.js";
import { inputOf, problemsOf, typedProps } from "./controls.js";
import { actions, addButton, detailsButton, problemList, removeButton } from "./widgets.js";

/**
 * What has been typed while a new row is on its way, with a line for each row. It is null at any other time.
 * @type {string | null}
 */
let typedAhead = null;

/**
 * Holds back a key that is meant for the row that is on its way.
 * @param {InputEvent} event
 */
function typeAhead(event) {
  if (typedAhead === null || !event.cancelable) return;
  event.preventDefault();
  if (event.inputType === "deleteContentBackward") typedAhead = typedAhead.replace(/.$/u, "");
  else typedAhead += event.data ?? "";
}

/**
 * Moves to the cell below, adding a row if need be, and gives it what was typed meanwhile.
 * @param {Element} from
 * @param {number} table
 */
async function goDown(from, table) {
  const here = /** @type {HTMLTableCellElement} */ (from.closest("td, th"));
  const grid = here.closest("table");
  const nextRow = /** @type {HTMLTableRowElement} */ (here.parentElement).rowIndex + 1;
  if (!grid?.rows[nextRow]) {
    typedAhead ??= "";
    edit({ op: "addRow", of: table });
    await state.openFile?.running;
  }
  const below = grid?.rows[nextRow]?.cells[here.cellIndex].querySelector("textarea");
  if (!below) {
    typedAhead = null;
    return;
  }
  const [line, ...laterLines] = typedAhead?.split("\n") ?? [];
  typedAhead = laterLines.length > 0 ? laterLines.join("\n") : null;
  below.focus();
  if (line) {
    below.value = line;
    below.dispatchEvent(new Event("input"));
  }
  if (typedAhead !== null) await goDown(below, table);
}

/**
 * Makes Enter go down a row, as in a spreadsheet. Shift-Enter starts a line.
 * @param {KeyboardEvent} event
 * @param {number} table
 */
function onEnter(event, table) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (typedAhead === null) tracked(goDown(/** @type {Element} */ (event.target), table));
  else typedAhead += "\n";
}

/**
 * Makes the field of a cell.
 * @param {number} table
 * @param {number} of The row's number, or for a heading the table's.
 * @param {number} column
 * @param {string} value
 * @param {string} label
 */
function cell(table, of, column, value, label) {
  const request = /** @type {const} */ ({ op: "setCell", of, column });
  /**
   * Fills the grid from this cell, if a spreadsheet's cells are pasted.
   * @param {ClipboardEvent} event
   */
  function onpaste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const cells = pasted.replace(/[\r\n]+$/, "");
    const isOneCellInQuotes = /^".*"".*"$/.test(cells);
    if (!isOneCellInQuotes && !/[\t\r\n]/.test(cells)) return;
    event.preventDefault();
    stopTyping();
    edit({ ...request, value: pasted, on: true });
  }
  const typed = typedProps(request, value, `cell-${of}-${column}`);
  return h("textarea", {
    ...typed,
    onpaste,
    onkeydown: (event) => onEnter(event, table),
    onbeforeinput: typeAhead,
    rows: typed.value.split("\n").length,
    "aria-label": label,
  });
}

/**
 * Makes the button that removes a row or a column.
 * @param {TableRun} run
 * @param {string} name
 */
const removeRunButton = (run, name) => removeButton(`remove-${run.id}`, name, { op: "remove", of: run.id }, "close");

/**
 * Shows the row of headings.
 * @param {number} table
 * @param {TableRun[]} columns
 */
function headingRow(table, columns) {
  const headings = columns.map((column, i) => {
    const field = cell(table, table, column.id, column.cells[0], `Heading of column ${i + 1}`);
    const remove = columns.length > 1 && removeRunButton(column, `column ${i + 1}`);
    return h("th", { id: `thing-of-${column.id}`, scope: "col" }, h("div.line", {}, field, remove));
  });
  return h("tr", {}, headings, h("td"));
}

/**
 * Shows a row of cells.
 * @param {number} table
 * @param {TableRun[]} columns
 * @param {TableRun} row
 * @param {number} place It counts from 1.
 */
function bodyRow(table, columns, row, place) {
  const cells = columns.map((column, i) => {
    const field = cell(table, row.id, column.id, row.cells[i], `Row ${place}, column ${i + 1}`);
    return h("td", { id: `at-${row.id}-${column.id}` }, field);
  });
  return h("tr", { id: `thing-of-${row.id}` }, cells, h("td", {}, removeRunButton(row, `row ${place}`)));
}

/**
 * Shows a table's grid, with the buttons that make it larger.
 * @param {Table} table
 * @param {TableRun[]} columns
 */
function grid({ id, rows }, columns) {
  const body = rows.map((row, i) => bodyRow(id, columns, row, i + 1));
  const table = h("table.grid", {}, h("thead", {}, headingRow(id, columns)), h("tbody", {}, body));
  const buttons = actions(
    addButton(`add-row-${id}`, "Add row", () => edit({ op: "addRow", of: id })),
    addButton(`add-column-${id}`, "Add column", () => edit({ op: "addColumn", of: id })),
  );
  return h("div.details", {}, h("div.scroller", {}, table), buttons);
}

/**
 * Shows a table's title, and its grid if it is open.
 * @param {Table} table
 */
export function tableForm(table) {
  const { id, title, columns } = table;
  const line = h(
    "div.line",
    {},
    detailsButton(id, title.value),
    inputOf(title, { "aria-label": "Title of the table" }),
    h("span.points", {}, table.size),
    removeButton(`remove-${id}`, title.value, { op: "remove", of: id }),
  );
  return h(
    "div.item",
    { id: `thing-of-${id}` },
    line,
    problemsOf(title),
    problemList(table.problems),
    columns && grid(table, columns),
  );
}
