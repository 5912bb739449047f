package bundles

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/languages"
	"fleetsheet/rules/catalog"
)

// Mention is a path by which a fleet file or a battle file names another file.
type Mention struct {
	// Typed is the path as it stands in the file.
	Typed  string
	IsGame bool
	// IsUnderPrint is set for a font, a form or a language. Those of an included file are not read.
	IsUnderPrint bool

	keys []string
}

// FileName is the name, without its folders, of the file that is meant. For a game it is that of the game's zip.
func (m Mention) FileName() string {
	if m.IsGame {
		return GameZipName(m.Typed, "")
	}
	return BaseName(m.Typed)
}

// Mentioner is a text whose mentions can be changed, with all else left as it was typed.
type Mentioner struct {
	// Mentions is empty unless the text can be read as a fleet file or a battle file.
	Mentions []Mention

	path, text string
	values     *spec.Value
	changes    []change
	// newName is empty unless the file is to have another name.
	newName string
}

// change is a value for a path of keys. An empty value removes what is there.
type change struct {
	keys  []string
	value string
}

// ReadMentions finds a text's mentions. The only other files that it reads are those of the text's game, which says
// what keys there are.
func ReadMentions(games catalog.Games, gameFiles fleets.Files, path, text string) *Mentioner {
	m := &Mentioner{path: path, text: text}
	reader := games.Reader(nil)
	reader.Open = games.Reader(gameFiles).Open
	contents, _ := reader.ReadContents(path, []byte(text))
	switch {
	case contents == nil:
		return m
	case contents.Battle != nil:
		m.values = contents.Battle.Values
	default:
		m.values = contents.Members[0].Fleet.Values
	}
	for _, value := range pathsIn(m.values) {
		m.Mentions = append(m.Mentions, Mention{
			Typed:        value.Text,
			IsGame:       value.Key == "game",
			IsUnderPrint: value.Parent.Key == "print",
			keys:         value.Place().Path,
		})
	}
	return m
}

func pathsIn(values *spec.Value) []*spec.Value {
	paths := slices.Clone(values.Get("include").All())
	for _, side := range values.Get("sides").All() {
		paths = append(paths, side.Get("fleets").All()...)
	}
	values.Walk(func(value *spec.Value) {
		isBuiltInLanguage := value.Key == "lang" && !languages.IsFile(value.Text)
		if value.Field.IsPath && !isBuiltInLanguage {
			paths = append(paths, value)
		}
	})
	return slices.DeleteFunc(paths, func(value *spec.Value) bool { return !value.OK() || value.Text == "" })
}

// IsReadable reports whether the text can be read well enough to find its mentions.
func (m *Mentioner) IsReadable() bool { return m.values != nil }

// Point makes a mention name a file that stands beside this one.
func (m *Mentioner) Point(mention Mention, name string) {
	if mention.IsGame {
		name = "./" + fleets.Stem(name)
	}
	if name != mention.Typed {
		m.changes = append(m.changes, change{keys: mention.keys, value: name})
	}
}

// Remove takes a mention away.
func (m *Mentioner) Remove(mention Mention) {
	m.changes = append(m.changes, change{keys: mention.keys})
}

// RenameTo prepares the text for another file name. A fleet or a battle that states no name prints under its file's, so
// the old one is written into it.
func (m *Mentioner) RenameTo(name string) { m.newName = name }

func (m *Mentioner) titleToKeep() []change {
	title := fleets.Stem(m.path)
	if m.values == nil || m.newName == "" || fleets.Stem(m.newName) == title {
		return nil
	}
	// Find also knows a key by its other spellings, which is how "name" finds a battle file's "battle".
	key := m.values.Field.Find("name").Key
	isPrinted := m.values.Get("ships") != nil || m.values.Get("sides") != nil
	if !isPrinted || m.values.Str(key) != "" {
		return nil
	}
	return []change{{keys: []string{key}, value: title}}
}

// Text returns the text with the changes made.
func (m *Mentioner) Text() (string, error) {
	changes := slices.Concat(m.changes, m.titleToKeep())
	if len(changes) == 0 {
		return m.text, nil
	}
	editor, err := fleets.Edit(m.path, []byte(m.text), m.values.Field, nil)
	if err != nil {
		return "", err
	}
	for _, c := range changes {
		editor.Set(c.keys, c.value)
	}
	data, err := editor.Bytes()
	return string(data), err
}
