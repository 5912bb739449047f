package yamlfile

import (
	"slices"

	"gopkg.in/yaml.v3"

	"fleetsheet/internal/spec"
)

// plannedEntry is one entry that an edited mapping or list is to have.
//
// An old entry brings its own text along, but takes the spacing of the place where it lands. If [a, b, c] becomes
// [c, a], then c is entry 2 in place 0, and a is entry 0 in place 2. Nothing takes place 1, so it is removed.
type plannedEntry struct {
	// value is nil for a merge or a stray dash, which stays as it was typed.
	value *meaning

	// old is the index that the entry had, and place is the index of the old entry whose place it takes.
	// Both are -1 for a new entry.
	old, place int
}

func newEntry(value *meaning) plannedEntry { return plannedEntry{value: value, old: -1, place: -1} }

func (p plannedEntry) isNew() bool { return p.old < 0 }

// plan lists the entries that a mapping or list is to have, in order. The spans are those that it had.
func (w *splicer) plan(spans []span, m *meaning) []plannedEntry {
	inherited, mergesStay := w.inherited(spans, m)
	plan, newKeys := entriesToWrite(spans, m, inherited)
	if m.field.Kind == spec.Object {
		// The format's own keys stay in the order in which they were typed.
		slices.SortFunc(plan, func(a, b plannedEntry) int { return a.old - b.old })
	}
	assignPlaces(plan)

	for i, e := range spans {
		staysAsTyped := mergesStay && e.isMerge() || e.key == nil && isStrayDash(m.field, e.value)
		if staysAsTyped {
			plan = insertAfterLast(plan, plannedEntry{old: i, place: i}, func(other plannedEntry) bool {
				return !other.isNew() && other.place < i
			})
		}
	}
	// A new key follows the merges, and the keys that the format lists before it.
	for _, key := range newKeys {
		plan = insertAfterLast(plan, newEntry(key), func(other plannedEntry) bool {
			return other.value == nil || m.rank(other.value) < m.rank(key)
		})
	}
	return plan
}

// entriesToWrite lists the items of m that its merges do not supply. An Object's new keys are returned apart, since
// the format decides where they go. It uses up the map of inherited keys.
func entriesToWrite(spans []span, m *meaning, inherited map[string]*meaning) (plan []plannedEntry, newKeys []*meaning) {
	oldIndexes := make(map[*yaml.Node]int, len(spans))
	for i, e := range spans {
		oldIndexes[e.value] = i
	}
	for _, item := range m.items {
		old, wasTypedHere := oldIndexes[item.node]
		merged := inherited[item.id]
		delete(inherited, item.id)
		switch {
		case wasTypedHere:
			plan = append(plan, plannedEntry{value: item, old: old})
		case merged != nil && m.areSameEntry(merged, item):
			// A merge says it already.
		case m.field.Kind != spec.Object:
			plan = append(plan, newEntry(item))
		case merged != nil || !item.isBlank():
			newKeys = append(newKeys, item)
		}
	}
	// An inherited key that is left over was deleted. It must be written as empty, or the merged value would show.
	for _, field := range m.field.Fields {
		if merged := inherited[field.Key]; merged != nil && !merged.isBlank() {
			newKeys = append(newKeys, m.newChild(field.Key))
		}
	}
	return plan, newKeys
}

// assignPlaces shares out the places of the old entries among them, from the top down.
func assignPlaces(plan []plannedEntry) {
	var places []int
	for _, p := range plan {
		if !p.isNew() {
			places = append(places, p.old)
		}
	}
	slices.Sort(places)
	for i := range plan {
		if !plan[i].isNew() {
			plan[i].place = places[0]
			places = places[1:]
		}
	}
}

// insertAfterLast puts an entry after the last one that comes before it, or else at the start.
func insertAfterLast(plan []plannedEntry, p plannedEntry, comesBefore func(plannedEntry) bool) []plannedEntry {
	at := len(plan)
	for at > 0 && !comesBefore(plan[at-1]) {
		at--
	}
	return slices.Insert(plan, at, p)
}

// inherited returns the keys that a mapping's merges bring in at this point of the new file, by their ids.
// If the merges cannot stay it returns none, and so every key is written out.
func (w *splicer) inherited(spans []span, m *meaning) (keys map[string]*meaning, mergesStay bool) {
	var sources []*yaml.Node
	for _, e := range spans {
		if e.isMerge() {
			sources = append(sources, mergeSources(e.value)...)
		}
	}
	keys = map[string]*meaning{}
	for _, node := range slices.Backward(sources) {
		merged := w.anchors.meaningHere(node, m.field)
		if merged == nil {
			return nil, false
		}
		for _, item := range merged.items {
			// A deleted name cannot be hidden by writing it as empty, as one of the format's keys can.
			if m.field.Kind != spec.Object && m.indexOf(item.id) < 0 {
				return nil, false
			}
			keys[item.id] = item
		}
	}
	for _, node := range sources {
		w.anchors.record(node)
	}
	return keys, true
}
