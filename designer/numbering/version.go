package numbering

import (
	"strconv"

	"fleetsheet/designer/workspace"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// Version is one text's reading, with a number for each of its elements. It has none if the text cannot be read.
type Version struct {
	*workspace.Reading
	Identities Identities

	elements map[int]Element
	// numbers holds those of designs and list items.
	numbers map[*spec.Value]int
}

// Match gives each element of a reading the number of a known one that looks the same, or else a new number.
func Match(reading *workspace.Reading, known Identities) Version {
	return matcher{known: known}.number(reading)
}

// AfterEdit is Match for the result of an edit that has kept the identities in step. An element that has changed then
// keeps its number, since it is known by its place.
func AfterEdit(reading *workspace.Reading, known Identities) Version {
	return matcher{known: known, trustsPlaces: true}.number(reading)
}

// IsReadable reports whether anything of the text can be made out.
func (v Version) IsReadable() bool { return v.elements != nil }

// Has reports whether an element with a number is still in the file.
func (v Version) Has(number int) bool {
	_, exists := v.elements[number]
	return exists
}

// Element returns what a number stands for, or the zero value if that has gone.
func (v Version) Element(number int) Element { return v.elements[number] }

// NumberAt returns the number of the element at an index of a group.
func (v Version) NumberAt(group string, index int) int {
	return v.Identities.Groups[group][index].Number()
}

// NumberOf returns the number of a design or a list's item, or WholeFile for any other value.
func (v Version) NumberOf(value *spec.Value) int { return v.numbers[value] }

// Numbers lists the numbers of a group's elements, in the file's order.
func (v Version) Numbers(group string) []int {
	numbers := make([]int, len(v.Identities.Groups[group]))
	for i := range numbers {
		numbers[i] = v.NumberAt(group, i)
	}
	return numbers
}

// matcher makes one version.
type matcher struct {
	known        Identities
	trustsPlaces bool
	made         Version
}

func (m matcher) number(reading *workspace.Reading) Version {
	m.made.Reading = reading
	values := reading.Values()
	if values == nil {
		return m.made
	}
	m.made.Identities = Identities{Last: m.known.Last, Groups: map[string][]Identity{}}
	m.made.elements = map[int]Element{WholeFile: {Value: values}}
	m.made.numbers = map[*spec.Value]int{}
	if reading.IsBattleFile() {
		m.addLists(values)
	} else {
		m.addFleet(reading.FleetFile())
	}
	return m.made
}

func (m *matcher) addFleet(fleet *fleets.Fleet) {
	m.addGroup(Designs, len(fleet.Designs), func(i int) (Element, int) {
		design := fleet.Designs[i]
		return Element{Value: design.Values, Design: design}, designDigest(design.Name)
	})
	m.addGroup(Units, len(fleet.Ships), func(i int) (Element, int) {
		ship := fleet.Ships[i]
		return Element{Value: ship.Entry}, digest(ship.Name, ship.Entry.Str("design"))
	})
	for _, design := range fleet.Designs {
		m.addLists(design.Values)
	}
	m.addLists(fleet.Values)
	for _, table := range fleet.Values.Get("tables").All() {
		m.addGroup(ListGroup(m.made.NumberOf(table), ColumnsKey), TableWidth(table), func(i int) (Element, int) {
			heading := table.Get(ColumnsKey).Str(strconv.Itoa(i))
			return Element{Value: table, IsColumn: true}, digest(heading)
		})
	}
}

// addLists numbers the items of an object's lists, and of their lists in turn. Units and columns are numbered apart.
func (m *matcher) addLists(owner *spec.Value) {
	if owner.Field.Kind != spec.Object {
		return
	}
	for _, list := range owner.All() {
		if list.Field.Kind != spec.List || list.Key == "ships" || list.Key == ColumnsKey {
			continue
		}
		m.addGroup(ListGroup(m.made.NumberOf(owner), list.Key), len(list.Items), func(i int) (Element, int) {
			var texts []string
			list.Items[i].Walk(func(value *spec.Value) { texts = append(texts, value.Text) })
			return Element{Value: list.Items[i]}, digest(texts...)
		})
		for _, item := range list.Items {
			m.addLists(item)
		}
	}
}

// addGroup numbers the elements that describe gives, each with its digest.
func (m *matcher) addGroup(group string, count int, describe func(index int) (Element, int)) {
	known := m.known.Groups[group]
	// A design is always known by its name.
	isByPlace := m.trustsPlaces && len(known) == count && group != Designs
	unclaimed := map[int][]int{}
	for _, id := range known {
		unclaimed[id.digest()] = append(unclaimed[id.digest()], id.Number())
	}
	ids := &m.made.Identities
	for i := range count {
		element, sum := describe(i)
		element.Group = group
		element.Index = i
		switch alike := unclaimed[sum]; {
		case isByPlace:
			element.Number = known[i].Number()
		case len(alike) > 0:
			element.Number = alike[0]
			unclaimed[sum] = alike[1:]
		default:
			ids.Last++
			element.Number = ids.Last
		}
		m.made.elements[element.Number] = element
		ids.Groups[group] = append(ids.Groups[group], Identity{element.Number, sum})
		if !element.IsUnit() && !element.IsColumn {
			m.made.numbers[element.Value] = element.Number
		}
	}
}
