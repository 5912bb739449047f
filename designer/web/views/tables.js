// The player's own reference tables, as grids to type in.

/** @import { Table, TableRun } from "../types.js" */
import { state, tracked } from "../state.js";
import { h } from "../ui/dom.js";
import { stopTyping } from "../ui/typing.js";
import { edit } from "../work/document.js";
import { inputOf, problemsOf, typedProps } from "./controls.js";
import { button, iconButton, opener, problemList } from "./parts.js";

/** What has been typed while a new row is on its way, with a line for each row. @type {string | null} */
let typedAhead = null;

/** @param {InputEvent} event */
function typeAhead(event) {
  if (typedAhead === null || !event.cancelable) return;
  event.preventDefault();
  typedAhead = event.inputType === "deleteContentBackward" ? typedAhead.replace(/.$/u, "") : typedAhead + (event.data ?? "");
}

/** @param {Element} from @param {number} table */
async function goDown(from, table) {
  const here = /** @type {HTMLTableCellElement} */ (from.closest("td, th"));
  const [grid, row] = [here.closest("table"), /** @type {HTMLTableRowElement} */ (here.parentElement).rowIndex + 1];
  if (!grid?.rows[row]) {
    typedAhead ??= "";
    edit({ op: "addRow", of: table });
    await state.doc?.running;
  }
  const below = grid?.rows[row]?.cells[here.cellIndex].querySelector("textarea");
  const [line, ...later] = typedAhead?.split("\n") ?? [];
  typedAhead = below && later.length > 0 ? later.join("\n") : null;
  below?.focus();
  if (below && line) Object.assign(below, { value: line }).dispatchEvent(new Event("input"));
  if (below && typedAhead !== null) await goDown(below, table);
}

/** Enter goes down a row, as in a spreadsheet, and Shift-Enter starts a line. @param {KeyboardEvent} event @param {number} table */
function onEnter(event, table) {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  if (typedAhead === null) tracked(goDown(/** @type {Element} */ (event.target), table));
  else typedAhead += "\n";
}

/** Rows that are pasted fill the grid. @param {number} table @param {number} of @param {TableRun} column @param {string} value @param {string} label */
function cell(table, of, column, value, label) {
  const props = typedProps({ op: "setCell", of, column: column.id }, value, `cell-${of}-${column.id}`);
  const onpaste = (/** @type {ClipboardEvent} */ event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\n]/.test(pasted.trim())) return;
    event.preventDefault();
    stopTyping();
    edit({ op: "setCell", of, column: column.id, value: pasted, on: true });
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => onEnter(event, table);
  return h("textarea", { ...props, onpaste, onkeydown, onbeforeinput: typeAhead, rows: props.value.split("\n").length, "aria-label": label });
}

/** @param {Table} table @param {TableRun[]} columns */
function grid({ id, rows }, columns) {
  /** @param {TableRun} run @param {string} name */
  const remover = (run, name) => iconButton(`remove-${run.id}`, "close", `Remove ${name}`, () => edit({ op: "remove", of: run.id, done: `Removed ${name}.` }));
  const headings = columns.map((column, i) =>
    h("th", { id: `thing-of-${column.id}`, scope: "col" }, h("div.line", {}, cell(id, id, column, column.cells[0], `Heading of column ${i + 1}`), columns.length > 1 && remover(column, `column ${i + 1}`))),
  );
  const body = rows.map((row, r) =>
    h("tr", { id: `thing-of-${row.id}` },
      columns.map((column, i) => h("td", { id: `at-${row.id}-${column.id}` }, cell(id, row.id, column, row.cells[i], `Row ${r + 1}, column ${i + 1}`))),
      h("td", {}, remover(row, `row ${r + 1}`))),
  );
  return h(
    "div.details",
    {},
    h("div.scroller", {}, h("table.grid", {}, h("thead", {}, h("tr", {}, headings, h("td"))), h("tbody", {}, body))),
    h(
      "div.actions",
      {},
      button(`add-row-${id}`, "Add row", () => edit({ op: "addRow", of: id }), { kind: "quiet", sign: "add" }),
      button(`add-column-${id}`, "Add column", () => edit({ op: "addColumn", of: id }), { kind: "quiet", sign: "add" }),
    ),
  );
}

/** @param {Table} table */
export function tableForm(table) {
  const { id, title, columns } = table;
  return h(
    "div.item",
    { id: `thing-of-${id}` },
    h(
      "div.line",
      {},
      opener(id, title.value),
      inputOf(title, { "aria-label": "Title of the table" }),
      h("span.points", {}, table.size),
      iconButton(`remove-${id}`, "remove", `Remove ${title.value}`, () => edit({ op: "remove", of: id, done: `Removed ${title.value}.` })),
    ),
    problemsOf(title),
    problemList(table.problems),
    columns && grid(table, columns),
  );
}
