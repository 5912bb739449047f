package rules

import (
	"slices"
	"sync"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
)

// Ally is a game whose units can be aboard those of another fleet of their side.
type Ally interface {
	// EvaluateSide is Evaluate for fleets that fight together.
	EvaluateSide(side []*fleets.Fleet) ([]*Force, []diag.List)
}

// EvaluateSide applies a game's rules to fleets that fight together, and returns each one's problems.
func EvaluateSide(game Game, side []*fleets.Fleet) (forces []*Force, problems []diag.List) {
	if ally, ok := game.(Ally); ok {
		forces, problems = ally.EvaluateSide(side)
	} else {
		forces, problems = make([]*Force, len(side)), make([]diag.List, len(side))
		for i, fleet := range side {
			forces[i], problems[i] = game.Evaluate(fleet)
		}
	}
	for i, force := range forces {
		force.Game, force.Fleet, force.side = game, side[i], forces
		adviseOnBudget(force, &problems[i])
	}
	return forces, problems
}

// Lineup is a side being evaluated, with all its fleets' units in one list.
type Lineup struct {
	Forces   []*Force
	Problems []diag.List // of each force
	Ships    []*fleets.Ship
	owners   []int // each ship's force
}

// NewLineup starts a force for each fleet.
func NewLineup(game Game, side ...*fleets.Fleet) *Lineup {
	l := &Lineup{Problems: make([]diag.List, len(side))}
	for i, fleet := range side {
		l.Forces, l.Ships = append(l.Forces, &Force{Game: game, Fleet: fleet}), append(l.Ships, fleet.Ships...)
		l.owners = append(l.owners, slices.Repeat([]int{i}, len(fleet.Ships))...)
	}
	return l
}

// ProblemsOf returns the list for the fleet of one of Ships.
func (l *Lineup) ProblemsOf(ship int) *diag.List { return &l.Problems[l.owners[ship]] }

// FleetOf returns the fleet of one of Ships.
func (l *Lineup) FleetOf(ship int) *fleets.Fleet { return l.Forces[l.owners[ship]].Fleet }

// Berth is where a unit starts the game.
type Berth struct {
	Name    string // empty if the unit is aboard nothing
	Code    string // the carrier's; empty for a place that is no unit
	Carrier int    // index into Lineup.Ships, or -1

	nameIsShared bool   // by another that can carry units
	homeCode     string // the carrier's code when its fleet is read alone
}

// Words names the berth, with its code if the name alone could mean another.
func (b Berth) Words() string {
	if b.nameIsShared {
		return b.Code + " " + b.Name
	}
	return b.Name
}

// Key is what a file's aboard key must say to mean the berth.
func (b Berth) Key() string {
	if b.nameIsShared {
		return b.homeCode
	}
	return b.Name
}

// berthing is one thing that an aboard key may mean.
type berthing struct {
	Berth
	owner    int
	canCarry bool
}

// Berths resolves every unit's aboard key to a unit, by name or code, or to one of the game's places.
// Units may share a name: canCarry rules out those that the key cannot mean, and a unit's own fleet
// comes before its allies. It also fills in each force's Places.
func (l *Lineup) Berths(canCarry func(ship int) bool) []Berth {
	var all []berthing
	for owner, force := range l.Forces {
		for _, place := range force.Fleet.Values.Get(force.Fleet.Format.PlacesKey).Strings() {
			all = append(all, berthing{Berth: Berth{Name: place, Carrier: -1}, owner: owner, canCarry: true})
		}
	}
	for i, ship := range l.Ships {
		berth := Berth{Name: ship.Name, Code: l.FleetOf(i).Code(ship), Carrier: i, homeCode: l.FleetOf(i).HomeCode(ship)}
		all = append(all, berthing{Berth: berth, owner: l.owners[i], canCarry: canCarry(i)})
	}
	var places []string
	for _, b := range all {
		if b.canCarry {
			places = append(places, b.Name)
		}
	}
	for _, force := range l.Forces {
		force.Places = places
	}
	index := sync.OnceValue(func() berthIndex { return newBerthIndex(all) })
	berths := make([]Berth, len(l.Ships))
	for i, ship := range l.Ships {
		switch aboard := ship.Entry.Str("aboard"); {
		case aboard == "":
			berths[i].Carrier = -1
		case ship.AboardIsExact:
			berths[i] = l.find(i, index().exactly(aboard), places)
		case i > 0 && l.Ships[i-1].Entry == ship.Entry:
			berths[i] = berths[i-1]
		default:
			berths[i] = l.find(i, index().meantBy(aboard, l.owners[i]), places)
		}
	}
	return berths
}

func (l *Lineup) find(ship int, found []berthing, places []string) Berth {
	aboard, problems := l.Ships[ship].Entry.Get("aboard"), l.ProblemsOf(ship)
	for _, preferred := range []func(berthing) bool{func(b berthing) bool { return b.canCarry }, func(b berthing) bool { return b.owner == l.owners[ship] }} {
		if len(found) > 1 && slices.ContainsFunc(found, preferred) {
			found = slices.DeleteFunc(slices.Clone(found), func(b berthing) bool { return !preferred(b) })
		}
	}
	switch last := len(found) - 1; {
	case last < 0 && l.Ships[ship].Stated() == Lost: // its carrier may be an ally's, of a battle that is over
		return Berth{Name: aboard.Text, Carrier: -1}
	case last < 0:
		problems.Errorf(aboard.Place(), "aboard: nothing that can carry units is called %s; %s", diag.Quote(aboard.Text), diag.Suggest(aboard.Text, places))
	case last == 0 || !found[0].canCarry || found[last].Carrier < 0: // the game says why a unit cannot carry; allies may list one planet
		return found[last].Berth
	default:
		problems.Errorf(aboard.Place(), "aboard: %s could mean any of %d with that name, such as the one on line %d; rename all but one, or write its code, as %s",
			diag.Quote(aboard.Text), len(found), l.Ships[found[last].Carrier].Entry.Pos.Line, found[last].homeCode)
	}
	return Berth{Carrier: -1}
}

// Statuses says which units take part, and advises on those that are lost though the file does not say so.
// isOut tells by a unit's own damage. What is aboard a carrier shares its fate.
func (l *Lineup) Statuses(berths []Berth, isOut func(ship int) bool) []Status {
	statuses := make([]Status, len(l.Ships))
	for i, ship := range l.Ships {
		if statuses[i] = ship.Stated(); statuses[i] != Lost && isOut(i) {
			statuses[i] = Lost
			if len(ship.Damage()) == 0 {
				l.adviseOnLoss(i, "design", "with no damage {} is out before the game starts, so it is listed as lost; check its design", ship.Name)
			} else {
				l.adviseOnLoss(i, "damage", "with this damage {} is out before the game starts, so it is listed as lost", ship.Name)
			}
		}
	}
	own := slices.Clone(statuses)
	for i, berth := range berths {
		if berth.Carrier < 0 || own[i] != Active {
			continue
		} else if statuses[i] = own[berth.Carrier]; statuses[i] == Lost {
			l.adviseOnLoss(i, "aboard", "{} is lost with {}, which it is aboard; if it got away, change aboard", l.Ships[i].Name, berth.Name)
		}
	}
	return statuses
}

func (l *Lineup) adviseOnLoss(ship int, key, english string, args ...any) {
	if l.FleetOf(ship).Mode == fleets.Planning {
		l.ProblemsOf(ship).Advise(l.Ships[ship].Entry.At(key), english, args...)
	}
}
