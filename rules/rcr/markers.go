package rcr

import "fleetsheet/rules"

// MarkerKinds implements rules.Game.
func (Game) MarkerKinds() []rules.MarkerKind {
	return []rules.MarkerKind{
		{Name: "shield", Default: true}, {Name: "turning", Default: true}, {Name: "bridge-hit", Default: true},
		{Name: "fighter", Default: true}, {Name: "carrier-damage", Default: true}, {Name: rules.ShipCounters},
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
	ships, blankFighters, deckBoxes int
	squadrons                       []rules.Face
}

// Markers implements rules.Game.
func (Game) Markers(force *rules.Force) []rules.Marker {
	if force == nil {
		return supply{ships: 48, blankFighters: 24, deckBoxes: 20}.markers()
	}
	var s supply
	var counters []rules.Marker
	for _, u := range detail(force).fighting() {
		if !u.Type.IsCraft() {
			s.ships++
		}
		if u.Type == Squadron {
			s.squadrons, s.blankFighters = append(s.squadrons, rules.Face{Name: "fighter " + u.ship.Name, Icon: blankFighterFace.Icon, Label: u.ship.Name}), 2
		}
		s.deckBoxes += u.deckBoxes()
		counters = append(counters, rules.Marker{Kind: rules.ShipCounters, Count: 1,
			Face: rules.Face{Name: u.ship.Name, Code: force.Fleet.Code(u.ship), Label: u.ship.Name, Icon: u.Type.info().silhouette, Arcs: true}})
	}
	return append(s.markers(), counters...)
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
	add("shield", divideUp(s.ships, 3), shieldFaces...)
	add("turning", divideUp(s.ships, 4), turningFaces...)
	add("bridge-hit", divideUp(s.ships, 3), bridgeHitFace)
	add("fighter", 1, s.squadrons...)
	add("fighter", s.blankFighters, blankFighterFace)
	add("carrier-damage", s.deckBoxes, carrierDamageFace)
	return markers
}
