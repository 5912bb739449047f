package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/rules"
)

const (
	hangarStep      = 16   // fighters for each size of carrier or station
	pointsPerHangar = 4000 // for each step of a super-battleship's hangar
	deckHitLoss     = 4
)

// navy holds the figures that designs are measured against. A zero means there is no such design.
type navy struct {
	dearestBattleship, dearestLightCruiser *Design
	longestCruiserBeam                     *Battery
	bestCruiserTorpedoes                   int
	hasHeavyCruiser                        bool
}

func surveyNavy(designs []*Design) navy {
	var n navy
	dearer := func(held, d *Design) *Design {
		if held == nil || d.Cost > held.Cost {
			return d
		}
		return held
	}
	for _, d := range designs {
		switch d.Type {
		case Battleship:
			n.dearestBattleship = dearer(n.dearestBattleship, d)
		case LightCruiser:
			n.dearestLightCruiser = dearer(n.dearestLightCruiser, d)
		case HeavyCruiser:
			n.hasHeavyCruiser = true
			n.bestCruiserTorpedoes = max(n.bestCruiserTorpedoes, d.torpedoCount())
			for _, beam := range d.Beams {
				if n.longestCruiserBeam == nil || beam.Range.Cmp(n.longestCruiserBeam.Range) > 0 {
					n.longestCruiserBeam = &beam
				}
			}
		}
	}
	return n
}

func (n navy) carrierSize(cost int) string {
	switch {
	case n.dearestBattleship != nil && cost > n.dearestBattleship.Cost:
		return "super"
	case n.dearestLightCruiser != nil && cost <= n.dearestLightCruiser.Cost:
		return "light"
	}
	return "standard"
}

// stationSize is the smallest size whose ground rules the station keeps.
func stationSize(d *Design) string {
	for i, as := range stationsAs {
		if as.info().top.holds(d) {
			return stationSizes[i]
		}
	}
	return "large"
}

// settleHangar works out the size and capacity that the design does not state.
func (n navy) settleHangar(d *Design) {
	switch d.Type {
	case Carrier:
		if d.Size == "" {
			d.Size = n.carrierSize(d.Cost)
		}
		d.Hangar = hangarStep * (1 + slices.Index(carrierSizes, d.Size))
	case Station:
		if d.Size == "" {
			d.Size = stationSize(d)
		}
		d.Hangar = hangarStep * (1 + slices.Index(stationSizes, d.Size))
	case SuperBattleship:
		d.Hangar = hangarStep * (d.Cost / pointsPerHangar)
	}
	d.Hangar = d.source.Values.NumOr("hangar", d.Hangar)
}

// deckBoxes is how many flight-deck hits empty the hangar.
func (d *Design) deckBoxes() int { return divideUp(d.Hangar, deckHitLoss) }

func divideUp(n, by int) int { return (n + by - 1) / by }

func (d *Design) checkDeckLimit(problems *diag.List) bool {
	if d.deckBoxes() > limits.Boxes {
		problems.Errorf(d.source.Values.Place(), "%s: a hangar of %d is over the limit of %d boxes on a track; state a smaller hangar",
			d.Name, d.Hangar, limits.Boxes)
	}
	return d.deckBoxes() <= limits.Boxes
}

// halfSpaces is the hangar room that a unit takes, in halves: a missile takes half a fighter's.
func (u *unit) halfSpaces() int {
	if u.Type == Missile {
		return u.craftLeft()
	}
	return 2 * u.craftLeft()
}

func (u *unit) capacity() int { return max(0, u.Hangar-deckHitLoss*u.lost("flight_deck")) }

func halves(n int) string {
	switch {
	case n == 1:
		return "½"
	case n%2 == 1:
		return strconv.Itoa(n/2) + "½"
	}
	return strconv.Itoa(n / 2)
}

// embark puts squadrons and volleys aboard their carriers.
func (m *muster) embark(force *rules.Force) {
	planets := m.fleet.Values.Get("planets").Strings()
	canCarry := func(i int) bool { return m.units[i].Design == nil || m.units[i].Hangar > 0 }
	for i, berth := range force.Berths(planets, canCarry, &m.problems) {
		u := &m.units[i]
		if u.Design == nil || berth.Name == "" {
			continue
		}
		u.aboard = berth.Name
		at := u.ship.Entry.At("aboard")
		if !u.Type.IsCraft() {
			m.problems.Errorf(at, "aboard: only squadrons and volleys can be carried, and %s is a %s; remove aboard", u.Name, u.Type.name())
			continue
		}
		if berth.Carrier < 0 || m.units[berth.Carrier].Design == nil {
			continue
		}
		carrier := &m.units[berth.Carrier]
		room := 2*carrier.capacity() - carrier.load
		carrier.load += u.halfSpaces()
		carrier.carries = append(carrier.carries, u)
		switch {
		case carrier.Hangar == 0:
			m.problems.Errorf(at, "aboard: %s has no hangar; give its design one, as hangar: 4, or name a carrier", berth.Name)
		case room >= 0 && u.halfSpaces() > room:
			m.problems.Errorf(at, "aboard: %s holds %d fighters and has room for %s more, but %s takes %s; put it elsewhere",
				berth.Name, carrier.capacity(), halves(room), u.ship.Name, halves(u.halfSpaces()))
		}
	}
}
