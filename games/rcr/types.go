package rcr

import (
	"slices"

	"fleetsheet/internal/spec"
)

// Type is one of the game's kinds of unit.
type Type string

// The types, by their usual abbreviations.
const (
	SuperBattleship Type = "SBB"
	Battleship      Type = "BB"
	BattleCruiser   Type = "BC"
	Carrier         Type = "CV"
	HeavyCruiser    Type = "CA"
	LightCruiser    Type = "CL"
	Destroyer       Type = "DD"
	Frigate         Type = "FF"
	Corvette        Type = "Cvt"
	Squadron        Type = "Ftr"
	Station         Type = "Stn"
	Missile         Type = "Missile"
	Boarding        Type = "Boarding"
)

// ceiling holds the top figures of a type's ground rules.
type ceiling struct{ crew, propulsion, shields, movement, cag int }

const unlimited = 1 << 20

var noCeiling = ceiling{unlimited, unlimited, unlimited, unlimited, unlimited}

// typeInfo is what the game says of one type.
type typeInfo struct {
	id Type
	// names are the ways to spell it out. Messages use the first.
	names      []string
	silhouette string
	top        ceiling
}

var types = []typeInfo{
	{SuperBattleship, []string{"super-battleship"}, "dreadnought", ceiling{unlimited, unlimited, 8, 6, unlimited}},
	{Battleship, []string{"battleship"}, "battleship", ceiling{16, 12, 7, 6, 8}},
	{BattleCruiser, []string{"battle-cruiser"}, "battle-cruiser", ceiling{12, 8, 5, 10, 8}},
	{Carrier, []string{"carrier", "light carrier", "super-carrier"}, "carrier", ceiling{16, 8, 5, 6, unlimited}},
	{HeavyCruiser, []string{"heavy cruiser"}, "heavy-cruiser", ceiling{10, 8, 4, 8, 6}},
	{LightCruiser, []string{"light cruiser"}, "cruiser", ceiling{6, 4, 3, 10, 5}},
	{Destroyer, []string{"destroyer"}, "destroyer", ceiling{4, 2, 2, 12, 4}},
	{Frigate, []string{"frigate"}, "frigate", ceiling{2, 2, 2, 12, 2}},
	{Corvette, []string{"corvette"}, "corvette", ceiling{1, 1, 2, 12, 2}},
	{
		Squadron, []string{"fighter squadron", "fighter", "fighters", "squadron"},
		"squadron", ceiling{unlimited, unlimited, 2, 16, unlimited},
	},
	// A station's ceiling depends on its size.
	{
		Station, []string{"station", "space station", "small station", "medium station", "large station"},
		"station", ceiling{},
	},
	{Missile, []string{"missile volley", "missiles"}, "missile", noCeiling},
	{Boarding, []string{"boarding volley", "boarding torpedo", "boarding torpedoes"}, "pod", noCeiling},
}

// sizeInName holds the spelt-out types that state a size too.
var sizeInName = map[string]string{
	"lightcarrier":  "light",
	"supercarrier":  "super",
	"smallstation":  "small",
	"mediumstation": "medium",
	"largestation":  "large",
}

var (
	carrierSizes = []string{"light", "standard", "super"}
	stationSizes = []string{"small", "medium", "large"}
	// stationsAs gives, for each size of station, the type whose ground rules it keeps.
	stationsAs = []Type{LightCruiser, BattleCruiser, SuperBattleship}
	sizesOf    = map[Type][]string{Carrier: carrierSizes, Station: stationSizes}
)

// keysOfOneType lists the keys that only one type may have.
var keysOfOneType = []struct {
	key   string
	owner Type
}{{"fighters", Squadron}, {"missiles", Missile}, {"warheads", Missile}, {"pods", Boarding}}

// forbidden lists the keys that each type of craft may not have.
var forbidden = map[Type][]string{
	Squadron: {"hangar"},
	Missile:  {"crew", "shields", "cag", "beams", "torpedoes", "hangar"},
	Boarding: {"beams", "torpedoes", "hangar"},
}

func typeOptions() []spec.Option {
	options := make([]spec.Option, len(types))
	for i, t := range types {
		options[i] = spec.Option{Value: string(t.id), Name: t.names[0], Also: t.names}
	}
	return options
}

func (t Type) info() typeInfo {
	return types[slices.IndexFunc(types, func(info typeInfo) bool { return info.id == t })]
}

func (t Type) name() string { return t.info().names[0] }

// IsCraft reports whether the type is a squadron or a volley.
func (t Type) IsCraft() bool { return t == Squadron || t.isVolley() }

func (t Type) isVolley() bool { return t == Missile || t == Boarding }

// craftKey is the key that counts a squadron's or volley's craft. It is empty for a ship.
func (t Type) craftKey() string {
	switch t {
	case Squadron:
		return "fighters"
	case Missile:
		return "missiles"
	case Boarding:
		return "pods"
	}
	return ""
}

// top returns the design's ground rules.
func (d *Design) top() ceiling {
	top := d.Type.info().top
	switch {
	case d.Type == Station:
		top = stationsAs[slices.Index(stationSizes, d.Size)].info().top
		top.movement = 0
	case d.Type == Squadron:
		top.cag = d.Craft
	case d.Size == "light":
		top.shields = 3
	case d.Size == "super":
		top.movement = 8
	}
	return top
}

// How far over its top figure a value may go without advice.
const (
	crewLeeway     = 1
	movementLeeway = 2
)

// holds reports whether a design is within the ceiling, whatever its movement.
func (top ceiling) holds(d *Design) bool {
	return d.Crew <= top.crew+crewLeeway && d.Propulsion <= top.propulsion+crewLeeway &&
		d.Shields <= top.shields && d.CAG <= top.cag
}
