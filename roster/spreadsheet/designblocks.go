package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

const designsAcross = 40 // then a second band starts under the first

// ownWorkings are those that every game with costs has.
var ownWorkings = []rules.Working{{Key: "cost", Label: "Cost in points"}, {Key: "kept", Label: "Ground rules"}, {Key: "type", Label: "Counts as type"}}

// blocks is the sheet on which each design has a block of cells, all alike.
type blocks struct {
	*designWorkbook
	sheet         *board
	rows          []designRow
	places        map[string]cellAt // in a block, by what a formula writes between braces
	fields        map[string]*spec.Field
	labels        []string // of its rows
	width, count  int
	worked        []rules.Working
	placeholder   *regexp.Regexp
	weaponHeading int // the row above the first weapon
}

func (w *designWorkbook) newBlocks(count int) *blocks {
	b := &blocks{designWorkbook: w, sheet: w.board(designsSheet), rows: designRows(w.format), count: count, width: 1,
		places: map[string]cellAt{"name": {1, 0}}, fields: map[string]*spec.Field{}, labels: []string{"", designLabel}, placeholder: regexp.MustCompile(`\{[^{}]+\}`)}
	for _, row := range b.rows {
		if row.isWeapon() && b.weaponHeading == 0 {
			b.weaponHeading, b.labels = len(b.labels), append(b.labels, "")
		}
		for i, field := range row.cells {
			b.places[row.pathOf(i)], b.fields[row.pathOf(i)] = cellAt{len(b.labels), i}, field
		}
		b.width, b.labels = max(b.width, len(row.cells)), append(b.labels, row.label)
	}
	if w.worksheet.Terms == nil {
		return b
	}
	b.width = max(b.width, 2) + 1
	b.worked = slices.Concat(ownWorkings, w.worksheet.Workings)
	for i, working := range b.worked {
		if b.places["="+working.Key] = (cellAt{b.places[working.Beside].row, 1}); working.Beside == "" {
			b.places["="+working.Key], b.labels = cellAt{len(b.labels), b.width - 1}, append(b.labels, working.Label)
		}
		b.worked[i].Formula = cmp.Or(working.Formula, b.ownFormula(working.Key))
	}
	return b
}

// at is a cell of the block at an index.
func (b *blocks) at(block int, within cellAt) cellAt {
	const top = 2
	return cellAt{top + block/designsAcross*(len(b.labels)+1) + within.row, 1 + block%designsAcross*(b.width+1) + within.column}
}

// everywhere names one cell of every block.
func (b *blocks) everywhere(within cellAt) (cells []string) {
	for block := range b.count {
		cells = append(cells, b.at(block, within).name())
	}
	return cells
}

func (b *blocks) resolve(block int, formula rules.Formula) string {
	return b.placeholder.ReplaceAllStringFunc(formula, func(braced string) string {
		key := braced[1 : len(braced)-1]
		if key == "rules" {
			return "ground_rules"
		} else if key[0] == '*' {
			return "navy_" + key[1:]
		}
		return b.at(block, b.places[key]).name()
	})
}

// ownFormula gives those of ownWorkings.
func (b *blocks) ownFormula(key string) rules.Formula {
	switch key {
	case "cost": // rounding first takes out binary noise, which could tip a half
		cost := "INT(ROUND(SUM({points}:{points.last}),9)+0.5)"
		b.places["points"], b.places["points.last"] = cellAt{2, b.width - 1}, cellAt{b.places[b.rows[len(b.rows)-1].pathOf(0)].row, b.width - 1}
		if stated := b.format.CostKey; stated != "" {
			cost = fmt.Sprintf("IF(ISNUMBER({%s}),{%[1]s},%s)", stated, cost)
		}
		return cost
	case "kept":
		breaches := []string{"FALSE"}
		for _, breach := range b.worksheet.Breaches {
			breaches = append(breaches, breach.Formula)
		}
		return `IF(OR(` + strings.Join(breaches, ",") + `),"broken","kept")`
	case "type":
		typed := "{" + b.format.TypeKey + "}"
		if like := b.format.LikeKey; like != "" {
			typed = fmt.Sprintf(`IF({%s}="",%s,{%[1]s})`, like, typed)
		}
		return `IFERROR(VLOOKUP(SUBSTITUTE(SUBSTITUTE(` + typed + `," ",""),"-",""),type_names,2,FALSE),"")`
	}
	return ""
}

// pointsFormula is the cost of one row, by the type of the design. It is empty for a row that never costs anything.
func (b *blocks) pointsFormula(row string) (formula rules.Formula) {
	for _, term := range b.worksheet.Terms {
		if term.Row != row {
			continue
		}
		var types, product []string
		for _, t := range term.Types {
			types = append(types, `{=type}="`+t+`"`)
		}
		if term.Points != 1 {
			product = append(product, strconv.Itoa(term.Points))
		}
		for _, rate := range term.Rates {
			product = append(product, rateName(rate))
		}
		for _, path := range term.Factors {
			product = append(product, cmp.Or(b.worksheet.Implied[path], "N({"+path+"})"))
		}
		for _, extra := range term.Surcharges {
			option := b.fields[extra.Path].Options[slices.Index(b.fields[extra.Path].OptionValues(), extra.Option)]
			var spellings []string
			for _, spelling := range append([]string{option.Value}, option.Also...) {
				spellings = append(spellings, fmt.Sprintf(`LOWER(TRIM({%s}))="%s"`, extra.Path, spelling))
			}
			product = append(product, fmt.Sprintf("IF(OR(%s),%s,1)", strings.Join(spellings, ","), rateName(extra.Rate)))
		}
		formula = fmt.Sprintf("IF(OR(%s),%s,%s)", strings.Join(types, ","), strings.Join(product, "*"), cmp.Or(formula, `""`))
	}
	return formula
}

func rateName(key string) string { return "rate_" + key }

func (b *blocks) write(designs []*fleets.Design) (values []map[string]any) {
	b.sheet.write(0, 0, titleLook, "Designs")
	b.sheet.write(0, 1, plainLook, "Fill in the grey cells; the blue ones are worked out, and orange breaks a ground rule. List your units on the sheet Fleet.")
	b.sheet.widths, b.sheet.frozen = []float64{18}, cellAt{0, 1}
	for range min(b.count, designsAcross) {
		b.sheet.widths = slices.Concat(b.sheet.widths, []float64{max(9, 22/float64(b.width))}, slices.Repeat([]float64{8.5}, b.width-1), []float64{2})
	}
	for block := range b.count {
		design := &fleets.Design{}
		if block < len(designs) {
			design = designs[block]
		}
		for row, label := range b.labels {
			if block%designsAcross == 0 && label != "" {
				b.sheet.write(b.at(block, cellAt{row, 0}).row, 0, labelLook, label)
			}
		}
		b.writeInputs(block, design)
		values = append(values, b.writeWorkings(block, design))
	}
	breaches := map[string][]string{}
	for _, breach := range b.worksheet.Breaches {
		breaches[breach.Path] = append(breaches[breach.Path], b.resolve(0, `AND({=type}<>"",`+breach.Formula+")"))
	}
	for _, row := range b.rows {
		for i, field := range row.cells {
			cells := b.everywhere(b.places[row.pathOf(i)])
			if b.sheet.guide(field, cells...); breaches[row.pathOf(i)] != nil {
				b.sheet.colour(cells, breaches[row.pathOf(i)]...)
			}
		}
	}
	if b.worked != nil {
		b.sheet.colour(b.everywhere(b.places["=kept"]), b.resolve(0, `{=kept}="broken"`))
	}
	return values
}

func (b *blocks) writeInputs(block int, design *fleets.Design) {
	wide := func(at cellAt) {
		if b.width > 1 {
			b.sheet.merges = append(b.sheet.merges, [2]string{at.name(), cellName(at.row, at.column+b.width-1)})
		}
	}
	head := b.at(block, cellAt{})
	b.sheet.write(head.row, head.column, headingLook, append([]any{"Design " + strconv.Itoa(block+1)}, make([]any, b.width-1)...)...)
	if b.worked != nil {
		b.sheet.write(head.row, head.column+b.width-1, headingLook, "Points")
	}
	b.sheet.input(b.at(block, b.places["name"]), fleets.NameField("", "", ""), design.Name)
	wide(b.at(block, b.places["name"]))
	for _, row := range b.rows {
		for i, field := range row.cells {
			value, at := design.Values, b.at(block, b.places[row.pathOf(i)])
			for key := range strings.SplitSeq(row.pathOf(i), ".") {
				value = value.Get(key)
			}
			if b.sheet.input(at, field, b.textOf(value)); field.IsText() && !row.isWeapon() {
				wide(at)
			} else if b.places[row.pathOf(i)].row == b.weaponHeading+1 && b.weaponHeading > 0 {
				b.sheet.write(at.row-1, at.column, labelLook, field.Label)
			}
		}
	}
}

// writeWorkings returns their values, which stand in the cells until a program works them out again.
func (b *blocks) writeWorkings(block int, design *fleets.Design) map[string]any {
	values, points := map[string]any{}, map[string]float64{}
	if design.Values != nil && b.worked != nil {
		var breached bool
		values, points, breached = b.worksheet.Work(b.force, design)
		if values["type"], values["cost"], values["kept"] = b.format.BaseType(design), b.costs[spec.FoldName(design.Name)], "kept"; breached {
			values["kept"] = "broken"
		}
	}
	for _, working := range b.worked {
		formula, l := working.Formula, workedLook
		switch {
		case working.Key == "cost":
			l = totalLook
		case working.Beside != "":
			l = topLook
		}
		if working.Key != "type" {
			formula = `IF({=type}="","",` + formula + ")"
		}
		b.sheet.put(b.at(block, b.places["="+working.Key]), l, b.resolve(block, formula), cmp.Or(values[working.Key], any("")))
	}
	for _, row := range b.rows {
		if formula := b.pointsFormula(row.path); formula != "" {
			var value any = ""
			if slices.ContainsFunc(b.worksheet.Terms, func(t rules.Term) bool {
				return t.Row == row.path && slices.Contains(t.Types, fmt.Sprint(values["type"]))
			}) {
				value = points[row.path]
			}
			b.sheet.put(b.at(block, cellAt{b.places[row.pathOf(0)].row, b.width - 1}), workedLook, b.resolve(block, formula), value)
		}
	}
	values["name"] = design.Name
	return values
}

// writeNavy lists every design in a row, for the fleet's drop-down list and for rules that look at a whole navy.
func (b *blocks) writeNavy(navy *board, values []map[string]any) {
	columns := append([]rules.Working{{Key: "name", Label: "Design"}}, slices.DeleteFunc(slices.Clone(b.worked), func(w rules.Working) bool { return w.Beside != "" })...)
	first := 1 + len(b.format.BuiltIn)
	for i, name := range b.format.BuiltIn {
		navy.write(1+i, 0, plainLook, name)
	}
	for c, column := range columns {
		navy.write(0, c, headingLook, column.Label)
		navy.widths = append(navy.widths, 18)
		navy.define("navy_"+column.Key, cellAt{1, c}, cellAt{first + b.count - 1, c})
		place := cmp.Or(b.places["="+column.Key], b.places["name"])
		for block := range b.count {
			cell, value := designsSheet+"!"+b.at(block, place).name(), values[block][column.Key]
			if b.isFigure(column.Key) { // an empty block must still give a number to multiply by
				navy.put(cellAt{first + block, c}, figureLook, "N("+cell+")", cmp.Or(value, any(0)))
			} else {
				navy.put(cellAt{first + block, c}, workedLook, cell+`&""`, cmp.Or(value, any("")))
			}
		}
	}
	navy.frozen = cellAt{1, 0}
}

// isFigure reports whether a working is the cost, or one that a rule takes from the whole navy.
func (b *blocks) isFigure(key string) bool {
	return key == "cost" || key != "type" && slices.ContainsFunc(b.worked, func(w rules.Working) bool { return strings.Contains(w.Formula, "{*"+key+"}") })
}
