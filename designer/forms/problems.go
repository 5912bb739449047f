package forms

import (
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/numbering"
	"fleetsheet/designer/wording"
	"fleetsheet/internal/diag"
)

// Problem is an error or advice, with where in the forms it belongs.
type Problem struct {
	// Message is for the forms, and says where the problem is by their labels. InText is for the YAML tab.
	Message string `json:"message"`
	InText  string `json:"inText"`
	Advice  bool   `json:"advice"`
	// IsBreach means that the fleet breaks a limit of its army list. Even as an error, that does not stop the preview.
	IsBreach bool `json:"isBreach"`
	// File is empty for the one being edited.
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Tab    string `json:"tab"`
	// Of is the number of its unit or design, or 0.
	Of int `json:"of"`

	// path is the keys under that unit or design, or under the file.
	path []string
}

// Problems holds a version's problems, errors first.
type Problems struct {
	// Listed has each problem once, up to a limit.
	Listed []Problem
	// byElement has each under the number of every unit or design that it may be of, or else under the file's.
	byElement map[int][]Problem
}

// mostListed keeps a file with a fault on every line from flooding the page.
const mostListed = 200

// extraKeys are the keys of a fleet file that have their forms on the Extras tab.
var extraKeys = []string{"include", "tables", "markers", "history", "print"}

// PlaceProblems finds the tab, and the unit or design, that each of a version's problems belongs to.
func PlaceProblems(version numbering.Version, found diag.List) Problems {
	placed := Problems{Listed: []Problem{}, byElement: map[int][]Problem{}}
	owners := ownersOf(version)
	for _, one := range append(found.Errors(), found.Advice()...) {
		problem := problemOfFile(version, one)
		numbers := []int{numbering.WholeFile}
		if elements := owners.of(one); len(elements) > 0 {
			// The tabs of units and designs have their groups' names.
			problem.Tab = elements[0].Group
			problem.path = one.Path[2:]
			numbers = numbersMeant(version, elements, one.Message)
		}
		for _, number := range numbers {
			problem.Of = number
			placed.byElement[number] = append(placed.byElement[number], problem)
		}
		if len(placed.Listed) < mostListed {
			problem.Of = numbers[0]
			placed.Listed = append(placed.Listed, problem)
		}
	}
	return placed
}

// ProblemsOfFolder lists those of a game's files, each under the name that its file has in the folder.
func ProblemsOfFolder(found diag.List, nameIn func(path string) string) []Problem {
	problems := []Problem{}
	for _, one := range append(found.Errors(), found.Advice()...) {
		problems = append(problems, Problem{
			Message: one.Message,
			InText:  one.Message,
			Advice:  one.Advice,
			File:    nameIn(one.File),
			Line:    one.Line,
			Column:  one.Column,
		})
	}
	return problems[:min(len(problems), mostListed)]
}

// problemOfFile places a problem as if it were of no unit or design.
func problemOfFile(version numbering.Version, found diag.Problem) Problem {
	problem := Problem{InText: found.Message, Line: found.Line, Column: found.Column}
	problem.Advice = found.Advice && found.Breach != diag.Forbidden
	problem.IsBreach = found.Breach != diag.NoBreach
	// A file that has no forms can be mended only in its text.
	problem.Message = found.Message
	if version.IsReadable() {
		problem.Message = wording.Speaker{Path: version.Path, Battle: version.Battle}.Say(found)
	}
	isInOtherFile := found.File != version.Path
	if isInOtherFile {
		problem.File = bundles.BaseName(found.File)
	} else {
		problem.path = found.Path
	}
	switch {
	case version.IsBattleFile():
		problem.Tab = "battle"
	case isInOtherFile, len(found.Path) > 0 && slices.Contains(extraKeys, found.Path[0]):
		problem.Tab = "extras"
	case problem.IsBreach && slices.Equal(found.Path, []string{"ships"}):
		problem.Tab = "units"
	default:
		problem.Tab = "fleet"
	}
	return problem
}

// entryPlace is where a design or an entry of ships is written, such as "navy.yaml", "designs", "Pike".
type entryPlace struct{ file, list, key string }

// owners gives the design, or the units, that each entry stands for.
type owners map[entryPlace][]numbering.Element

func ownersOf(version numbering.Version) owners {
	all := owners{}
	add := func(list, group string) {
		for _, number := range version.Numbers(group) {
			element := version.Element(number)
			at := entryPlace{file: element.Value.Pos.File, list: list, key: element.Value.Key}
			all[at] = append(all[at], element)
		}
	}
	add("designs", numbering.Designs)
	add("ships", numbering.Units)
	return all
}

func (o owners) of(problem diag.Problem) []numbering.Element {
	if len(problem.Path) < 2 {
		return nil
	}
	return o[entryPlace{file: problem.File, list: problem.Path[0], key: problem.Path[1]}]
}

// numbersMeant picks from an entry's units the one that a message names, or else gives them all. Of "Red" and "Red 2"
// the longer name wins, since a message that has it has both.
func numbersMeant(version numbering.Version, elements []numbering.Element, message string) []int {
	if len(elements) == 1 {
		return []int{elements[0].Number}
	}
	var all, named []int
	longest := -1
	for _, unit := range elements {
		all = append(all, unit.Number)
		name := version.FleetFile().Ships[unit.Index].Name
		if len(name) > longest && strings.Contains(message, name+" ") {
			longest = len(name)
			named = []int{unit.Number}
		}
	}
	if named != nil {
		return named
	}
	return all
}

// worstOf returns "error", "advice" or "".
func worstOf(problems []Problem) string {
	worst := ""
	for _, problem := range problems {
		if !problem.Advice {
			return "error"
		}
		worst = "advice"
	}
	return worst
}
