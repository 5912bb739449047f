package roster

import (
	"slices"
	"strings"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// campaignTable says how each of a battle's fleets has fared so far. It is empty until one of them has a history.
func campaignTable(l *words.Language, forces []*rules.Force) typeset.Table {
	if !slices.ContainsFunc(forces, func(force *rules.Force) bool { return len(force.Fleet.History()) > 0 }) {
		return typeset.Table{}
	}
	return tabulate(l, l.Word("The campaign so far"), forces, []column[*rules.Force]{
		{"Fleet", typeset.Left, func(f *rules.Force) string { return f.Fleet.Name }},
		{"Games", typeset.Center, func(f *rules.Force) string { return l.Number(len(f.Fleet.History())) }},
		{"Results", typeset.Left, func(f *rules.Force) string { return resultCounts(l, f) }},
		{"Units lost", typeset.Right, func(f *rules.Force) string { return l.Number(lossesOf(f).units) }},
		{"Points lost", typeset.Right, func(f *rules.Force) string { return pointsCell(l, f, lossesOf(f).points) }},
	})
}

// resultCounts lists a fleet's results as in "2 × won, 1 × lost", whatever their letter case.
func resultCounts(l *words.Language, force *rules.Force) string {
	var results []string
	counts := map[string]int{}
	for _, battle := range force.Fleet.History() {
		result := battle.Str("result")
		folded := spec.FoldName(result)
		if result != "" && counts[folded] == 0 {
			results = append(results, result)
		}
		counts[folded]++
	}
	for i, result := range results {
		results[i] = l.Number(counts[spec.FoldName(result)]) + "\u00a0×\u00a0" + words.Isolate(result)
	}
	return strings.Join(results, ", ")
}

// losses is the units that a fleet lists as lost, and what they cost.
type losses struct{ units, points int }

func lossesOf(force *rules.Force) (lost losses) {
	for _, unit := range force.Units {
		if unit.Status == rules.Lost {
			lost.units++
			lost.points += unit.Cost()
		}
	}
	return lost
}
