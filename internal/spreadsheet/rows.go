package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// importer reads the rows under a header.
type importer struct {
	header
	path                   string
	shipField, designField *spec.Field
	shortest               int            // cells in the shortest row of units
	mentions               map[string]int // rows for each design
	problems               diag.List
	notices                []string
}

// entry is one row's values, each located at its cell.
type entry struct {
	fleet                string
	unit, design, budget *spec.Value
}

func (im *importer) pos(row, column int) diag.Pos {
	return diag.Pos{File: im.path, Line: row + 1, Column: column + 1}
}

func (im *importer) failAt(row, column int, format string, args ...any) {
	im.problems.Errorf(diag.Place{Pos: im.pos(row, column)}, format, args...)
}

func (im *importer) entries() []entry {
	var entries []entry
	headings := im.rows[im.at]
	im.shortest = limits.SheetCells
	for _, r := range im.rows[im.at+1:] {
		im.shortest = min(im.shortest, max(len(r.cells), len(headings.cells)))
	}
	for i, r := range im.rows[im.at+1:] {
		switch why := im.whyNoUnit(r, im.at+2+i == len(im.rows)); {
		case slices.Equal(r.cells, headings.cells):
		case im.continuesUnit(r):
			im.failAt(r.index, 0, "this row has a battery but no unit; put a unit's batteries side by side in its own row, as Beam 1 and Beam 2")
		case why != "":
			im.notices = append(im.notices, "skipped row "+strconv.Itoa(r.index+1)+": "+why)
		case im.overruns(r):
			im.failAt(r.index, len(headings.cells), "this row has more cells than there are headings, so its values may have shifted; "+
				"put a decimal comma, or a name that holds %q, in quotes", im.splitBy)
		default:
			entries = append(entries, im.entry(r))
		}
	}
	return entries
}

// overruns reports a row of a text file that has more cells than headings, unless every row just ends in a separator.
func (im *importer) overruns(r row) bool {
	headings, body := len(im.rows[im.at].cells), im.rows[im.at+1:]
	if im.splitBy == 0 || len(r.cells) <= headings {
		return false
	}
	return strings.Join(r.cells[headings:], "") != "" || im.splitBy == ',' && (len(body) == 1 || im.shortest < len(r.cells))
}

func (im *importer) continuesUnit(r row) bool {
	if r.cell(im.index(ofUnit, "name"))+r.cell(im.index(ofUnit, "design"))+r.cell(im.index(ofDesign, "type")) != "" {
		return false
	}
	for i, c := range im.columns {
		if c != nil && c.group != nil && c.field.Kind == spec.Choice {
			if _, isBearing := c.field.Option(r.cell(i)); isBearing {
				return true
			}
		}
	}
	return false
}

// whyNoUnit recognises totals and remarks. A unit has a type or a design, so one called Total War is kept.
func (im *importer) whyNoUnit(r row, last bool) string {
	filled := slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
	label, design, designType := foldHeading(filled[0]), r.cell(im.index(ofUnit, "design")), r.cell(im.index(ofDesign, "type"))
	isTotal := func(text string) bool {
		return slices.Contains([]string{"total", "totals", "subtotal", "grandtotal", "sum", "fleettotal", "totalpoints", "totalcost"}, foldHeading(text))
	}
	untyped := (designType == "" || isTotal(designType)) && (design == "" || isTotal(design))
	switch {
	case untyped && (last && strings.Contains(label, "total") || strings.HasSuffix(label, "total") || slices.ContainsFunc(filled, isTotal)):
		return "it holds totals"
	case untyped && last && r.cell(im.index(ofUnit, "name")) == "" && len(filled) > 1:
		return "it has no name or type, as a row of totals has none"
	case r.index == im.rows[im.at+1].index && untyped && !strings.ContainsAny(strings.Join(filled, ""), "0123456789") && r.cell(im.index(ofUnit, "name")) == "":
		return "it holds units of measure or more headings"
	case len(filled) == 1 && designType == "" && (design == "" || !im.namesDesign(design)):
		return "it holds only " + diag.Quote(filled[0])
	}
	return ""
}

// namesDesign reports whether a lone cell is a design that is built in or has another row.
func (im *importer) namesDesign(name string) bool {
	if im.mentions == nil {
		im.mentions = map[string]int{}
		column := im.index(ofUnit, "design")
		for _, r := range im.rows {
			im.mentions[spec.FoldName(r.cell(column))]++
		}
	}
	return slices.Contains(im.game.Dialect().BuiltIn, spec.FoldName(name)) || im.mentions[spec.FoldName(name)] > 1
}

func (im *importer) entry(r row) entry {
	dialect := im.game.Dialect()
	start := im.pos(r.index, max(0, im.index(ofUnit, "design"), im.index(ofUnit, "name")))
	e := entry{unit: &spec.Value{Field: im.shipField, Pos: start}, design: &spec.Value{Field: im.designField, Pos: start}}
	batteries := map[*group]*spec.Value{}
	for _, c := range im.all { // in the fleet file's order, whatever the sheet's
		i := slices.Index(im.columns, c)
		if i < 0 || c.scope == ofRoster {
			continue
		}
		switch value := im.read(r, i); {
		case value == nil:
		case c.is(ofFleet, "fleet"):
			e.fleet = value.Text
		case c.scope == ofFleet:
			e.budget = value
		case c.is(ofUnit, "damage"):
			e.unit.Add(im.damage(value, &spec.Field{Kind: spec.Object, Fields: dialect.DamageKeys}))
		case c.scope == ofUnit:
			e.unit.Add(value)
		case c.group == nil:
			e.design.Add(value)
		default:
			if batteries[c.group] == nil {
				batteries[c.group] = &spec.Value{Field: c.group.object(), Key: c.group.field.Key, Pos: value.Pos}
			}
			batteries[c.group].Add(value)
		}
		if c.group != nil && batteries[c.group] != nil && c == im.lastColumn(c.group) {
			im.addBattery(e.design, c.group, batteries[c.group])
		}
	}
	return e
}

func (g *group) object() *spec.Field {
	if g.field.Kind == spec.List {
		return g.field.Item
	}
	return g.field
}

func (im *importer) lastColumn(g *group) *column {
	for _, c := range slices.Backward(g.columns) {
		if slices.Contains(im.columns, c) {
			return c
		}
	}
	return nil
}

// addBattery leaves out a battery of nothing, as sheets mark an unused one with zeros.
func (im *importer) addBattery(design *spec.Value, g *group, battery *spec.Value) {
	amount := battery.Get(g.columns[len(g.columns)-1].field.Key)
	if amount.OK() && amount.Int == 0 || amount == nil && !slices.ContainsFunc(battery.Items, func(v *spec.Value) bool { return v.Field.Kind == spec.Decimal && v.Text != "0" }) {
		return
	}
	if bearing := g.columns[0].field; im.bearings[g] != "" && battery.Get(bearing.Key) == nil {
		battery.Items = slices.Insert(battery.Items, 0, &spec.Value{Field: bearing, Key: bearing.Key, Text: im.bearings[g], Pos: battery.Pos, Parent: battery})
	}
	for _, c := range g.columns {
		if battery.Get(c.field.Key) == nil {
			at := diag.Place{Pos: battery.Pos}
			if i := slices.Index(im.columns, c); i >= 0 {
				at.Column = i + 1
			}
			im.problems.Errorf(at, "%s has no %s; write it under the heading %s", g.heading, strings.ToLower(c.field.Label), c.heading)
			battery.Bad = true
		}
	}
	if g.field.Kind == spec.List {
		if design.Get(g.field.Key) == nil {
			design.Add(&spec.Value{Field: g.field, Key: g.field.Key, Pos: battery.Pos})
		}
		design = design.Get(g.field.Key)
	}
	design.Add(battery)
}
