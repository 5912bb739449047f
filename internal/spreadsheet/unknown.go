package spreadsheet

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// checkColumns names once the columns that are ignored, and reports those that it would be wrong to ignore.
func (im *importer) checkColumns() {
	const mostNamed = 30
	headings := im.rows[im.at]
	filled := map[int]bool{}
	widest := 0
	for _, r := range im.rows[im.at+1:] {
		for i, cell := range r.cells {
			if cell != "" && cell != "0" {
				filled[i], widest = true, max(widest, i+1)
			}
		}
	}
	var ignored []string
	for i := range max(widest, len(headings.cells)) {
		heading := headings.cell(i)
		if i < len(im.columns) && im.columns[i] != nil {
			if lower := strings.ToLower(heading); im.columns[i].field.Unit == "in" && (strings.Contains(lower, "cm") || strings.Contains(lower, "mm")) {
				im.failAt(headings.index, i, "%s is not in inches, as the game is; convert the column", diag.Quote(heading))
			}
			first := slices.Index(im.columns, im.columns[i])
			if first == i {
				continue
			} else if im.columns[i].field.Kind != spec.Prose {
				im.failAt(headings.index, i, "%s means the same as %s in column %s; rename or remove one", diag.Quote(heading), diag.Quote(headings.cell(first)), columnName(first))
				continue
			}
			im.columns[i] = nil // a second column of remarks
		}
		switch {
		case len(ignored) == mostNamed:
		case heading != "":
			if why := im.suspicion(foldHeading(heading)); why != "" && filled[i] {
				im.failAt(headings.index, i, "the heading %s %s", diag.Quote(heading), why)
			}
			ignored = append(ignored, diag.Quote(heading))
		case filled[i]:
			ignored = append(ignored, columnName(i)+" (no heading)")
		}
	}
	if ignored != nil {
		im.notices = append(im.notices, "ignored columns: "+strings.Join(slices.Compact(ignored), ", "))
	}
}

// suspicion says why an unknown heading looks like a value of a design, or returns "".
func (im *importer) suspicion(heading string) string {
	const shortestSlip, longestSlip = 6, 30
	for _, c := range im.all {
		if c.scope != ofDesign {
			continue
		}
		if c.group != nil && c.group.field.Kind == spec.List {
			number, isBattery := strings.CutPrefix(heading, foldHeading(c.group.object().Label))
			if isBattery && number != "" && number[0] > byte('0'+c.group.field.Max) && number[0] <= '9' {
				return "is one too many, as " + c.group.field.TooMuch + "; remove those columns"
			}
		}
		if len(heading) >= shortestSlip && len(heading) <= longestSlip && !slices.Contains(im.columns, c) && c.group == nil &&
			heading[0] == foldHeading(c.heading)[0] && levenshtein.ComputeDistance(heading, foldHeading(c.heading)) <= 2 {
			return "looks like a slip for " + c.heading + "; correct it, or give the column a name less like that"
		}
	}
	return ""
}
