package ftlibship

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

type object = map[string]any

// ship is one being read.
type ship struct {
	name      string
	magazines []string // their IDs
	faults    []string
}

var (
	arcs  = []string{"F", "FS", "AS", "A", "AP", "FP"}
	parts = map[string]string{
		"drive": "drive", "ftl": "ftl", "screen": "screen", "fireControl": "fire control", "adfc": "area defence", "pds": "point defence",
		"submunition": "submunition", "beam": "beam", "torpedoPulse": "pulse torpedo", "salvoLauncher": "salvo launcher", "magazine": "magazine",
		"salvo": "salvo rack", "hangar": "hangar", "bay": "hold", "fighters": "fighters",
	}
	holds = map[string]string{"cargo": "cargo", "passenger": "passengers", "troop": "troops", "boat": "boats"}
	lists = []string{"systems", "weapons", "ordnance", "extras", "fighters"}
	// ignored keys change no figure: they are IDs, layout, or what the other tool worked out.
	ignored = []string{"name", "id", "uid", "uuid", "$schema", "cpv", "points", "layout", "silhouette", "hashseed", "x", "y", "glyph", "position"}
)

func textOf(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case string:
		return strings.TrimSpace(v)
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	}
	text, _ := json.Marshal(value) // it was read from JSON
	return string(text)
}

func (s *ship) lacks(format string, args ...any) {
	s.faults = append(s.faults, fmt.Sprintf(format, args...)+", which the Full Thrust rules here lack; take it off in the other tool")
}

// rest refuses any key that has not been read, unless it is at the value that means none.
func (s *ship) rest(what string, source object, read ...string) {
	for _, key := range slices.Sorted(maps.Keys(source)) {
		value := textOf(source[key])
		if !slices.Contains(read, key) && !slices.Contains(ignored, key) && !slices.Contains([]string{"", "0", "false", "none", "standard", "[]", "{}"}, value) {
			s.lacks("%s has %s: %s", what, key, diag.Quote(value))
		}
	}
}

func stated(pairs ...any) (values spec.Pairs) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			values = append(values, spec.Pair{Key: pair[0].(string), Value: pair[1]})
		}
	}
	return values
}

func (s *ship) design(source object) spec.Pairs {
	hull, _ := source["hull"].(object)
	if rows := textOf(hull["rows"]); rows != "" && rows != "4" {
		s.lacks("its hull has %s rows", rows)
	}
	if orientation := textOf(source["orientation"]); orientation != "" && orientation != "alpha" {
		s.lacks("it has the orientation %s", diag.Quote(orientation))
	}
	s.rest("its hull", hull, "points", "rows")
	s.rest("it", source, append([]string{"class", "mass", "hull", "armour", "civilian", "notes", "orientation"}, lists...)...)
	civilian := ""
	if textOf(source["civilian"]) == "true" {
		civilian = "true"
	}
	return stated("type", textOf(source["class"]), "mass", textOf(source["mass"]), "hull", textOf(hull["points"]), "armour", s.armour(source["armour"]),
		"civilian", civilian, "parts", s.parts(source), "notes", textOf(source["notes"]))
}

func (s *ship) armour(value any) (boxes string) {
	layers, isList := value.([]any)
	if !isList {
		return textOf(value)
	}
	for i, layer := range layers {
		counts, isPair := layer.([]any)
		if !isPair {
			counts = []any{layer}
		}
		for j, count := range counts {
			switch {
			case textOf(count) == "0":
			case i > 0:
				s.lacks("it has layered armour")
			case j > 0:
				s.lacks("it has regenerative armour")
			default:
				boxes = textOf(count)
			}
		}
	}
	return boxes
}

// parts lists alike ones once, with their count.
func (s *ship) parts(source object) (fitted []spec.Pairs) {
	var systems []object
	for _, key := range lists {
		items, isList := source[key].([]any)
		if !isList && source[key] != nil {
			s.faults = append(s.faults, key+" must be a list")
		}
		for _, item := range items {
			system, ok := item.(object)
			if !ok {
				system = object{"name": item}
			} else if key == "fighters" && system["name"] == nil {
				system["name"] = key
			}
			if systems = append(systems, system); system["name"] == "magazine" {
				s.magazines = append(s.magazines, textOf(system["id"]))
			}
		}
	}
	var counts []int
	magazines := 0
	for _, system := range systems {
		if system["name"] == "magazine" {
			magazines++
		}
		part, count := s.part(system, magazines)
		hasBoxes := system["name"] == "fighters" || system["name"] == "magazine" // each needs a damage key of its own
		if i := slices.IndexFunc(fitted, func(other spec.Pairs) bool { return reflect.DeepEqual(other, part) }); i >= 0 && !hasBoxes {
			counts[i] += count
		} else if fitted, counts = append(fitted, part), append(counts, count); len(fitted) > 1000 { // far more than a design may have
			break
		}
	}
	for i, count := range counts {
		if count > 1 {
			fitted[i] = append(fitted[i], spec.Pair{Key: "count", Value: count})
		}
	}
	return fitted
}

// part reads one system. magazines is how many of those there have been, with this one.
func (s *ship) part(system object, magazines int) (part spec.Pairs, count int) {
	name := textOf(system["name"])
	if parts[name] == "" {
		s.lacks("it has the system %s", diag.Quote(name))
		return nil, 1
	}
	var read []string
	take := func(key string) string {
		read = append(read, key)
		return textOf(system[key])
	}
	numbered := func(magazine int) string {
		if len(s.magazines) < 2 || magazine == 0 {
			return ""
		}
		return strconv.Itoa(magazine)
	}
	part, count = stated("part", parts[name]), 1
	switch name {
	case "drive":
		part = append(part, stated("thrust", take("thrust"))...)
	case "screen":
		if level := take("level"); level == "2" {
			count = 2
		} else if level != "" && level != "1" {
			s.lacks("its screen has level %s", level)
		}
	case "beam":
		part = append(part, stated("class", take("class"))...)
	case "magazine":
		part = append(part, stated("capacity", take("capacity"), "magazine", numbered(magazines))...)
	case "salvoLauncher":
		part = append(part, stated("magazine", numbered(1+slices.Index(s.magazines, take("magazine"))))...)
	case "bay":
		kind := take("type")
		if holds[kind] == "" {
			s.lacks("it has a bay of the type %s", diag.Quote(kind))
		}
		part = append(part, stated("holds", holds[kind], "capacity", take("capacity"))...)
	case "fighters":
		part, read = append(part, s.fighters(take("type"), system["mods"])...), append(read, "mods", "hangar")
	}
	if slices.Contains([]string{"beam", "torpedoPulse", "submunition", "salvoLauncher", "salvo"}, name) {
		part = append(part, s.arcs(name, part.Get("class"), take("leftArc"), take("numArcs"))...)
	}
	if name == "pds" && slices.Contains([]string{"", "6"}, textOf(system["numArcs"])) { // it has them all
		read = append(read, "leftArc", "numArcs")
	}
	s.rest("its "+name, system, read...)
	return part, count
}

func (s *ship) fighters(role string, mods any) (values spec.Pairs) {
	if role = cmp.Or(role, "standard"); !slices.Contains([]string{"standard", "interceptor", "attack", "torpedo"}, role) {
		s.lacks("it has fighters of the type %s", diag.Quote(role))
	} else if role != "standard" {
		values = stated("role", role)
	}
	list, isList := mods.([]any)
	if !isList && mods != nil {
		list = []any{mods}
	}
	for _, mod := range list {
		if key := map[string]string{"fast": "fast", "longrange": "long_range"}[spec.FoldKey(textOf(mod))]; key == "" {
			s.lacks("its fighters have the mod %s", diag.Quote(textOf(mod)))
		} else if values.Get(key) == nil {
			values = append(values, stated(key, "true")...)
		}
	}
	return values
}

func (s *ship) arcs(weapon string, class any, left, count string) spec.Pairs {
	first := slices.Index(arcs, strings.ToUpper(left))
	covered, err := strconv.Atoi(count)
	switch {
	case class == "1" && (first < 0 || err != nil || covered == len(arcs)): // it has them all
		return nil
	case covered == len(arcs):
		return stated("arcs", []string{spec.WholeRing})
	case count == "" && (class == "2" || class == nil && weapon != "torpedoPulse"): // it can have only three
		covered, err = 3, nil
	}
	if first < 0 || err != nil || covered < 1 || covered > len(arcs) {
		s.faults = append(s.faults, fmt.Sprintf("its %s needs a leftArc of %s, and numArcs from 1 to 6", weapon, diag.Join(arcs, "or")))
		return nil
	}
	return stated("arcs", slices.Concat(arcs, arcs)[first:first+covered])
}
