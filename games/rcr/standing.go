package rcr

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

const (
	squadronsATurn = 4 // may launch from a carrier, and as many land
	turnsToRearm   = 2 // land on one turn, rearm on the next, launch with torpedoes on the one after
)

// conditions are the steering and shield damage that outlasts a battle.
func conditions() []spec.Option {
	others := map[string][]string{
		"shield-front": {"front shield only", "shields front"}, "shield-rear": {"rear shield only", "shields rear"}, "shield-none": {"no shield"},
		"no-left-turn": {"no left", "no left turns"}, "no-right-turn": {"no right", "no right turns"}, "no-turns": {"no turn"},
	}
	var options []spec.Option
	for _, face := range slices.Concat(shieldFaces, turningFaces) {
		words := face.Label
		if face.Name == "shield-front" || face.Name == "shield-rear" {
			words = "Shields: " + strings.ToLower(words)
		}
		options = append(options, spec.Option{Value: face.Name, Name: words, Also: append(others[face.Name], face.Label, words)})
	}
	return options
}

// Tokens implements rules.UnitRules. A bridge hit on a squadron destroys a fighter, so craft take no marker.
func (u *unit) Tokens() []rules.Token {
	if u.Type.IsCraft() {
		return nil
	}
	var tokens []rules.Token
	add := func(applies bool, kind string, turns int, faces ...rules.Face) {
		for _, face := range faces {
			if applies {
				tokens = append(tokens, rules.Token{Face: face, Kind: kind, Turns: turns})
			}
		}
	}
	add(true, "bridge-hit", 1, bridgeHitFace)
	add(u.Movement > 0, "turning", 0, turningFaces...)
	add(u.Shields > 0, "shield", 0, shieldFaces...)
	return tokens
}

// Standing implements rules.UnitRules.
func (u *unit) Standing() rules.Standing {
	var s rules.Standing
	read := func(label string, value int, unit string) {
		s.Readings = append(s.Readings, rules.Stat{Label: label, Text: strconv.Itoa(value) + unit})
	}
	if u.Type.IsCraft() {
		read(map[Type]string{Squadron: "Fighters", Missile: "Missiles", Boarding: "Torpedoes"}[u.Type], u.craftLeft(), "")
		if s.Counted = u.Type == Squadron; s.Counted && u.Torpedoes != nil {
			s.Reloads, s.ReloadTurns = []string{"torpedoes"}, turnsToRearm
		}
		return s
	}
	if u.Movement > 0 {
		read("Speed", u.speeds()[u.ship.Lost("propulsion")], "″")
	}
	if u.Hangar > 0 {
		read("Deck", u.capacity(), "")
		s.Takes, s.PerTurn = func(craft *rules.Design) bool { return craft.Carried }, squadronsATurn
		if s.Load = halves(u.load) + " of " + strconv.Itoa(u.capacity()); u.load > 2*u.capacity() {
			s.Overload = "Fighters over the deck's capacity are lost: " + halves(u.load-2*u.capacity()) + " too many."
		}
	}
	return s
}
