package folder

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// Check works out the game's types, and holds its formulas to its worked figures. It returns how many of those there are.
func (g *Game) Check() (figures int, problems diag.List) {
	s := g.scopeOf(&fleets.Fleet{Format: g.Format(), Values: &spec.Value{}})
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
					if got := formula.Print(st.Get(id)); got != want.Text {
						problems.Errorf(want.Place(), "%s: the formulas give %s, and not %s; mend the one or the other", want.Key, got, want.Text)
					}
				})
			}
		}
	}
	return figures, problems.Errors()
}
