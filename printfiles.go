package fleetsheet

import (
	"bytes"
	"errors"

	"fleetsheet/fleets"
	"fleetsheet/fonts"
	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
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

// namedFiles reads the files that a fleet's or a battle's keys name, each relative to the file that names it.
type namedFiles struct {
	fleets.Files
	problems *Problems
}

func (n namedFiles) read(named *spec.Value, use func(path string, data []byte) error) {
	if !named.OK() || named.Text == "" {
		return
	}
	path, err := fleets.Beside(named.Pos.File, named.Text), errors.New("this fleet was given no other files")
	switch {
	case named.Key == "font" && !limits.IsFont(path):
		err = errors.New("name a TrueType file, ending in .ttf")
	case (named.Key == "picture" || named.Key == "emblem") && !limits.IsPicture(path):
		err = errors.New("name a file that ends in .png, .jpg or .svg")
	case n.Files != nil:
		var data []byte
		if data, _, err = n.Read(path); err == nil {
			err = use(path, data)
		}
	}
	if located, ok := errors.AsType[Problems](err); ok {
		*n.problems = append(*n.problems, located...)
	} else if err != nil {
		n.problems.Errorf(named.Place(), "%s: %v", named.Key, err)
	}
}

// language returns the one that a print key names, or nil. With no fonts, its text is not held to any.
func (n namedFiles) language(printing *spec.Value, fonts *Fonts) (language *languages.Language) {
	named := printing.Get("lang")
	if !named.OK() || named.Text == "" {
		return nil
	} else if !languages.IsFile(named.Text) {
		language, err := languages.BuiltIn(named.Text)
		if err != nil {
			n.problems.Errorf(named.Place(), "lang: %v", err)
		}
		return language
	}
	n.read(named, func(path string, data []byte) (err error) {
		language, err = fonts.orBuiltIn().language.of(path, data, func() (*languages.Language, error) {
			return ReadLanguage(path, data, LoadOptions{Fonts: fonts, AnyText: fonts == nil})
		})
		return err
	})
	return language
}

// ReadLanguage reads a language file of one's own, for [PrintOptions]. The built-in ones are in package languages.
func ReadLanguage(path string, data []byte, options LoadOptions) (*languages.Language, error) {
	if options.AnyText {
		return languages.Load(path, data, func(string) error { return nil })
	}
	return languages.Load(path, data, options.Fonts.orBuiltIn().Check)
}

// readPrintFiles reads the files that only pages need, and returns the fonts that the fleet prints with. A
// font that the caller gave wins.
func (f *Fleet) readPrintFiles(given *Fonts, problems *Problems) *Fonts {
	files, printing := namedFiles{f.includes, problems}, printDefaults(f.Force)
	f.readPictures(files, given)
	if !given.hasOwn {
		files.read(printing.Get("font"), func(path string, data []byte) (err error) {
			f.font, err = given.named.of(path, data, func() (*fonts.Face, error) { return fonts.Load(data) })
			if err != nil {
				return err
			}
			return f.font.Unembeddable
		})
	}
	printedIn := FontsOf([]*Fleet{f}, given)
	files.read(printing.Get("template"), func(path string, data []byte) (err error) {
		if held := printedIn.template.value; held != nil && held.Game.Format() != f.Fleet.Format { // the game has been edited, or is another
			printedIn.template.value = nil
		}
		f.template, err = printedIn.template.of(path, data, func() (*templates.Template, error) {
			return ReadTemplate(path, data, LoadOptions{Games: f.options.games().With(f.Game), Fonts: printedIn})
		})
		if err == nil && !f.template.Game.Format().IsSameGame(f.Fleet.Format) {
			err = errors.New("it is for " + f.template.Game.Format().Title + ", not " + f.Fleet.Format.Title)
		}
		return err
	})
	return printedIn
}

// readPictures reads the emblem, and the pictures of the file's own designs and of the included ones that it uses.
// All are counted and weighed before any is decoded.
func (f *Fleet) readPictures(files namedFiles, cache *Fonts) {
	type wanted struct {
		named   *spec.Value
		picture **draw.Art
	}
	all, used := []wanted{{f.Fleet.Values.Get("emblem"), &f.Fleet.Emblem}}, map[*fleets.Design]bool{}
	for _, ship := range f.Fleet.Ships {
		used[ship.Design] = true
	}
	for _, design := range f.Fleet.Designs {
		if named := design.Values.Get("picture"); named != nil && (used[design] || design.Origin == fleets.Own) {
			all = append(all, wanted{named, &design.Picture})
		}
	}
	contents, size := map[string][]byte{}, 0
	pathOf := func(named *spec.Value) string { return fleets.Beside(named.Pos.File, named.Text) }
	for _, w := range all {
		if !w.named.OK() || contents[pathOf(w.named)] != nil {
			continue
		}
		files.read(w.named, func(path string, data []byte) error {
			contents[path], size = data, size+len(data)
			return nil
		})
		if len(contents) > limits.Pictures || size > limits.PicturesBytes {
			files.problems.Errorf(w.named.Place(), "%s: with this one the fleet is over the limit of %d pictures, or %d MiB of them", w.named.Key, limits.Pictures, limits.PicturesBytes>>20)
			return
		}
	}
	decoded, faults := map[string]*draw.Art{}, map[string]error{}
	for _, w := range all {
		if !w.named.OK() {
			continue
		}
		path := pathOf(w.named)
		if data, isNew := contents[path]; isNew {
			decoded[path], faults[path] = cache.pictures.Read(data)
			delete(contents, path)
		}
		if *w.picture = decoded[path]; faults[path] != nil {
			files.problems.Errorf(w.named.Place(), "%s: cannot use %s: %v", w.named.Key, w.named.Text, faults[path])
		}
	}
}

// CheckPicture says why a file cannot be a design's picture or a fleet's emblem, or returns nil.
func CheckPicture(data []byte) error {
	_, err := art.Read(data)
	return err
}
