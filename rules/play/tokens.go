package play

import (
	"fmt"
	"maps"
	"slices"

	"fleetsheet/rules"
)

// Tokens lists the markers that can go on a unit: the game's, its conditions, and the fleet's own.
func (t *Table) Tokens(at Place) []rules.Token {
	force := t.sides[at.Side][at.Fleet]
	tokens := force.Tokens(at.Unit)
	fleetsOwn := force.Fleet.Conditions()[len(force.Fleet.Format.Conditions):]
	for _, condition := range slices.Concat(t.began(at).Conditions, fleetsOwn) {
		if !slices.ContainsFunc(tokens, func(token rules.Token) bool { return token.Name == condition.Value }) {
			tokens = append(tokens, rules.Token{Face: rules.Face{Name: condition.Value, Label: condition.Words()}})
		}
	}
	return tokens
}

// Mark puts a marker on a unit, in place of any of its kind, or takes it off.
func (t *Table) Mark(code, name string, on bool) error {
	at, err := t.find(code)
	if err != nil {
		return err
	}
	tokens := t.Tokens(at)
	index := slices.IndexFunc(tokens, func(token rules.Token) bool { return token.Name == name })
	if index < 0 {
		return fmt.Errorf("%s cannot have that marker", t.began(at).Name)
	}
	u := t.change(at)
	if !on {
		delete(u.Tokens, name)
		return nil
	}
	token := tokens[index]
	for _, other := range tokens {
		if token.Kind != "" && other.Kind == token.Kind {
			delete(u.Tokens, other.Name)
		}
	}
	lastTurn := 0
	if token.Turns > 0 {
		lastTurn = t.Turn() + token.Turns
	}
	u.Tokens[name] = lastTurn
	return nil
}

// liftTokens takes off the markers whose last turn this is, and reports whether there were any.
func (u *Unit) liftTokens(turn int) bool {
	had := len(u.Tokens)
	maps.DeleteFunc(u.Tokens, func(_ string, lastTurn int) bool { return lastTurn > 0 && lastTurn <= turn })
	return len(u.Tokens) < had
}
