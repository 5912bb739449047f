package importing

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/draft"
)

// assemble makes a fleet of the entries, checks it by the game's rules, and writes it.
func (im *importer) assemble(name string, entries []entry) (draft.Result, error) {
	root := im.draft.Root
	root.Pos = im.sheet.Pos(im.header.row().At(0))
	root.Add(newChild(root, "game", im.format.ID))
	root.Add(newChild(root, "name", name))
	im.addFleetValues(entries)
	im.addPlaces(entries)
	root.Add(newChild(root, "designs", ""))
	root.Add(newChild(root, "ships", ""))

	designNames := im.addDesigns(entries)
	im.addUnits(entries, designNames)
	im.keepCodes(im.takeCodes())
	im.dropBuiltInDesigns()
	im.completeDesigns()
	stated, err := im.draft.Check()
	if err != nil {
		return draft.Result{}, err
	}

	for _, note := range im.rowNotes {
		im.draft.Notef("%s", note)
	}
	im.dropDerived(stated)
	// Without its derived values, a design may say no more than a built-in one does.
	im.dropBuiltInDesigns()
	return im.draft.Write(withNamesJoined(root), "Imported from a spreadsheet by fleetsheet.")
}

// newChild returns a value for one of an object's keys, located where the object is. It does not add it.
func newChild(parent *spec.Value, key, text string) *spec.Value {
	return &spec.Value{Field: parent.Field.Find(key), Key: key, Text: text, Pos: parent.Pos}
}

// addUnits adds the entries' units to the fleet. designNames has the name of each entry's design.
func (im *importer) addUnits(entries []entry, designNames []string) {
	// A row that leaves its design's values to another row numbers its batteries as the first that has any.
	batteryKeysOf := map[string][]string{}
	for i, e := range entries {
		if batteryKeysOf[designNames[i]] == nil {
			batteryKeysOf[designNames[i]] = e.batteryKeys
		}
	}
	ships := im.draft.Root.Get("ships")
	for i, e := range entries {
		unit := e.unit
		if unit.Str("count") == "0" {
			im.noteRow(e.row(), "took only the design from", "its count is nought")
			continue
		}
		batteryKeys := e.batteryKeys
		if batteryKeys == nil {
			batteryKeys = batteryKeysOf[designNames[i]]
		}
		im.draft.RenumberDamage(unit, batteryKeys)
		im.settleStatus(unit)
		im.settleConditions(unit)
		if unit.Num("count") == 1 {
			draft.Remove(unit, "count")
		}
		draft.Remove(unit, "design")
		unit.Items = slices.Insert(unit.Items, 0, newChild(unit, "design", designNames[i]))
		ships.Add(unit)
	}
}

// addPlaces lists the game's other places, such as planets, that units are aboard. It takes for one any name under
// Aboard that is no unit's name or code, and no slip for one.
func (im *importer) addPlaces(entries []entry) {
	if im.format.PlacesKey == "" {
		return
	}
	const mostNumberedNames = 100
	var unitNames []string
	known := map[string]bool{"": true}
	// A battle may have changed the letter of a unit's code, so a code is also known by its number.
	codeNumbers := map[string]bool{}
	for _, e := range entries {
		name := cmp.Or(e.unit.Str("name"), e.unit.Str("design"), e.design.Str(im.format.TypeKey))
		unitNames = append(unitNames, name)
		known[spec.FoldName(name)] = true
		for n := range min(e.unit.Num("count"), mostNumberedNames) {
			known[spec.FoldName(name+" "+strconv.Itoa(n+1))] = true
		}
		code := e.unit.Str("code")
		known[spec.FoldName(code)] = true
		codeNumbers[withoutLetter(code)] = true
	}
	for _, e := range entries {
		place := e.unit.Str("aboard")
		number := strings.TrimLeftFunc(place, unicode.IsUpper)
		isCode := number != "" && number != place && codeNumbers[number]
		if isCode || known[spec.FoldName(place)] {
			continue
		}
		// A roster is exact. In a typed sheet, a name much like a unit's is more likely a slip.
		if !im.isRoster && diag.Nearest(place, unitNames) != "" {
			continue
		}
		known[spec.FoldName(place)] = true
		im.addPlace(place)
	}
}

func (im *importer) addPlace(name string) {
	root, key := im.draft.Root, im.format.PlacesKey
	if root.Get(key) == nil {
		root.Add(newChild(root, key, ""))
	}
	places := root.Get(key)
	places.Add(&spec.Value{Field: places.Field.Item, Text: name})
	kind := strings.ToLower(places.Field.Item.Label)
	im.draft.Notef("no unit is called %s, so it is listed as a %s", diag.Quote(name), kind)
}

// withNamesJoined returns the fleet's values in plain form, where neighbouring units that differ only in name
// are joined into one item with names.
func withNamesJoined(root *spec.Value) spec.Pairs {
	pairs := root.Plain().(spec.Pairs)
	last := &pairs[len(pairs)-1]
	if last.Key != "ships" {
		return pairs
	}
	var ships []spec.Pairs
	for _, item := range last.Value.([]any) {
		ship := item.(spec.Pairs)
		if len(ships) > 0 && canJoin(ships[len(ships)-1], ship) {
			addName(ships[len(ships)-1], ship.Get("name").(string))
		} else {
			ships = append(ships, ship)
		}
	}
	last.Value = ships
	return pairs
}

// canJoin reports whether a unit can be one more name of the item before it. Each has its design as its first key,
// and any name or names as its second.
func canJoin(before, ship spec.Pairs) bool {
	const mostNames = 6
	_, isNamed := ship.Get("name").(string)
	if !isNamed || ship.Get("count") != nil {
		return false
	}
	differsOnlyInName := len(before) == len(ship) && before[0] == ship[0] && reflect.DeepEqual(before[2:], ship[2:])
	names := namesIn(before)
	return differsOnlyInName && len(names) > 0 && len(names) < mostNames
}

// namesIn returns the name or names of an item of ships.
func namesIn(ship spec.Pairs) []string {
	if name, isNamed := ship.Get("name").(string); isNamed {
		return []string{name}
	}
	names, _ := ship.Get("names").([]string)
	return names
}

func addName(ship spec.Pairs, name string) {
	ship[1] = spec.Pair{Key: "names", Value: append(namesIn(ship), name)}
}
