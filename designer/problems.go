package designer

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// problem is an error or advice, with where in the form it belongs.
type problem struct {
	Message string `json:"message"`
	Advice  bool   `json:"advice"`
	File    string `json:"file"` // empty for the one being edited
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Tab     string `json:"tab"`
	Of      int    `json:"of"` // the number of its unit or design, or 0

	path []string // under that
}

// sortedProblems are a version's problems in one list, and by what they are of.
type sortedProblems struct {
	listed []problem
	of     map[int][]problem
}

// mostListed keeps a file with a fault on every line from flooding the page.
const mostListed = 200

// extraKeys are the keys of a file that have their forms under Extras.
var extraKeys = []string{"include", "tables", "markers", "history", "print"}

func locate(err error, at diag.Pos) diag.List {
	if located, ok := errors.AsType[diag.List](err); ok {
		return located
	}
	return diag.Errorf(at, "%v", err)
}

func sortProblems(v version, problems diag.List) sortedProblems {
	sorted := sortedProblems{listed: []problem{}, of: map[int][]problem{}}
	owners := ownersOf(v)
	for _, found := range append(problems.Errors(), problems.Advice()...) {
		p := problem{Message: found.Message, Advice: found.Advice, Line: found.Line, Column: found.Column, Tab: "fleet", path: found.Path}
		if found.File != v.path {
			p.File, p.Tab, p.path = baseName(found.File), "extras", nil
		} else if len(p.path) > 0 && slices.Contains(extraKeys, p.path[0]) {
			p.Tab = "extras"
		}
		if v.battle != nil {
			p.Tab = "battle"
		}
		var of []thing
		if len(found.Path) >= 2 {
			of = owners[[3]string{found.File, found.Path[0], found.Path[1]}]
		}
		if len(of) == 0 {
			of = []thing{{}}
		} else if p.Tab, p.path = of[0].group, found.Path[2:]; len(of) > 1 {
			of = unitsMeant(v, of, p)
		}
		for _, t := range slices.Backward(of) {
			p.Of = t.id
			sorted.of[t.id] = append(sorted.of[t.id], p)
		}
		if len(sorted.listed) < mostListed {
			sorted.listed = append(sorted.listed, p)
		}
	}
	return sorted
}

// ownersOf gives the design, or the units, at each file and first two keys of a path.
func ownersOf(v version) map[[3]string][]thing {
	owners := map[[3]string][]thing{}
	if v.fleet == nil {
		return owners
	}
	for key, group := range map[string]string{"designs": designGroup, "ships": unitGroup} {
		for _, known := range v.Groups[group] {
			t := v.things[known[0]]
			at := [3]string{t.value.Pos.File, key, t.value.Key}
			owners[at] = append(owners[at], t)
		}
	}
	return owners
}

// unitsMeant picks from an entry's units the one that a problem names, or else gives them all.
func unitsMeant(v version, units []thing, p problem) []thing {
	name := func(t thing) string { return v.fleet.Fleet.Ships[t.index].Name }
	var meant []thing
	for _, t := range units {
		if strings.Contains(p.Message, name(t)+" ") && (meant == nil || len(name(t)) > len(name(meant[0]))) {
			meant = []thing{t}
		}
	}
	if meant == nil {
		return units
	}
	return meant
}

// worst is "error", "advice" or "".
func worst(problems []problem) string {
	level := ""
	for _, p := range problems {
		if !p.Advice {
			return "error"
		}
		level = "advice"
	}
	return level
}

// unplaced holds a thing's problems until its controls take them.
type unplaced struct{ left []problem }

// take removes and returns the problems at a path or under it.
func (u *unplaced) take(path ...string) []problem {
	var taken, left []problem
	for _, p := range u.left {
		if len(p.path) >= len(path) && slices.Equal(p.path[:len(path)], path) {
			taken = append(taken, p)
		} else {
			left = append(left, p)
		}
	}
	u.left = left
	return taken
}

func labelOf(field *spec.Field) string { return cmp.Or(field.Label, spec.Capital(field.Key)) }
