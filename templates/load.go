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

// loader reads the parts of a template for one game, and collects the faults that it finds.
type loader struct {
	game     rules.Game
	problems diag.List

	// The wording starts as the game's own, and the template's is then laid over it.
	labels    map[string]string
	reference map[string]Reference
}

// Load reads a template. Words and tables that it leaves out keep their built-in wording, so a stored
// template still works when a later release adds one.
func Load(games catalog.Games, name string, data []byte) (*Template, error) {
	format := Format(games)
	values, problems := readYAML(name, data, format)
	if !values.OK() || !values.Get("game").Sound() {
		return nil, problems.Err()
	}
	game, err := games.Named(values.Str("game"))
	if err != nil {
		return nil, err
	}
	return loadFor(game, name, values, problems)
}

// loadOwn reads a form that a game brings. That is for the game whatever it says, since a game's title may change.
func loadOwn(game rules.Game, name string, data []byte) (*Template, error) {
	format := Format(catalog.Games{game})
	*format.Find("game") = *fleets.NameField("game", "", "")
	values, problems := readYAML(name, data, format)
	if !values.OK() {
		return nil, problems.Err()
	}
	return loadFor(game, name, values, problems)
}

func loadFor(game rules.Game, name string, values *spec.Value, problems diag.List) (*Template, error) {
	// The wording comes first, since tracks and tables are checked against its names.
	l := loader{game: game, problems: problems, labels: map[string]string{}, reference: map[string]Reference{}}
	if err := l.readBuiltInWording(values.Field); err != nil {
		return nil, err
	}
	l.readLabels(values.Get("labels"))
	l.readOwnReference(values.Get("reference"))

	template := &Template{
		Name:            cmp.Or(values.Str("name"), fleets.Stem(name)),
		Game:            game,
		Page:            l.readPage(values.Get("page")),
		Style:           readStyle(values.Get("style")),
		Bands:           l.readBands(values.Get("record")),
		Tracks:          l.readTracks(values.Get("tracks")),
		Tables:          l.readTables(values.Get("tables")),
		Labels:          l.labels,
		Reference:       l.reference,
		Values:          values,
		lastTranslation: new(atomic.Pointer[Template]),
	}
	if err := l.problems.Err(); err != nil {
		return nil, err
	}
	return template, nil
}

// IsTemplate tells a template from a fleet file.
func IsTemplate(name string, data []byte) bool {
	document, _ := yamlfile.Parse(name, data)
	return document != nil && document.Has("record")
}

func readYAML(name string, data []byte, format *spec.Field) (*spec.Value, diag.List) {
	document, problems := yamlfile.Parse(name, data)
	if document == nil {
		return nil, problems
	}
	return document.Read(format, nil)
}

// readBuiltInWording reads the game's wording file, which has only a template's labels and reference.
func (l *loader) readBuiltInWording(templateFormat *spec.Field) error {
	data, err := fs.ReadFile(formsOf(l.game), wordingFile)
	if err != nil {
		return err
	}
	format := object("", "", templateFormat.Find("labels"), templateFormat.Find("reference"))
	wording, problems := readYAML(path.Join(l.game.Format().ID, wordingFile), data, format)
	for _, label := range rules.UsualLabels() {
		l.labels[label.Key] = label.Value.(string)
	}
	for _, label := range wording.Get("labels").All() {
		l.labels[label.Key] = label.Text
	}
	for _, table := range wording.Get("reference").All() {
		l.reference[spec.FoldID(table.Key)] = l.readReference(table)
	}
	return problems.Err()
}

// lookUp returns the one of some names that a typed word means. If it means none, that is reported at a value, as the
// game having no such kind of thing.
func (l *loader) lookUp(kind, typed string, at *spec.Value, names []string) (string, bool) {
	choices := spec.Field{Options: spec.Options(names...)}
	name, ok := choices.Option(typed)
	if !ok && !at.Bad {
		l.problems.Errorf(at.Place(), "%s has no %s %s; %s",
			l.game.Format().Title, kind, diag.Quote(typed), diag.Suggest(typed, names))
	}
	return name, ok
}

func (l *loader) labelNames() []string { return slices.Sorted(maps.Keys(l.labels)) }

func (l *loader) readLabels(labels *spec.Value) {
	names := l.labelNames()
	for _, track := range l.game.Tracks() {
		names = append(names, track+"_hint")
	}
	for _, label := range labels.All() {
		name, ok := l.lookUp("label", label.Key, label, names)
		if !ok || label.Bad {
			continue
		}
		usual := l.labels[name]
		if want := strings.Count(usual, placeholder); strings.Count(label.Text, placeholder) != want {
			l.problems.Errorf(label.Place(), "%s: this label needs {} %s, where its value goes, as in %s",
				name, diag.Count(want, "time"), diag.Quote(usual))
		}
		l.labels[name] = label.Text
	}
}

// readOwnReference reads a template's tables, each of which rewords one of the game's or is added to them.
func (l *loader) readOwnReference(tables *spec.Value) {
	for _, table := range tables.All() {
		id := spec.FoldID(table.Key)
		_, rewords := l.reference[id]
		reference := l.readReference(table)
		reference.Own = !rewords
		l.reference[id] = reference
	}
}

func (l *loader) readReference(table *spec.Value) Reference {
	return Reference{Table: fleets.ReadTable(table, &l.problems), Note: table.Str("note")}
}

func millimetres(v *spec.Value, key string, fallback draw.Length) draw.Length {
	return draw.Length(v.Millimetres(key, float64(fallback)))
}

func (l *loader) readPage(v *spec.Value) Page {
	card := v.Get("card")
	page := Page{
		Landscape: v.Str("orientation") == "landscape",
		Columns:   v.NumOr("columns", 1),
		Rows:      v.NumOr("rows", 4),
		Gap:       millimetres(v, "gap", 3),
		Card:      draw.Size{W: millimetres(card, "width", 0), H: millimetres(card, "height", 0)},
		Flow:      v.Num("flow") == 1,
		SmallShip: v.Num("small_ship"),
	}
	if card != nil && page.Flow {
		l.problems.Errorf(card.Place(),
			"card: cards have one size, and in a flow each record has its own; remove card, or flow")
	}
	countsSlots := v.Get("columns") != nil || v.Get("rows") != nil
	if card != nil && countsSlots {
		l.problems.Errorf(card.Place(),
			"card: the card's size decides how many fit a page; remove columns and rows, or card")
	}
	return page
}

func readStyle(v *spec.Value) Style {
	box := millimetres(v, "box", 4)
	return Style{
		Box:         box,
		SmallestBox: min(box, millimetres(v, "smallest_box", box)),
		LabelSize:   millimetres(v, "label_size", 8*draw.Pt),
		NameSize:    millimetres(v, "name_size", 12*draw.Pt),
		Head:        cmp.Or(v.Str("head"), "tint"),
		Corner:      millimetres(v, "corner", 1.5),
	}
}

func (l *loader) readBands(record *spec.Value) []Band {
	var bands []Band
	placed := map[string]*spec.Value{}
	for _, columns := range record.All() {
		var band Band
		for _, column := range columns.Items {
			band.Columns = append(band.Columns, l.readColumn(column, placed))
		}
		band.shareOut()
		if len(band.Columns) > 0 {
			bands = append(bands, band)
		}
	}
	return bands
}

// readColumn reads one column, and adds its tracks to those that are placed, since none may be placed twice.
func (l *loader) readColumn(v *spec.Value, placed map[string]*spec.Value) Column {
	column := Column{
		Share:    v.Num("width"),
		Title:    v.Str("title"),
		Steering: millimetres(v, "steering", 0),
		Picture:  millimetres(v, "picture", 0),
		Tucks:    v.Str("tuck") == "true",
		Values:   v,
	}
	for _, track := range v.Get("tracks").All() {
		id, ok := l.lookUp("track", track.Text, track, l.game.Tracks())
		if earlier := placed[id]; ok && earlier != nil {
			l.problems.Errorf(track.Place(), "the track %s is already placed on line %d; remove one", id, earlier.Pos.Line)
		}
		placed[id] = track
		column.Tracks = append(column.Tracks, id)
	}
	return column
}

func (l *loader) readTracks(tracks *spec.Value) map[string]TrackStyle {
	// The columns of a craft table can be styled too, by the names of their labels.
	names := slices.Concat(l.game.Tracks(), l.labelNames())
	styles := map[string]TrackStyle{}
	for _, v := range tracks.All() {
		id, ok := l.lookUp("track", v.Key, v, names)
		if !ok {
			continue
		}
		styles[id] = TrackStyle{
			Icon:    v.Str("icon"),
			Color:   draw.Hex(v.Str("color")),
			Shape:   v.Str("shape"),
			WriteIn: v.Num("write_in") == 1,
			Tens:    v.Num("tens") == 1,
			Blank:   v.Num("blank"),
		}
	}
	return styles
}

func (l *loader) readTables(v *spec.Value) Tables {
	tables := Tables{Rows: v.Num("rows"), Columns: v.NumOr("columns", 3), Size: millimetres(v, "size", 8*draw.Pt)}
	show := v.Get("show")
	if show == nil {
		return tables
	}
	// An empty list shows no tables, where nil would show all.
	tables.Show = []string{}
	ids := slices.Sorted(maps.Keys(l.reference))
	for _, table := range show.Items {
		id, _ := l.lookUp("table", table.Text, table, ids)
		tables.Show = append(tables.Show, id)
	}
	return tables
}
