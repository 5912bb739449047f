package megacarrier

import (
	"strconv"

	"fleetsheet/rules"
)

const hulkKind = "hulk"

// MarkerKinds implements rules.Game.
func (Game) MarkerKinds() []rules.MarkerKind {
	return []rules.MarkerKind{{Name: rules.ShipCounters, Default: true}, {Name: hulkKind, Default: true}}
}

// Markers implements rules.Game. Half of the ships that are lost drift, so there is a hulk for every two.
func (Game) Markers(force *rules.Force) []rules.Marker {
	var markers []rules.Marker
	ships := 0
	add := func(marker rules.Marker, t *Type) {
		if markers = append(markers, marker); !t.craft {
			ships += marker.Count
		}
	}
	if force == nil {
		for i := range types {
			t, count := &types[i], 4
			if t.craft {
				count = 24
			}
			marker := counter(t, t.Values, "", "", 0)
			marker.Count = count
			add(marker, t)
		}
	} else {
		for _, u := range fighting(force) {
			add(counter(u.Type, u.Values, u.ship.Name, force.Fleet.Code(u.ship), u.bonus()), u.Type)
		}
	}
	if ships > 0 {
		markers = append(markers, rules.Marker{Kind: hulkKind, Count: (ships + 1) / 2, Face: rules.Face{Name: hulkKind, Icon: "hulk", Label: "Drifting", Sign: true}})
	}
	return markers
}

// counter leaves a line to write on if there is no name.
func counter(t *Type, values Values, name, code string, bonus int) rules.Marker {
	face := rules.Face{Name: name, Code: code, Icon: t.icon, Label: name, Figures: values.figures(1)}
	if name == "" {
		face.Name, face.WriteIn = t.name, true
	}
	if bonus > 0 {
		face.Figures += " +" + strconv.Itoa(bonus)
	}
	marker := rules.Marker{Kind: rules.ShipCounters, Count: 1, Face: face, Legend: "A counter's figures are DEF-OFF-Move, then + any skill and gadget."}
	if t.halving {
		face.Name, face.Figures, face.Spent = face.Name+" halved", values.figures(2), true
		marker.Back = &face
	}
	return marker
}
