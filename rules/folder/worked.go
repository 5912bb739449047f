package folder

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
)

// Check works out the game's types and parts, and holds its formulas to its worked figures. It returns how many of those there are.
func (g *Game) Check() (figures int, problems diag.List) {
	s := g.scopeOf(&fleets.Fleet{Format: g.ready().format, Values: &spec.Value{}})
	read := func(stated *spec.Value, designType string) *state {
		source := &fleets.Design{Values: g.asDesign(stated, designType)}
		source.Name = source.Values.Key
		if d := s.readDesign(source, true, &problems); d != nil {
			return d.stateOf(&fleets.Ship{Name: source.Name, Design: source, Entry: &spec.Value{Field: g.format.ShipField()}}, &problems)
		}
		return nil
	}
	for _, name := range g.format.TypeField().OptionValues() {
		read(g.types[name], name)
	}
	g.tryParts(s, &problems)
	for _, worked := range g.values.Get("worked").All() {
		if g.inherits && worked.Get("design").Get(typeKey) == nil {
			problems.Errorf(worked.At("design"), "type is missing; add it")
			continue
		}
		st := read(worked.Get("design"), "")
		for _, want := range worked.Get("gives").All() {
			figures++
			id, known := g.names.Find(want.Key)
			if !known {
				problems.Errorf(want.Place(), "gives: there is no value %s; %s", diag.Quote(want.Key), diag.Suggest(want.Key, g.names.All()))
			} else if st != nil {
				s.try("this worked design", &problems, func() {
					value := st.Get(id)
					if got := formula.Print(value); got != want.Text && formula.Print(formula.Untyped(value)) != want.Text {
						problems.Errorf(want.Place(), "%s: the formulas give %s, and not %s; mend the one or the other", want.Key, got, want.Text)
					}
				})
			}
		}
	}
	return figures, problems.Errors()
}

// sample is a fleet file with one unit of the first type, or of the least values, which has some parts.
func (g *Game) sample(parts ...spec.Pairs) []byte {
	design := g.Typical(cmp.Or(g.format.TypeField().OptionValues()...))
	if parts != nil {
		design = append(slices.DeleteFunc(design, func(p spec.Pair) bool { return p.Key == partsKey }), spec.Pair{Key: partsKey, Value: parts})
	}
	return yamlfile.Write(g.format.FileField([]*fleets.GameFormat{g.format}), spec.Pairs{
		{Key: "game", Value: g.format.ID}, {Key: "name", Value: "New Fleet"}, {Key: "designs", Value: spec.Pairs{{Key: "First", Value: design}}},
		{Key: "ships", Value: []spec.Pairs{{{Key: "design", Value: "First"}, {Key: "count", Value: 1}}}},
	}, "A fleet to start from. Write each design once, and list the units under ships. Then run: fleetsheet pack FILE")
}

// tryParts reports the formulas that fail for a design with no part, or with any one. That it breaks the game's rules is no fault.
func (g *Game) tryParts(s *scope, problems *diag.List) {
	fleetFiles := [][]byte{g.sample()}
	for _, entry := range g.values.Get(partsKey).All() {
		fleetFiles = append(fleetFiles, g.sample(g.format.DesignField().Find(partsKey).SamplePart(entry.Key)))
	}
	for _, text := range fleetFiles {
		fleet, found := fleets.Reader{Formats: []*fleets.GameFormat{g.format}}.Read("sample", text)
		if fleet != nil {
			_, found = g.Evaluate(fleet)
		}
		for _, problem := range found.Errors() {
			if problem.File == s.values.Pos.File && !slices.ContainsFunc(*problems, func(known diag.Problem) bool { return known.Pos == problem.Pos }) {
				*problems = append(*problems, problem)
			}
		}
	}
}
