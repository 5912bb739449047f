package rcr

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
