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
	"fleetsheet/rules"
)

func (l *loader) readLabels() {
	usualLabels := rules.UsualLabels()
	l.labels = slices.Clone(usualLabels)
	for _, label := range l.values.Get("labels").All() {
		if usual, ok := usualLabels.Get(label.Key).(string); ok && strings.Count(usual, "{}") != strings.Count(label.Text, "{}") {
			l.refuse(label, "this label needs {} as in %q", usual)
		} else if l.isName(label.Key, label) {
			l.addLabel(label.Key, label.Text, label)
		}
	}
}

func (l *loader) addLabel(name, text string, at *spec.Value) {
	if _, _, err := word("", "").Parse(text); err != nil {
		l.refuse(at, "%v", err)
	} else if i := slices.IndexFunc(l.labels, func(p spec.Pair) bool { return spec.FoldKey(p.Key) == spec.FoldKey(name) }); i >= 0 {
		l.labels[i].Value = text
	} else if l.labels = append(l.labels, spec.Pair{Key: name, Value: text}); len(l.labels) == MaxLabels+1 {
		l.refuse(at, "with this the game is over the limit of %d labels, counting those of its tracks and parts", MaxLabels)
	}
}

// MaxLabels is the limit for one game.
const MaxLabels = 500

// formFiles is a folder of forms, as the package templates reads one.
type formFiles map[string][]byte

func (f formFiles) Open(string) (fs.File, error) { return nil, fs.ErrInvalid }

func (f formFiles) ReadFile(name string) ([]byte, error) {
	if f[name] == nil {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(f[name]), nil
}

func (f formFiles) Glob(pattern string) ([]string, error) {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(name string) bool {
		matches, _ := path.Match(pattern, name) // a bad one matches nothing
		return !matches
	}), nil
}

// Forms implements templates.GameWithForms.
func (g *Game) Forms() fs.FS { return g.ready().forms }

const usualForm = "standard"

// DefaultForm implements rules.Game.
func (g *Game) DefaultForm() string {
	return cmp.Or(g.ready().values.Get("forms").Str("0"), usualForm)
}

func (l *loader) readForms() {
	l.forms = formFiles{"wording.yaml": l.wording()}
	for _, form := range l.values.Get("forms").All() {
		name := "form-" + form.Text + ".yaml"
		data, err := l.file(name)
		if l.forms[name] = append([]byte{}, data...); form.Text != spec.FoldKey(form.Text) || strings.HasPrefix(form.Text, "form") {
			l.refuse(form, "name a form in small letters alone, as large for the file form-large.yaml")
		} else if err != nil {
			l.refuse(form, "%v", err)
		}
	}
	if len(l.forms) == 1 {
		l.forms["form-"+usualForm+".yaml"] = l.usualForm()
	}
}

func (l *loader) wording() []byte {
	table := tableField()
	table.Fields = table.Fields[:len(table.Fields)-1] // beside is no wording
	tables := spec.Pairs{}
	for _, v := range l.values.Get("tables").All() {
		tables = append(tables, spec.Pair{Key: spec.FoldID(v.Key), Value: fleets.With(v, "beside", "").Plain()})
	}
	return yamlfile.Write(object("", "", named("labels", "", word("", "")), named("reference", "", table)),
		spec.Pairs{{Key: "labels", Value: l.labels}, {Key: "reference", Value: tables}},
		"Every word on the form; {} stands for a value. --lang translates those that you leave as they are.")
}

// usualForm is for a game that brings none: its tracks in their order, with a silhouette beside them.
func (l *loader) usualForm() []byte {
	var ids, looks []string
	for _, t := range slices.Concat(l.tracks, l.blankShip, l.blankCraft) {
		if slices.Contains(ids, t.id) {
			continue
		}
		look := "blank: 10"
		for _, key := range []string{"icon", "color", "shape"} {
			if v := t.source.Get(key); v != nil {
				look += fmt.Sprintf(", %s: %q", key, v.Text)
			}
		}
		if icon := t.source.Get("icon"); l.pictures[l.icon(icon)] != nil {
			l.refuse(icon, "a track's emblem must be a built-in icon, such as hull or crew")
		}
		ids, looks = append(ids, t.id), append(looks, fmt.Sprintf("  %s: {%s}\n", t.id, look))
	}
	craft := ""
	if l.sharesRecords || l.blankCraft != nil {
		craft, looks = "  - - tracks: [craft]\n", append(looks, "  craft: {blank: 4}\n")
	}
	return fmt.Appendf(nil, `# Edit a copy, then list it under the game's forms, or print with: fleetsheet sheets FLEET --template FILE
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
`, l.values.Str("title"), max(1, min(4, 24/(len(ids)+3))), strings.Join(ids, ", "), craft, strings.Join(looks, ""))
}
