package importing

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// addDesigns adds the entries' designs to the fleet, each once, and returns the name of each entry's design.
func (im *importer) addDesigns(entries []entry) []string {
	byName := map[string]*spec.Value{}
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = im.addDesign(byName, e)
	}
	return names
}

// addDesign files an entry's values under its design's name, and returns that name. byName has the designs so far,
// by folded name. Rows that name one design must agree. Where a row names none, and the name that it is given is
// taken by a design with other values, it is numbered: Heron 2, Heron 3.
func (im *importer) addDesign(byName map[string]*spec.Value, e entry) string {
	// Where more rows than this share a name, their row numbers tell them apart at once.
	const mostTries = 20
	stem := im.designName(e)
	name := stem
	for try := 1; ; try++ {
		held := byName[spec.FoldName(name)]
		if held == nil {
			e.design.Key = name
			byName[spec.FoldName(name)] = e.design
			im.draft.Root.Get("designs").Add(e.design)
			return name
		}
		conflict := im.merge(held, e.design)
		if conflict == nil {
			return held.Key
		}
		if stated := e.unit.Str("design"); stated != "" {
			im.draft.Problems.Errorf(conflict.Place(),
				"the design %s has other values in row %d than in row %d; make them agree, or give one another design name",
				diag.Quote(stated), e.design.Pos.Line, held.Pos.Line)
			return held.Key
		}
		if try > mostTries {
			stem = nameByRow(e)
		}
		name = stem + " " + strconv.Itoa(try+1)
	}
}

// designName is the name that an entry states for its design, or else the best that the entry suggests.
func (im *importer) designName(e entry) string {
	if stated := e.unit.Str("design"); stated != "" {
		return stated
	}
	designType := e.design.Str(im.format.TypeKey)
	if len(e.design.Items) == 1 && slices.Contains(im.format.BuiltIn, designType) {
		return designType
	}
	return cmp.Or(e.unit.Str("name"), designType, nameByRow(e))
}

func nameByRow(e entry) string { return "Row " + strconv.Itoa(e.row()+1) }

// merge gives a design that is held the values of another row of it, if that row has more to say.
// If the two disagree it changes nothing, and returns a value in which they do.
func (im *importer) merge(held, another *spec.Value) (conflict *spec.Value) {
	fuller, other := held, another
	if im.onlyRefers(held.Items) && len(another.Items) > len(held.Items) {
		fuller, other = another, held
	}
	if conflict := im.difference(fuller, other); conflict != nil {
		return conflict
	}
	for _, value := range fuller.Items {
		value.Parent = held
	}
	held.Items = fuller.Items
	held.Pos = fuller.Pos
	return nil
}

// onlyRefers reports whether a row's values for a design are at most its type and cost. Such a row names a design,
// and leaves its values to another row.
func (im *importer) onlyRefers(values []*spec.Value) bool {
	for _, value := range values {
		if value.Key != im.format.TypeKey && value.Key != im.format.CostKey {
			return false
		}
	}
	return true
}

// difference returns a value in which two rows of a design disagree, or nil. A dash agrees with an empty cell.
func (im *importer) difference(fuller, other *spec.Value) *spec.Value {
	for _, value := range other.Items {
		if !im.agrees(value, fuller.Get(value.Key)) {
			return value
		}
	}
	if im.onlyRefers(other.Items) {
		return nil
	}
	for _, value := range fuller.Items {
		if other.Get(value.Key) == nil && !im.draft.IsDash(value) {
			return other
		}
	}
	return nil
}

// agrees compares a value with another row's for the same key, which is nil for an empty cell.
// What could not be read has been reported already, so it agrees with anything.
func (im *importer) agrees(value, counterpart *spec.Value) bool {
	if !value.Sound() || !counterpart.Sound() {
		return true
	}
	if counterpart == nil {
		return im.draft.IsDash(value)
	}
	return reflect.DeepEqual(counterpart.Plain(), value.Plain())
}

// dropBuiltInDesigns removes the designs that only name one of the game's own.
func (im *importer) dropBuiltInDesigns() {
	designs := im.draft.Root.Get("designs")
	designs.Items = slices.DeleteFunc(designs.Items, func(design *spec.Value) bool {
		name := im.format.BuiltInNamed(design.Key)
		hasOnlyThatType := len(design.Items) == 1 && design.Str(im.format.TypeKey) == name
		return name != "" && (len(design.Items) == 0 || hasOnlyThatType)
	})
}

// completeDesigns reports the values that the designs lack. One that changes a built-in design, as by giving only
// a cost, is first given that design's type.
func (im *importer) completeDesigns() {
	typeKey := im.format.TypeKey
	for _, design := range im.draft.Root.Get("designs").Items {
		if name := im.format.BuiltInNamed(design.Key); name != "" && design.Get(typeKey) == nil {
			design.Items = slices.Insert(design.Items, 0, newChild(design, typeKey, name))
		}
		if len(design.Items) > 0 || im.header.designCell() < 0 {
			design.CheckRequired(&im.draft.Problems)
			continue
		}
		design.Bad = true
		im.draft.Problems.Errorf(design.Place(),
			"no row gives the values of the design %s; if another sheet has them, copy them into this one",
			diag.Quote(design.Key))
	}
}
