package ftlibship

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// These maps give the fleet file's word for each of ftLibShip's.
var (
	partNames = map[string]string{
		"drive":         "drive",
		"ftl":           "ftl",
		"screen":        "screen",
		"fireControl":   "fire control",
		"adfc":          "area defence",
		"pds":           "point defence",
		"submunition":   "submunition",
		"beam":          "beam",
		"torpedoPulse":  "pulse torpedo",
		"salvoLauncher": "salvo launcher",
		"magazine":      "magazine",
		"salvo":         "salvo rack",
		"hangar":        "hangar",
		"bay":           "hold",
		"fighters":      "fighters",
	}
	holdContents = map[string]string{"cargo": "cargo", "passenger": "passengers", "troop": "troops", "boat": "boats"}
	// The keys of fighterMods are folded.
	fighterMods = map[string]string{"fast": "fast", "longrange": "long_range"}
)

var (
	// arcs go clockwise from the bow.
	arcs            = []string{"F", "FS", "AS", "A", "AP", "FP"}
	systemsWithArcs = []string{"beam", "torpedoPulse", "submunition", "salvoLauncher", "salvo"}
	// fighterRoles are those besides the standard one.
	fighterRoles = []string{"interceptor", "attack", "torpedo"}
)

// part reads one system. It returns the part, and how many of it the system counts as.
func (r *shipReader) part(system object) (part spec.Pairs, count int) {
	name := textOf(system["name"])
	if partNames[name] == "" {
		r.refusef("it has the system %s", diag.Quote(name))
		return nil, 1
	}
	var keysRead []string
	read := func(key string) string {
		keysRead = append(keysRead, key)
		return textOf(system[key])
	}
	part = with(part, "part", partNames[name])
	count = 1
	switch name {
	case "drive":
		part = with(part, "thrust", read("thrust"))
	case "screen":
		count = r.screens(read("level"))
	case "beam":
		part = with(part, "class", read("class"))
	case "magazine":
		part = with(part, "capacity", read("capacity"))
		part = with(part, "magazine", r.magazineNumber(r.magazinesRead))
	case "salvoLauncher":
		number := 1 + slices.Index(r.magazineIDs, read("magazine"))
		part = with(part, "magazine", r.magazineNumber(number))
	case "bay":
		part = with(part, "holds", r.holds(read("type")))
		part = with(part, "capacity", read("capacity"))
	case "fighters":
		part = with(part, "role", r.fighterRole(read("type")))
		part = r.withFighterMods(part, system["mods"])
		keysRead = append(keysRead, "mods", "hangar")
	case "pds":
		// Point defence covers every arc, so a file may say so, but may not give it fewer.
		if covered := textOf(system["numArcs"]); covered == "" || covered == "6" {
			keysRead = append(keysRead, "leftArc", "numArcs")
		}
	}
	if slices.Contains(systemsWithArcs, name) {
		class, _ := part.Get("class").(string)
		if covered := r.arcsOf(name, class, read("leftArc"), read("numArcs")); covered != nil {
			part = append(part, spec.Pair{Key: "arcs", Value: covered})
		}
	}
	r.refuseUnreadKeys("its "+name, system, keysRead)
	return part, count
}

// screens returns how many screens one of a level counts as.
func (r *shipReader) screens(level string) int {
	switch level {
	case "", "1":
		return 1
	case "2":
		return 2
	}
	r.refusef("its screen has level %s", level)
	return 1
}

// magazineNumber is empty where there is no need to tell magazines apart, and for the number 0, which means none.
func (r *shipReader) magazineNumber(number int) string {
	if len(r.magazineIDs) < 2 || number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}

// holds says what a type of bay holds.
func (r *shipReader) holds(bayType string) string {
	if holdContents[bayType] == "" {
		r.refusef("it has a bay of the type %s", diag.Quote(bayType))
	}
	return holdContents[bayType]
}

// fighterRole is empty for standard fighters.
func (r *shipReader) fighterRole(fighterType string) string {
	if slices.Contains(fighterRoles, fighterType) {
		return fighterType
	}
	if fighterType != "" && fighterType != "standard" {
		r.refusef("it has fighters of the type %s", diag.Quote(fighterType))
	}
	return ""
}

// withFighterMods sets a flag of the part for each mod.
func (r *shipReader) withFighterMods(part spec.Pairs, mods any) spec.Pairs {
	if mods == nil {
		return part
	}
	for _, mod := range listOf(mods) {
		flag := fighterMods[spec.FoldKey(textOf(mod))]
		if flag == "" {
			r.refusef("its fighters have the mod %s", diag.Quote(textOf(mod)))
			continue
		}
		if part.Get(flag) == nil {
			part = with(part, flag, "true")
		}
	}
	return part
}

// arcsOf lists the arcs that a weapon covers, given the leftmost and how many. So AP and 3 give AP, FP and F.
// It returns nil where they need not be stated, or cannot be read.
func (r *shipReader) arcsOf(weapon, class, leftArc, numArcs string) []string {
	first := slices.Index(arcs, strings.ToUpper(leftArc))
	count, err := strconv.Atoi(numArcs)
	hasCount := err == nil
	// A beam of class 1 has every arc without saying so.
	if class == "1" && (first < 0 || !hasCount || count == len(arcs)) {
		return nil
	}
	if count == len(arcs) {
		return []string{spec.WholeRing}
	}
	// A file need not give the count for a weapon that can have only three, short of them all.
	hasThreeArcs := class == "2" || class == "" && weapon != "torpedoPulse"
	if numArcs == "" && hasThreeArcs {
		count = 3
		hasCount = true
	}
	if first < 0 || !hasCount || count < 1 || count > len(arcs) {
		fault := fmt.Sprintf("its %s needs a leftArc of %s, and numArcs from 1 to 6", weapon, diag.Join(arcs, "or"))
		r.faults = append(r.faults, fault)
		return nil
	}
	twiceRound := slices.Concat(arcs, arcs)
	return twiceRound[first : first+count]
}
