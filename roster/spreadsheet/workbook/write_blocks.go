package workbook

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

const (
	leastBlocks = 12
	spareBlocks = 4
	// blocksAcross is how many stand side by side. Then a second band of them starts under the first.
	blocksAcross = 40
)

// The first rows of a block are its heading and the design's name. Then come the design's values.
const (
	nameRow       = 1
	firstValueRow = 2
)

// blocks holds the layout of the sheet of designs, on which each design has a block of cells, all alike.
// The labels of a block's rows stand in the sheet's first column, and serve a whole band of blocks.
type blocks struct {
	writer *writer
	sheet  *sheet
	count  int

	rows []designRow
	// workings are empty in a game with no costs.
	workings []rules.Working
	// labels has one for each row of a block. Those of rows of headings are empty.
	labels []string
	width  int
	// firstWeaponRow is 0 if there are no weapons. The row above it has their headings.
	firstWeaponRow int
	// places has the address within a block of each cell, by what a formula writes between braces for it.
	places map[string]cells.Address
	// fields has the field of each cell to fill in, by its path.
	fields map[string]*spec.Field
}

// workedValues holds what is worked out for one design, by the key of each working, and its name under "name".
type workedValues map[string]any

// or returns the value for a key, or else a fallback, as for an empty block.
func (v workedValues) or(key string, fallback any) any {
	if value := v[key]; value != nil {
		return value
	}
	return fallback
}

// newBlocks adds the sheet of designs, and lays out blocks enough for some designs and a few more.
func newBlocks(w *writer, designCount int) *blocks {
	b := &blocks{
		writer: w,
		sheet:  w.addSheet(designsSheet),
		count:  max(leastBlocks, designCount+spareBlocks),
		rows:   designRows(w.format),
		labels: []string{"", designLabel},
		places: map[string]cells.Address{"name": cells.At(nameRow, 0)},
		fields: map[string]*spec.Field{},
	}
	b.placeInputs()
	if w.hasCosts() {
		b.placeWorkings()
	}
	return b
}

func (b *blocks) placeInputs() {
	b.width = max(1, mostInputs(b.rows))
	for _, row := range b.rows {
		if row.isWeapon() && b.firstWeaponRow == 0 {
			b.labels = append(b.labels, "")
			b.firstWeaponRow = len(b.labels)
		}
		for i, field := range row.inputs {
			b.places[row.pathOf(i)] = cells.At(len(b.labels), i)
			b.fields[row.pathOf(i)] = field
		}
		b.labels = append(b.labels, row.label)
	}
}

// placeWorkings adds the column of points, and a place for each working: beside a value, or in a row of its own.
func (b *blocks) placeWorkings() {
	points := pointsColumn(b.rows)
	b.width = points + 1
	b.places["points"] = cells.At(firstValueRow, points)
	b.places["points.last"] = cells.At(len(b.labels)-1, points)
	b.workings = slices.Concat(commonWorkings, b.writer.worksheet.Workings)
	for i, working := range b.workings {
		if working.Beside != "" {
			b.places["="+working.Key] = cells.At(b.places[working.Beside].Row, 1)
		} else {
			b.places["="+working.Key] = cells.At(len(b.labels), points)
			b.labels = append(b.labels, working.Label)
		}
		if working.Formula == "" {
			b.workings[i].Formula = b.commonFormula(working.Key)
		}
	}
}

// at turns an address within the block at an index into one on the sheet. There is a gap after each block.
func (b *blocks) at(block int, within cells.Address) cells.Address {
	const top, left = 2, 1
	band := block / blocksAcross
	inBand := block % blocksAcross
	return cells.At(top+band*(len(b.labels)+1)+within.Row, left+inBand*(b.width+1)+within.Column)
}

// inEveryBlock names the cell for one of places in every block.
func (b *blocks) inEveryBlock(place string) []string {
	names := make([]string, b.count)
	for block := range names {
		names[block] = b.at(block, b.places[place]).Name()
	}
	return names
}

// write fills the sheet, and returns what is worked out in each block.
func (b *blocks) write(designs []*fleets.Design) []workedValues {
	b.sheet.put(cells.At(0, 0), titleStyle, "Designs")
	b.sheet.put(cells.At(0, 1), plainStyle, "Fill in the grey cells; the blue ones are worked out, "+
		"and orange breaks a ground rule. List your units on the sheet Fleet.")
	b.sheet.frozenColumns = 1
	b.sheet.widths = b.columnWidths()
	worked := make([]workedValues, b.count)
	for block := range b.count {
		design := &fleets.Design{}
		if block < len(designs) {
			design = designs[block]
		}
		if block%blocksAcross == 0 {
			b.writeLabels(block)
		}
		b.writeHeading(block)
		b.writeInputs(block, design)
		worked[block] = b.writeWorkings(block, design)
	}
	b.addGuidesAndWarnings()
	return worked
}

func (b *blocks) columnWidths() []float64 {
	const (
		labelWidth = 18
		nameWidth  = 22
		gapWidth   = 2
	)
	block := slices.Repeat([]float64{8.5}, b.width)
	// A narrow block has a wider first column, to leave room for the design's name.
	block[0] = max(9, nameWidth/float64(b.width))
	block = append(block, gapWidth)
	return append([]float64{labelWidth}, slices.Repeat(block, min(b.count, blocksAcross))...)
}

// writeLabels writes the labels for the band that a block is in.
func (b *blocks) writeLabels(block int) {
	top := b.at(block, cells.At(0, 0)).Row
	for row, label := range b.labels {
		if label != "" {
			b.sheet.put(cells.At(top+row, 0), labelStyle, label)
		}
	}
}

func (b *blocks) writeHeading(block int) {
	headings := make([]any, b.width)
	headings[0] = "Design " + strconv.Itoa(block+1)
	if b.writer.hasCosts() {
		headings[b.width-1] = "Points"
	}
	b.sheet.put(b.at(block, cells.At(0, 0)), headingStyle, headings...)
}

func (b *blocks) writeInputs(block int, design *fleets.Design) {
	nameAt := b.at(block, b.places["name"])
	b.sheet.putInput(nameAt, fleets.NameField("", "", ""), design.Name)
	b.mergeAcross(nameAt)
	for _, row := range b.rows {
		for i, field := range row.inputs {
			path := row.pathOf(i)
			at := b.at(block, b.places[path])
			b.sheet.putInput(at, field, b.writer.textOf(valueAt(design.Values, path)))
			if field.IsText() && !row.isWeapon() {
				b.mergeAcross(at)
			}
			if b.places[path].Row == b.firstWeaponRow {
				b.sheet.put(cells.At(at.Row-1, at.Column), labelStyle, field.Label)
			}
		}
	}
}

// valueAt follows a path such as beams.0.range. It returns nil for a value that is left out.
func valueAt(value *spec.Value, path string) *spec.Value {
	for key := range strings.SplitSeq(path, ".") {
		value = value.Get(key)
	}
	return value
}

// mergeAcross makes a cell in a block's first column as wide as the block.
func (b *blocks) mergeAcross(at cells.Address) {
	if b.width > 1 {
		b.sheet.merges = append(b.sheet.merges, cells.Merge{From: at, To: cells.At(at.Row, at.Column+b.width-1)})
	}
}

// writeWorkings writes a block's blue cells. It returns the values that its workings show.
func (b *blocks) writeWorkings(block int, design *fleets.Design) workedValues {
	worked, points := b.work(design)
	for _, working := range b.workings {
		formula := working.Formula
		// A block with no type is unused, and shows nothing.
		if working.Key != "type" {
			formula = `IF({=type}="","",` + formula + ")"
		}
		at := b.at(block, b.places["="+working.Key])
		b.sheet.putFormula(at, styleOf(working), b.resolve(block, formula), worked.or(working.Key, ""))
	}
	designType, _ := worked["type"].(string)
	for _, row := range b.rows {
		formula := b.pointsFormula(row.path)
		if formula == "" {
			continue
		}
		var shown any = ""
		if b.costsPoints(row.path, designType) {
			shown = points[row.path]
		}
		at := b.at(block, cells.At(b.places[row.pathOf(0)].Row, b.width-1))
		b.sheet.putFormula(at, workedStyle, b.resolve(block, formula), shown)
	}
	worked["name"] = design.Name
	return worked
}

// work has the game work out a design, for the values that stand in the cells until a program works them out again.
// The points are by the path of each row.
func (b *blocks) work(design *fleets.Design) (workedValues, map[string]float64) {
	w := b.writer
	if design.Values == nil || !w.hasCosts() {
		return workedValues{}, nil
	}
	worked, points, breaksRules := w.worksheet.Work(w.force, design)
	worked["type"] = w.format.BaseType(design)
	worked["cost"] = w.costOf(design.Name)
	worked["kept"] = "kept"
	if breaksRules {
		worked["kept"] = "broken"
	}
	return worked, points
}

// costsPoints reports whether the row with a path is part of the cost of a type of design.
func (b *blocks) costsPoints(path, designType string) bool {
	return slices.ContainsFunc(b.writer.worksheet.Terms, func(term rules.Term) bool {
		return term.Row == path && slices.Contains(term.Types, designType)
	})
}

func styleOf(working rules.Working) style {
	switch {
	case working.Key == "cost":
		return totalStyle
	case working.Beside != "":
		return topFigureStyle
	}
	return workedStyle
}

// addGuidesAndWarnings gives each cell to fill in its guide, and colours it while it breaks a ground rule.
func (b *blocks) addGuidesAndWarnings() {
	breaches := map[string][]string{}
	for _, breach := range b.writer.worksheet.Breaches {
		formula := b.resolve(0, `AND({=type}<>"",`+breach.Formula+")")
		breaches[breach.Path] = append(breaches[breach.Path], formula)
	}
	for _, row := range b.rows {
		for i, field := range row.inputs {
			path := row.pathOf(i)
			names := b.inEveryBlock(path)
			b.sheet.addGuide(field, names...)
			if len(breaches[path]) > 0 {
				b.sheet.warnWhile(names, breaches[path]...)
			}
		}
	}
	if b.writer.hasCosts() {
		b.sheet.warnWhile(b.inEveryBlock("=kept"), b.resolve(0, `{=kept}="broken"`))
	}
}

// writeNavy adds the sheet that lists every design in a row. The fleet's drop-down list reads it, and so do
// the rules that look at a whole navy. Each of its columns is named, as navy_cost is.
func (b *blocks) writeNavy(worked []workedValues) {
	navy := b.writer.addSheet(navySheet)
	navy.frozenRows = 1
	builtIn := b.writer.format.BuiltIn
	for i, name := range builtIn {
		navy.put(cells.At(1+i, 0), plainStyle, name)
	}
	firstRow := 1 + len(builtIn)

	listed := []rules.Working{{Key: "name", Label: "Design"}}
	for _, working := range b.workings {
		if working.Beside == "" {
			listed = append(listed, working)
		}
	}
	for column, working := range listed {
		navy.put(cells.At(0, column), headingStyle, working.Label)
		navy.widths = append(navy.widths, 18)
		navy.defineName("navy_"+working.Key, cells.At(1, column), cells.At(firstRow+b.count-1, column))
		place, isWorking := b.places["="+working.Key]
		if !isWorking {
			place = b.places["name"]
		}
		isFigure := b.isNavyFigure(working.Key)
		for block, values := range worked {
			at := cells.At(firstRow+block, column)
			source := designsSheet + "!" + b.at(block, place).Name()
			if isFigure {
				// An empty block must still give a number to multiply by.
				navy.putFormula(at, figureStyle, "N("+source+")", values.or(working.Key, 0))
			} else {
				navy.putFormula(at, workedStyle, source+`&""`, values.or(working.Key, ""))
			}
		}
	}
}

// isNavyFigure reports whether a working is the cost, or a number that some rule takes from the whole navy.
func (b *blocks) isNavyFigure(key string) bool {
	switch key {
	case "cost":
		return true
	case "type":
		return false
	}
	takesIt := func(working rules.Working) bool { return strings.Contains(working.Formula, "{*"+key+"}") }
	return slices.ContainsFunc(b.workings, takesIt)
}
