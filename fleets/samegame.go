package fleets

import (
	"fmt"

	"fleetsheet/internal/diag"
)

// Rule is one statement of a game that is written as a folder.
type Rule struct {
	// Name is the keys that lead to it.
	Name string
	// Text is as it is typed, and Gist is that without the spacing and comments that change nothing.
	Text, Gist string
	At         diag.Pos
}

// IsSameGame reports whether fleets of the two formats can fight together. A game is known by its rules, so a copy
// of it is the same game wherever it is kept, and whatever its comments, title, forms and pictures.
func (g *GameFormat) IsSameGame(other *GameFormat) bool {
	return g == other || g.canCompareWith(other) && firstDifference(g.ListRules(), other.ListRules()) == ""
}

func (g *GameFormat) canCompareWith(other *GameFormat) bool {
	return g.Filled().ListRules != nil && other.Filled().ListRules != nil
}

// Mismatch says how the games of two files differ, given what to call each file.
func (g *GameFormat) Mismatch(file string, other *GameFormat, otherFile string) string {
	return g.mismatch(file, other, otherFile).InFile
}

func (g *GameFormat) mismatch(file string, other *GameFormat, otherFile string) diag.Wording {
	if g.Title != other.Title || !g.canCompareWith(other) {
		return diag.Wordf("%s is for %s, but %s is for %s", file, g.Title, otherFile, other.Title)
	}
	difference := diag.InFile(": " + firstDifference(g.ListRules(), other.ListRules()))
	return diag.Wordf("%s and %s have different rules for %s%s", file, otherFile, g.Title, difference)
}

// firstDifference says how two games differ, or returns "".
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
			return fmt.Sprintf("%s is %s at %s, but %s at %s",
				rule.Name, diag.Quote(rule.Text), rule.At, diag.Quote(other.Text), other.At)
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

// onlyHere says that the other game lacks the rule. It takes that game's rules, of which there is always one.
func (r Rule) onlyHere(others []Rule) string {
	return fmt.Sprintf("%s is at %s, but not in %s", r.Name, r.At, others[0].At.File)
}
