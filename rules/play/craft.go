package play

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetsheet/rules"
)

// Berths lists where a craft could land: the side's carriers that are still in the battle, and its places.
func (t *Table) Berths(at Place) (berths []rules.Berth) {
	craft := t.began(at).Design
	if !craft.Carried {
		return nil
	}
	for _, force := range t.Now(at.Side) {
		for i, unit := range force.Units {
			if takes := force.Standing(i).Takes; takes != nil && unit.Status == rules.Active && takes(craft) {
				berths = append(berths, rules.Berth{Name: unit.Name, Code: unit.Code})
			}
		}
		for _, place := range force.Fleet.Values.Get(force.Fleet.Format.PlacesKey).Strings() {
			if berth := (rules.Berth{Name: place}); !slices.Contains(berths, berth) {
				berths = append(berths, berth)
			}
		}
	}
	return berths
}

// ReadyOn is the first turn in which a craft can launch with its spent boxes clear.
// It is 0 for one that has none, or that is not aboard anything.
func (t *Table) ReadyOn(at Place) int {
	u := t.Unit(at)
	standing := at.standingIn(t.sides[at.Side])
	damage := u.WithPending()
	reloaded := maps.Clone(damage)
	clearTracks(reloaded, standing.Reloads)
	if u.Aboard == "" || reloaded.Equal(damage) {
		return 0
	}
	return max(u.LandedOn+standing.ReloadTurns, t.Turn()+1)
}

// Launch takes a craft off its carrier.
func (t *Table) Launch(code string) (advice string, err error) {
	at, err := t.find(code)
	if err != nil || t.Unit(at).Aboard == "" {
		return "", err
	}
	if turn := t.ReadyOn(at); turn > 0 {
		advice = fmt.Sprintf("%s has reloaded nothing; it would have been ready on turn %d. ", t.began(at).Name, turn)
	}
	u := t.change(at)
	advice += t.count(t.Launched, "launched", at, u.Aboard)
	u.Aboard = ""
	return strings.TrimSpace(advice), nil
}

// Land puts a craft aboard one of its Berths, which it names by its code if it has one.
func (t *Table) Land(code, berth string) (advice string, err error) {
	at, err := t.find(code)
	if err != nil || t.Unit(at).Aboard != "" {
		return "", err
	}
	if !slices.ContainsFunc(t.Berths(at), func(b rules.Berth) bool { return berthKey(b) == berth }) {
		return "", fmt.Errorf("%s cannot land there", t.began(at).Name)
	}
	u := t.change(at)
	u.Aboard = berth
	u.LandedOn = t.Turn()
	if carrier, isUnit := t.placeOfCode[berth]; isUnit {
		if deck := carrier.standingIn(t.Now(at.Side)); deck.Overload != "" {
			advice = fmt.Sprintf("%s has no room: it holds %s. ", t.began(carrier).Name, deck.Load)
		}
	}
	advice += t.count(t.Landed, "landed", at, berth)
	return strings.TrimSpace(advice), nil
}

// count adds a launch or a landing to a carrier's for this turn, and returns advice if that is too many.
func (t *Table) count(counts map[string]int, verb string, craft Place, berth string) string {
	carrier, isUnit := t.placeOfCode[berth]
	side := t.sides[craft.Side]
	if !isUnit || !craft.standingIn(side).Counted {
		return ""
	}
	counts[berth]++
	most := carrier.standingIn(side).PerTurn
	if most == 0 || counts[berth] <= most {
		return ""
	}
	return fmt.Sprintf("%s has %s %d this turn, and the rules allow %d.",
		t.began(carrier).Name, verb, counts[berth], most)
}
