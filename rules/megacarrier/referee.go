package megacarrier

import (
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// Tokens implements rules.Referee. The game's only markers stand on the map.
func (Game) Tokens(*rules.Force, int) []rules.Token { return nil }

// Standing implements rules.Referee. The rules do not say how long refuelling takes; here it is done by the next turn.
func (Game) Standing(force *rules.Force, index int) rules.Standing {
	u := &force.Detail.([]unit)[index]
	if u.Type.craft {
		if u.Fuel > 0 {
			return rules.Standing{Reloads: []string{"fuel"}, ReloadTurns: 1}
		}
		return rules.Standing{}
	}
	s := rules.Standing{Readings: []rules.Stat{{Label: "Move", Text: strconv.Itoa(u.Move - u.ship.Lost("move"))}}}
	if u.Type.launches != nil {
		s.Readings = append(s.Readings, rules.Stat{Label: "Launch", Text: launchText(u.ship.Lost("hull"))})
		s.Takes, s.Load = func(craft *rules.Design) bool { return slices.Contains(u.Type.launches, craft.Type) }, diag.Count(len(u.carries), "unit")
	}
	return s
}

func launchText(hullLost int) string {
	if roll := LaunchRoll(hullLost); roll <= 6 {
		return strconv.Itoa(roll) + "+"
	}
	return "–"
}
