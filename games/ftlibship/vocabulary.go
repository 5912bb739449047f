package ftlibship

import (
	"slices"

	"fleetsheet/internal/spec"
)

// This file pairs ftLibShip's words with the fleet file's. Reading and writing both follow it.

// system is one kind of thing that a ship can have.
type system struct {
	// The list is the key of a ship that it is under, and name is its own there.
	list, name string
	// The variant is a flag that tells it from another system of the same name, or "".
	variant string
	// The part is what a fleet file calls it.
	part    string
	options []option
	// The arcs are nil for a system that has none.
	arcs arcRule
}

// option is a key of a system or of a ship.
type option struct {
	theirs, ours string
	// The words are ours for each of theirs. Without them, a value is the same in both.
	words [][2]string
	// The usual value is ours, and is left unsaid in both.
	usual string
}

func flag(theirs, ours string) option { return option{theirs: theirs, ours: ours, usual: "false"} }

// ourWord returns a value as a fleet file has it. It reports false for a word that the game lacks.
func (o option) ourWord(theirs string) (string, bool) {
	isIt := func(pair [2]string) bool { return spec.FoldKey(pair[0]) == spec.FoldKey(theirs) }
	if at := slices.IndexFunc(o.words, isIt); at >= 0 {
		return o.words[at][1], true
	}
	if o.usual != "" && slices.Contains(wordsForNone, theirs) {
		return o.usual, true
	}
	return theirs, o.words == nil
}

func (o option) theirWord(ours string) string {
	if at := slices.IndexFunc(o.words, func(pair [2]string) bool { return pair[1] == ours }); at >= 0 {
		return o.words[at][0]
	}
	return ours
}

// alike pairs each of some words with itself.
func alike(words ...string) (pairs [][2]string) {
	for _, word := range words {
		pairs = append(pairs, [2]string{word, word})
	}
	return pairs
}

// wordsForNone are the values at which an option changes nothing.
var wordsForNone = []string{"", "0", "false", "none", "standard", "undefined", "[]", "{}"}

var (
	class    = option{theirs: "class", ours: "class"}
	capacity = option{theirs: "capacity", ours: "capacity"}
	advanced = flag("advanced", "advanced")
	area     = flag("area", "area")
	intense  = flag("highIntensity", "high_intensity")
	ranges   = alike("short", "medium", "long")
	modifier = option{theirs: "modifier", ours: "range", words: ranges, usual: "medium"}
	spinal   = option{theirs: "range", ours: "range", words: ranges}
	setting  = option{theirs: "range", ours: "setting", words: ranges, usual: "unset"}
	mode     = option{theirs: "mode", ours: "mode", words: alike("flare", "torpedo"), usual: "unset"}
	mimics   = option{theirs: "type", ours: "mimics", words: alike("cruiser", "capital")}
	skill    = option{theirs: "skill", ours: "skill", words: alike("ace", "turkey"), usual: "standard"}
	ecm      = option{theirs: "ecm", ours: "ecm", usual: "0"}

	protection = option{theirs: "protection", ours: "protection", words: alike("heavy", "screened"), usual: "none"}
	missiles   = option{
		theirs: "modifier", ours: "missiles", usual: "standard",
		words: [][2]string{{"er", "extended"}, {"twostage", "two-stage"}},
	}
	holds = option{theirs: "type", ours: "holds", words: [][2]string{
		{"cargo", "cargo"}, {"passenger", "passengers"}, {"troop", "troops"}, {"boat", "boats"}, {"tender", "tenders"},
	}}
	role = option{theirs: "type", ours: "role", words: append(
		alike("standard", "interceptor", "attack", "torpedo", "light", "assault", "missile", "MKP", "graser", "plasma"),
		[2]string{"lightInterceptor", "light interceptor"}, [2]string{"lightAttack", "light attack"},
		[2]string{"multiRole", "multi-role"},
	)}
	boatWeapon = option{theirs: "type", ours: "weapon", words: append(
		alike("beam", "plasma", "graser", "needle", "submunition", "missile", "rocket", "gatling", "scatterpack"),
		[2]string{"pointDefense", "PDS"}, [2]string{"pulseTorpedo", "torpedo"}, [2]string{"kGun", "K-gun"},
		[2]string{"ads", "ADS"}, [2]string{"mkp", "MKP"}, [2]string{"plasmaBomber", "plasma bomb"},
	)}

	// The mods are flags that ftLibShip lists by name.
	fighterMods = []option{
		flag("fast", "fast"), flag("longRange", "long_range"), flag("heavy", "heavy"), flag("robot", "robot"),
		flag("ftl", "ftl"),
	}
	squadronMods = []option{flag("ftl", "ftl")}

	hullOptions = []option{
		{theirs: "points", ours: "hull"},
		{theirs: "rows", ours: "rows", usual: "4"},
		{theirs: "stealth", ours: "stealth", usual: "0"},
		{theirs: "streamlining", ours: "streamlining", words: alike("partial", "full"), usual: "none"},
	}
	shipOptions = []option{
		flag("civilian", "civilian"),
		flag("flawed", "flawed"),
		{theirs: "orientation", ours: "orientation", words: alike("alpha", "beta"), usual: "alpha"},
	}
)

// These are the keys of a ship that list its systems. A squadron has a list of its own, of boats.
const (
	inSystems   = "systems"
	inWeapons   = "weapons"
	inOrdnance  = "ordnance"
	inFighters  = "fighters"
	inSquadrons = "gunboatSquadrons"
	inBoats     = "boats"
)

func with(options ...option) []option { return options }

// systems lists them all. A variant comes before the plain system of its name.
var systems = []system{
	{inSystems, "drive", "", "drive", with(option{theirs: "thrust", ours: "thrust"}, advanced), nil},
	{inSystems, "ftl", "", "ftl", with(advanced, option{theirs: "transferMass", ours: "tows", usual: "0"}), nil},
	{inSystems, "screen", "", "screen", with(advanced, area, option{theirs: "level", ours: "level", usual: "1"}), nil},
	{inSystems, "fireControl", "", "fire control", with(advanced), nil},
	{inSystems, "adfc", "", "area defence", with(advanced), nil},
	{inSystems, "sensors", "", "sensors", with(advanced), nil},
	{inSystems, "ecm", "", "ecm", with(area), nil},
	{inSystems, "shroud", "", "shroud", nil, nil},
	{inSystems, "stealthField", "", "stealth field", nil, nil},
	{inSystems, "holofield", "", "holofield", nil, nil},
	{inSystems, "reflex", "", "reflex field", nil, nil},
	{inSystems, "cloakDevice", "", "cloaking device", nil, nil},
	{inSystems, "cloakField", "", "cloaking field", nil, nil},
	{inSystems, "decoy", "", "decoy", with(mimics), nil},
	{inSystems, "bay", "", "hold", with(holds, capacity, option{theirs: "ratio", ours: "ratio", usual: "0"}), nil},
	{inSystems, "magazine", "", "magazine", with(capacity, missiles), nil},
	{inSystems, "boardingTorpedoMagazine", "", "boarding magazine", with(capacity), nil},
	{inSystems, "mineLayer", "", "minelayer", with(capacity), nil},
	{inSystems, "mineSweeper", "", "minesweeper", nil, nil},
	{inSystems, "ortillery", "", "orbital artillery", nil, nil},
	{inSystems, "suicide", "", "suicide charge", nil, nil},
	{inSystems, "damageControl", "", "repair party", nil, nil},
	{inSystems, "marines", "", "marines", nil, nil},
	{inSystems, "hangar", "isRack", "fighter rack", nil, nil},
	{inSystems, "hangar", "", "hangar", with(flag("critRules", "critical")), nil},
	{inSystems, "launchTube", "", "launch tube", with(flag("catapult", "catapult")), nil},
	{inSystems, "gunboatRack", "", "gunboat rack", nil, nil},
	{inSystems, "turret", "", "turret",
		with(option{theirs: "facingArc", ours: "facing", usual: "any"}), arcRule{anyArcs}},

	{inWeapons, "beam", "", "beam", with(class), arcRule{allArcs, {3, broadside, 6}, anyArcs}},
	{inWeapons, "torpedoPulse", "", "pulse torpedo", with(modifier), arcRule{oneToThree}},
	{inWeapons, "submunition", "", "submunition", nil, arcRule{threeArcs}},
	{inWeapons, "pds", "", "point defence", nil, nil},
	{inWeapons, "ads", "", "ads", nil, arcRule{threeOrSix}},
	{inWeapons, "scatterGun", "", "scattergun", nil, nil},
	{inWeapons, "grapeshot", "", "grapeshot", nil, nil},
	{inWeapons, "kgun", "", "k-gun", with(class, modifier), arcRule{allArcs, {1, 2}, {1}}},
	{inWeapons, "mkp", "", "mkp", nil, arcRule{{1}}},
	{inWeapons, "pulser", "", "pulser", with(setting), arcRule{{1, 3, 6}}},
	{inWeapons, "pbl", "", "plasma bolt", with(class), arcRule{oneToThree}},
	{inWeapons, "emp", "", "emp", with(class), arcRule{allArcs, threeOrSix, anyArcs}},
	{inWeapons, "transporter", "", "transporter", with(class), arcRule{allArcs, threeOrSix, anyArcs}},
	{inWeapons, "gravitic", "", "gravitic gun", with(class), arcRule{allArcs, threeOrSix, anyArcs}},
	{inWeapons, "plasmaCannon", "", "plasma cannon", with(class), arcRule{threeOrSix, threeOrSix, anyArcs}},
	{inWeapons, "phaser", "", "phaser", with(class), arcRule{threeOrSix, threeOrSix, anyArcs}},
	{inWeapons, "graser", "heavy", "heavy graser", with(class, intense), arcRule{{1, 3, 6}, anyArcs}},
	{inWeapons, "graser", "", "graser", with(class, intense), arcRule{threeOrSix, threeOrSix, anyArcs}},
	{inWeapons, "needle", "", "needle beam", with(class), arcRule{{2, 3}, oneToThree}},
	{inWeapons, "gatling", "", "gatling", nil, arcRule{{1, broadside, 3, 6}}},
	{inWeapons, "particle", "", "particle array", nil, arcRule{{1, broadside, 3, 6}}},
	{inWeapons, "meson", "", "meson projector", nil, arcRule{{1, 3, 6}}},
	{inWeapons, "fusion", "", "fusion array", with(mode), arcRule{oneToThree}},
	{inWeapons, "boardingTorpedoLauncher", "", "boarding launcher", nil, arcRule{threeArcs}},
	{inWeapons, "spinalBeam", "", "spinal beam", with(spinal), nil},
	{inWeapons, "spinalPlasma", "", "spinal plasma", with(spinal), nil},
	{inWeapons, "spinalSingularity", "", "spinal singularity", with(spinal), nil},
	{inWeapons, "spinalNova", "", "nova cannon", nil, nil},
	{inWeapons, "spinalWave", "", "wave gun", nil, nil},

	{inOrdnance, "salvoLauncher", "", "salvo launcher", nil, arcRule{threeArcs}},
	{inOrdnance, "salvo", "", "salvo rack", with(missiles), arcRule{threeArcs}},
	{inOrdnance, "missile", "", "heavy missile", with(missiles), arcRule{threeArcs}},
	{inOrdnance, "amt", "", "antimatter missile", nil, arcRule{threeArcs}},
	{inOrdnance, "rocketPod", "", "rocket pod", nil, arcRule{threeArcs}},

	{inFighters, inFighters, "", "fighters", with(role, skill), nil},
	{inSquadrons, inSquadrons, "", "gunboat squadron", with(protection, ecm), nil},
	{inBoats, inBoats, "", "gunboat", with(boatWeapon), nil},
}

// magazineOf gives the part that feeds each launcher.
var magazineOf = map[string]string{"salvo launcher": "magazine", "boarding launcher": "boarding magazine"}

// modsOf gives the flags that a part lists under mods.
var modsOf = map[string][]option{"fighters": fighterMods, "gunboat squadron": squadronMods}

func isLight(role string) bool {
	return role == "light" || role == "light interceptor" || role == "light attack"
}

// usualFighters is how many a group of some role has, unless it says.
func usualFighters(role string) string {
	if isLight(role) {
		return "8"
	}
	return "6"
}
