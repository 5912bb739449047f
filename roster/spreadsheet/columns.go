// Package spreadsheet writes rosters as CSV and XLSX, and reads those and players' own sheets back as
// fleet files. Its columns come from the same definitions as the fleet file's keys.
package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// scope is what a column's cells describe.
type scope int

const (
	ofUnit scope = iota
	ofDesign
	ofFleet
	ofRoster // worked out for the reader of a roster; import works it out afresh
)

// column is one heading that a sheet may have.
type column struct {
	heading   string
	scope     scope
	field     *spec.Field
	group     *group   // the battery it is part of, or nil
	spellings []string // folded; a battery's are made up by the vocabulary
}

// group is an object of a design, or one item of a list of them.
type group struct {
	field   *spec.Field // the design's key
	item    int         // its index, in a list
	heading string
	columns []*column
}

func (c *column) is(s scope, key string) bool {
	return c.scope == s && c.group == nil && c.field.Key == key
}

func (g *group) object() *spec.Field {
	if g.field.Kind == spec.List {
		return g.field.Item
	}
	return g.field
}

// amount is the column of a battery's dice or torpedoes.
func (g *group) amount() *column { return g.columns[len(g.columns)-1] }

// checkColumnsFor refuses a game with a key that no column could hold, rather than lose it.
func checkColumnsFor(format *fleets.GameFormat) error {
	for _, field := range slices.Concat(format.DesignKeys, format.ShipKeys) {
		group := cmp.Or(field.Item, field)
		isGroup := group.Kind == spec.Object && slices.Contains(format.DesignKeys, field) &&
			!slices.ContainsFunc(group.Fields, func(child *spec.Field) bool { return !child.IsScalar() })
		if !field.IsScalar() && !isGroup && !isOneCell(field) {
			return fmt.Errorf("a spreadsheet has no columns for %s's key %s", format.Title, field.Key)
		}
	}
	return nil
}

// columnsOf lists a game's columns in the order that a roster has them.
func columnsOf(gameFormat *fleets.GameFormat) []*column {
	var columns []*column
	add := func(s scope, heading string, field *spec.Field, also ...string) {
		columns = append(columns, &column{heading: heading, scope: s, field: field, spellings: append(spellingsOf(field, also...), foldHeading(heading))})
	}
	ship := gameFormat.ShipField()
	add(ofFleet, "Fleet", fleets.NameField("fleet", "Fleet name", ""))
	add(ofUnit, "Name", ship.Find("name"), "ship", "unit", "ship name", "unit name")
	add(ofUnit, "Design", ship.Find("design"), "design name", "class name", "ship class")
	add(ofUnit, "Count", ship.Find("count"), "qty", "quantity", "how many")
	for _, field := range gameFormat.DesignKeys {
		switch {
		case isOneCell(field):
			add(ofDesign, field.Label, field)
		case field.Kind == spec.List:
			for i := range field.Max {
				columns = append(columns, groupColumns(field, field.Item, i)...)
			}
		case field.Kind == spec.Object:
			columns = append(columns, groupColumns(field, field, 0)...)
		default:
			add(ofDesign, field.Label, field)
		}
	}
	for _, field := range gameFormat.ShipKeys {
		add(ofUnit, field.Label, field)
	}
	add(ofUnit, "Aboard", ship.Find("aboard"), "carrier", "carried by", "on board")
	add(ofUnit, "Group", ship.Find("group"), "task force")
	add(ofUnit, "Damage", &spec.Field{Key: "damage", Label: "Old damage", Kind: spec.Text, Max: fleets.MaxCellLength, Doc: "Boxes already lost, as: " + damageExample(gameFormat) + "."})
	add(ofUnit, "Notes", ship.Find("notes"), "comment", "comments", "remarks")
	add(ofDesign, "Design notes", &spec.Field{Key: "notes", Kind: spec.Prose, Max: fleets.MaxNotesLength, Doc: "Notes on the design."})
	columns[len(columns)-1].spellings = []string{"designnotes"}
	if budget := (&spec.Field{Fields: gameFormat.FleetKeys}).Find(gameFormat.BudgetKey); budget != nil {
		add(ofFleet, budgetHeading, budget)
	}
	for _, heading := range []string{breakdownHeading, subtotalHeading, totalHeading, adviceHeading} {
		add(ofRoster, heading, &spec.Field{Key: heading, Label: heading})
	}
	return append(columns, campaignColumns(gameFormat)...)
}

const (
	breakdownHeading = "Cost breakdown"
	subtotalHeading  = "Design subtotal"
	totalHeading     = "Fleet total"
	budgetHeading    = "Fleet budget"
	adviceHeading    = "Fleet advice"
)

func damageExample(format *fleets.GameFormat) string {
	var parts []string
	for i, track := range format.DamageKeys[:min(len(format.DamageKeys), 2)] {
		parts = append(parts, track.Key+" "+strconv.Itoa(2-i))
	}
	return strings.Join(parts, ", ")
}

func groupColumns(field, object *spec.Field, item int) []*column {
	g := &group{field: field, item: item, heading: object.Label}
	if field.Kind == spec.List {
		g.heading += " " + strconv.Itoa(item+1)
	}
	for _, child := range object.Fields {
		g.columns = append(g.columns, &column{heading: g.heading + " " + child.Label, scope: ofDesign, field: child, group: g})
	}
	return g.columns
}
