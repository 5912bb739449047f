package folder

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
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
		wording := fleets.With(fleets.With(stated, "beside", ""), "when", "")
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

// usualFormText takes the game's title, the rows of records on a page, the record's bands, and the look of each
// track.
const usualFormText = "# Edit a copy, then list it under the game's forms, or print with: " +
	`fleetsheet sheets FLEET --template FILE
name: %q
page: {columns: 2, flow: true, rows: %d, gap: 2.5mm}
style: {box: 4.5mm, smallest_box: 3.5mm, label_size: 8pt, name_size: 12pt}

# A record is bands, top to bottom. A band is columns, left to right. A column is a stack of tracks.
record:
%s
# Blank is the number of boxes on a blank form.
tracks:
%s
tables: {columns: 3}
`

// usualFormFile writes a form for a game that brings none, with its tracks in their order.
func (l *loader) usualFormFile() []byte {
	tracks := l.game.record.distinctTracks()
	looks := ""
	lines := 0
	for _, t := range tracks {
		looks += fmt.Sprintf("  %s: {%s}\n", t.id, l.lookOf(t))
		lines += t.linesOnABlank()
	}
	bands := usualBands(tracks)
	if l.game.hasCraftTrack() {
		bands += "  - - tracks: [craft]\n"
		looks += "  craft: {blank: 4}\n"
	}
	// A page has room for about so many lines, and a record takes a few besides its tracks.
	const linesOnPage, linesBesidesTracks, mostRows = 24, 3, 4
	rows := max(1, min(mostRows, linesOnPage/(lines+linesBesidesTracks)))
	return fmt.Appendf(nil, usualFormText, l.game.stated.Str("title"), rows, bands, looks)
}

// usualBands sets a silhouette beside a profile that starts the record, or else beside the first tracks that do not
// need the whole width. A diagram takes its place.
func usualBands(tracks []track) (bands string) {
	start := slices.IndexFunc(tracks, func(t track) bool { return !t.needsWidth() })
	end := start
	for end >= 0 && end < len(tracks) && !tracks[end].needsWidth() {
		end++
	}
	if len(tracks) > 0 && tracks[0].stats != nil {
		start, end = 0, 1
	}
	if start < 0 || slices.ContainsFunc(tracks, func(t track) bool { return t.isDiagram() }) {
		return bandOf(tracks)
	}
	return bandOf(tracks[:start]) + bandOf(tracks[start:end]) + "    - picture: 12mm\n" + bandOf(tracks[end:])
}

func bandOf(tracks []track) string {
	if len(tracks) == 0 {
		return ""
	}
	ids := make([]string, len(tracks))
	for i, t := range tracks {
		ids[i] = t.id
	}
	return "  - - tracks: [" + strings.Join(ids, ", ") + "]\n"
}

// blankTableRows is how many parts a blank table has room for.
const blankTableRows = 6

// linesOnABlank is about how many lines the track takes on a blank form.
func (t *track) linesOnABlank() int {
	const ofADiagram, turnsOnALine, statsOnALine = 12, 8, 5
	turns := t.stated.Num("turns")
	switch {
	case t.isDiagram():
		return ofADiagram
	case t.stats != nil:
		return 1 + len(t.stats)/statsOnALine
	case t.headings != nil:
		return blankTableRows - 1
	case turns > 0:
		return len(t.writeIn) * (1 + turns/turnsOnALine)
	}
	return 1
}

// lookOf writes a track's settings for the usual form.
func (l *loader) lookOf(t track) string {
	icon := t.stated.Get("icon")
	if name := l.readIcon(icon); l.game.pictures[name] != nil {
		l.refuse(icon, "a track's emblem must be a built-in icon, such as hull or crew")
	}
	blank := 10
	if t.showsParts() && t.headings != nil {
		blank = blankTableRows
	}
	look := "blank: " + strconv.Itoa(t.stated.NumOr("blank", blank))
	for _, key := range []string{"icon", "color", "shape"} {
		if stated := t.stated.Get(key); stated != nil {
			look += fmt.Sprintf(", %s: %q", key, stated.Text)
		}
	}
	return look
}
