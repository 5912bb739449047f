package spreadsheet

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// headings holds every heading that a game's sheet can have, folded.
type headings struct {
	game         rules.Game
	columns      []*column
	senses       map[string]sense
	secondSenses map[string]sense // for words that count only where no plainer heading does
}

// sense is what a heading can mean: one column, or the same part of any of several batteries.
type sense struct {
	columns []*column
	bearing string // that the heading gives its battery
	bare    bool   // the heading names only the part
}

func (s sense) isOfBattery() bool { return s.columns != nil && s.columns[0].group != nil }

// foldHeading drops letter case, punctuation, and a unit in brackets.
func foldHeading(heading string) string {
	heading = width.Fold.String(heading)
	if open := strings.LastIndexAny(heading, "(["); open > 0 {
		heading = heading[:open]
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func spellingsOf(field *spec.Field, also ...string) []string {
	words := slices.Concat([]string{field.Key, field.Label}, field.Also, also)
	for i, word := range words {
		words[i] = foldHeading(word)
	}
	return words
}

func headingsOf(game rules.Game) *headings {
	v := &headings{game: game, columns: columnsOf(game.Format()), senses: map[string]sense{}, secondSenses: map[string]sense{}}
	for _, c := range v.columns {
		for _, word := range c.spellings {
			if word != "" && v.senses[word].columns == nil {
				v.senses[word] = sense{columns: []*column{c}}
			}
		}
	}
	for _, c := range v.columns {
		if c.group != nil {
			v.addBatteryHeadings(c)
		}
	}
	v.secondSenses["class"] = sense{columns: slices.Concat(v.senses[foldHeading(game.Format().TypeKey)].columns, v.senses["design"].columns)}
	for _, word := range []string{"total", "totalcost", "totalpoints"} {
		v.secondSenses[word] = v.senses[foldHeading(game.Format().CostKey)]
	}
	return v
}

// addBatteryHeadings spells one part of one battery in every way.
func (v *headings) addBatteryHeadings(c *column) {
	add := func(like sense, headings ...string) {
		for _, heading := range headings {
			if s := v.senses[heading]; s.columns == nil || s.isOfBattery() && !slices.Contains(s.columns, c) {
				v.senses[heading] = sense{append(s.columns, c), like.bearing, like.bare}
			}
		}
	}
	g, number := c.group, ""
	if g.field.Kind == spec.List {
		number = strconv.Itoa(g.item + 1)
	}
	for _, kind := range spellingsOf(g.field, g.object().Label, g.field.Key[:1]) {
		for _, part := range spellingsOf(c.field) {
			add(sense{}, kind+number+part, kind+part+number, part+kind+number) // Beam 2 Range, B Range 2, Range B2
			add(sense{}, kind+part)                                            // Beam Range
			add(sense{bare: true}, part+number, part)                          // Range 2, Range
		}
		if c == g.amount() && len(kind) > 1 {
			add(sense{}, kind+number, kind) // Torpedoes, for how many
		}
	}
	if number == "" {
		return
	}
	for _, bearing := range g.columns[0].field.Options {
		for _, side := range append([]string{bearing.Value}, bearing.Also...) {
			for _, part := range spellingsOf(c.field) {
				if side = foldHeading(side); len(side) > 1 {
					add(sense{bearing: bearing.Value}, side+part, side+foldHeading(g.object().Label)+part) // Front Range, Front Beam Range
				}
			}
		}
	}
}
