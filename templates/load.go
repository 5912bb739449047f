package templates

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/catalog"
)

type loader struct {
	*Template
	problems diag.List
}

// Load reads a template. Words and tables that it leaves out keep their built-in wording, so a stored
// template still works when a later release adds one.
func Load(games catalog.Games, name string, data []byte) (*Template, error) {
	format := Format(games)
	values, problems := read(name, data, format)
	if values == nil || values.Bad || !values.Get("game").Sound() {
		return nil, problems.Err()
	}
	game, err := games.Named(values.Str("game"))
	if err != nil {
		return nil, err
	}
	l := loader{problems: problems, Template: &Template{
		Name: cmp.Or(values.Str("name"), fleets.Stem(name)), Game: game, Values: values,
		Tracks: map[string]TrackStyle{}, Labels: map[string]string{}, Reference: map[string]Reference{}, translated: new(atomic.Pointer[Template]),
	}}
	if err := l.readBuiltInWording(format); err != nil {
		return nil, err
	}
	l.readLabels(values.Get("labels"))
	l.readReference(values.Get("reference"), true)
	l.readPage(values.Get("page"))
	l.readStyle(values.Get("style"))
	l.readBands(values.Get("record"))
	l.readTracks(values.Get("tracks"))
	l.readTables(values.Get("tables"))
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	return l.Template, nil
}

// IsTemplate tells a template from a fleet file.
func IsTemplate(name string, data []byte) bool {
	document, _ := yamlfile.Parse(name, data)
	return document != nil && document.Has("record")
}

func read(name string, data []byte, format *spec.Field) (*spec.Value, diag.List) {
	document, problems := yamlfile.Parse(name, data)
	if document == nil {
		return nil, problems
	}
	return document.Read(format, nil)
}

func (l *loader) readBuiltInWording(format *spec.Field) error {
	data, err := fs.ReadFile(formsOf(l.Game), wordingFile)
	if err != nil {
		return err
	}
	wording, problems := read(path.Join(l.Game.Format().ID, wordingFile), data, &spec.Field{Kind: spec.Object, Fields: []*spec.Field{format.Find("labels"), format.Find("reference")}})
	for _, label := range rules.UsualLabels() {
		l.Labels[label.Key] = label.Value.(string)
	}
	for _, label := range wording.Get("labels").All() {
		l.Labels[label.Key] = label.Text
	}
	l.readReference(wording.Get("reference"), false)
	return problems.Err()
}

// known returns the word that a typed one means, reporting one that means none.
func (l *loader) known(what, typed string, at *spec.Value, words []string) (string, bool) {
	word, ok := (&spec.Field{Options: spec.Options(words...)}).Option(typed)
	if !ok && !at.Bad {
		l.problems.Errorf(at.Place(), "%s has no %s %s; %s", l.Game.Format().Title, what, diag.Quote(typed), diag.Suggest(typed, words))
	}
	return word, ok
}

func (l *loader) labelNames() []string { return slices.Sorted(maps.Keys(l.Labels)) }

func (l *loader) readLabels(labels *spec.Value) {
	names := l.labelNames()
	for _, track := range l.Game.Tracks() {
		names = append(names, track+"_hint")
	}
	for _, label := range labels.All() {
		word, ok := l.known("label", label.Key, label, names)
		if !ok || label.Bad {
			continue
		}
		if want := strings.Count(l.Labels[word], placeholder); strings.Count(label.Text, placeholder) != want {
			l.problems.Errorf(label.Place(), "%s: this label needs {} %s, where its value goes, as in %s", word, diag.Count(want, "time"), diag.Quote(l.Labels[word]))
		}
		l.Labels[word] = label.Text
	}
}

func (l *loader) readReference(tables *spec.Value, own bool) {
	for _, table := range tables.All() {
		id := spec.FoldID(table.Key)
		_, replaces := l.Reference[id]
		l.Reference[id] = Reference{Table: fleets.ReadTable(table, &l.problems), Note: table.Str("note"), Own: own && !replaces}
	}
}

func millimetres(v *spec.Value, key string, fallback draw.Length) draw.Length {
	return draw.Length(v.Millimetres(key, float64(fallback)))
}

func (l *loader) readPage(page *spec.Value) {
	card := page.Get("card")
	l.Page = Page{
		Landscape: page.Str("orientation") == "landscape",
		Columns:   page.NumOr("columns", 1), Rows: page.NumOr("rows", 4), Gap: millimetres(page, "gap", 3),
		Card: draw.Size{W: millimetres(card, "width", 0), H: millimetres(card, "height", 0)},
		Flow: page.Num("flow") == 1, SmallShip: page.Num("small_ship"),
	}
	if card != nil && l.Page.Flow {
		l.problems.Errorf(card.Place(), "card: cards have one size, and in a flow each record has its own; remove card, or flow")
	}
	if card != nil && (page.Get("columns") != nil || page.Get("rows") != nil) {
		l.problems.Errorf(card.Place(), "card: the card's size decides how many fit a page; remove columns and rows, or card")
	}
}

func (l *loader) readStyle(style *spec.Value) {
	box := millimetres(style, "box", 4)
	l.Style = Style{
		Box: box, SmallestBox: min(box, millimetres(style, "smallest_box", box)),
		LabelSize: millimetres(style, "label_size", 8*draw.Pt), NameSize: millimetres(style, "name_size", 12*draw.Pt),
		Head: cmp.Or(style.Str("head"), "tint"), Corner: millimetres(style, "corner", 1.5),
	}
}

func (l *loader) readBands(record *spec.Value) {
	placed := map[string]*spec.Value{}
	for _, columns := range record.All() {
		var band Band
		for _, v := range columns.Items {
			column := Column{Share: v.NumOr("width", 50), Steering: millimetres(v, "steering", 0), Picture: millimetres(v, "picture", 0), Values: v}
			for _, track := range v.Get("tracks").All() {
				id, ok := l.known("track", track.Text, track, l.Game.Tracks())
				if first := placed[id]; ok && first != nil {
					l.problems.Errorf(track.Place(), "the track %s is already placed on line %d; remove one", id, first.Pos.Line)
				}
				placed[id] = track
				column.Tracks = append(column.Tracks, id)
			}
			band.Columns = append(band.Columns, column)
		}
		if len(band.Columns) > 0 {
			l.Bands = append(l.Bands, band)
		}
	}
}

func (l *loader) readTracks(tracks *spec.Value) {
	names := append(l.Game.Tracks(), l.labelNames()...) // a craft table's columns have labels too
	for _, v := range tracks.All() {
		if id, ok := l.known("track", v.Key, v, names); ok {
			l.Tracks[id] = TrackStyle{Icon: v.Str("icon"), Color: draw.Hex(v.Str("color")), Shape: v.Str("shape"),
				WriteIn: v.Num("write_in") == 1, Blank: v.Num("blank")}
		}
	}
}

func (l *loader) readTables(tables *spec.Value) {
	l.Tables = Tables{Rows: tables.Num("rows"), Columns: tables.NumOr("columns", 3), Size: millimetres(tables, "size", 8*draw.Pt)}
	if show := tables.Get("show"); show != nil {
		l.Tables.Show = []string{}
		for _, table := range show.Items {
			id, _ := l.known("table", table.Text, table, slices.Sorted(maps.Keys(l.Reference)))
			l.Tables.Show = append(l.Tables.Show, id)
		}
	}
}
