package spreadsheet

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/limits"
	"fleetsheet/internal/spec"
)

// checkColumns names once the columns that are ignored, and reports those that it would be wrong to ignore.
func (im *importer) checkColumns() {
	line := im.rows[im.at].index
	filled := make([][]string, limits.SheetColumns) // a sample of each column
	for _, r := range im.rows[im.at+1:] {
		for i, cell := range r.cells {
			if cell != "" && cell != "0" && len(filled[i]) < 10 {
				filled[i] = append(filled[i], cell)
			}
		}
	}
	var ignored, derived, hidden []string
	for i, sample := range filled {
		var c *column
		if i < len(im.columns) {
			c = im.columns[i]
		}
		heading := im.heading(i)
		switch lower := strings.ToLower(heading); {
		case im.broken[cellAt{line, i}] != nil:
			im.failAt(line, i, "%v", im.broken[cellAt{line, i}])
		case c == nil && heading == "":
			if sample != nil {
				ignored = append(ignored, columnName(i)+" (no heading)")
			}
		case c == nil:
			if why := im.suspicion(foldHeading(heading), sample); why != "" && sample != nil {
				im.failAt(line, i, "the heading %s %s", diag.Quote(heading), why)
			}
			ignored = append(ignored, diag.Quote(heading))
		case c.scope == ofRoster:
			derived = append(derived, diag.Quote(heading))
		case c.field.Unit == "in" && (strings.Contains(lower, "cm") || strings.Contains(lower, "mm")):
			im.failAt(line, i, "%s is not in inches, as the game is; convert the column", diag.Quote(heading))
		case im.places[c] == i:
			if im.hiddenColumns[i] && sample != nil {
				hidden = append(hidden, diag.Quote(heading))
			}
		case c.field.Kind == spec.Prose: // a second column of remarks
			ignored = append(ignored, diag.Quote(heading))
		default:
			first := im.places[c]
			im.failAt(line, i, "%s means the same as %s in column %s; rename or remove one", diag.Quote(heading), diag.Quote(im.heading(first)), columnName(first))
		}
	}
	if ignored != nil {
		im.notef("ignored columns: %s", strings.Join(slices.Compact(ignored), ", "))
	}
	if hidden != nil {
		im.notef("took hidden columns: %s", strings.Join(hidden, ", "))
	}
	if im.commented != nil {
		im.notef("ignored the comments on cells: %s", strings.Join(im.commented, ", "))
	}
	if derived != nil {
		im.notef("worked out afresh: %s", strings.Join(derived, ", "))
	}
}

// suspicion says why an unknown heading looks like one that matters, or returns "".
func (im *importer) suspicion(heading string, sample []string) string {
	for _, c := range im.all {
		if c.group != nil && c.group.field.Kind == spec.List {
			number, isBattery := strings.CutPrefix(heading, foldHeading(c.group.object().Label))
			if isBattery && number != "" && number[0] > byte('0'+c.group.field.Max) && number[0] <= '9' {
				return "is one too many, as " + c.group.field.TooMuch + "; remove those columns"
			}
		}
	}
	for _, c := range im.all {
		if c.scope == ofRoster || im.has(c) || c.group != nil && !slices.ContainsFunc(c.group.columns, im.has) && c.group.item > 0 {
			continue
		}
		words := c.spellings
		if c.group != nil {
			words = append(spellingsOf(c.field), foldHeading(c.heading))
			if c == c.group.amount() {
				words = append(words, spellingsOf(c.group.field)...)
			}
		}
		// Any word is a text, so only other kinds of value can bear out a guess about a short heading.
		borneOut := !c.field.IsText() && slices.ContainsFunc(sample, func(cell string) bool {
			_, _, err := c.field.Parse(cell)
			return err == nil
		})
		if slices.ContainsFunc(words, func(word string) bool { return isSlip(heading, word, borneOut) }) {
			return "looks like a slip for " + c.heading + "; correct it, or give the column a name less like that"
		}
	}
	return ""
}

// isSlip reports whether typed is a word with its letters in another order, or with one or two of them wrong.
func isSlip(typed, word string, borneOut bool) bool {
	const shortest, long, longest = 4, 6, 30
	if len(typed) < shortest || len(typed) > longest || len(word) < shortest || typed[0] != word[0] {
		return false
	}
	sorted := func(text string) string { return string(slices.Sorted(slices.Values([]rune(text)))) }
	switch distance := levenshtein.ComputeDistance(typed, word); {
	case distance == 0 || distance > 2:
		return false
	case sorted(typed) == sorted(word), len(typed) >= long && distance == 1:
		return true
	default:
		return borneOut && (distance == 1 || len(typed) >= long)
	}
}
