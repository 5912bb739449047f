package designer

import (
	"hash/fnv"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// A file gives its units, designs and list items no identity but their places, which edits change. So the
// page is given a number for each, and keeps the numbers beside the text. An edit names its target by number.

// identities are the numbers of one text's things. A number is never used again.
type identities struct {
	Last   int                   `json:"last"`
	Groups map[string][]identity `json:"groups"` // each in the file's order
}

// identity is a number, and a digest of its thing by which to know it in another text.
type identity [2]int

const (
	unitGroup   = "units"
	designGroup = "designs"
	columnsKey  = "columns"
	rowsKey     = "rows"
)

// thing is what a number stands for.
type thing struct {
	id, index int
	group     string
	value     *spec.Value // a unit's entry, a design, a list's item, or a column's table
	design    *fleets.Design
	isColumn  bool
}

func (t thing) isUnit() bool { return t.group == unitGroup }

// register ties numbers to the things of a fleet.
type register struct {
	identities
	things  map[int]thing
	byValue map[*spec.Value]int // of designs and list items

	known   map[string][]identity
	byPlace bool
}

// identify gives each thing the number that it had. After an edit, byPlace lets a thing that has changed keep
// its number, since an edit that removes or moves things does the same to their numbers.
func identify(values *spec.Value, fleet *fleets.Fleet, known identities, byPlace bool) *register {
	r := &register{identities: identities{known.Last, map[string][]identity{}}, known: known.Groups, byPlace: byPlace,
		things: map[int]thing{0: {value: values}}, byValue: map[*spec.Value]int{}}
	if fleet == nil { // a battle
		r.addLists(values)
		return r
	}
	r.add(designGroup, len(fleet.Designs), func(i int) (thing, int) {
		return thing{value: fleet.Designs[i].Values, design: fleet.Designs[i]}, designDigest(fleet.Designs[i].Name)
	})
	r.add(unitGroup, len(fleet.Ships), func(i int) (thing, int) {
		return thing{value: fleet.Ships[i].Entry}, digest(fleet.Ships[i].Name, fleet.Ships[i].Entry.Str("design"))
	})
	for _, design := range fleet.Designs {
		r.addLists(design.Values)
	}
	r.addLists(fleet.Values)
	for _, table := range fleet.Values.Get("tables").All() {
		r.add(listGroup(r.byValue[table], columnsKey), tableWidth(table), func(i int) (thing, int) {
			return thing{value: table, isColumn: true}, digest(table.Get(columnsKey).Str(strconv.Itoa(i)))
		})
	}
	return r
}

func listGroup(owner int, key string) string { return strconv.Itoa(owner) + key }

func (r *register) addLists(owner *spec.Value) {
	for _, list := range owner.All() {
		if owner.Field.Kind != spec.Object || list.Field.Kind != spec.List || list.Key == "ships" || list.Key == columnsKey {
			continue
		}
		r.add(listGroup(r.byValue[owner], list.Key), len(list.Items), func(i int) (thing, int) {
			var texts []string
			list.Items[i].Walk(func(value *spec.Value) { texts = append(texts, value.Text) })
			return thing{value: list.Items[i]}, digest(texts...)
		})
		for _, item := range list.Items {
			r.addLists(item)
		}
	}
}

func (r *register) add(group string, count int, describe func(index int) (thing, int)) {
	known := r.known[group]
	inPlace := r.byPlace && len(known) == count && group != designGroup // a design's name is enough
	byDigest := map[int][]int{}
	for _, old := range known {
		byDigest[old[1]] = append(byDigest[old[1]], old[0])
	}
	for i := range count {
		t, sum := describe(i)
		if alike := byDigest[sum]; inPlace {
			t.id = known[i][0]
		} else if len(alike) > 0 {
			t.id, byDigest[sum] = alike[0], alike[1:]
		} else {
			r.Last++
			t.id = r.Last
		}
		t.group, t.index = group, i
		r.things[t.id], r.Groups[group] = t, append(r.Groups[group], identity{t.id, sum})
		if !t.isUnit() && !t.isColumn {
			r.byValue[t.value] = t.id
		}
	}
}

func (ids identities) at(group string, index int) int { return ids.Groups[group][index][0] }

// clone returns identities that an edit may change.
func (ids identities) clone() identities {
	groups := make(map[string][]identity, len(ids.Groups))
	for group, members := range ids.Groups {
		groups[group] = slices.Clone(members)
	}
	return identities{ids.Last, groups}
}

func (ids identities) forget(t thing) {
	ids.Groups[t.group] = slices.DeleteFunc(ids.Groups[t.group], func(known identity) bool { return known[0] == t.id })
}

// insertAfter gives a number to a copy, which may look just like its neighbours.
func (ids *identities) insertAfter(t thing) {
	ids.Last++
	ids.Groups[t.group] = slices.Insert(ids.Groups[t.group], t.index+1, identity{ids.Last})
}

func designDigest(name string) int { return digest(spec.FoldName(name)) }

// digest fits in a script's whole numbers.
func digest(texts ...string) int {
	sum := fnv.New64a()
	for _, text := range texts {
		_, _ = sum.Write(append([]byte(text), 0)) // a hash cannot fail
	}
	return int(sum.Sum64() >> 12)
}
