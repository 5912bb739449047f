package rcr

import (
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// These are the limits, in fighters, on one hangar and on those of all a fleet's units.
const (
	MaxHangar       = 10_000
	MaxFleetHangars = 3_000_000
)

const (
	// hangarStep is the fighters that each size of carrier or station adds.
	hangarStep = 16
	// A super-battleship has one hangarStep for every pointsPerHangar of its cost.
	pointsPerHangar = 4000
	// deckHitLoss is the room, in fighters, that one flight-deck hit takes away.
	deckHitLoss = 4
)

// stationSize is the smallest size whose ground rules the station keeps.
func stationSize(d *Design) string {
	for i, as := range stationsAs {
		if as.info().top.holds(d) {
			return stationSizes[i]
		}
	}
	return "large"
}

// hangarsInUse finds the designs whose units have craft aboard, or a damaged flight deck.
func hangarsInUse(side *rules.Evaluation) map[*fleets.Design]bool {
	carriers := map[string]bool{}
	inUse := map[*fleets.Design]bool{}
	// This goes by the file, so that a hangar stays in use when its craft launch.
	for _, force := range side.Forces {
		for _, entry := range force.Fleet.Values.Get("ships").All() {
			if aboard := entry.Str("aboard"); aboard != "" {
				carriers[spec.FoldName(aboard)] = true
			}
		}
	}
	isNamed := func(word string) bool { return carriers[spec.FoldName(word)] }
	for _, force := range side.Forces {
		fleet := force.Fleet
		for _, ship := range fleet.Ships {
			hasCraft := len(carriers) > 0 &&
				(isNamed(ship.Name) || isNamed(fleet.Code(ship)) || isNamed(fleet.HomeCode(ship)))
			if hasCraft || ship.Lost("flight_deck") > 0 {
				inUse[ship.Design] = true
			}
		}
	}
	return inUse
}

// settleHangar works out the size and capacity that the design does not state.
func (n navy) settleHangar(d *Design) {
	switch d.Type {
	case Carrier:
		if !d.sizeStated {
			d.Size = n.carrierSize(d.Cost)
		}
		d.Hangar = hangarStep * (1 + slices.Index(carrierSizes, d.Size))
	case Station:
		if !d.sizeStated {
			d.Size = stationSize(d)
		}
		if !d.isTarget() || d.sizeStated || d.usesHangar {
			d.Hangar = hangarStep * (1 + slices.Index(stationSizes, d.Size))
		}
	case SuperBattleship:
		d.Hangar = hangarStep * (d.Cost / pointsPerHangar)
	}
	d.Hangar = d.source.Values.NumOr("hangar", d.Hangar)
}

// DerivedHangar implements rules.HangarDeriver.
func (d *Design) DerivedHangar() rules.DerivedHangar {
	hangar := rules.DerivedHangar{Holds: d.Hangar, Noun: "fighter", Key: "hangar", Value: strconv.Itoa(d.Hangar)}
	if d.source.Values.Get("hangar") != nil || d.sizeStated {
		return hangar
	}
	if d.Size != "" && d.Hangar > 0 {
		hangar.Key, hangar.Value = "size", d.Size
	}
	switch {
	case d.Type == Carrier:
		hangar.Why = d.evaluation.navy.whyCarrierSize(d.Size)
	case d.Type == Station && d.Hangar == 0:
		hangar.Why = "it is an unarmed station with nothing aboard"
	case d.Type == Station:
		hangar.Why = "its values make it a " + d.Size + " station"
	case d.Type == SuperBattleship:
		hangar.Why = fmt.Sprintf("it costs %s points, and has room for %d for every %s",
			diag.Thousands(d.Cost), hangarStep, diag.Thousands(pointsPerHangar))
	}
	return hangar
}

// hasDeck reports whether its record has places for markers: a hangar that is only a side effect of size has none.
func (d *Design) hasDeck() bool { return d.Hangar > 0 && (d.Type == Carrier || d.usesHangar) }

// deckBoxes is how many flight-deck hits empty the hangar.
func (d *Design) deckBoxes() int { return divideUp(d.Hangar, deckHitLoss) }

func divideUp(n, by int) int { return (n + by - 1) / by }

func (d *Design) checkHangarLimit(problems *diag.List) bool {
	if d.Hangar > MaxHangar {
		problems.Errorf(d.source.Values.Place(), "%s: a hangar of %s is over the limit of %s; state a smaller hangar",
			d.Name, diag.Thousands(d.Hangar), diag.Thousands(MaxHangar))
	}
	return d.Hangar <= MaxHangar
}
