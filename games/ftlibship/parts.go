package ftlibship

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// This file reads a ship's systems as a design's parts. ftLibShip links systems by their IDs, and a fleet file by
// numbers and by their order.

// fitted is one of a ship's systems.
type fitted struct {
	*system
	source object
}

func (f fitted) text(key string) string { return textOf(f.source[key]) }

// mostSystems is far more than a design may have. It only bounds the work on a ship that the rules would refuse.
const mostSystems = 2500

// readParts lists alike parts once, with their count.
func (r *shipReader) readParts(ship object) []spec.Pairs {
	var all []fitted
	for _, list := range systemLists {
		all = append(all, r.systemsIn(ship, list)...)
	}
	if len(all) > mostSystems {
		r.faults = append(r.faults, fmt.Sprintf("it has %s systems, which is over the limit", diag.Thousands(len(all))))
		return nil
	}
	inOrderOfBerths(all)
	var parts partList
	squadrons := 0
	for i, f := range all {
		parts.add(slices.Concat(r.readPart(f), r.linksOf(i, all)))
		if f.list != inSquadrons {
			continue
		}
		squadrons++
		for _, boat := range r.systemsIn(f.source, inBoats) {
			parts.add(stating(r.readPart(boat), "squadron", strconv.Itoa(squadrons)))
		}
	}
	return parts.counted()
}

// systemsIn returns the systems under one key of a ship or a squadron.
func (r *shipReader) systemsIn(owner object, list string) (found []fitted) {
	items, isList := owner[list].([]any)
	if !isList && owner[list] != nil {
		r.faults = append(r.faults, list+" must be a list")
	}
	for _, item := range items {
		source, isObject := item.(object)
		if !isObject {
			source = object{"name": item}
		}
		name := textOf(source["name"])
		if isOfOneKind := list == inFighters || list == inSquadrons || list == inBoats; isOfOneKind && isObject {
			name = list
		}
		isIt := func(s system) bool {
			return strings.EqualFold(s.name, name) && (s.variant == "" || textOf(source[s.variant]) == "true")
		}
		if at := slices.IndexFunc(systems, isIt); at >= 0 {
			found = append(found, fitted{system: &systems[at], source: source})
		} else {
			r.refusef("it has the system %s", diag.Quote(name))
		}
	}
	return found
}

// idsOf lists the IDs of a ship's systems of one kind.
func idsOf(all []fitted, part string) (ids []string) {
	for _, f := range all {
		if f.part == part {
			ids = append(ids, f.text("id"))
		}
	}
	return ids
}

// inOrderOfBerths puts fighter groups in the order of their hangars, and squadrons in that of their racks, since a
// record pairs them so. Those that name none come last.
func inOrderOfBerths(all []fitted) {
	sortList := func(list, key string, berths []string) {
		start := slices.IndexFunc(all, func(f fitted) bool { return f.list == list })
		if start < 0 {
			return
		}
		end := start
		for end < len(all) && all[end].list == list {
			end++
		}
		placeOf := func(f fitted) int { return slices.Index(append(slices.Clip(berths), f.text(key)), f.text(key)) }
		slices.SortStableFunc(all[start:end], func(a, b fitted) int { return cmp.Compare(placeOf(a), placeOf(b)) })
	}
	sortList(inFighters, "hangar", slices.Concat(idsOf(all, "hangar"), idsOf(all, "fighter rack")))
	sortList(inSquadrons, "rack", idsOf(all, "gunboat rack"))
}

// linksOf gives the number of the magazine or the turret that one of a ship's systems is, or belongs to.
func (r *shipReader) linksOf(index int, all []fitted) (links spec.Pairs) {
	f := all[index]
	ownNumber := func() string { return strconv.Itoa(len(idsOf(all[:index+1], f.part))) }
	switch {
	case f.part == "turret":
		return stating(links, "turret", ownNumber())
	case f.part == "magazine" || f.part == "boarding magazine":
		if len(idsOf(all, f.part)) > 1 {
			links = stating(links, "magazine", ownNumber())
		}
	case magazineOf[f.part] != "":
		magazines := idsOf(all, magazineOf[f.part])
		at := slices.Index(magazines, f.text("magazine"))
		if at >= 0 && len(magazines) > 1 {
			links = stating(links, "magazine", strconv.Itoa(at+1))
		}
		if at < 0 && len(magazines) > 0 && f.text("magazine") != "" {
			r.changes = append(r.changes, "its "+f.part+" names a magazine that it lacks, so any may feed it")
		}
	}
	if f.text("id") == "" || f.list == inSystems {
		return links
	}
	isThis := func(id any) bool { return textOf(id) == f.text("id") }
	turrets := 0
	for _, other := range all {
		if other.part != "turret" {
			continue
		}
		turrets++
		if slices.ContainsFunc(listOf(other.source[inWeapons]), isThis) {
			return stating(links, "turret", strconv.Itoa(turrets))
		}
	}
	return links
}

// linkKeys are read by linksOf and inOrderOfBerths.
var linkKeys = []string{"magazine", "hangar", "rack", inWeapons, inBoats}

// readPart reads all of a system but its links to others.
func (r *shipReader) readPart(f fitted) spec.Pairs {
	part := r.withOptions(spec.Pairs{{Key: "part", Value: f.part}}, "its "+f.name, f.source, f.options)
	read := slices.Concat(theirKeys(f.options), linkKeys, []string{f.variant})
	if mods := modsOf[f.part]; mods != nil {
		part = r.withMods(part, f, mods)
		read = append(read, "mods")
	}
	if f.arcs != nil {
		part = r.withArcs(part, f)
	}
	// A weapon that has no ring fires all round, and a file may say so.
	if f.arcs != nil || f.text("numArcs") == "6" {
		read = append(read, "leftArc", "numArcs", "arc")
	}
	if f.list == inFighters {
		role, _ := part.Get("role").(string)
		if number := f.text("number"); number != usualFighters(role) {
			part = stating(part, "fighters", number)
		}
		read = append(read, "number")
	}
	if isFull := f.list == inSquadrons && f.text("endurance") == "6"; isFull {
		read = append(read, "endurance")
	}
	r.nameUnreadKeys(f, read)
	return part
}

// nameUnreadKeys refuses a key that ftLibShip does not have, since it may change the ship's cost. One that it has only
// for other systems, or for drawing, changes nothing there, and is left behind.
func (r *shipReader) nameUnreadKeys(f fitted, read []string) {
	for _, key := range unreadKeys(f.source, read) {
		hasIt := func(s system) bool { return s.variant == key || slices.Contains(theirKeys(s.options), key) }
		switch {
		case slices.Contains(drawingKeys, key):
			r.leftBehind = append(r.leftBehind, "layout")
		case slices.Contains([]string{"leftArc", "numArcs", "arc", "endurance"}, key) ||
			slices.ContainsFunc(systems, hasIt):
			r.leftBehind = append(r.leftBehind, key+" of a "+f.part+", where it has no effect")
		default:
			r.refusef("its %s has %s: %s", f.name, key, diag.Quote(f.text(key)))
		}
	}
}

// withMods sets a flag of the part for each mod.
func (r *shipReader) withMods(part spec.Pairs, f fitted, mods []option) spec.Pairs {
	role, _ := part.Get("role").(string)
	for _, stated := range listOf(f.source["mods"]) {
		at := slices.IndexFunc(mods, func(o option) bool { return spec.FoldKey(o.theirs) == spec.FoldKey(textOf(stated)) })
		switch {
		case at < 0:
			r.refusef("its %s have the mod %s", f.name, diag.Quote(textOf(stated)))
		case isLight(role) && slices.Contains([]string{"heavy", "long_range", "ftl"}, mods[at].ours):
			r.leftBehind = append(r.leftBehind, "the mod "+mods[at].theirs+", which light fighters cannot have")
		case part.Get(mods[at].ours) == nil:
			part = stating(part, mods[at].ours, "true")
		}
	}
	return part
}

// withArcs lists the arcs that a weapon covers, given the leftmost and how many. So AP and 3 give AP, FP and F.
func (r *shipReader) withArcs(part spec.Pairs, f fitted) spec.Pairs {
	// The game refuses a class that is no number.
	class, _ := strconv.Atoi(f.text("class"))
	counts := f.arcs.ofClass(class)
	count, err := strconv.Atoi(cmp.Or(f.text("numArcs"), strconv.Itoa(counts[0])))
	stated := overTheBow(count)
	if left := cmp.Or(f.text("leftArc"), f.text("arc")); left != "" {
		stated.first = slices.Index(ring, strings.ToUpper(left))
	}
	hasEveryArc := slices.Equal(counts, allArcs)
	if !hasEveryArc && (err != nil || stated.first < 0 || count < 1 || count > len(ring)) {
		r.faults = append(r.faults,
			fmt.Sprintf("its %s needs a leftArc of %s, and numArcs from 1 to 6", f.name, diag.Join(ring, "or")))
		return part
	}
	if hasEveryArc || count == len(ring) && slices.Contains(counts, count) {
		return append(part, spec.Pair{Key: "arcs", Value: []string{spec.WholeRing}})
	}
	covered := counts.asRead(stated, r.isBeta)
	if covered != stated {
		r.changes = append(r.changes, fmt.Sprintf("its %s cannot cover just %s, so it has %s",
			f.part, strings.Join(stated.arcs(), " "), strings.Join(covered.arcs(), " ")))
	}
	return append(part, spec.Pair{Key: "arcs", Value: covered.arcs()})
}

// partList gathers a design's parts.
type partList struct {
	parts  []spec.Pairs
	counts []int
	// latest has the index of the last entry that is like each part.
	latest map[string]int
}

// mostAlike is the largest count that an entry may have.
const mostAlike = 99

// keptApart are the parts that have boxes of their own, or that are known by their order.
var keptApart = []string{"fighters", "gunboat squadron", "magazine", "boarding magazine", "minelayer"}

func (l *partList) add(part spec.Pairs) {
	name, _ := part.Get("part").(string)
	text := fmt.Sprint(part)
	if at, isListed := l.latest[text]; isListed && l.counts[at] < mostAlike && !slices.Contains(keptApart, name) {
		l.counts[at]++
		return
	}
	if l.latest == nil {
		l.latest = map[string]int{}
	}
	l.latest[text] = len(l.parts)
	l.parts = append(l.parts, part)
	l.counts = append(l.counts, 1)
}

func (l *partList) counted() []spec.Pairs {
	for i, count := range l.counts {
		if count > 1 {
			l.parts[i] = append(l.parts[i], spec.Pair{Key: "count", Value: count})
		}
	}
	return l.parts
}
