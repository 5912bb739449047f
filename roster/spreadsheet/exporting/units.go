package exporting

import (
	"fmt"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/roster"
	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
)

// unitRows returns the headings, and then a row for each unit.
func unitRows(forces []*rules.Force) [][]any {
	exported := exportedColumns(forces[0])
	headings := make([]any, len(exported))
	for i, column := range exported {
		headings[i] = column.Heading
	}
	rows := [][]any{headings}
	for f, fleetName := range fleetNames(forces) {
		force := forces[f]
		for n, unit := range force.Listed() {
			row := make([]any, len(exported))
			for i, column := range exported {
				switch {
				case column.Battery != nil:
					row[i] = batteryValues(unit.Design, column.Battery).Get(column.Field.Key)
				case column.Is(columns.OfFleet, "fleet"):
					row[i] = fleetName
				case column.Heading == columns.AdviceHeading && n == 0:
					// Advice is on a fleet's first row only, so that it is not repeated thousands of times.
					row[i] = strings.Join(roster.Advice(force), "\n")
				default:
					row[i] = unitCell(column, force, unit)
				}
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// exportedColumns leaves out the count, since each unit has a row, and the sums of costs in a game that has none.
func exportedColumns(force *rules.Force) []*columns.Column {
	var exported []*columns.Column
	for _, column := range columns.Of(force.Fleet.Format) {
		isCount := column.Is(columns.OfUnit, "count")
		isSumOfCosts := column.Scope == columns.OfRoster && column.Heading != columns.AdviceHeading
		// A row has all of its design's parts, however they were come by.
		isRefit := column.Scope == columns.OfDesign && force.Fleet.Format.IsRefitKey(column.Field.Key)
		if !isCount && !isRefit && (force.Priced || !isSumOfCosts) {
			exported = append(exported, column)
		}
	}
	return exported
}

// batteryValues returns nil if the design lacks the battery.
func batteryValues(design *rules.Design, battery *columns.Battery) rules.Fields {
	switch value := design.Values.Get(battery.Field.Key).(type) {
	case rules.Fields:
		return value
	case []rules.Fields:
		if battery.Index < len(value) {
			return value[battery.Index]
		}
	}
	return nil
}

func unitCell(column *columns.Column, force *rules.Force, unit rules.Unit) any {
	switch column.Heading {
	case columns.NameHeading:
		return unit.Name
	case columns.DesignHeading:
		return unit.Design.Name
	case columns.AboardHeading:
		return unit.Aboard.Key()
	case columns.CodeHeading:
		return unit.Code
	case columns.StatusHeading:
		return string(unit.Status)
	case columns.ConditionsHeading:
		return strings.Join(spec.ValuesOf(unit.Conditions), "; ")
	case columns.GroupHeading:
		return unit.Group
	case columns.NotesHeading:
		return unit.Notes
	case columns.DesignNotesHeading:
		return unit.Design.Notes
	case columns.DamageHeading:
		return damageCell(unit)
	case columns.BreakdownHeading:
		return roster.Breakdown(unit.Design)
	case columns.SubtotalHeading:
		return unit.Design.Subtotal()
	case columns.TotalHeading:
		return force.Points
	case columns.BudgetHeading:
		if force.Budget > 0 {
			return force.Budget
		}
		return nil
	}
	if stated := force.Fleet.Values.Get(column.Field.Key); column.Scope == columns.OfFleet && stated != nil {
		return columns.StatedInOneCell(stated)
	}
	if column.Scope == columns.OfDesign {
		return columns.InCellOf(column.Field, unit.Design.Values.Get(column.Field.Key))
	}
	return columns.InOneCell(unit.Values.Get(column.Field.Key))
}

// damageCell gives each track by its key, which an import reads. A key that ends in a number is parted from its
// boxes by a sign, and a part is named too: "crew 2, beam 1 ×2, part 3 (Fire control) [3]".
func damageCell(unit rules.Unit) string {
	damage, _ := unit.Values.Get("damage").(rules.Fields)
	var tracks []string
	for _, lost := range damage {
		name := strings.ReplaceAll(lost.Key, "_", " ")
		if strings.HasPrefix(lost.Key, "part_") {
			name += " (" + withoutPunctuation(unit.Design.TrackName(lost.Key).String()) + ")"
		}
		sign := ""
		_, isCount := lost.Value.(int)
		if isCount && strings.ContainsAny(name[len(name)-1:], "0123456789)") {
			sign = "×"
		}
		tracks = append(tracks, fmt.Sprintf("%s %s%v", name, sign, lost.Value))
	}
	return strings.Join(tracks, ", ")
}

// withoutPunctuation takes out of a part's name the signs that an import would split the cell at.
func withoutPunctuation(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" ,;()[]", r) })
	return strings.Join(words, " ")
}
