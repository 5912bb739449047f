package folder

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// usualForm names the form that is made for a game that brings none.
const usualForm = "standard"

// Forms implements templates.GameWithForms.
func (g *Game) Forms() fs.FS {
	g.ensureLoaded()
	return g.forms
}

// DefaultForm implements rules.Game.
func (g *Game) DefaultForm() string {
	g.ensureLoaded()
	first := g.stated.Get("forms").Str("0")
	return cmp.Or(first, usualForm)
}

// formFiles is a folder of forms in memory, by file name. It has only what package templates needs of a folder.
type formFiles map[string][]byte

// Open implements fs.FS, but opens nothing.
func (f formFiles) Open(string) (fs.File, error) { return nil, fs.ErrInvalid }

// ReadFile implements fs.ReadFileFS.
func (f formFiles) ReadFile(name string) ([]byte, error) {
	data, exists := f[name]
	if !exists {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

// Glob implements fs.GlobFS. A bad pattern matches nothing.
func (f formFiles) Glob(pattern string) ([]string, error) {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if matches, _ := path.Match(pattern, name); matches {
			names = append(names, name)
		}
	}
	return names, nil
}

func formFileName(form string) string { return "form-" + form + ".yaml" }

func (l *loader) readForms() {
	forms := formFiles{"wording.yaml": l.wordingFile()}
	listed := l.section("forms").All()
	for _, stated := range listed {
		form := stated.Text
		data, err := l.readFile(formFileName(form))
		forms[formFileName(form)] = data
		switch {
		case form != spec.FoldKey(form) || strings.HasPrefix(form, "form"):
			l.refuse(stated, "name a form in small letters alone, as large for the file form-large.yaml")
		case err != nil:
			l.refuse(stated, "%v", err)
		}
	}
	if len(listed) == 0 {
		forms[formFileName(usualForm)] = l.usualFormFile()
	}
	l.game.forms = forms
}

// wordingFile writes the game's labels and tables as the file of words that all its forms share.
func (l *loader) wordingFile() []byte {
	tables := spec.Pairs{}
	for _, stated := range l.section("tables").All() {
		wording := fleets.With(stated, "beside", "")
		tables = append(tables, spec.Pair{Key: spec.FoldID(stated.Key), Value: wording.Plain()})
	}
	format := objectField("", "",
		dictField("labels", "", wordField("", "")),
		dictField("reference", "", tableWordingField()),
	)
	content := spec.Pairs{{Key: "labels", Value: l.labels}, {Key: "reference", Value: tables}}
	return yamlfile.Write(format, content,
		"Every word on the form; {} stands for a value. --lang translates those that you leave as they are.")
}

// usualFormText takes the game's title, the rows of records on a page, the IDs of the tracks, any band for craft, and
// the look of each track.
const usualFormText = "# Edit a copy, then list it under the game's forms, or print with: " +
	`fleetsheet sheets FLEET --template FILE
name: %q
page: {columns: 2, flow: true, rows: %d, gap: 2.5mm}
style: {box: 4.5mm, smallest_box: 3.5mm, label_size: 8pt, name_size: 12pt}

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of tracks.
record:
  - - tracks: [%s]
    - picture: 12mm
%s
# Blank is the number of boxes on a blank form.
tracks:
%s
tables: {columns: 3}
`

// usualFormFile writes a form for a game that brings none: its tracks in their order, with a silhouette beside them.
func (l *loader) usualFormFile() []byte {
	var ids []string
	looks := ""
	for _, t := range l.game.record.distinctTracks() {
		ids = append(ids, t.id)
		looks += fmt.Sprintf("  %s: {%s}\n", t.id, l.lookOf(t))
	}
	craftBand := ""
	if l.game.hasCraftTrack() {
		craftBand = "  - - tracks: [craft]\n"
		looks += "  craft: {blank: 4}\n"
	}
	// A page has room for about so many lines, and a record takes a few besides its tracks.
	const linesOnPage, linesBesidesTracks, mostRows = 24, 3, 4
	rows := max(1, min(mostRows, linesOnPage/(len(ids)+linesBesidesTracks)))
	title := l.game.stated.Str("title")
	return fmt.Appendf(nil, usualFormText, title, rows, strings.Join(ids, ", "), craftBand, looks)
}

// lookOf writes a track's settings for the usual form.
func (l *loader) lookOf(t track) string {
	icon := t.stated.Get("icon")
	if name := l.readIcon(icon); l.game.pictures[name] != nil {
		l.refuse(icon, "a track's emblem must be a built-in icon, such as hull or crew")
	}
	look := "blank: 10"
	for _, key := range []string{"icon", "color", "shape"} {
		if stated := t.stated.Get(key); stated != nil {
			look += fmt.Sprintf(", %s: %q", key, stated.Text)
		}
	}
	return look
}
