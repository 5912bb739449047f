package rcr

import (
	"slices"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
)

const (
	hangarStep      = 16   // fighters for each size of carrier or station
	pointsPerHangar = 4000 // for each step of a super-battleship's hangar
	deckHitLoss     = 4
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
		d.Hangar = hangarStep * (1 + slices.Index(stationSizes, d.Size))
	case SuperBattleship:
		d.Hangar = hangarStep * (d.Cost / pointsPerHangar)
	}
	d.Hangar = d.source.Values.NumOr("hangar", d.Hangar)
}

// deckBoxes is how many flight-deck hits empty the hangar.
func (d *Design) deckBoxes() int { return divideUp(d.Hangar, deckHitLoss) }

func divideUp(n, by int) int { return (n + by - 1) / by }

func (d *Design) checkHangarLimit(problems *diag.List) bool {
	if d.Hangar > limits.Hangar {
		problems.Errorf(d.source.Values.Place(), "%s: a hangar of %s is over the limit of %s; state a smaller hangar",
			d.Name, diag.Thousands(d.Hangar), diag.Thousands(limits.Hangar))
	}
	return d.Hangar <= limits.Hangar
}
