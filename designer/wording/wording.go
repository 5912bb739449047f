// Package wording says problems as the forms do, with their labels and the names of designs and units. A message for a
// file names keys and lines, which someone who uses only the forms has never seen.
//
// Where a message's own words differ for the forms, its author gives both with [diag.Either]. This package does what is
// the same for all: it turns the place into labels, and sends mistakes of typing to the YAML tab.
package wording

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"fleetsheet/battles"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Speaker words the problems of one reading.
type Speaker struct {
	// Path is the file that is being edited.
	Path string
	// Battle is what was read, or nil if nothing could be made out.
	Battle *battles.Battle
}

// Say returns a problem's message for the forms.
func (s Speaker) Say(problem diag.Problem) string {
	message := cmp.Or(problem.InForms, problem.Message)
	at, isInForms := s.placeOf(problem)
	isOfTheTyping := problem.IsTypo || !isInForms && problem.Line > 0
	switch {
	case isOfTheTyping && problem.Advice:
		return s.whose(problem, at) + " may not be typed as it was meant; the YAML tab says where"
	case isOfTheTyping:
		return s.whose(problem, at) + " has a mistake that the forms cannot show; the YAML tab says what and where"
	}
	message = at.lead(message)
	if problem.File != s.Path && problem.File != "" {
		return "in " + s.titleOf(problem.File) + ": " + message
	}
	return message
}

// Error rewords an error that is a list of problems, by its first. It returns any other as it is.
func (s Speaker) Error(err error) error {
	if problems, ok := errors.AsType[diag.List](err); ok && len(problems) > 0 {
		return errors.New(s.Say(problems[0]))
	}
	if worded, ok := errors.AsType[diag.Wording](err); ok {
		return errors.New(worded.InForms)
	}
	return err
}

// whose names what a mistake of typing is in.
func (s Speaker) whose(problem diag.Problem, at place) string {
	switch {
	case problem.File != s.Path && at.owner != "":
		return at.owner + ", in " + s.titleOf(problem.File) + ","
	case problem.File != s.Path:
		return s.titleOf(problem.File)
	}
	return cmp.Or(at.owner, "this file")
}

func (s Speaker) fleets() (all []*fleets.Fleet) {
	if s.Battle != nil {
		for _, member := range s.Battle.Whole().Members {
			all = append(all, member.Fleet)
		}
	}
	return all
}

// titleOf names a file: a fleet or a battle by its name, a game by its title, and any other as the forms list it.
func (s Speaker) titleOf(path string) string {
	for _, fleet := range s.fleets() {
		if fleet.File == path {
			return fleet.Name
		}
		if game := fleet.Format.Source; game != nil && game.Pos.File == path {
			return "the game " + fleet.Format.Title
		}
	}
	if s.Battle != nil && s.Battle.File != nil && s.Battle.File.File == path {
		return s.Battle.File.Name
	}
	return filepath.Base(path)
}

// placeOf follows a problem's path. It is not ok for a file that has no forms, such as a game or a template.
func (s Speaker) placeOf(problem diag.Problem) (_ place, ok bool) {
	if s.Battle != nil && s.Battle.File != nil && s.Battle.File.File == problem.File {
		values := s.Battle.File.Values
		return follow(nil, values.Field, values, problem.Path), true
	}
	for _, fleet := range s.fleets() {
		if fleet.File == problem.File {
			return follow(fleet, fleet.Values.Field, fleet.Values, problem.Path), true
		}
		// A problem with no path is one that kept the included file from being read at all.
		if slices.Contains(fleet.Includes, problem.File) && len(problem.Path) > 0 {
			return follow(fleet, fleet.Values.Field, includedValues(fleet, problem.File), problem.Path), true
		}
	}
	return place{}, false
}

// includedValues returns all that an included file states, or nil if the fleet has none of its designs.
func includedValues(fleet *fleets.Fleet, path string) *spec.Value {
	for _, design := range fleet.Designs {
		if design.Origin == fleets.Included && design.Values.Pos.File == path {
			return design.Values.Parent.Parent
		}
	}
	return nil
}

// lead starts a message with the labels of its place, instead of the key that it starts with for a file.
func (p place) lead(message string) string {
	labels := p.labels
	start, rest, hasLead := strings.Cut(message, ": ")
	switch {
	case hasLead && start == p.owner:
		return message
	case hasLead && slices.Contains(p.keys, start):
		message = rest
	case len(labels) > 0 && strings.HasPrefix(message, labels[len(labels)-1]+" "):
		labels = labels[:len(labels)-1]
	default:
		labels = nil
	}
	if p.owner != "" && (len(labels) > 0 || !strings.Contains(message, p.owner)) && !p.isNamedIn(message) {
		labels = append([]string{p.owner}, labels...)
	}
	if len(labels) == 0 {
		return message
	}
	return strings.Join(labels, ", ") + ": " + message
}
