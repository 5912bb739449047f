package folder

import (
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// unitState is all that follows from a design, some damage and a unit's own keys. Units that have the same share one.
type unitState struct {
	scope  *scope
	design *design

	// The tracks are those of the unit's record. On a shared record, the cells of the unit's row are kept apart from
	// them, and trackIndexes gives the index of each track among the game's.
	tracks       []rules.Track
	cells        []rules.Track
	trackIndexes []int
	// The notes are those of parts that are shown as icons, which have no room for them.
	notes []rules.Line
	// boxes counts those of all the tracks and cells.
	boxes int
	// The singles are the design's, and any for tracks that are crossed off in any order.
	singles map[string]rules.Singles

	// These are by the damage keys of the systems that roll when a row goes.
	rollModifiers map[string]int

	isOut bool
	// The extra cost is added to the design's, and the extras are its terms.
	extraCost int
	extras    []rules.Stat
	// The options are what those pay for, in words.
	options []words.Text
	// The values are the game's own keys that the unit's entry states.
	values rules.Fields
	// The readings are what Play shows on the unit.
	readings []rules.Stat
	// The notLasting damage keys are cleared when a battle ends.
	notLasting []string
	counter    counterValues
	// The markerShares say how much of each of the game's markers the unit calls for.
	markerShares []rules.Share
	// The measures are what the unit adds to each figure of a comparison.
	measures []float64
}

// newUnitState works out the state of a ship, or returns nil if it cannot.
func newUnitState(d *design, ship *fleets.Ship, problems *diag.List) *unitState {
	s := d.scope.child(stateLevel, ship.Entry)
	s.ship = ship
	s.checkKeys(problems)
	state := &unitState{scope: s, design: d}
	if !s.try(ship.Name, problems, func() { state.workOut(problems) }) {
		return nil
	}
	return state
}

// workOut runs every formula at the state's level. It does so even for what the job will not print: the measures are
// worked out though nothing may be compared, and the counter though there may be no markers. This is the only time at
// which a formula that fails can be reported, with its line and the unit that it fails for.
func (st *unitState) workOut(problems *diag.List) {
	s := st.scope
	game := s.game
	st.buildTracks(problems)
	st.isOut = game.out.Holds(s, false)
	st.extraCost = int(extraCostOf(s).Float())
	st.extras = termsOf(game.army.unit.cost, s)
	st.options = optionsBought(s)
	st.counter = game.counter.valuesFor(s)
	st.measures = game.comparison.measuresOf(s)
	isEmpty := func(reading rules.Stat) bool { return reading.Text == "" }
	st.readings = slices.DeleteFunc(statsOf(game.show.play, s), isEmpty)
	st.notLasting = formula.Items(game.play.notLasting, s, formula.Print)
	for _, m := range game.markers {
		st.markerShares = append(st.markerShares, m.shareFor(s))
	}
	st.values = statedUnitKeys(s)
	runChecks(game.checks, s, st.design.summary.Name, problems)
}

// statedUnitKeys returns the game's own keys that a unit's entry states. A 0 counts only against a default.
func statedUnitKeys(state *scope) rules.Fields {
	var values rules.Fields
	for _, k := range state.game.keys[stateLevel] {
		stated := state.stated.Get(k.name())
		if stated.OK() && (stated.Text != "0" || k.hasDefault()) {
			values = append(values, rules.Field{Key: k.name(), Value: statedForRoster(stated)})
		}
	}
	return values
}
