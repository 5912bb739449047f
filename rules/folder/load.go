package folder

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/art"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

type loader struct {
	*Game
	source
	problems   diag.List
	size       int
	formulas   []use
	formulasIn map[*spec.Value][]*formula.Formula // has each value that takes formulas, even if it holds none
}

// use is a formula with the last level that its place lets it read.
type use struct {
	*formula.Formula
	most level
}

func (g *Game) load(from source) diag.List {
	g.files, g.pictures, g.keys = map[string][]byte{}, map[string]picture{}, map[level][]*key{}
	l := &loader{Game: g, source: from, formulasIn: map[*spec.Value][]*formula.Formula{}}
	name := filepath.Join(from.folder, fleets.GameFile)
	data, err := l.file(fleets.GameFile)
	if err != nil {
		return diag.Errorf(diag.Pos{File: name}, "%v", err)
	}
	document, problems := yamlfile.Parse(name, data)
	if document == nil {
		return problems
	}
	// Types and worked figures are written in the game's own keys, so those are read first.
	g.values, _ = document.Read(&spec.Field{Kind: spec.Object, Fields: slices.DeleteFunc(Format(nil).Fields, func(f *spec.Field) bool {
		return !slices.Contains([]string{"keys", "types", "built_in", partsKey}, f.Key)
	})}, nil)
	l.declareKeys()
	if g.values, problems = document.Read(Format(l.statedKeys()), nil); problems.Err() != nil || l.problems.Err() != nil {
		return append(problems, l.problems...)
	}
	for _, read := range []func(){l.readTypes, l.readLabels, l.declareNames, l.readRules, l.readParts, l.readTracks, l.readMarkers, l.readComparison, l.checkFormulas, l.checkPlainTexts, l.readForms, l.fillFormat} {
		read()
	}
	return l.problems
}

func (l *loader) file(name string) ([]byte, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !fs.ValidPath(name) || !filepath.IsLocal(name) {
		return nil, errOutside
	} else if l.size > limits.GameBytes {
		return nil, errTooBig
	}
	data, err := l.read(name)
	if l.files[name], l.size = data, l.size+len(data); l.size > limits.GameBytes {
		return nil, errTooBig
	}
	return data, err
}

func (l *loader) refuse(at *spec.Value, format string, args ...any) {
	key := at
	for key.Parent != nil && key.Parent.Field.Kind == spec.List {
		key = key.Parent
	}
	l.problems.Errorf(at.Place(), key.Key+": "+format, args...)
}

// formula compiles a value, which may be left out.
func (l *loader) formula(v *spec.Value, names *vocabulary, most level) *formula.Formula {
	return l.listOfWords(v, nil, names, most)
}

// listOfWords is formula for a value whose list may hold some words as they are, though values have the same names.
func (l *loader) listOfWords(v *spec.Value, words []string, names *vocabulary, most level) *formula.Formula {
	if v == nil {
		return nil
	}
	var f *formula.Formula
	var err error
	if v.Text != "" {
		f, err = formula.Compile(v.Text, v.Place(), names)
	} else {
		f, err = formula.CompileList(v.Strings(), words, v.Place(), names)
	}
	if err != nil {
		l.refuse(v, "%v", err)
		f, _ = formula.Compile("0", v.Place(), names) // so that the rest can be checked
	}
	l.formulasIn[v] = []*formula.Formula{f}
	l.formulas = append(l.formulas, use{f, most})
	return f
}

func (l *loader) text(v *spec.Value, names *vocabulary, most level) *formula.Text {
	if v == nil {
		return nil
	}
	return l.textAt(v.Text, v, names, most)
}

func (l *loader) textAt(source string, v *spec.Value, names *vocabulary, most level) *formula.Text {
	l.formulasIn[v] = nil
	t, err := formula.CompileText(source, v.Place(), names)
	if err != nil {
		l.refuse(v, "%v", err)
		return &formula.Text{}
	}
	l.formulasIn[v] = t.Parts
	for _, part := range t.Parts {
		l.formulas = append(l.formulas, use{part, most})
	}
	return t
}

func each[T any](entries *spec.Value, names *vocabulary, most level, compile func(*spec.Value, *vocabulary, level) T) (all []labelled[T]) {
	for _, entry := range entries.All() {
		all = append(all, labelled[T]{entry.Key, compile(entry, names, most)})
	}
	return all
}

func (l *loader) readRules() {
	v, names := l.values, &l.names
	craft, show := v.Get("craft"), v.Get("show")
	l.cost, l.checks = each(v.Get("cost"), names, designLevel, l.formula), l.readChecks(v, names, unitLevel)
	l.out, l.silhouette = l.formula(v.Get("out"), names, stateLevel), l.formula(v.Get("silhouette"), names, designLevel)
	l.isCraft = l.formula(craft.Get("is_craft"), names, designLevel)
	l.takes = l.listOfWords(craft.Get("takes"), slices.Collect(maps.Keys(l.types)), names, designLevel)
	l.reloads = l.readReloads(craft.Get("reloads"))
	l.sharesRecords = craft.Num("share_record") == 1
	l.rosterStats, l.readouts = each(show.Get("roster"), names, designLevel, l.text), each(show.Get("designer"), names, designLevel, l.text)
	l.readings = each(show.Get("play"), names, stateLevel, l.text)
	for _, k := range l.keys[designLevel] {
		if show.Get("roster") == nil && k.Kind != spec.List {
			l.rosterStats = append(l.rosterStats, labelled[*formula.Text]{k.Label, l.textAt("{"+k.Key+"}", k.source, names, designLevel)})
		}
	}
	for _, table := range v.Get("tables").All() {
		fleets.ReadTable(table, &l.problems)
		l.tables = append(l.tables, labelled[*formula.Formula]{spec.FoldID(table.Key), l.formula(table.Get("beside"), names, designLevel)})
	}
}

// readReloads takes a track's name for the track, though a key nearly always has the same name.
func (l *loader) readReloads(stated *spec.Value) *formula.Formula {
	var tracks []string
	for _, track := range l.values.Get("tracks").All() {
		tracks = append(tracks, cmp.Or(track.Str("damage"), track.Str("track")))
	}
	if stated != nil && slices.Contains(tracks, stated.Text) {
		quoted := *stated
		quoted.Text = strconv.Quote(stated.Text)
		stated = &quoted
	}
	return l.listOfWords(stated, tracks, &l.names, designLevel)
}

// picture reads a file of the folder when it is first drawn.
type picture func() *draw.Art

// icon checks that a name is a built-in icon's or a picture's.
func (l *loader) icon(v *spec.Value) string {
	switch {
	case v == nil:
		return ""
	case l.pictures[v.Text] != nil:
	case !limits.IsPicture(v.Text):
		if !icons.Has(v.Text) {
			l.refuse(v, "there is no built-in icon %s; name a .svg, .png or .jpg in the folder, or %s", diag.Quote(v.Text), diag.Suggest(v.Text, icons.Names()))
		}
	default:
		data, err := l.file(v.Text)
		read := sync.OnceValues(func() (*draw.Art, error) { return art.Read(data) })
		if err == nil && l.format.Fill == nil { // a test reads a built-in game's
			_, err = read()
		}
		if err != nil {
			l.refuse(v, "cannot use %s: %v", v.Text, err)
		}
		l.pictures[v.Text] = func() *draw.Art {
			picture, _ := read()
			return picture
		}
	}
	return v.Text
}

func (g *Game) pictureOf(icon string) *draw.Art {
	if read := g.pictures[icon]; read != nil {
		return read()
	}
	return nil
}

func (l *loader) fillFormat() {
	f := l.format
	if f.Fill == nil {
		f.Title, f.Source, f.Files = l.values.Str("title"), l.values, l.files
		f.ID = strings.Join(strings.FieldsFunc(spec.FoldName(f.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
		f.ID = cmp.Or(f.ID, "game")
		f.Example = l.example()
	}
	f.Folder, f.CostKey, f.BudgetKey = l.folder, "cost", "budget"
	f.FleetKeys = append(fieldsOf(l.keys[fleetLevel]), fleets.BudgetField())
	f.DesignKeys, f.ShipKeys = append(l.designKeys(), fleets.CostField()), fieldsOf(l.keys[stateLevel])
	f.SettingKeys = (&spec.Field{Fields: fieldsOf(l.keys[fleetLevel])}).Keys()
	f.ListRules = sync.OnceValue(l.listRules)
	if len(l.types) > 0 {
		f.TypeKey = typeKey
	}
	if l.inherits {
		f.BuiltIn = f.TypeField().OptionValues()
	}
	if l.problems.Err() == nil {
		l.tryBlanks()
	}
	f.Advice = l.problems.Advice()
	if l.problems.Err() == nil && f.Fill == nil && len(bytes.TrimSpace(f.Example)) == 0 {
		f.Example, f.IsSample = l.sample(), true
	}
}

const exampleFile = "example.yaml"

// example returns the game's example fleet. It need not have one, but may not have one from outside its folder.
func (l *loader) example() []byte {
	data, err := l.file(exampleFile)
	if errors.Is(err, errOutside) {
		l.problems.Errorf(diag.Place{Pos: diag.Pos{File: filepath.Join(l.folder, exampleFile)}}, "%v", err)
	}
	return data
}
