package rcr

import (
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/exact"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

const (
	leastUsualToHit = 4
	mostUsualToHit  = 5
	// carrierBeamShorter is how many inches less a carrier's beams reach than a heavy cruiser's.
	carrierBeamShorter = 6
)

func (m *evaluation) adviseOnDesigns() {
	advised := rules.DesignsToAdviseOn(m.fleet)
	for _, d := range m.designs {
		if advised[d.source] {
			*m.problems = append(*m.problems, m.navy.advise(d)...)
		}
	}
}

// adviser checks one design against the ground rules.
type adviser struct {
	*Design
	advice diag.List
}

func (n navy) advise(d *Design) diag.List {
	a := adviser{Design: d}
	a.checkCeiling()
	a.checkWeapons()
	if d.Type == Carrier {
		a.checkCarrier(n)
	}
	if d.Type == Squadron {
		a.checkSquadron(n)
	}
	return a.advice
}

func (a *adviser) say(in *spec.Value, key, english string, args ...any) {
	a.advice.Advise(in.At(key), "{}: {}", a.Name, words.Of(english, args...))
}

// batteryValues returns where the battery at an index of Batteries is written.
func (d *Design) batteryValues(index int) *spec.Value {
	if index < len(d.Beams) {
		return d.source.Values.Get("beams").Items[index]
	}
	return d.source.Values.Get("torpedoes")
}

func (a *adviser) checkCeiling() {
	values, top := a.source.Values, a.top()
	kind := words.Of(strings.TrimPrefix(strings.TrimSpace(a.Size+" "+a.Type.name()), "standard "))
	check := func(key, label string, value, top, leeway int) {
		if value > top+leeway {
			a.say(values, key, "{} {} is high for a {}; the ground rules stop at {}", words.Of(label), value, kind, top)
		}
	}
	check("crew", "crew", a.Crew, top.crew, crewLeeway)
	check("propulsion", "propulsion", a.Propulsion, top.propulsion, crewLeeway)
	check("cag", "CAG", a.CAG, top.cag, 0)
	if a.Shields == dieSides {
		a.say(values, "shields", "shields 10 cannot be beaten; the ground rules for a {} stop at {}", kind, top.shields)
	} else {
		check("shields", "shields", a.Shields, top.shields, 0)
	}
	if a.Type != Station {
		check("movement", "movement", a.Movement, top.movement, movementLeeway)
	} else if a.Movement > 0 {
		a.say(values, "movement", "a station does not move; its movement should be 0")
	}
}

func (a *adviser) checkWeapons() {
	for i, battery := range a.Batteries() {
		if battery.ToHit < leastUsualToHit || battery.ToHit > mostUsualToHit {
			a.say(a.batteryValues(i), "to_hit", "to-hit {} is outside the usual {} or {}",
				battery.ToHit, leastUsualToHit, mostUsualToHit)
		}
		if a.Type == Station && battery.Bearing != "360" {
			a.say(a.batteryValues(i), "bearing", "a station's weapons should bear 360, not {}", words.Of(battery.Bearing))
		}
	}
	blind := a.blindQuarters()
	switch {
	case a.Type.IsCraft() || len(blind) == 0:
	case len(blind) < len(quarters):
		a.say(a.source.Values, "beams", "no weapon covers its {}; add a battery there, or make one 360",
			words.Or(blind...))
	case a.Type == Station:
		// An unarmed station is a target, and is meant to be so.
	default:
		a.say(a.source.Values, "beams", "it is unarmed, so no weapon covers any arc")
	}
}

func (a *adviser) checkCarrier(n navy) {
	values := a.source.Values
	if longest := n.longestCruiserBeam; longest != nil {
		most := longest.Range.Minus(exact.Whole(carrierBeamShorter))
		for i, beam := range a.Beams {
			if beam.Range.Compare(most) > 0 {
				a.say(a.batteryValues(i), "range",
					"a carrier's beams should be at least {}″ shorter than the navy's longest heavy-cruiser beam, which is {}″",
					carrierBeamShorter, words.Figure(longest.Range.String()))
			}
		}
	}
	if n.hasHeavyCruiser && a.torpedoCount() > n.bestCruiserTorpedoes {
		a.say(values.Get("torpedoes"), "count",
			"a carrier should have no more torpedoes than the navy's best heavy cruiser, which has {}",
			n.bestCruiserTorpedoes)
	}
	byCost := n.carrierSize(a.Cost)
	// A carrier is light or super by comparison with a ship that the navy may not have.
	hasNoMeasure := a.Size == "light" && n.dearestLightCruiser == nil || a.Size == "super" && n.dearestBattleship == nil
	if byCost != a.Size && (byCost != "standard" || !hasNoMeasure) {
		a.say(values, "size", "its size is {}, but at {} points it would be a {} carrier in this navy",
			words.Of(a.Size), a.Cost, words.Of(byCost))
	}
}

func (a *adviser) checkSquadron(n navy) {
	for i, beam := range a.Beams {
		if longest := n.longestShipBeam; longest != nil && beam.Range.Compare(longest.Range) > 0 {
			a.say(a.batteryValues(i), "range",
				"a squadron's beams should be shorter than a ship's, and the navy's longest is {}″",
				words.Figure(longest.Range.String()))
		}
	}
}
