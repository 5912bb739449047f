package spreadsheet

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

func textValue(parent *spec.Value, key, text string) *spec.Value {
	return &spec.Value{Field: parent.Field.Find(key), Key: key, Text: text, Pos: parent.Pos}
}

func section(root *spec.Value, key string) *spec.Value {
	root.Add(textValue(root, key, ""))
	return root.Get(key)
}

func remove(parent *spec.Value, key string) {
	parent.Items = slices.DeleteFunc(slices.Clone(parent.Items), func(v *spec.Value) bool { return v.Key == key })
}

// assemble makes a fleet of the rows, checks it by the game's rules, and writes it.
func (im *importer) assemble(name string, entries []entry) (Imported, error) {
	gameFormat := im.game.Format()
	root := &spec.Value{Field: gameFormat.FileField(im.games.Formats()), Pos: im.pos(im.rows[im.at].index, 0)}
	root.Add(textValue(root, "game", gameFormat.ID))
	root.Add(textValue(root, "name", name))
	if budget := im.budgetOf(entries); budget != nil {
		root.Add(budget)
	}
	im.addPlaces(root, entries)
	designs, ships := section(root, "designs"), section(root, "ships")
	byName := map[string]*spec.Value{}
	names, batteries := make([]string, len(entries)), map[string][]string{}
	for i, e := range entries {
		if names[i] = im.addDesign(designs, byName, e); batteries[names[i]] == nil {
			batteries[names[i]] = e.batteries
		}
	}
	for i, e := range entries {
		design := names[i]
		if e.unit.Str("count") == "0" {
			im.noteRow(e.unit.Pos.Line-1, "took only the design from", "its count is nought")
			continue
		}
		if e.batteries == nil {
			e.batteries = batteries[design]
		}
		im.renumberDamage(e.unit, e.batteries)
		im.settleCampaign(root, e.unit)
		remove(e.unit, "design")
		if e.unit.Num("count") == 1 {
			remove(e.unit, "count")
		}
		e.unit.Items = slices.Insert(e.unit.Items, 0, textValue(e.unit, "design", design))
		ships.Add(e.unit)
	}
	im.keepCodes(root, im.takeCodes(ships))
	designs.Items = slices.DeleteFunc(designs.Items, func(design *spec.Value) bool { return isBuiltIn(gameFormat, design) })
	for _, design := range designs.Items {
		if name := spec.FoldName(design.Key); slices.Contains(gameFormat.BuiltIn, name) && design.Get(gameFormat.TypeKey) == nil { // as with only a cost
			design.Items = slices.Insert(design.Items, 0, textValue(design, gameFormat.TypeKey, name))
		}
		if len(design.Items) == 0 && im.index(ofUnit, "design") >= 0 {
			design.Bad = true
			im.problems.Errorf(design.Place(), "no row gives the values of the design %s; if another sheet has them, copy them into this one", diag.Quote(design.Key))
		} else {
			design.CheckRequired(&im.problems)
		}
	}
	stated, problems := im.evaluate(root)
	if im.dropRefusedNoughts(problems) {
		stated, problems = im.evaluate(root)
	}
	if err := append(im.problems, problems...).Err(); err != nil {
		return Imported{}, err
	}
	for _, note := range im.rowNotes {
		im.notef("%s %s %s: %s", note.what, map[bool]string{false: "row", true: "each of rows"}[len(note.rows) > 1], diag.Join(note.rows, "and"), note.why)
	}
	im.dropDerived(root, stated)
	designs.Items = slices.DeleteFunc(designs.Items, func(design *spec.Value) bool { return isBuiltIn(gameFormat, design) })
	return im.written(root.Field, tidy(root), "Imported from a spreadsheet by fleetsheet.")
}

const adviceNotice = "advice: "

// written makes a fleet file of what a sheet has become, and reads it back.
func (im *importer) written(format *spec.Field, values spec.Pairs, comment string) (Imported, error) {
	values = slices.DeleteFunc(values, func(pair spec.Pair) bool { return pair.Key == "game" })
	withGame := func(named string) []byte {
		return yamlfile.Write(format, append(spec.Pairs{{Key: "game", Value: named}}, values...), comment)
	}
	text := withGame(im.format.ID)
	force, problems := im.games.Load(nil, im.path, text) // it has no includes
	if im.gamePath != "" {
		text = withGame(im.gamePath)
	}
	if problems.Err() != nil {
		return Imported{}, errors.New("as a fleet file this would not open: " + problems.Errors()[0].Message)
	}
	for _, advice := range force.Advice {
		im.notef(adviceNotice+"%s", advice.Message)
	}
	return Imported{YAML: text, Force: force, Notices: im.notices}, nil
}

func (im *importer) evaluate(root *spec.Value) (*rules.Force, diag.List) {
	fleet, problems := im.games.Reader(nil).Assemble(im.path, im.game.Format(), root)
	force, more := im.game.Evaluate(fleet)
	return force, append(problems, more...)
}

// dropRefusedNoughts takes a dash for "does not apply" where the rules allow no 0, as for a value that follows from another.
func (im *importer) dropRefusedNoughts(problems diag.List) (dropped bool) {
	refused := map[diag.Pos]bool{}
	for _, problem := range problems.Errors() {
		refused[problem.Pos] = true
	}
	for value := range im.noughts {
		if refused[value.Pos] && value.Parent != nil {
			remove(value.Parent, value.Key)
			dropped = true
		}
	}
	return dropped
}

func isBuiltIn(gameFormat *fleets.GameFormat, design *spec.Value) bool {
	name := spec.FoldName(design.Key)
	return slices.Contains(gameFormat.BuiltIn, name) && (len(design.Items) == 0 || len(design.Items) == 1 && design.Str(gameFormat.TypeKey) == name)
}

// addPlaces takes an aboard that is no unit's name, and no slip for one, to be one of the game's other places.
func (im *importer) addPlaces(root *spec.Value, entries []entry) {
	key := im.format.PlacesKey
	if key == "" {
		return
	}
	known := map[string]bool{"": true}
	var names []string
	for _, e := range entries {
		name := cmp.Or(e.unit.Str("name"), e.unit.Str("design"), e.design.Str(im.format.TypeKey))
		known[spec.FoldName(name)], names = true, append(names, name)
		for n := range min(e.unit.Num("count"), 100) {
			known[spec.FoldName(name+" "+strconv.Itoa(n+1))] = true
		}
	}
	numbers := map[string]bool{} // of the units' codes, whose letter a battle may have changed
	for _, e := range entries {
		code := e.unit.Str("code")
		known[spec.FoldName(code)], numbers[strings.TrimLeftFunc(code, unicode.IsLetter)] = true, true
	}
	for _, e := range entries {
		place := e.unit.Str("aboard")
		if number := strings.TrimLeftFunc(place, unicode.IsUpper); number != "" && number != place && numbers[number] {
			continue
		}
		// A roster is exact; in a typed sheet, a name much like a unit's is more likely a slip.
		if known[spec.FoldName(place)] || !im.isRoster && diag.Nearest(place, names) != "" {
			continue
		}
		if known[spec.FoldName(place)] = true; root.Get(key) == nil {
			section(root, key)
		}
		places := root.Get(key)
		places.Add(&spec.Value{Field: places.Field.Item, Text: place})
		im.notef("no unit is called %s, so it is listed as a %s", diag.Quote(place), strings.ToLower(places.Field.Item.Label))
	}
}

// addDesign files a row's values under its design's name, and returns that name.
func (im *importer) addDesign(designs *spec.Value, byName map[string]*spec.Value, e entry) string {
	named := e.unit.Str("design")
	stem := cmp.Or(named, e.unit.Str("name"), e.design.Str(im.format.TypeKey), "Row "+strconv.Itoa(e.unit.Pos.Line))
	if named == "" && len(e.design.Items) == 1 && slices.Contains(im.game.Format().BuiltIn, e.design.Str(im.format.TypeKey)) {
		stem = e.design.Str(im.format.TypeKey)
	}
	for n, name := 1, stem; ; n, name = n+1, stem+" "+strconv.Itoa(n+1) {
		first := byName[spec.FoldName(name)]
		if first == nil {
			e.design.Key, byName[spec.FoldName(name)] = name, e.design
			designs.Add(e.design)
			return name
		}
		fuller, other := first, e.design
		if im.onlyRefers(first) && len(other.Items) > len(first.Items) {
			fuller, other = other, first
		}
		switch differs := im.difference(fuller, other); {
		case differs == nil:
			for _, value := range fuller.Items {
				value.Parent = first
			}
			first.Items, first.Pos = fuller.Items, fuller.Pos
			return first.Key
		case named != "":
			im.problems.Errorf(differs.Place(), "the design %s has other values in row %d than in row %d; make them agree, or give one another design name",
				diag.Quote(named), e.design.Pos.Line, first.Pos.Line)
			return first.Key
		case n > 20: // many rows share a name; their row numbers tell them apart at once
			stem = "Row " + strconv.Itoa(e.unit.Pos.Line)
		}
	}
}

// onlyRefers reports a row that names a design and leaves its values to another row.
func (im *importer) onlyRefers(design *spec.Value) bool {
	return !slices.ContainsFunc(design.Items, func(v *spec.Value) bool { return v.Key != im.format.TypeKey && v.Key != im.format.CostKey })
}

// difference returns a value in which two rows of a design disagree, or nil. A dash agrees with an empty cell.
func (im *importer) difference(fuller, other *spec.Value) *spec.Value {
	for _, value := range other.Items {
		if held := fuller.Get(value.Key); value.Sound() && held.Sound() && (held == nil && !im.noughts[value] || held != nil && !reflect.DeepEqual(held.Plain(), value.Plain())) {
			return value
		}
	}
	if !im.onlyRefers(other) && slices.ContainsFunc(fuller.Items, func(v *spec.Value) bool { return other.Get(v.Key) == nil && !im.noughts[v] }) {
		return other
	}
	return nil
}
