// Package columns says which columns a game's keys give a spreadsheet, how their headings are spelt, and how a list
// goes in one cell. It works from the same definitions as the fleet file's reader does.
package columns

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// Scope is what a column's cells describe.
type Scope int

// The scopes of columns.
const (
	OfUnit Scope = iota
	OfDesign
	OfFleet
	// OfRoster is for what is worked out for the reader of a roster. An import works it out afresh.
	OfRoster
)

// The headings that every game's sheet may have.
const (
	FleetHeading       = "Fleet"
	NameHeading        = "Name"
	DesignHeading      = "Design"
	CountHeading       = "Count"
	AboardHeading      = "Aboard"
	GroupHeading       = "Group"
	DamageHeading      = "Damage"
	NotesHeading       = "Notes"
	DesignNotesHeading = "Design notes"
	BudgetHeading      = "Fleet budget"
	BreakdownHeading   = "Cost breakdown"
	SubtotalHeading    = "Design subtotal"
	TotalHeading       = "Fleet total"
	AdviceHeading      = "Fleet advice"
	CodeHeading        = "Unit code"
	StatusHeading      = "Status"
	ConditionsHeading  = "Conditions"
)

// Column describes one column that a sheet may have.
type Column struct {
	Heading string
	Scope   Scope
	// Field says what the column's cells may hold.
	Field *spec.Field
	// Battery is the battery that the column is part of, or nil.
	Battery *Battery
	// Spellings are the folded headings that mean the column. A battery's column has none here, since it has many,
	// which the importer puts together.
	Spellings []string
}

// Is reports whether the column is for a key of a unit, a design or the fleet, and is no part of a battery.
func (c *Column) Is(scope Scope, key string) bool {
	return c.Scope == scope && c.Battery == nil && c.Field.Key == key
}

// Battery holds the columns of one object of a design, such as its torpedoes, or of one item in a list of objects,
// such as its second beam. Every such object is taken for a weapon.
type Battery struct {
	// Field is the design's key, whether that holds the object or the list.
	Field *spec.Field
	// Index is the battery's place in the list.
	Index   int
	Heading string
	Columns []*Column
}

// InList reports whether the battery is one of a list, rather than the only one of its kind.
func (b *Battery) InList() bool { return b.Field.Kind == spec.List }

// Object describes the battery's own keys.
func (b *Battery) Object() *spec.Field {
	if b.InList() {
		return b.Field.Item
	}
	return b.Field
}

// Bearing is the column that says where the battery bears.
func (b *Battery) Bearing() *Column { return b.Columns[0] }

// Amount is the column that says how many dice or torpedoes the battery has.
func (b *Battery) Amount() *Column { return b.Columns[len(b.Columns)-1] }

// Check refuses a game with a key that no column could hold, rather than lose that key.
func Check(format *fleets.GameFormat) error {
	for _, field := range slices.Concat(format.DesignKeys, format.ShipKeys) {
		isBattery := slices.Contains(format.DesignKeys, field) && holdsFlatObjects(field)
		if !field.IsScalar() && !isBattery && !IsOneCell(field) {
			return fmt.Errorf("a spreadsheet has no columns for %s's key %s", format.Title, field.Key)
		}
	}
	return nil
}

// holdsFlatObjects reports whether a field is an object of single values, or a list of such objects.
func holdsFlatObjects(field *spec.Field) bool {
	object := field
	if field.Item != nil {
		object = field.Item
	}
	isNested := func(child *spec.Field) bool { return !child.IsScalar() }
	return object.Kind == spec.Object && !slices.ContainsFunc(object.Fields, isNested)
}

// Of lists a game's columns in the order that a roster has them.
func Of(format *fleets.GameFormat) []*Column {
	ship := format.ShipField()
	all := []*Column{
		newColumn(OfFleet, FleetHeading, fleets.NameField("fleet", "Fleet name", "")),
		newColumn(OfUnit, NameHeading, ship.Find("name"), "ship", "unit", "ship name", "unit name"),
		newColumn(OfUnit, DesignHeading, ship.Find("design"), "design name", "class name", "ship class"),
		newColumn(OfUnit, CountHeading, ship.Find("count"), "qty", "quantity", "how many"),
	}
	firstOwn := len(all)
	for _, field := range format.DesignKeys {
		all = append(all, designColumns(field)...)
	}
	for _, field := range format.ShipKeys {
		all = append(all, newColumn(OfUnit, field.Label, field))
	}
	keepApart(all[firstOwn:])
	all = append(all,
		newColumn(OfUnit, AboardHeading, ship.Find("aboard"), "carrier", "carried by", "on board"),
		newColumn(OfUnit, GroupHeading, ship.Find("group"), "task force"),
		damageColumn(format),
		newColumn(OfUnit, NotesHeading, ship.Find("notes"), "comment", "comments", "remarks"),
		proseColumn(OfDesign, DesignNotesHeading, "notes", "Notes on the design."),
	)
	fleetKeys := &spec.Field{Fields: format.FleetKeys}
	if budget := fleetKeys.Find(format.BudgetKey); budget != nil {
		all = append(all, newColumn(OfFleet, BudgetHeading, budget))
	}
	// What a fleet pays for, or is limited by, must come back with its units.
	for _, field := range format.FleetKeys {
		if format.SheetsHaveFleetKeys && field.Key != format.BudgetKey {
			heading := "Fleet " + strings.ToLower(field.Label)
			spellings := []string{FoldHeading(heading), FoldHeading("Fleet " + field.Key)}
			all = append(all, &Column{Heading: heading, Scope: OfFleet, Field: field, Spellings: spellings})
		}
	}
	for _, heading := range []string{BreakdownHeading, SubtotalHeading, TotalHeading, AdviceHeading} {
		all = append(all, newColumn(OfRoster, heading, &spec.Field{Key: heading, Label: heading}))
	}
	// A player's sheet may use these headings for something else. So their cells may hold any text, and the importer
	// names and leaves out what does not suit them.
	return append(all,
		proseColumn(OfUnit, CodeHeading, "code", ship.Find("code").Doc),
		proseColumn(OfUnit, StatusHeading, "status", ship.Find("status").Doc),
		proseColumn(OfUnit, ConditionsHeading, "conditions", ship.Find("conditions").Doc),
	)
}

// keepApart renames each of a game's own columns whose heading another column has, such as a design's Damage.
func keepApart(own []*Column) {
	isTaken := map[string]bool{}
	for _, heading := range []string{
		FleetHeading, NameHeading, DesignHeading, CountHeading, AboardHeading, GroupHeading, DamageHeading, NotesHeading,
		StatusHeading, ConditionsHeading,
	} {
		isTaken[FoldHeading(heading)] = true
	}
	for _, column := range own {
		if column.Battery == nil && isTaken[FoldHeading(column.Heading)] {
			owner := map[Scope]string{OfDesign: "Design", OfUnit: "Unit"}[column.Scope]
			column.Heading = owner + " " + strings.ReplaceAll(column.Field.Key, "_", " ")
			column.Spellings = slices.DeleteFunc(column.Spellings, func(spelling string) bool { return isTaken[spelling] })
			column.Spellings = append(column.Spellings, FoldHeading(column.Heading))
		}
		isTaken[FoldHeading(column.Heading)] = true
	}
}

// newColumn returns a column that is known by its heading, by its field's spellings, and by any others given.
func newColumn(scope Scope, heading string, field *spec.Field, also ...string) *Column {
	spellings := append(SpellingsOf(field, also...), FoldHeading(heading))
	return &Column{Heading: heading, Scope: scope, Field: field, Spellings: spellings}
}

// proseColumn returns a column of any text that is known by its heading alone.
func proseColumn(scope Scope, heading, key, doc string) *Column {
	field := &spec.Field{Key: key, Label: heading, Kind: spec.Prose, Max: fleets.MaxNotesLength, Doc: doc}
	return &Column{Heading: heading, Scope: scope, Field: field, Spellings: []string{FoldHeading(heading)}}
}

func damageColumn(format *fleets.GameFormat) *Column {
	return newColumn(OfUnit, DamageHeading, &spec.Field{
		Key:   "damage",
		Label: "Old damage",
		Kind:  spec.Text,
		Max:   fleets.MaxCellLength,
		Doc:   "Boxes already lost, as: " + DamageExample(format) + ".",
	})
}

// DamageExample shows how a cell of damage is written in a game, such as "crew 2, propulsion 1".
func DamageExample(format *fleets.GameFormat) string {
	var parts []string
	for i, track := range format.DamageKeys[:min(len(format.DamageKeys), 2)] {
		parts = append(parts, track.Key+" "+strconv.Itoa(2-i))
	}
	return strings.Join(parts, ", ")
}

// designColumns returns the columns for one key of a design.
func designColumns(field *spec.Field) []*Column {
	switch {
	case field.Kind == spec.List && !IsOneCell(field):
		var all []*Column
		for index := range field.Max {
			all = append(all, newBattery(field, index).Columns...)
		}
		return all
	case field.Kind == spec.Object:
		return newBattery(field, 0).Columns
	}
	return []*Column{newColumn(OfDesign, field.Label, field)}
}

func newBattery(field *spec.Field, index int) *Battery {
	battery := &Battery{Field: field, Index: index}
	battery.Heading = battery.Object().Label
	if battery.InList() {
		battery.Heading += " " + strconv.Itoa(index+1)
	}
	for _, child := range battery.Object().Fields {
		column := &Column{Heading: battery.Heading + " " + child.Label, Scope: OfDesign, Field: child, Battery: battery}
		battery.Columns = append(battery.Columns, column)
	}
	return battery
}
