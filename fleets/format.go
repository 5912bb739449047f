package fleets

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// GameFormat is the part of the format that belongs to one game.
type GameFormat struct {
	ID      string // the value of the game key
	Title   string
	Starter string // the example that a new fleet starts from

	FleetKeys  []*spec.Field
	DesignKeys []*spec.Field
	ShipKeys   []*spec.Field
	DamageKeys []*spec.Field
	Conditions []spec.Option // the lasting states that its markers show, by the names of their faces
	BuiltIn    []string      // types that can be used as designs without being defined

	// The keys that other parts of the program act on. A game leaves empty those that it lacks.
	TypeKey   string // of a design: its type, with options that Typical knows
	LikeKey   string // of a design: the type that a made-up one follows
	CostKey   string // of a design
	BudgetKey string // of the fleet
	RatesKey  string // of the fleet: the rates that costs are worked out with
	PlacesKey string // of the fleet: a list of what units can be aboard, besides units

	// SettingKeys are the fleet's keys that change what its designs come to. They are not taken from an included file.
	SettingKeys []string

	// WeaponTracks gives, for a design's key that holds a weapon or a list of them, the damage key of each.
	WeaponTracks map[string][]string

	// These are only for a game that is written as a folder of files.
	ListRules func() []Rule     // by which a copy of it is known
	Advice    diag.List         // on its own file
	Folder    string            // for messages
	Fill      func()            // if it is built in: reads all but the ID, Title and Starter, the first time
	Source    *spec.Value       // if it is not: its GameFile
	Example   []byte            // its example fleet
	IsSample  bool              // which it did not bring, so that may break its rules
	Files     map[string][]byte // and all that it uses, by their names in the folder
}

// GameFile is the main file of a game's folder.
const GameFile = "game.yaml"

// Filled returns the format with all its keys.
func (d *GameFormat) Filled() *GameFormat {
	if d.Fill != nil {
		d.Fill()
	}
	return d
}

// IsGamePath tells the path of a game's folder or zip from the name of a built-in game.
func IsGamePath(typed string) bool {
	return strings.ContainsAny(typed, `/\`) || strings.HasPrefix(typed, ".") || limits.IsZip(typed)
}

// AsGamePath makes a relative path one that IsGamePath knows.
func AsGamePath(path string) string {
	if IsGamePath(path) {
		return path
	}
	return "./" + path
}

// IsGame tells a game's main file from a fleet that has its name.
func IsGame(path string, data []byte) bool {
	if filepath.Base(path) != GameFile {
		return false
	}
	document, _ := yamlfile.Parse(path, data)
	return document == nil || document.Has("title") || document.Has("tracks")
}

// BudgetField describes a fleet's points limit.
func BudgetField() *spec.Field {
	return &spec.Field{Key: "budget", Label: "Budget", Kind: spec.Whole, Unit: "points", Max: MaxPoints, Doc: "The points limit."}
}

// CostField describes a design's stated cost.
func CostField() *spec.Field {
	return &spec.Field{Key: "cost", Also: []string{"points", "pts"}, Label: "Cost", Kind: spec.Whole, Unit: "points", Max: MaxPoints, Derived: true,
		Doc: "An official cost, in place of any computed one."}
}

// The types that a game describes its keys with, and reads them from.
type (
	// Field describes one key.
	Field = spec.Field
	// Option is one word that a Field accepts.
	Option = spec.Option
	// Value is what a file says for one Field.
	Value = spec.Value
	// Problems are errors and advice, each at its place in a file.
	Problems = diag.List
)

// The kinds of Field.
const (
	Text    = spec.Text    // one line, of at most Max characters
	Prose   = spec.Prose   // text that keeps its line breaks
	Whole   = spec.Whole   // from Min to Max; a cost has the Unit "points"
	Decimal = spec.Decimal // from Min to Max
	Flag    = spec.Flag
	Choice  = spec.Choice // one of Options
	Color   = spec.Color
	List    = spec.List   // at most Max of Item
	Object  = spec.Object // with Fields
)

// Papers are the paper sizes, by the names users type.
var Papers = []spec.Option{{Value: "letter", Also: []string{"us letter"}}, {Value: "a4"}, {Value: "legal", Also: []string{"us legal"}}}

// NameField describes a key that holds one line of the player's text.
func NameField(key, label, doc string) *spec.Field {
	return &spec.Field{Key: key, Label: label, Doc: doc, Kind: spec.Text, Max: limits.NameLength}
}

// BoxesField describes a key that holds the length of a track.
func BoxesField(key, label, doc string, also ...string) *spec.Field {
	return &spec.Field{Key: key, Label: label, Doc: doc, Also: also, Kind: spec.Whole, Max: MaxBoxes}
}

func notesField(doc string) *spec.Field {
	return &spec.Field{Key: "notes", Also: []string{"note"}, Label: "Notes", Doc: doc, Kind: spec.Prose, Max: MaxNotesLength}
}

func pathField(key, label, doc string) *spec.Field {
	return &spec.Field{Key: key, Label: label, Doc: doc, Kind: spec.Text, Max: MaxCellLength, IsPath: true}
}

func colorField(doc string) *spec.Field {
	return &spec.Field{Key: "color", Also: []string{"colour"}, Label: "Colour", Kind: spec.Color,
		Doc: doc + ` A name such as navy, or "#1f5fa8" in quotes.`}
}

func required(field *spec.Field) *spec.Field {
	field.Required = true
	return field
}

// GameField describes the game key. The first game is the default.
func GameField(formats []*GameFormat) *spec.Field {
	field := &spec.Field{Key: "game", Label: "Game", Kind: spec.Choice, Doc: "The game this is for. The default is " + formats[0].ID + "."}
	for _, d := range formats {
		field.Options = append(field.Options, spec.Option{Value: d.ID, Also: []string{d.Title}})
	}
	return field
}

func gamePathField() *spec.Field {
	return pathField("game", "Game", "The game's folder or zip, relative to this file.")
}

// FileField describes a whole fleet file for this game, which is one of all.
func (d *GameFormat) FileField(all []*GameFormat) *spec.Field {
	game := GameField(all)
	if d.Source != nil {
		game = gamePathField()
	}
	head := []*spec.Field{
		game,
		NameField("name", "Fleet name", "The fleet's name, at the head of every page. The default is the file's name."),
		NameField("navy", "Navy", "The navy or faction it belongs to."),
		NameField("player", "Player", "Who plays it."),
		colorField("The side's colour on pages, markers and counters."),
		pathField("emblem", "Emblem", "A PNG, JPEG or SVG for page heads and counters, relative to this file."),
		notesField("Notes on the whole fleet."),
	}
	tail := []*spec.Field{
		printField(),
		{Key: "include", Also: []string{"includes"}, Label: "Include", Kind: spec.List, Max: MaxIncludes,
			Doc:  "Other fleet files, relative to this one, whose designs and tables it uses.",
			Item: &spec.Field{Kind: spec.Text, Max: MaxCellLength}},
		{Key: "tables", Label: "Tables", Kind: spec.List, Max: MaxTables, Item: TableField(),
			Doc: "Your own reference tables. They print before the built-in ones."},
		markersField(),
		historyField(),
		{Key: "designs", Label: "Designs", Kind: spec.Dict, Max: MaxDesigns, Item: d.DesignField(), Doc: "Each design, under its name."},
		{Key: "ships", Also: []string{"units"}, Label: "Units", Kind: spec.List, Max: MaxUnits, Item: d.ShipField(),
			Doc: "The units, in printing order."},
	}
	return &spec.Field{Kind: spec.Object, Doc: "A " + d.Title + " fleet.", Fields: slices.Concat(head, d.FleetKeys, tail)}
}

// TypeField describes a design's type. It has no options for a game whose designs have none.
func (d *GameFormat) TypeField() *spec.Field {
	return cmp.Or((&spec.Field{Fields: d.DesignKeys}).Find(d.TypeKey), &spec.Field{})
}

// TypedType is the game's type that a design is or is like, as the file spells it.
func (d *GameFormat) TypedType(design *Design) string {
	return cmp.Or(design.Values.Str(d.LikeKey), design.Values.Str(d.TypeKey))
}

// BaseType is that type by its usual name, or "".
func (d *GameFormat) BaseType(design *Design) string {
	base, _ := d.TypeField().Option(d.TypedType(design))
	return base
}

// DesignField describes one design.
func (d *GameFormat) DesignField() *spec.Field {
	return &spec.Field{Kind: spec.Object, Doc: "A design.",
		Fields: append(slices.Clone(d.DesignKeys),
			pathField("picture", "Picture", "A PNG, JPEG or SVG for its record and counter, relative to this file."),
			notesField("Printed on the record of every unit of this design."))}
}

// ShipField describes one entry of the ships list.
func (d *GameFormat) ShipField() *spec.Field {
	fields := []*spec.Field{
		required(NameField("design", "Design", "The name of the unit's design.")),
		NameField("name", "Name", "The unit's name. With count, the name to number. The default is the design's name."),
		{Key: "names", Label: "Names", Kind: spec.List, Max: MaxUnits, Item: NameField("", "", ""), Doc: "One unit for each name."},
		{Key: "count", Label: "Count", Kind: spec.Whole, Min: 1, Max: MaxUnits, Doc: "This many units, numbered."},
		NameField("aboard", "Aboard", "The name or code of what carries it when the game starts."),
		NameField("group", "Group", "A task force, or other group, that it is part of."),
	}
	return &spec.Field{Kind: spec.Object, Doc: "One unit, or several alike.", Fields: slices.Concat(fields, d.ShipKeys, campaignFields(d.Conditions), []*spec.Field{
		{Key: "damage", Label: "Damage", Kind: spec.Object, Fields: d.DamageKeys, Doc: "Boxes already lost on each track, for campaigns."},
		notesField("Printed on the unit's record."),
	})}
}

// TableField describes a reference table.
func TableField() *spec.Field {
	cell := &spec.Field{Kind: spec.Prose, Max: MaxCellLength}
	return &spec.Field{Kind: spec.Object, Doc: "A reference table.", Fields: []*spec.Field{
		required(NameField("title", "Title", "The table's heading.")),
		{Key: "columns", Label: "Columns", Kind: spec.List, Max: MaxTableColumns, Item: cell, Doc: "The column headings."},
		{Key: "rows", Label: "Rows", Kind: spec.List, Max: MaxTableRows, Doc: "The rows, each a list of cells.",
			Item: &spec.Field{Kind: spec.List, Max: MaxTableColumns, Item: cell}},
	}}
}

func printField() *spec.Field {
	return &spec.Field{Key: "print", Label: "Print", Kind: spec.Object, Doc: "This fleet's printing defaults. Flags win.", Fields: []*spec.Field{
		NameField("form", "Form", "One of the game's built-in forms."),
		{Key: "paper", Label: "Paper", Kind: spec.Choice, Options: Papers, Doc: "The paper size."},
		{Key: "tables", Label: "Tables", Kind: spec.Flag, Doc: "Whether record sheets carry the reference tables."},
		{Key: "mono", Label: "Black and white", Kind: spec.Flag, Doc: "Whether to print in black and white."},
		{Key: "counters", Label: "Ship counters", Kind: spec.Flag, Doc: "Whether the markers include a counter for every ship."},
		pathField("template", "Template", "A form of your own, relative to this file, in place of form."),
		pathField("font", "Font", "A TrueType (.ttf) font, relative to this file."),
		{Key: "lang", Also: []string{"language"}, Label: "Language", Kind: spec.Text, Max: MaxCellLength, IsPath: true,
			Doc: "The language of everything printed: en, de, fr, es, or a language file relative to this one."},
	}}
}

func markersField() *spec.Field {
	return &spec.Field{Key: "markers", Label: "Markers", Kind: spec.List, Max: MaxTables, Doc: "Your own markers.",
		Item: &spec.Field{Kind: spec.Object, Doc: "A marker.", Fields: []*spec.Field{
			required(NameField("label", "Label", "The words on the marker.")),
			{Key: "count", Label: "Count", Kind: spec.Whole, Min: 1, Max: MaxBoxes, Default: "1", Doc: "How many to print. The default is 1."},
			colorField("The marker's colour."),
		}}}
}

// foreignKey explains a key that belongs to another game than d.
func (d *GameFormat) foreignKey(all []*GameFormat, path []string, key string) string {
	if d.Source != nil { // whoever names a folder means that game, whatever keys ours have
		return ""
	}
	for _, other := range all {
		var keys []*spec.Field
		switch other.Filled(); {
		case len(path) == 0:
			keys = other.FleetKeys
		case len(path) == 2 && path[0] == "designs":
			keys = other.DesignKeys
		case len(path) == 2 && path[0] == "ships":
			keys = other.ShipKeys
		case len(path) == 3 && path[2] == "damage":
			keys = other.DamageKeys
		}
		if (&spec.Field{Fields: keys}).Find(key) != nil {
			return fmt.Sprintf("%s is a %s key, and this is a %s fleet; remove it, or set game: %s", diag.Quote(key), other.Title, d.Title, other.ID)
		}
	}
	return ""
}
