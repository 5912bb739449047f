package fleets

import (
	"slices"
	"strings"

	"fleetsheet/internal/words"
)

// HasWordsToTranslate reports whether In would change anything.
func (f *Fleet) HasWordsToTranslate() bool {
	return f.WordedNotes.English != "" || slices.ContainsFunc(f.Ships, func(ship *Ship) bool {
		return ship.WordedNotes.English != "" || ship.Design != nil && ship.Design.Origin == BuiltIn
	})
}

// In returns a copy for printing, with the program's own words in a language. Its units keep their codes.
func (f *Fleet) In(language *words.Language) *Fleet {
	copied := f.Copy()
	copied.Designs = slices.Clone(f.Designs)
	translated := map[*Design]*Design{}
	for i, design := range f.Designs {
		if design.Origin == BuiltIn {
			local := *design
			local.Name = language.Word(design.Name)
			copied.Designs[i] = &local
			translated[design] = &local
		}
	}
	for _, ship := range copied.Ships {
		if local := translated[ship.Design]; local != nil {
			ship.Name = renamed(ship.Name, ship.Design.Name, local.Name)
			ship.Design = local
		}
		if ship.WordedNotes.English != "" {
			ship.Entry = With(ship.Entry, "notes", language.Text(ship.WordedNotes))
		}
	}
	if f.WordedNotes.English != "" {
		copied.Notes = language.Text(f.WordedNotes)
	}
	return copied
}

// renamed changes a name that is only the design's, or that and a number. Any other is the player's own.
func renamed(name, design, local string) string {
	rest, isNamedAfter := strings.CutPrefix(name, design)
	isNumbered := strings.TrimRight(rest, "0123456789") == " "
	if isNamedAfter && (rest == "" || isNumbered) {
		return local + rest
	}
	return name
}
