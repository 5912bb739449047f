package spreadsheet

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
	"fleetsheet/rules/games"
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
	dialect := im.game.Dialect()
	root := &spec.Value{Field: dialect.Format(games.Dialects()), Pos: im.pos(im.rows[im.at].index, 0)}
	root.Add(textValue(root, "game", dialect.ID))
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
		remove(e.unit, "design")
		if e.unit.Num("count") == 1 {
			remove(e.unit, "count")
		}
		e.unit.Items = slices.Insert(e.unit.Items, 0, textValue(e.unit, "design", design))
		ships.Add(e.unit)
	}
	designs.Items = slices.DeleteFunc(designs.Items, func(design *spec.Value) bool { return isBuiltIn(dialect, design) })
	for _, design := range designs.Items {
		design.CheckRequired(&im.problems)
	}
	stated, problems := im.muster(root)
	if im.dropRefusedNoughts(problems) {
		stated, problems = im.muster(root)
	}
	if err := append(im.problems, problems...).Err(); err != nil {
		return Imported{}, err
	}
	for _, note := range im.rowNotes {
		im.notef("%s %s %s: %s", note.what, map[bool]string{false: "row", true: "each of rows"}[len(note.rows) > 1], diag.Join(note.rows, "and"), note.why)
	}
	im.dropDerived(root, stated)
	designs.Items = slices.DeleteFunc(designs.Items, func(design *spec.Value) bool { return isBuiltIn(dialect, design) })
	text := yamlfile.Write(root.Field, tidy(root), "Imported from a spreadsheet by fleetsheet.")
	force, problems := games.Load(nil, im.path, text) // it has no includes
	if problems.Err() != nil {
		return Imported{}, errors.New("as a fleet file this would not open: " + problems.Errors()[0].Message)
	}
	for _, advice := range force.Advice {
		im.notef("advice: %s", advice.Message)
	}
	return Imported{YAML: text, Force: force, Notices: im.notices}, nil
}

func (im *importer) muster(root *spec.Value) (*rules.Force, diag.List) {
	fleet, problems := games.Reader(nil).Assemble(im.path, im.game.Dialect(), root)
	force, more := im.game.Muster(fleet)
	return force, append(problems, more...)
}

// dropRefusedNoughts takes a dash for "does not apply" where the rules allow no 0, as for a squadron's crew.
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

func isBuiltIn(dialect *fleets.Dialect, design *spec.Value) bool {
	name := spec.FoldName(design.Key)
	return slices.Contains(dialect.BuiltIn, name) && (len(design.Items) == 0 || len(design.Items) == 1 && design.Str("type") == name)
}

// addPlaces takes an aboard that is no unit's name, and no slip for one, to be a planet.
func (im *importer) addPlaces(root *spec.Value, entries []entry) {
	if root.Field.Find("planets") == nil {
		return
	}
	known := map[string]bool{"": true}
	var names []string
	for _, e := range entries {
		name := cmp.Or(e.unit.Str("name"), e.unit.Str("design"), e.design.Str("type"))
		known[spec.FoldName(name)], names = true, append(names, name)
		for n := range min(e.unit.Num("count"), 100) {
			known[spec.FoldName(name+" "+strconv.Itoa(n+1))] = true
		}
	}
	for _, e := range entries {
		place := e.unit.Str("aboard")
		// A roster is exact; in a typed sheet, a name much like a unit's is more likely a slip.
		if known[spec.FoldName(place)] || !im.isRoster && diag.Nearest(place, names) != "" {
			continue
		}
		if known[spec.FoldName(place)] = true; root.Get("planets") == nil {
			section(root, "planets")
		}
		planets := root.Get("planets")
		planets.Add(&spec.Value{Field: planets.Field.Item, Text: place})
		im.notef("no unit is called %s, so it is listed as a planet", diag.Quote(place))
	}
}

// addDesign files a row's values under its design's name, and returns that name.
func (im *importer) addDesign(designs *spec.Value, byName map[string]*spec.Value, e entry) string {
	named := e.unit.Str("design")
	stem := cmp.Or(named, e.unit.Str("name"), e.design.Str("type"), "Row "+strconv.Itoa(e.unit.Pos.Line))
	if named == "" && len(e.design.Items) == 1 && slices.Contains(im.game.Dialect().BuiltIn, e.design.Str("type")) {
		stem = e.design.Str("type")
	}
	for n, name := 1, stem; ; n, name = n+1, stem+" "+strconv.Itoa(n+1) {
		first := byName[spec.FoldName(name)]
		if first == nil {
			e.design.Key, byName[spec.FoldName(name)] = name, e.design
			designs.Add(e.design)
			return name
		}
		fuller, other := first, e.design
		if onlyRefers(first) && len(other.Items) > len(first.Items) {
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
func onlyRefers(design *spec.Value) bool {
	return !slices.ContainsFunc(design.Items, func(v *spec.Value) bool { return v.Key != "type" && v.Key != "cost" })
}

// difference returns a value in which two rows of a design disagree, or nil. A dash agrees with an empty cell.
func (im *importer) difference(fuller, other *spec.Value) *spec.Value {
	for _, value := range other.Items {
		if held := fuller.Get(value.Key); value.Sound() && held.Sound() && (held == nil && !im.noughts[value] || held != nil && !reflect.DeepEqual(held.Plain(), value.Plain())) {
			return value
		}
	}
	if !onlyRefers(other) && slices.ContainsFunc(fuller.Items, func(v *spec.Value) bool { return other.Get(v.Key) == nil && !im.noughts[v] }) {
		return other
	}
	return nil
}
