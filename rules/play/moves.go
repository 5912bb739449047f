package play

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// A move that breaks a rule is made all the same, and returns advice. An error means that there is no such move.

func (t *Table) find(code string) (Place, error) {
	at, known := t.places[code]
	if !known || t.began(at).Status != rules.Active {
		return at, fmt.Errorf("no unit in this battle has the code %s", diag.Quote(code))
	}
	return at, nil
}

// Tap crosses off a track up to a box, as a hit of this turn, or clears it from the box on. Clearing damage
// of an earlier turn mends a slip, so that takes effect at once.
func (t *Table) Tap(code, track string, box int) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	extent := t.Now(at.Side)[at.Fleet].Extent(at.Unit, track)
	v := view{at.Side, box >= extent.Crossed}
	if box < 0 || box >= extent.Boxes {
		return errors.New("there is no such box")
	}
	lost, ok := rules.Mark(box, t.tracked(v)[at.Fleet].Extent(at.Unit, track).Crossed, func(lost int) int {
		return t.evaluate(v, rules.Tracking, func(other Place, ship *fleets.Ship) {
			if other == at {
				damage := ship.Damage()
				damage[track] = lost
				ship.SetDamage(damage)
			}
		})[at.Fleet].Extent(at.Unit, track).Crossed
	})
	if !ok {
		return fmt.Errorf("that box is crossed off because of other damage to %s; clear that instead", t.began(at).Name)
	}
	u := t.change(at)
	if delete(u.Pending, track); !v.pending {
		u.Damage[track] = lost
	} else if lost > u.Damage[track] {
		u.Pending[track] = lost
	}
	return nil
}

// Mark puts a marker on a unit, in place of any of its kind, or takes it off.
func (t *Table) Mark(code, name string, on bool) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	tokens := t.Tokens(at)
	i := slices.IndexFunc(tokens, func(token rules.Token) bool { return token.Name == name })
	if i < 0 {
		return fmt.Errorf("%s cannot have that marker", t.began(at).Name)
	}
	u := t.change(at)
	for _, other := range tokens {
		if other.Name == name || on && other.Kind != "" && other.Kind == tokens[i].Kind {
			delete(u.Tokens, other.Name)
		}
	}
	if on && tokens[i].Turns > 0 {
		u.Tokens[name] = t.Turn() + tokens[i].Turns
	} else if on {
		u.Tokens[name] = 0
	}
	return nil
}

// Berths lists where a craft could land: the side's carriers that are still in the battle, and its places.
func (t *Table) Berths(at Place) []rules.Berth {
	var berths []rules.Berth
	if !t.began(at).Design.Carried {
		return nil
	}
	for _, force := range t.Now(at.Side) {
		for i, unit := range force.Units {
			if takes := force.Standing(i).Takes; takes != nil && unit.Status == rules.Active && takes(t.began(at).Design) {
				berths = append(berths, rules.Berth{Name: unit.Name, Code: unit.Code})
			}
		}
		for _, place := range force.Fleet.Values.Get(force.Fleet.Format.PlacesKey).Strings() {
			if !slices.Contains(berths, rules.Berth{Name: place}) {
				berths = append(berths, rules.Berth{Name: place})
			}
		}
	}
	return berths
}

// ReadyOn is the first turn that a craft can launch in with its spent boxes clear, or 0 if it has none.
func (t *Table) ReadyOn(at Place) int {
	u, standing := t.Unit(at), t.sides[at.Side][at.Fleet].Standing(at.Unit)
	if damage := u.WithPending(); u.Aboard == "" || !slices.ContainsFunc(standing.Reloads, func(track string) bool { return damage[track] > 0 }) {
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
	carrier := u.Aboard
	u.Aboard = ""
	return strings.TrimSpace(advice + t.count(t.Launched, "launched", at, carrier)), nil
}

// Land puts a craft aboard one of its Berths, which it names by its code if it has one.
func (t *Table) Land(code, berth string) (advice string, err error) {
	at, err := t.find(code)
	if err != nil || t.Unit(at).Aboard != "" {
		return "", err
	} else if !slices.ContainsFunc(t.Berths(at), func(b rules.Berth) bool { return berthKey(b) == berth }) {
		return "", fmt.Errorf("%s cannot land there", t.began(at).Name)
	}
	u := t.change(at)
	u.Aboard, u.LandedOn = berth, t.Turn()
	if carrier, isUnit := t.places[berth]; isUnit {
		if deck := t.Now(at.Side)[carrier.Fleet].Standing(carrier.Unit); deck.Overload != "" {
			advice = fmt.Sprintf("%s has no room: it holds %s. ", t.began(carrier).Name, deck.Load)
		}
	}
	return strings.TrimSpace(advice + t.count(t.Landed, "landed", at, berth)), nil
}

// count adds a launch or a landing to a carrier's for this turn, and advises if that is too many.
func (t *Table) count(counts map[string]int, verb string, craft Place, berth string) string {
	carrier, isUnit := t.places[berth]
	if !isUnit || !t.sides[craft.Side][craft.Fleet].Standing(craft.Unit).Counted {
		return ""
	}
	counts[berth]++
	if most := t.sides[carrier.Side][carrier.Fleet].Standing(carrier.Unit).PerTurn; most > 0 && counts[berth] > most {
		return fmt.Sprintf("%s has %s %d this turn, and the rules allow %d.", t.began(carrier).Name, verb, counts[berth], most)
	}
	return ""
}

// HasPending reports whether any hit waits for the end of the turn.
func (t *Table) HasPending() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(t.Units)), func(u *Unit) bool { return len(u.Pending) > 0 })
}

// EndTurn applies this turn's hits, lifts the markers that have run out and rearms the craft that are due.
// It says what came of that.
func (t *Table) EndTurn() string {
	var out, lifted, rearmed []string
	for side := range t.sides {
		now, next := t.Now(side), t.Next(side)
		for fleet, force := range next {
			for unit, listed := range force.Units {
				at := Place{side, fleet, unit}
				if listed.Status != rules.Active && now[fleet].Units[unit].Status == rules.Active {
					out = append(out, listed.Name)
				}
				isDue := listed.Status == rules.Active && t.ReadyOn(at) == t.Turn()+1
				if t.Units[listed.Code] == nil && !isDue {
					continue
				}
				u := t.change(at)
				if u.Damage, u.Pending = u.WithPending(), map[string]int{}; isDue {
					for _, track := range force.Standing(unit).Reloads {
						delete(u.Damage, track)
					}
					rearmed = append(rearmed, listed.Name)
				}
				had := len(u.Tokens)
				if maps.DeleteFunc(u.Tokens, func(_ string, last int) bool { return last > 0 && last <= t.Turn() }); len(u.Tokens) < had {
					lifted = append(lifted, listed.Name)
				}
			}
		}
	}
	t.TurnsDone++
	clear(t.Launched)
	clear(t.Landed)
	news := "Turn " + strconv.Itoa(t.Turn()) + " begins."
	for i, names := range [][]string{out, lifted, rearmed} {
		if names != nil {
			news += " " + []string{"Out: ", "Marker lifted from ", "Ready: "}[i] + diag.Some(names) + "."
		}
	}
	return news
}
