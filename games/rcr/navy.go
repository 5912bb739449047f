package rcr

// navy holds the figures that designs are measured against. Each is zero if the fleet has no such design.
type navy struct {
	dearestBattleship, dearestLightCruiser *Design
	longestCruiserBeam, longestShipBeam    *Battery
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
			n.longestCruiserBeam = longestOf(n.longestCruiserBeam, d.Beams)
		}
		if !d.Type.IsCraft() {
			n.longestShipBeam = longestOf(n.longestShipBeam, d.Beams)
		}
	}
	return n
}

func longestOf(longest *Battery, beams []Battery) *Battery {
	for i, beam := range beams {
		if longest == nil || beam.Range.Compare(longest.Range) > 0 {
			longest = &beams[i]
		}
	}
	return longest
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

// whyCarrierSize gives the reason for a size that carrierSize has returned.
func (n navy) whyCarrierSize(size string) string {
	switch size {
	case "super":
		return "it costs more than the dearest battleship, " + n.dearestBattleship.Name + ", which makes it a super carrier"
	case "light":
		return "it costs no more than the dearest light cruiser, " + n.dearestLightCruiser.Name +
			", which makes it a light carrier"
	}
	return "it is a standard carrier now; a light one costs no more than a light cruiser, and a super one more than " +
		"the dearest battleship"
}
