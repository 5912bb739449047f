package importing

import (
	"slices"
	"strconv"

	"fleetsheet/roster/spreadsheet/internal/columns"
	"fleetsheet/rules"
)

// vocabulary holds every heading that a game's sheet can have, folded, with what each means.
type vocabulary struct {
	game    rules.Game
	columns []*columns.Column
	senses  map[string]sense
	// secondSenses are for words that count only where no plainer heading does, such as Class and Total.
	secondSenses map[string]sense
}

// sense holds what a heading can mean: one column, or the same part of any of several batteries.
type sense struct {
	columns []*columns.Column
	// bearing is what the heading says of its battery's bearing, as Front Range does.
	bearing string
	// isBare holds for a heading that names a part of a battery but not the battery, as Range does.
	isBare bool
}

func (s sense) isKnown() bool { return s.columns != nil }

func (s sense) isOfBattery() bool { return s.isKnown() && s.columns[0].Battery != nil }

func newVocabulary(game rules.Game) *vocabulary {
	format := game.Format()
	v := &vocabulary{game: game, columns: columns.Of(format), senses: map[string]sense{}}
	for _, column := range v.columns {
		for _, word := range column.Spellings {
			if word != "" && !v.senses[word].isKnown() {
				v.senses[word] = sense{columns: []*columns.Column{column}}
			}
		}
	}
	for _, column := range v.columns {
		if column.Battery != nil {
			v.addHeadingsByKind(column)
			v.addHeadingsByBearing(column)
		}
	}
	designType := v.senses[columns.FoldHeading(format.TypeKey)]
	cost := v.senses[columns.FoldHeading(format.CostKey)]
	v.secondSenses = map[string]sense{
		"class":       {columns: slices.Concat(designType.columns, v.senses["design"].columns)},
		"total":       cost,
		"totalcost":   cost,
		"totalpoints": cost,
	}
	return v
}

// addHeadingsByKind spells a battery's column in every way that has the battery's kind or number, or neither.
// For the range of the second beam those include Beam 2 Range, B Range 2, Range B2, Beam Range, Range 2 and Range.
func (v *vocabulary) addHeadingsByKind(column *columns.Column) {
	battery := column.Battery
	number := ""
	if battery.InList() {
		number = strconv.Itoa(battery.Index + 1)
	}
	initial := battery.Field.Key[:1]
	for _, kind := range columns.SpellingsOf(battery.Field, battery.Object().Label, initial) {
		for _, part := range columns.SpellingsOf(column.Field) {
			v.add(column, sense{}, kind+number+part, kind+part+number, part+kind+number, kind+part)
			v.add(column, sense{isBare: true}, part+number, part)
		}
		// The kind alone, as in Torpedoes, heads how many there are.
		if column == battery.Amount() && len(kind) > 1 {
			v.add(column, sense{}, kind+number, kind)
		}
	}
}

// addHeadingsByBearing spells the column of a battery in a list by where it bears: Front Range, Front Beam Range.
func (v *vocabulary) addHeadingsByBearing(column *columns.Column) {
	battery := column.Battery
	if !battery.InList() {
		return
	}
	kind := columns.FoldHeading(battery.Object().Label)
	parts := columns.SpellingsOf(column.Field)
	for _, bearing := range battery.Bearing().Field.Options {
		for _, spelling := range append([]string{bearing.Value}, bearing.Also...) {
			side := columns.FoldHeading(spelling)
			if len(side) < 2 {
				continue
			}
			for _, part := range parts {
				v.add(column, sense{bearing: bearing.Value}, side+part, side+kind+part)
			}
		}
	}
}

// add lets some headings mean a battery's column too, in the manner given. A heading that means a column of some
// other sort keeps that meaning.
func (v *vocabulary) add(column *columns.Column, manner sense, headings ...string) {
	for _, heading := range headings {
		known := v.senses[heading]
		if !known.isKnown() || known.isOfBattery() && !slices.Contains(known.columns, column) {
			manner.columns = append(known.columns, column)
			v.senses[heading] = manner
		}
	}
}
