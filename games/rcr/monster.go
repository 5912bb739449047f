package rcr

import (
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// isTarget reports whether the design is an unarmed station.
func (d *Design) isTarget() bool { return d.Type == Station && len(d.blindQuarters()) == len(quarters) }

// role is the template's word for the unit's part in a monster ship.
func (u *unit) role() string {
	switch {
	case u.monster == nil:
		return ""
	case u.isTarget():
		return "target"
	}
	return "installation"
}

// findMonsters takes each group of two or more stations, and nothing else, for a monster ship. Units that
// do not print still count, so that a monster stays one as it loses its parts.
func findMonsters(force *rules.Force) {
	groups := map[string][]int{}
	for i, listed := range force.Units {
		if listed.Group != "" {
			name := spec.FoldName(listed.Group)
			groups[name] = append(groups[name], i)
		}
	}
	for _, members := range groups {
		isNoStation := func(i int) bool { return unitOf(&force.Units[i]).Type != Station }
		if len(members) < 2 || slices.ContainsFunc(members, isNoStation) {
			continue
		}
		monster := &rules.Whole{Name: force.Units[members[0]].Group}
		roles := map[string]int{}
		points := 0
		for _, i := range members {
			u := unitOf(&force.Units[i])
			u.monster = monster
			if u.listed.HasRecord {
				roles[u.role()]++
				points += u.Cost
			}
		}
		monster.Kind = rules.Say("monster", strconv.Itoa(roles["installation"]), strconv.Itoa(roles["target"]))
		monster.Points = rules.Say("points", diag.Thousands(points))
	}
}
