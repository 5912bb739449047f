package folder

import (
	"cmp"

	"fleetsheet/fleets"
	"fleetsheet/internal/formula"
	"fleetsheet/rules"
)

// counterRules holds what a game puts on the counter that can stand in for a unit's miniature.
type counterRules struct {
	figures     *formula.Text
	backFigures *formula.Text
	// spare gives how many counters of a type the general supply has.
	spare *formula.Formula

	legend   string
	backName string
	// arcs is how many to mark round the counter, or 0.
	arcs int
	// arcsTurn is how many degrees they are turned clockwise.
	arcsTurn float64
	// turned adds to that for one design.
	turned *formula.Formula
	// courses is how many points a course gauge has, or 0.
	courses int
	// isAlwaysPrinted means that counters print unless other kinds of marker are asked for.
	isAlwaysPrinted bool
}

// counterValues is what a counter's formulas come to for one unit.
type counterValues struct {
	figures     string
	backFigures string
	spare       int
	turned      float64
}

// usualSpareCounters is how many counters of each type the general supply has, unless the game says.
const usualSpareCounters = 4

func (l *loader) readCounter() {
	stated := l.section("counter")
	names := l.game.names
	l.game.counter = counterRules{
		figures:         l.compileText(stated.Get("figures"), names, stateLevel),
		backFigures:     l.compileText(stated.Get("back_figures"), names, stateLevel),
		spare:           l.compile(stated.Get("spare"), names, designLevel),
		legend:          stated.Str("legend"),
		backName:        cmp.Or(stated.Str("back"), "back"),
		arcs:            stated.Num("arcs"),
		arcsTurn:        ringTurn(stated, stated.Num("arcs")),
		turned:          l.compile(stated.Get("turned"), names, designLevel),
		courses:         stated.Num("courses"),
		isAlwaysPrinted: isSet(stated, "always"),
	}
}

func (c *counterRules) valuesFor(state *scope) counterValues {
	values := counterValues{
		figures:     c.figures.Print(state),
		backFigures: c.backFigures.Print(state),
		spare:       usualSpareCounters,
		turned:      degrees(c.turned, state),
	}
	if c.spare != nil {
		values.spare = c.spare.Count(state, fleets.MaxBoxes)
	}
	return values
}

// Counter implements rules.UnitRules.
func (u *unit) Counter(face rules.Face) rules.Marker {
	face.Icon = u.design.icon
	face.Picture = u.game.pictures.get(u.design.icon)
	face.Figures = u.state.counter.figures
	face.Sectors = u.game.counter.arcs
	face.SectorsTurn = u.game.counter.arcsTurn + u.state.counter.turned
	face.Arcs = face.Sectors > 0
	counter := rules.Marker{Face: face, Legend: u.game.counter.legend}
	if u.state.counter.backFigures != "" {
		back := face
		back.Name += " " + u.game.counter.backName
		back.Figures = u.state.counter.backFigures
		back.Spent = true
		counter.Back = &back
	}
	return counter
}
