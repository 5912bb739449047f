package fleets

import (
	"fmt"

	"fleetsheet/internal/diag"
)

// Rule is one statement of a game that is written as a folder.
type Rule struct {
	Name string // the keys that lead to it
	Text string // as it is typed
	Gist string // without the spacing and comments that change nothing
	At   diag.Pos
}

// IsSameGame reports whether fleets of the two formats can fight together. A game is known by its rules, so a copy
// of it is the same game wherever it is kept, and whatever its comments, title, forms and pictures.
func (d *GameFormat) IsSameGame(other *GameFormat) bool {
	return d == other || d.canCompareWith(other) && firstDifference(d.ListRules(), other.ListRules()) == ""
}

func (d *GameFormat) canCompareWith(other *GameFormat) bool {
	return d.Filled().ListRules != nil && other.Filled().ListRules != nil
}

// Mismatch says how the games of two files differ, given what to call each file.
func (d *GameFormat) Mismatch(file string, other *GameFormat, otherFile string) string {
	if d.Title != other.Title || !d.canCompareWith(other) {
		return fmt.Sprintf("%s is for %s, but %s is for %s", file, d.Title, otherFile, other.Title)
	}
	return fmt.Sprintf("%s and %s have different rules for %s: %s", file, otherFile, d.Title, firstDifference(d.ListRules(), other.ListRules()))
}

func firstDifference(ours, theirs []Rule) string {
	unmatched := make(map[string]Rule, len(theirs))
	for _, rule := range theirs {
		unmatched[rule.Name] = rule
	}
	for _, rule := range ours {
		other, shared := unmatched[rule.Name]
		if !shared {
			return rule.onlyHere(theirs)
		}
		if other.Gist != rule.Gist {
			return fmt.Sprintf("%s is %s at %s, but %s at %s", rule.Name, diag.Quote(rule.Text), rule.At, diag.Quote(other.Text), other.At)
		}
		delete(unmatched, rule.Name)
	}
	for _, rule := range theirs {
		if _, isLeft := unmatched[rule.Name]; isLeft {
			return rule.onlyHere(ours)
		}
	}
	return ""
}

// onlyHere takes the other game's rules, of which there is always one.
func (r Rule) onlyHere(others []Rule) string {
	return fmt.Sprintf("%s is at %s, but not in %s", r.Name, r.At, others[0].At.File)
}
