// Package evening works out how to even a battle's sides, or to bring one to its budget. It changes the battle's fleets
// and not the battle, so it returns their new texts for the page to store or to write to disk.
package evening

import (
	"cmp"
	"errors"
	"slices"

	"fleetsheet/designer/forms"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/wording"
	"fleetsheet/designer/workspace"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// EvenRequest names a battle.
type EvenRequest struct {
	workspace.Subject
}

// SideRequest names one side of a battle.
type SideRequest struct {
	workspace.Subject
	Identities numbering.Identities `json:"identities"`
	// Side is the side's number.
	Side int `json:"side"`
}

// Plan is one way to change a battle's fleets.
type Plan struct {
	// Changes has a line for each fleet that is fitted.
	Changes []string `json:"changes"`
	// Result gives the points that it would come to.
	Result string        `json:"result"`
	Files  []FleetChange `json:"files"`
}

// Plans lists the ways to bring a side to its budget, with the best first.
type Plans []Plan

// FleetChange is a fleet's file with new contents.
type FleetChange struct {
	// Name is the file's name in the library, or its path on disk.
	Name string `json:"name"`
	Text string `json:"text"`
	// Was is the text that it replaces.
	Was string `json:"was"`
}

// Even brings every side down to the points of the cheapest, or to the lowest budget if that is less. Its plan has no
// files if no change would bring the sides nearer.
func Even(w *workspace.Workspace, request EvenRequest) (Plan, error) {
	start, err := open(w, request.Subject)
	if err != nil {
		return Plan{}, err
	}
	target := evenTarget(start)
	evened := start
	for side := range start.battle.File.Sides {
		if ways := evened.waysToCut(side, target); len(ways) > 0 {
			evened = ways[0]
		}
	}
	wasOverBudget := slices.ContainsFunc(rules.Sides(start.battle.Forces()), isOverBudget)
	if forms.Gap(evened.battle) >= forms.Gap(start.battle) && !wasOverBudget {
		evened = start
	}
	return evened.plan(forms.BattleSummary(evened.battle)), nil
}

func isOverBudget(side []*rules.Force) bool {
	_, points := rules.Total(side)
	budget := side[0].Fleet.Side.Budget
	return budget > 0 && points > budget
}

func evenTarget(d draft) int {
	target := 0
	for i, side := range d.battle.File.Sides {
		points := d.pointsOf(i)
		allowed := min(points, cmp.Or(side.Budget, points))
		if allowed > 0 && (target == 0 || allowed < target) {
			target = allowed
		}
	}
	return target
}

// FitSide lists ways to bring a side that is over its budget within that.
func FitSide(w *workspace.Workspace, request SideRequest) (Plans, error) {
	start, err := open(w, request.Subject)
	if err != nil {
		return nil, err
	}
	element := numbering.Match(start.source.Read(), request.Identities).Element(request.Side)
	if element.Value == nil || element.Value.Parent == nil || element.Value.Parent.Key != "sides" {
		return nil, errors.New("that side is no longer in the battle")
	}
	const most = 6
	plans := Plans{}
	ways := start.waysToCut(element.Index, start.battle.File.Sides[element.Index].Budget)
	for _, way := range ways[:min(len(ways), most)] {
		plans = append(plans, way.plan(diag.Count(way.pointsOf(element.Index), "point")))
	}
	return plans, nil
}

// open reads a battle that has no errors, as a draft with no changes.
func open(w *workspace.Workspace, subject workspace.Subject) (draft, error) {
	source, err := w.Open(subject)
	if err != nil {
		return draft{}, err
	}
	reading := source.Read()
	if found := reading.Problems.Errors(); len(found) > 0 {
		speaker := wording.Speaker{Path: reading.Path, Battle: reading.Battle}
		return draft{}, errors.New("mend this error first: " + speaker.Say(found[0]))
	}
	if !reading.IsBattleFile() {
		return draft{}, errors.New("only a battle has sides")
	}
	return draft{source: source, isServed: subject.Served != "", battle: reading.Battle}, nil
}
