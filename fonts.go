package fleetsheet

import (
	"sync"

	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/templates"
)

// Fonts is the type that pages are set in. It keeps what it has measured, so pass the same one to every
// call of a job, but to only one call at a time. Where an option leaves it nil, the built-in fonts are used.
// Those give way to a font that a fleet names.
type Fonts struct {
	*fonts.Set
	hasOwn   bool
	encoding sync.Mutex // so that a Document can be shared

	named    lastRead[fonts.Face]   // by a fleet's print key
	withFace map[*fonts.Face]*Fonts // the last that was made for such a face
	template lastRead[templates.Template]
	language lastRead[languages.Language]
	pictures art.Cache
}

// NewFonts returns the built-in fonts.
func NewFonts() *Fonts { return &Fonts{Set: fonts.New(nil)} }

// LoadFonts returns a TrueType font of one's own, with the built-in fonts to fill in what it lacks.
func LoadFonts(ttf []byte) (*Fonts, error) {
	face, err := fonts.Load(ttf)
	if err != nil {
		return nil, err
	}
	return &Fonts{Set: fonts.New(face), hasOwn: true}, nil
}

// FontsOf returns the fonts that fleets print with: given ones of one's own, or else the first that a fleet names.
func FontsOf(battle []*Fleet, given *Fonts) *Fonts {
	given = given.orBuiltIn()
	for _, fleet := range battle {
		if fleet.font != nil && !given.hasOwn {
			return given.with(fleet.font)
		}
	}
	return given
}

// with returns fonts that start with a face which a fleet names. They belong to these, and not to the fleet,
// so that jobs which share the fleet do not share what is measured.
func (f *Fonts) with(face *fonts.Face) *Fonts {
	if f.withFace[face] == nil {
		f.withFace = map[*fonts.Face]*Fonts{face: {Set: fonts.New(face.Copy()), hasOwn: true}}
	}
	return f.withFace[face]
}

// CheckPDF says why the fonts cannot go in a PDF, or returns nil.
func (f *Fonts) CheckPDF() error { return f.Usual()[0].Unembeddable }

func (f *Fonts) orBuiltIn() *Fonts {
	if f == nil {
		return NewFonts()
	}
	return f
}

// checker reports text that the fonts cannot print.
func (f *Fonts) checker(problems *Problems) func(text string, from *spec.Value) {
	return func(text string, from *spec.Value) {
		if err := f.Check(text); err != nil {
			problems.Errorf(from.Place(), "%s: %v", diag.Quote(text), err)
		}
	}
}
