package rcr

import (
	"maps"
	"slices"
	"strconv"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

const mostCrewForReducedBridgeHits = 10

// Reference implements rules.Game.
func (Game) Reference(battle []*rules.Force) ([]rules.Reference, diag.List) {
	general := len(battle) == 0
	present := map[Type]bool{}
	toHits := map[int]bool{}
	hangars := false
	for _, force := range battle {
		seen := map[*Design]bool{}
		for listed := range rules.UnitsThatFight(force) {
			u := unitOf(listed)
			if seen[u.Design] {
				continue
			}
			seen[u.Design] = true
			present[u.Type] = true
			hangars = hangars || u.Hangar > 0
			for _, battery := range u.Batteries() {
				toHits[battery.ToHit] = true
			}
		}
	}
	if general {
		toHits = map[int]bool{3: true, 4: true, 5: true, 6: true}
	}
	reduced, advice := reducedBridgeHitsApply(battle)

	var tables []rules.Reference
	add := func(needed bool, table rules.Reference) {
		if needed {
			tables = append(tables, table)
		}
	}
	add(general, rules.Reference{ID: "hit_table", WriteIn: true})
	add(general, rules.Reference{ID: "special_damage", WriteIn: true})
	add(true, rules.Reference{ID: "turn"})
	add(len(toHits) > 0, hitOdds(slices.Sorted(maps.Keys(toHits))))
	add(true, rules.Reference{ID: "ramming"})
	add(true, rules.Reference{ID: "basics", Minor: true})
	add(general || hangars || present[Squadron], rules.Reference{ID: "carriers", Beside: true})
	add(general || present[Squadron], rules.Reference{ID: "squadrons", Beside: true})
	add(present[Missile] || present[Boarding], rules.Reference{ID: "missiles", Beside: true})
	add(present[Boarding], rules.Reference{ID: "boarding", Beside: true})
	add(reduced, rules.Reference{ID: "reduced_bridge_hits", Agreed: true})
	return tables, advice
}

// needs lists the tables that belong beside the unit's record.
func (u *unit) needs() []string {
	switch {
	case u.Type == Squadron:
		return []string{"squadrons", "carriers"}
	case u.Type == Missile:
		return []string{"missiles"}
	case u.Type == Boarding:
		// Boarding torpedoes move and ram as missiles do.
		return []string{"boarding", "missiles"}
	case u.hasDeck():
		return []string{"carriers"}
	}
	return nil
}

func hitOdds(toHits []int) rules.Reference {
	table := rules.Reference{ID: "odds", Columns: []rules.Phrase{rules.Say("shields")}}
	for shields := range dieSides {
		table.Columns = append(table.Columns, rules.Literal(strconv.Itoa(shields)))
	}
	for _, toHit := range toHits {
		row := []string{"≤" + strconv.Itoa(toHit)}
		for shields := range dieSides {
			row = append(row, strconv.Itoa(HitPercent(toHit, shields)))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// reducedBridgeHitsApply holds if a fleet lists the rule and no ship in the battle has too much crew.
func reducedBridgeHitsApply(battle []*rules.Force) (bool, diag.List) {
	agreed := slices.IndexFunc(battle, func(force *rules.Force) bool {
		return slices.Contains(force.Fleet.Values.Get("house_rules").Strings(), reducedBridgeHits)
	})
	if agreed < 0 {
		return false, nil
	}
	for _, force := range battle {
		for listed := range rules.UnitsThatFight(force) {
			u := unitOf(listed)
			if crew := u.Crew - u.ship.Lost("crew"); crew > mostCrewForReducedBridgeHits {
				var advice diag.List
				advice.Advise(battle[agreed].Fleet.Values.At("house_rules"),
					"{} is not in force: it needs every ship to start with crew {} or less, and {} of {} has {}",
					reducedBridgeHits, mostCrewForReducedBridgeHits, u.ship.Name, force.Fleet.Name, crew)
				return false, advice
			}
		}
	}
	return true, nil
}
