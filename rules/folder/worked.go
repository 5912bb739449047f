package folder

import (
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/spec"
)

// Check works out the game's types and parts, and holds its formulas to its worked figures. It returns how many of
// those figures there are, and the errors.
func (g *Game) Check() (figures int, problems diag.List) {
	g.ensureLoaded()
	t := &trial{game: g, fleet: g.fleetScope(g.emptyFleet())}
	for _, name := range g.typeNames() {
		t.workOut(g.designFrom(g.types.byName[name], name))
	}
	t.tryParts()
	for _, worked := range g.stated.Get("worked").All() {
		t.checkWorkedDesign(worked)
	}
	return t.figures, t.problems.Errors()
}

// trial holds what Check has found so far.
type trial struct {
	game *Game
	// The fleet is the scope of one that states nothing, in which the types and the worked designs are worked out.
	fleet    *scope
	figures  int
	problems diag.List
}

// workOut returns the state of an undamaged unit of a design, or nil if that cannot be worked out.
func (t *trial) workOut(source *fleets.Design) *unitState {
	d := newDesign(t.fleet, source, &t.problems)
	if d == nil {
		return nil
	}
	return newUnitState(d, t.game.shipOf(source), &t.problems)
}

// tryParts reports the formulas that fail for the sample design, as it is or with any one part in place of its own.
func (t *trial) tryParts() {
	game := t.game
	t.tryFleet(game.sampleFleet())
	for _, entry := range game.stated.Get(partsKey).All() {
		sample := game.format.DesignField().Find(partsKey).SamplePart(entry.Key)
		t.tryFleet(game.sampleFleet(sample))
	}
}

// tryFleet reports only the errors that are in game.yaml. That a made-up fleet breaks the game's rules is no fault.
func (t *trial) tryFleet(text []byte) {
	reader := fleets.Reader{Formats: []*fleets.GameFormat{t.game.format}}
	fleet, found := reader.Read("sample", text)
	if fleet != nil {
		_, found = t.game.Evaluate(fleet)
	}
	for _, problem := range found.Errors() {
		if problem.File == t.game.stated.Pos.File && !hasProblemAt(t.problems, problem.Pos) {
			t.problems = append(t.problems, problem)
		}
	}
}

// checkWorkedDesign checks each figure of one entry under worked.
func (t *trial) checkWorkedDesign(worked *spec.Value) {
	stated := worked.Get("design")
	if t.game.types.areInherited && stated.Get(typeKey) == nil {
		t.problems.Errorf(worked.At("design"), "type is missing; add it")
		return
	}
	state := t.workOut(t.game.designFrom(stated, ""))
	for _, want := range worked.Get("gives").All() {
		t.figures++
		t.checkFigure(want, state)
	}
}

// checkFigure compares one value with what the author says that it comes to. The state is nil if the design failed.
func (t *trial) checkFigure(want *spec.Value, state *unitState) {
	names := t.game.names
	id, isKnown := names.Find(want.Key)
	if !isKnown {
		t.problems.Errorf(want.Place(), "gives: there is no value %s; %s",
			diag.Quote(want.Key), diag.Suggest(want.Key, names.All()))
		return
	}
	if state == nil {
		return
	}
	state.scope.try("this worked design", &t.problems, func() {
		value := state.scope.Get(id)
		// An item of a plain list, such as 1/2, may be given as it is typed or as its number.
		got := formula.Print(value)
		if got != want.Text && formula.Print(formula.Untyped(value)) != want.Text {
			t.problems.Errorf(want.Place(), "%s: the formulas give %s, and not %s; mend the one or the other",
				want.Key, got, want.Text)
		}
	})
}
