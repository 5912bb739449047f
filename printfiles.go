package fleetsheet

import (
	"bytes"
	"errors"

	"fleetsheet/fleets"
	"fleetsheet/internal/limits"
	"fleetsheet/templates"
)

// lastRead keeps what was made of a file, since an editor reads the same one after every key.
type lastRead[T any] struct {
	path  string
	data  []byte
	value *T
}

func (l *lastRead[T]) of(path string, data []byte, read func() (*T, error)) (*T, error) {
	if l.value != nil && l.path == path && bytes.Equal(l.data, data) {
		return l.value, nil
	}
	value, err := read()
	if err != nil {
		return nil, err
	}
	*l = lastRead[T]{path, data, value}
	return value, nil
}

// readPrintFiles reads the font and the template that the fleet's print key names, and returns the fonts
// that it prints with. A font that the caller gave wins.
func (f *Fleet) readPrintFiles(fonts *Fonts, problems *Problems) *Fonts {
	read := func(key string, use func(path string, data []byte) error) {
		named := printDefaults(f.Force).Get(key)
		if !named.OK() {
			return
		}
		path, err := fleets.Beside(f.Fleet.File, named.Text), errors.New("this fleet was given no other files")
		if key == "font" && !limits.IsFont(path) {
			err = errors.New("name a TrueType file, ending in .ttf")
		} else if f.includes != nil {
			var data []byte
			if data, _, err = f.includes.Read(path); err == nil {
				err = use(path, data)
			}
		}
		if located, ok := errors.AsType[Problems](err); ok {
			*problems = append(*problems, located...)
		} else if err != nil {
			problems.Errorf(named.Place(), "%s: %v", key, err)
		}
	}
	if !fonts.hasOwn {
		read("font", func(path string, data []byte) (err error) {
			if f.fonts, err = fonts.named.of(path, data, func() (*Fonts, error) { return LoadFonts(data) }); err == nil {
				fonts, err = f.fonts, f.fonts.CheckPDF()
			}
			return err
		})
	}
	read("template", func(path string, data []byte) (err error) {
		f.template, err = fonts.template.of(path, data, func() (*templates.Template, error) {
			return ReadTemplate(path, data, LoadOptions{Games: f.options.Games, Fonts: fonts})
		})
		if err == nil && f.template.Game.Format() != f.Fleet.Format {
			err = errors.New("it is for " + f.template.Game.Format().Title + ", not " + f.Fleet.Format.Title)
		}
		return err
	})
	return fonts
}
