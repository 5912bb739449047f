package battles

import (
	"bytes"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/templates"
)

// Cache keeps what a Reader made of the files that fleets name. An editor reads a fleet after every key, and would
// otherwise decode its pictures and lay out every record again each time. Fleets that share a picture get the same
// one, so that a document stores it once. The zero value is ready, for one Reader at a time.
type Cache struct {
	pictures art.Cache
	font     lastRead[fonts.Face]
	template lastRead[templates.Template]
	language lastRead[languages.Language]
}

// lastRead holds what was made of one file, with everything that went into it.
type lastRead[T any] struct {
	inputs readInputs
	data   []byte
	value  *T
}

// readInputs is all that the reading of a file depends on, besides its contents.
type readInputs struct {
	path    string
	game    *fleets.GameFormat
	fonts   *fonts.Choice
	anyText bool
}

// read fetches the file that a key names, and parses it unless nothing has changed since the last time.
// The game is nil for a file that means the same in every game.
func (l *lastRead[T]) read(
	r Reader, key *spec.Value, game *fleets.GameFormat, parse func(path string, data []byte) (*T, error),
) (*T, error) {
	data, err := r.fetch(key)
	if err != nil {
		return nil, err
	}
	inputs := readInputs{path: pathOf(key), game: game, fonts: r.Fonts, anyText: r.AnyText}
	if l.inputs == inputs && bytes.Equal(l.data, data) {
		return l.value, nil
	}
	value, err := parse(inputs.path, data)
	if err != nil {
		return nil, err
	}
	*l = lastRead[T]{inputs: inputs, data: data, value: value}
	return value, nil
}
