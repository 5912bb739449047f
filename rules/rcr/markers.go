package rcr

import (
	"math"

	"fleetsheet/rules"
)

// MarkerKinds implements rules.Game.
func (Game) MarkerKinds() []rules.MarkerKind {
	return []rules.MarkerKind{
		{Name: "shield", Default: true}, {Name: "turning", Default: true}, {Name: "bridge-hit", Default: true},
		{Name: "fighter", Default: true}, {Name: "carrier-damage", Default: true}, {Name: rules.ShipCounters},
		{Name: "range-rule", Default: true}, {Name: "arc-gauge", Default: true},
	}
}

var (
	shieldFaces = []rules.Face{
		{Name: "shield-front", Icon: "shield-front", Label: "Front only", Sign: true},
		{Name: "shield-rear", Icon: "shield-rear", Label: "Rear only", Sign: true},
		{Name: "shield-none", Icon: "shield-none", Label: "No shields", Sign: true},
	}
	turningFaces = []rules.Face{
		{Name: "no-left-turn", Icon: "no-left-turn", Label: "No left turn", Sign: true},
		{Name: "no-right-turn", Icon: "no-right-turn", Label: "No right turn", Sign: true},
		{Name: "no-turns", Icon: "no-turns", Label: "No turns", Sign: true},
		{Name: "jammed-left", Icon: "jammed-left", Label: "Jammed left", Sign: true},
		{Name: "jammed-right", Icon: "jammed-right", Label: "Jammed right", Sign: true},
	}
	bridgeHitFace     = rules.Face{Name: "bridge-hit", Icon: "repeat", Label: "Bridge hit", Sign: true}
	blankFighterFace  = rules.Face{Name: "fighter", Icon: "squadron", WriteIn: true}
	carrierDamageFace = rules.Face{Name: "carrier-damage", Icon: "deck-hit", Label: "−4 fighters", Sign: true}
)

// supply is what the number of markers depends on.
type supply struct {
	ships, shielded, steering int
	blankFighters, deckBoxes  int
	longestRange              int // in inches
	squadrons                 []rules.Face
}

// Markers implements rules.Game.
func (Game) Markers(force *rules.Force) []rules.Marker {
	if force == nil {
		return supply{ships: 48, shielded: 48, steering: 48, blankFighters: 24, deckBoxes: 20, longestRange: 36}.markers()
	}
	var s supply
	var counters []rules.Marker
	for _, u := range detail(force).fighting() {
		if !u.Type.IsCraft() {
			s.addShip(&u)
		}
		for _, battery := range u.Batteries() {
			inches, _ := battery.Range.Float64()
			s.longestRange = max(s.longestRange, int(math.Ceil(inches)))
		}
		if u.Type == Squadron {
			s.squadrons, s.blankFighters = append(s.squadrons, rules.Face{Name: "fighter " + u.ship.Name, Icon: blankFighterFace.Icon, Label: u.ship.Name}), 2
		}
		s.deckBoxes += u.deckBoxes()
		face := rules.Face{Name: u.ship.Name, Code: force.Fleet.Code(u.ship), Label: u.ship.Name, Icon: u.Type.info().silhouette, Arcs: true}
		if u.role() == "target" {
			face.Icon, face.Arcs = "sight", false
		}
		// A monster's parts have no miniatures of their own.
		counters = append(counters, rules.Marker{Kind: rules.ShipCounters, Count: 1, Face: face, Usual: u.monster != nil})
	}
	return append(s.markers(), counters...)
}

func (s *supply) addShip(u *unit) {
	if s.ships++; u.Shields > 0 {
		s.shielded++
	}
	if u.Movement > 0 {
		s.steering++
	}
}

func (s supply) markers() []rules.Marker {
	var markers []rules.Marker
	add := func(kind string, count int, faces ...rules.Face) {
		for _, face := range faces {
			if count > 0 {
				markers = append(markers, rules.Marker{Kind: kind, Count: count, Face: face})
			}
		}
	}
	add("shield", divideUp(s.shielded, 3), shieldFaces...)
	add("turning", divideUp(s.steering, 4), turningFaces...)
	add("bridge-hit", divideUp(s.ships, 3), bridgeHitFace)
	add("fighter", 1, s.squadrons...)
	add("fighter", s.blankFighters, blankFighterFace)
	add("carrier-damage", s.deckBoxes, carrierDamageFace)
	if s.longestRange > 0 {
		markers = append(markers, rules.Marker{Kind: "arc-gauge", Count: 1, Gauge: &rules.Gauge{Sweep: 180}},
			rules.Marker{Kind: "range-rule", Count: 1, Gauge: &rules.Gauge{Inches: s.longestRange}})
	}
	return markers
}
