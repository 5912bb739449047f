package fleets

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// GameFormat is the part of the fleet file's format that belongs to one game.
type GameFormat struct {
	// ID is the value of the game key.
	ID    string
	Title string
	// Starter names the example that a new fleet starts from.
	Starter string

	FleetKeys  []*spec.Field
	DesignKeys []*spec.Field
	ShipKeys   []*spec.Field
	DamageKeys []*spec.Field
	// Conditions are the lasting states that the game's markers show, by the names of their faces.
	Conditions []spec.Option
	// TotalledStats has the labels of those of the roster's columns that are added up.
	TotalledStats []string
	// SheetsHaveFleetKeys means that a roster's spreadsheet holds the fleet's own keys, since costs may follow them.
	SheetsHaveFleetKeys bool
	// BuiltIn lists the types that can be used as designs without being defined.
	BuiltIn []string

	// The next six name the keys that other parts of the program act on. A game leaves empty those that it lacks.

	// TypeKey holds a design's type, and its options are those that the game's Typical knows.
	TypeKey string
	// LikeKey holds the type that a made-up one follows.
	LikeKey string
	// CostKey holds a design's stated cost, and BudgetKey the fleet's points limit.
	CostKey, BudgetKey string
	// RatesKey holds the fleet's rates, which costs are worked out with.
	RatesKey string
	// PlacesKey holds the fleet's list of what units can be aboard, besides units.
	PlacesKey string

	// SettingKeys are the fleet's keys that change what its designs come to. They are not taken from an included file.
	SettingKeys []string
	// OverrideKeys are the design's keys that only replace a figure which the rules work out.
	OverrideKeys []string
	// WeaponTracks gives, for a design's key that holds a weapon or a list of them, the damage key of each.
	WeaponTracks map[string][]string

	// The rest are only for a game that is written as a folder of files.

	// HasDiagram means that its records have one, so that a design may bring its own.
	HasDiagram bool
	// IsArmyList means that it has rules or costs for a unit, a group or the fleet.
	IsArmyList bool
	// IsRefitted means that a design may add to the parts of its built-in type, and remove some.
	IsRefitted bool

	// Folder is its path, for messages.
	Folder string
	// ListRules gives the rules by which a copy of the game is known.
	ListRules func() []Rule
	// Advice is on the game's own file.
	Advice diag.List
	// Fill is set for a built-in folder, which is not read until it is needed. It fills in all but the ID, Title and
	// Starter, the first time that it is called.
	Fill func()
	// Source is set for a folder of the player's own, and is what its GameFile says.
	Source *spec.Value
	// Files holds all that such a game uses, by their names in its folder.
	Files map[string][]byte
	// Example is its example fleet. IsSample means that the game brought none, so this one was made up, and may break
	// the game's rules.
	Example  []byte
	IsSample bool
}

// These keys of a design are there only where its game's format says so.
const (
	DiagramKey = "diagram"
	AddKey     = "add"
	RemoveKey  = "remove"
)

// IsRefitKey reports whether a design's key is AddKey or RemoveKey, in a game that has those.
func (g *GameFormat) IsRefitKey(key string) bool {
	return g.IsRefitted && (key == AddKey || key == RemoveKey)
}

// Filled returns the format with all its keys.
func (g *GameFormat) Filled() *GameFormat {
	if g.Fill != nil {
		g.Fill()
	}
	return g
}

// TypeField describes a design's type. It has no options for a game whose designs have none.
func (g *GameFormat) TypeField() *spec.Field {
	return cmp.Or((&spec.Field{Fields: g.DesignKeys}).Find(g.TypeKey), &spec.Field{})
}

// TypedType is the game's type that a design is or is like, as the file spells it.
func (g *GameFormat) TypedType(design *Design) string {
	return cmp.Or(design.Values.Str(g.LikeKey), design.Values.Str(g.TypeKey))
}

// BaseType is that type by its usual name, or "".
func (g *GameFormat) BaseType(design *Design) string {
	base, _ := g.TypeField().Option(g.TypedType(design))
	return base
}

// GameFile is the main file of a game's folder.
const GameFile = "game.yaml"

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

// explainForeignKey explains an unknown key that belongs to another of the games, or returns "". The path leads to the
// object that the key is in.
func (g *GameFormat) explainForeignKey(all []*GameFormat, path []string, key string) string {
	// Whoever names a folder means that game, whatever keys the built-in ones have.
	if g.Source != nil {
		return ""
	}
	for _, other := range all {
		if (&spec.Field{Fields: other.Filled().keysAt(path)}).Find(key) != nil {
			return fmt.Sprintf("%s is a %s key, and this is a %s fleet; remove it, or set game: %s",
				diag.Quote(key), other.Title, g.Title, other.ID)
		}
	}
	return ""
}

// keysAt returns the game's own keys for the object at a path in a fleet file.
func (g *GameFormat) keysAt(path []string) []*spec.Field {
	switch {
	case len(path) == 0:
		return g.FleetKeys
	case len(path) == 2 && path[0] == "designs":
		return g.DesignKeys
	case len(path) == 2 && path[0] == "ships":
		return g.ShipKeys
	case len(path) == 3 && path[2] == "damage":
		return g.DamageKeys
	}
	return nil
}

// BuiltInNamed returns the built-in design that a name means, in any letter case, or "".
func (g *GameFormat) BuiltInNamed(typed string) string {
	for _, name := range g.BuiltIn {
		if spec.FoldName(name) == spec.FoldName(typed) {
			return name
		}
	}
	return ""
}
