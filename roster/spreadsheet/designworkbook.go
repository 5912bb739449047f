package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

// designWorkbook writes a fleet as cells to fill in, with the game's formulas beside them.
type designWorkbook struct {
	*workbook
	force     *rules.Force
	format    *fleets.GameFormat
	worksheet rules.Worksheet
	costs     map[string]int // by the design's folded name
	pathTo    func(string) string
	looks     map[look]int
	boards    []*board
}

// DesignWorkbook returns a workbook with live formulas that holds a fleet, with the designs and tables that it
// includes. pathTo gives the path by which the workbook is to name a file that the fleet names.
func DesignWorkbook(force *rules.Force, pathTo func(path string) string) ([]byte, error) {
	const leastBlocks, spareBlocks = 12, 4
	fleet := force.Fleet
	designs := slices.DeleteFunc(slices.Clone(fleet.Designs), func(d *fleets.Design) bool { return d.Origin == fleets.BuiltIn })
	if len(designs) > MaxWorkbookDesigns {
		return nil, fmt.Errorf("%s designs is over the limit of %s for a design workbook", diag.Thousands(len(designs)), diag.Thousands(MaxWorkbookDesigns))
	} else if err := checkColumnsFor(fleet.Format); err != nil {
		return nil, err
	}
	w := &designWorkbook{workbook: newWorkbook(), force: force, format: fleet.Format, pathTo: pathTo, costs: map[string]int{}}
	if calculator, ok := force.Game.(rules.Calculator); ok {
		w.worksheet = calculator.Worksheet()
	}
	for _, design := range force.Designs {
		w.costs[spec.FoldName(design.Name)] = design.Cost
	}
	w.looks = w.addLooks()
	w.check(w.SetSheetName(unitsSheet, designsSheet))
	blocks := w.newBlocks(max(leastBlocks, len(designs)+spareBlocks))
	values := blocks.write(designs)
	w.writeUnits(w.writeSettings(fleetSheet, "The fleet: a row for each named unit, or for several with a count"))
	blocks.writeNavy(w.board(navySheet), values)
	w.writeSettings(ratesSheet, "The rates that costs are worked out with")
	w.writeSettings(settingsSheet, workbookMark)
	w.writeTables()
	for _, key := range listKeys {
		field := fleet.Values.Field.Find(key)
		w.writeList(w.board(field.Label), 0, field.Item.Fields, fleet.Values.Get(key).All(), 10)
	}
	w.writeRules()
	for _, b := range w.boards {
		b.flush()
	}
	w.addChoicesSheet()
	return w.bytes()
}

// BlankDesignWorkbook is DesignWorkbook for no fleet yet. gamePath is what it is to name a game from a folder by.
func BlankDesignWorkbook(game rules.Game, gamePath string) ([]byte, error) {
	force, problems := catalog.Games{game}.Load(nil, "fleet.yaml", fmt.Appendf(nil, "game: %q", game.Format().ID))
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return DesignWorkbook(force, func(string) string { return gamePath })
}

func (w *designWorkbook) board(name string) *board {
	_, err := w.NewSheet(name)
	w.check(err)
	w.boards = append(w.boards, &board{workbook: w.workbook, name: name, looks: w.looks})
	return w.boards[len(w.boards)-1]
}

// textOf writes a value for one cell.
func (w *designWorkbook) textOf(value *spec.Value) string {
	switch {
	case value == nil:
		return ""
	case isOneCell(value.Field):
		return fmt.Sprint(oneCell(value.Plain()))
	case value.Key == "game" && value.Field.IsPath:
		return fleets.AsGamePath(w.pathTo(fleets.Beside(value.Pos.File, value.Text)))
	case value.Field.Kind == spec.List:
		return strings.Join(value.Strings(), "\n")
	case value.Field.Kind == spec.Object:
		var parts []string
		for _, child := range value.Items {
			parts = append(parts, child.Key+" "+child.Text)
		}
		return strings.Join(parts, ", ")
	case value.Field.IsPath && (value.Key != "lang" || languages.IsFile(value.Text)):
		return w.pathTo(fleets.Beside(value.Pos.File, value.Text))
	case value.Field.Kind == spec.Text:
		known, _ := value.Field.Option(value.Text)
		if spec.FoldKey(known) == spec.FoldKey(value.Text) {
			return cmp.Or(known, value.Text)
		}
	}
	return value.Text
}

// writeSettings starts a sheet with the settings that belong on it. It is nil if there are none.
func (w *designWorkbook) writeSettings(sheet, title string) *board {
	const leastItems = 4
	values := w.force.Fleet.Values
	settings := slices.DeleteFunc(settingsOf(w.format, values.Field), func(s setting) bool { return s.sheet != sheet })
	if len(settings) == 0 {
		return nil
	}
	b := w.board(sheet)
	b.write(0, 0, titleLook, title)
	b.widths = []float64{24, 28}
	for i, s := range settings {
		at, value := cellAt{1 + i, 1}, values.Get(s.field.Key)
		if s.parent != nil {
			value = values.Get(s.parent.Key).Get(s.field.Key)
		}
		b.write(at.row, 0, labelLook, s.label())
		switch text := w.textOf(value); {
		case s.field.Kind == spec.List:
			items := append(value.Strings(), make([]string, leastItems)...)
			for n, item := range items {
				b.input(cellAt{at.row, 1 + n}, s.field.Item, item)
			}
			b.guide(s.field.Item, at.name()+":"+cellName(at.row, len(items)))
			continue
		case s.field.Key == "game":
			b.write(at.row, 1, plainLook, cmp.Or(text, w.format.ID))
			continue
		case sheet == ratesSheet:
			b.input(at, s.field, cmp.Or(text, s.field.Default))
			b.write(at.row, 2, plainLook, s.field.Doc)
			b.define(rateName(s.field.Key), at, at)
		case s.field.Key == w.format.BudgetKey:
			b.input(at, s.field, text)
			b.define("budget", at, at)
		default:
			b.input(at, s.field, text)
		}
		b.guide(s.field, at.name())
	}
	return b
}

// writeList writes headings, a row for each item and some to spare. It returns the last row.
func (w *designWorkbook) writeList(b *board, top int, columns []*spec.Field, items []*spec.Value, spare int) int {
	last := top + len(items) + spare
	b.widths, b.frozen = nil, cellAt{top + 1, 0}
	for c, field := range columns {
		b.write(top, c, headingLook, field.Label)
		if b.widths = append(b.widths, 9); !field.IsScalar() || field.IsText() && field.Max > fleets.MaxCodeLength {
			b.widths[c] = 20
		}
		for row := top + 1; row <= last; row++ {
			var value *spec.Value
			if i := row - top - 1; i < len(items) {
				value = items[i].Get(field.Key)
			}
			b.input(cellAt{row, c}, field, w.textOf(value))
		}
		if field.Key != "design" && field.Key != "" {
			b.guide(field, cellName(top+1, c)+":"+cellName(last, c))
		}
	}
	return last
}

// unitEntries gives each named unit an entry of its own. isIdle marks those whose units do not count.
func (w *designWorkbook) unitEntries() (entries []*spec.Value, isIdle map[*spec.Value]bool) {
	isIdle = map[*spec.Value]bool{}
	for i, unit := range w.force.Units {
		isIdle[w.force.Fleet.Ships[i].Entry] = unit.Status != rules.Active
	}
	for _, entry := range w.force.Fleet.Values.Get("ships").All() {
		if entry.Get("names") == nil {
			entries = append(entries, entry)
		}
		for _, name := range entry.Get("names").Strings() {
			own := fleets.With(fleets.With(entry, "count", ""), "name", name)
			entries, isIdle[own] = append(entries, own), isIdle[entry]
		}
	}
	return entries, isIdle
}

// stillHolds is a test that a cell starts with a text. Excel takes no longer text than 255 characters in a formula.
func stillHolds(cell, text string) string {
	const compared = 120
	letters := []rune(text)
	start := string(letters[:min(len(letters), compared)])
	return fmt.Sprintf(`LEFT(%s,%d)="%s"`, cell, compared, strings.ReplaceAll(start, `"`, `""`))
}

func (w *designWorkbook) writeUnits(b *board) {
	entries, isIdle := w.unitEntries()
	columns, totals := unitColumns(w.format.ShipField()), len(b.rows)
	// What is worked out stands among the first columns, so that it is in view.
	split := slices.IndexFunc(columns, func(f *spec.Field) bool { return f.Key == "count" }) + 1
	var worked []*spec.Field
	for _, heading := range workedHeadings {
		worked = append(worked, &spec.Field{Label: heading})
	}
	if w.worksheet.Terms == nil {
		worked = worked[:1]
	}
	columns = slices.Insert(columns, split, worked...)
	top := totals + 4
	last := w.writeList(b, top, columns, entries, max(20, 60-len(entries)))
	designs := excelize.NewDataValidation(true)
	designs.Sqref = cellName(top+1, 0) + ":" + cellName(last, 0)
	designs.SetSqrefDropList("navy_name")
	w.check(w.AddDataValidation(b.name, designs))

	columnOf := func(key string) int {
		return slices.IndexFunc(columns, func(f *spec.Field) bool { return f.Key == key })
	}
	units, points := 0, 0
	for row := top + 1; row <= last; row++ {
		cell := func(column int) string { return cellName(row, column) }
		values := []any{"", "", ""}
		counted := fmt.Sprintf(`IF(OR(TRIM(%s)="",LOWER(TRIM(%[1]s))="active"),IF(TRIM(%s)="",1,IFERROR(VALUE(TRIM(%[2]s)),0)),0)`, cell(columnOf("status")), cell(split-1))
		if i := row - top - 1; i < len(entries) {
			count, cost := entries[i].NumOr("count", 1), w.costs[spec.FoldName(entries[i].Str("design"))]
			if isIdle[entries[i]] {
				count = 0
			}
			// No formula knows what puts a unit out, so the row counts for none until one of the cells that do that is changed.
			if isIdle[entries[i]] && cmp.Or(entries[i].Str("status"), "active") == "active" {
				var unchanged []string
				for _, key := range []string{"design", "damage", "aboard"} {
					unchanged = append(unchanged, stillHolds(cell(columnOf(key)), w.textOf(entries[i].Get(key))))
				}
				counted = "IF(AND(" + strings.Join(unchanged, ",") + "),0," + counted + ")"
			}
			values, units, points = []any{count, cost, count * cost}, units+count, points+count*cost
		}
		for i, formula := range []string{
			counted,
			fmt.Sprintf(`SUMPRODUCT((LOWER(TRIM(navy_name))=LOWER(TRIM(%s)))*navy_cost)`, cell(0)), cell(split) + "*" + cell(split+1),
		}[:len(worked)] {
			b.put(cellAt{row, split + i}, figureLook, fmt.Sprintf(`IF(%s="","",%s)`, cell(0), formula), values[i])
		}
	}
	b.colour([]string{designs.Sqref}, fmt.Sprintf(`AND(%s<>"",SUMPRODUCT(--(LOWER(TRIM(navy_name))=LOWER(TRIM(%[1]s))))=0)`, cellName(top+1, 0)))
	total := func(row int, label, formula string, value any) {
		b.write(row, 0, labelLook, label)
		b.put(cellAt{row, 1}, totalLook, formula, value)
	}
	sum := func(column int) string { return "SUM(" + cellName(top+1, column) + ":" + cellName(last, column) + ")" }
	if total(totals, unitsLabel, sum(split), units); len(worked) > 1 {
		total(totals+1, totalLabel, sum(split+2), points)
	}
	if len(worked) > 1 && w.format.BudgetKey != "" {
		var spare any = ""
		if w.force.Fleet.Values.Get(w.format.BudgetKey) != nil {
			spare = w.force.Budget - points
		}
		total(totals+2, "To spare", `IF(budget="","",budget-`+cellName(totals+1, 1)+")", spare)
		b.colour([]string{cellName(totals+2, 1)}, "N("+cellName(totals+2, 1)+")<0")
	}
}

// writeTables ends with an empty table to fill in.
func (w *designWorkbook) writeTables() {
	const leastColumns, emptyRows = 4, 10
	b := w.board(tablesSheet)
	b.write(0, 0, titleLook, "Your own reference tables; copy a table's rows for another")
	b.widths = []float64{10, 24, 24, 24, 24}
	add := func(label string, width int, cells ...string) {
		row := len(b.rows)
		b.write(row, 0, labelLook, label)
		if last := len(cells) - 1; last >= 0 && cells[last] == "" && label != "Title" {
			cells[last] = blankCell
		}
		for i, cell := range append(cells, make([]string, max(0, width-len(cells)))...) {
			b.write(row, 1+i, textLook, nilIfEmpty(cell))
		}
	}
	for _, table := range append(slices.Clone(w.force.Fleet.Tables), fleets.Table{Rows: make([][]string, emptyRows)}) {
		width := max(leastColumns, len(table.Columns))
		b.rows = append(b.rows, nil)
		add("Title", 1, table.Title)
		add("Columns", width, slices.Clone(table.Columns)...)
		for _, row := range table.Rows {
			add("Row", width, slices.Clone(row)...)
		}
	}
}

func (w *designWorkbook) writeRules() {
	table := w.worksheet.GroundRules
	if w.worksheet.Terms == nil {
		return
	}
	b := w.board(rulesSheet)
	b.write(0, 0, titleLook, "The figures that the formulas look up; changing them changes nothing in print")
	b.widths = slices.Repeat([]float64{17}, 10)
	column := 0
	for i, row := range table {
		if b.write(1+i, 0, plainLook, row...); i == 0 {
			b.write(1, 0, headingLook, row...)
			b.define("ground_rules", cellAt{2, 0}, cellAt{len(table), len(row) - 1})
			column = len(row) + 1
		}
	}
	b.write(1, column, headingLook, "Typed as", "Type")
	row := 1
	for _, option := range w.format.TypeField().Options {
		for _, spelling := range append([]string{option.Value}, option.Also...) {
			row++
			b.write(row, column, plainLook, spec.FoldKey(spelling), option.Value)
		}
	}
	b.define("type_names", cellAt{2, column}, cellAt{row, column + 1})
}
