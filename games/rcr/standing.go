package rcr

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

const (
	// squadronsATurn is how many may launch from a carrier in a turn, and how many may land.
	squadronsATurn = 4
	// A squadron lands on one turn, rearms on the next, and launches with torpedoes on the one after.
	turnsToRearm = 2
)

// conditions are the steering and shield damage that outlasts a battle.
func conditions() []spec.Option {
	otherSpellings := map[string][]string{
		"shield-front":  {"front shield only", "shields front"},
		"shield-rear":   {"rear shield only", "shields rear"},
		"shield-none":   {"no shield"},
		"no-left-turn":  {"no left", "no left turns"},
		"no-right-turn": {"no right", "no right turns"},
		"no-turns":      {"no turn"},
	}
	var options []spec.Option
	for _, face := range slices.Concat(shieldFaces, turningFaces) {
		words := face.Label
		if face.Name == "shield-front" || face.Name == "shield-rear" {
			words = "Shields: " + strings.ToLower(words)
		}
		spellings := append(otherSpellings[face.Name], face.Label, words)
		options = append(options, spec.Option{Value: face.Name, Name: words, Also: spellings})
	}
	return options
}

// Tokens implements rules.UnitRules. A bridge hit on a squadron destroys a fighter, so craft take no marker.
func (u *unit) Tokens() []rules.Token {
	if u.Type.IsCraft() {
		return nil
	}
	tokens := []rules.Token{{Face: bridgeHitFace, Kind: "bridge-hit", Turns: 1}}
	addLasting := func(kind string, faces []rules.Face) {
		for _, face := range faces {
			tokens = append(tokens, rules.Token{Face: face, Kind: kind})
		}
	}
	if u.Movement > 0 {
		addLasting("turning", turningFaces)
	}
	if u.Shields > 0 {
		addLasting("shield", shieldFaces)
	}
	return tokens
}

// Standing implements rules.UnitRules.
func (u *unit) Standing() rules.Standing {
	if u.Type.IsCraft() {
		return u.craftStanding()
	}
	var s rules.Standing
	if u.Movement > 0 {
		speed := u.speeds()[u.ship.Lost("propulsion")]
		s.Readings = append(s.Readings, rules.Stat{Label: "Speed", Text: strconv.Itoa(speed) + "″"})
	}
	if !u.CanCarry() {
		return s
	}
	capacity := strconv.Itoa(u.capacity())
	s.Readings = append(s.Readings, rules.Stat{Label: "Deck", Text: capacity})
	s.Takes = func(craft *rules.Design) bool { return craft.Carried }
	s.PerTurn = squadronsATurn
	s.Load = halves(u.load) + " of " + capacity
	if over := u.load - 2*u.capacity(); over > 0 {
		s.Overload = "Fighters over the deck's capacity are lost: " + halves(over) + " too many."
	}
	return s
}

var craftNames = map[Type]string{Squadron: "Fighters", Missile: "Missiles", Boarding: "Torpedoes"}

func (u *unit) craftStanding() rules.Standing {
	s := rules.Standing{
		Readings: []rules.Stat{{Label: craftNames[u.Type], Text: strconv.Itoa(u.craftLeft())}},
		Counted:  u.Type == Squadron,
	}
	if u.Type == Squadron && u.Torpedoes != nil {
		s.Reloads = []string{"torpedoes"}
		s.ReloadTurns = turnsToRearm
	}
	return s
}
