// Package diag collects errors and advice, each tied to a place in a file. It also has the small helpers
// with which their messages are worded.
package diag

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/internal/words"
)

// Pos is a position in a file. Line and Column count from 1; Line 0 means the whole file.
type Pos struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
}

func (p Pos) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Place is a position and the keys that lead to it, so that a form can show a problem beside its field.
type Place struct {
	Pos
	Path []string `json:"path"`
}

// Problem is an error, or advice that does not stop printing.
type Problem struct {
	Place
	Message string `json:"message"`
	Advice  bool   `json:"advice"`

	// Words holds advice as a phrase, which can be printed in any language.
	Words words.Text `json:"-"`
	// InForms is the message for someone who uses forms. It is empty if that is the same.
	InForms string `json:"-"`
	// IsTypo marks a problem in the way that the file is typed, which no form can make or mend.
	IsTypo bool `json:"-"`
	// IsForEditor marks advice on how a file is written, which means nothing at the table.
	IsForEditor bool `json:"-"`
	// Breach is set if the problem is that a fleet breaks a limit of its game's army list.
	Breach Breach `json:"-"`
}

// Breach says how firm a limit of an army list is. A list breaks its limits while it is being picked, and after a
// battle's losses. So the rules give every breach as advice, and only a reader for printing makes errors of them.
type Breach int

// The kinds of breach.
const (
	NoBreach Breach = iota
	Inadvisable
	Forbidden
)

// WithBreachesAsErrors returns a copy in which each Forbidden breach is an error.
func (l List) WithBreachesAsErrors() List {
	strict := slices.Clone(l)
	for i := range strict {
		if strict[i].Breach == Forbidden {
			strict[i].Advice = false
		}
	}
	return strict
}

func (p Problem) String() string {
	if p.Advice {
		return p.Pos.String() + ": advice: " + p.Message
	}
	return p.Pos.String() + ": " + p.Message
}

// List is a set of problems. As an error it prints one to a line.
type List []Problem

// Errorf adds an error. Any of the arguments may be a [Wording].
func (l *List) Errorf(at Place, format string, args ...any) {
	worded := Wordf(format, args...)
	problem := Problem{Place: at, Message: worded.InFile}
	if worded.InForms != worded.InFile {
		problem.InForms = worded.InForms
	}
	*l = append(*l, problem)
}

// Advise adds advice on the game's rules, which can be translated. Each {} stands for one of args.
func (l *List) Advise(at Place, english string, args ...any) {
	text := words.Of(english, args...)
	*l = append(*l, Problem{Place: at, Message: text.String(), Advice: true, Words: text})
}

// Advisef adds advice that is in English only.
func (l *List) Advisef(at Place, format string, args ...any) {
	l.Advise(at, "{}", fmt.Sprintf(format, args...))
}

// AdviseEditorf adds advice for whoever edits the file. It is not printed for the players.
func (l *List) AdviseEditorf(at Place, format string, args ...any) {
	l.Advisef(at, format, args...)
	(*l)[len(*l)-1].IsForEditor = true
}

// Errors returns the errors in file order.
func (l List) Errors() List { return l.sorted(false) }

// Advice returns the advice in file order.
func (l List) Advice() List { return l.sorted(true) }

// Err returns the errors as one error, or nil if there are none.
func (l List) Err() error {
	if errs := l.Errors(); len(errs) > 0 {
		return errs
	}
	return nil
}

func (l List) Error() string {
	lines := make([]string, len(l))
	for i, p := range l {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// sorted returns either the advice or the errors, in file order. It drops repeats, since a fault under an anchor is
// met once for each alias.
func (l List) sorted(wantAdvice bool) List {
	type identity struct {
		pos     Pos
		message string
	}
	var kept List
	seen := map[identity]bool{}
	for _, p := range l {
		id := identity{p.Pos, p.Message}
		if p.Advice == wantAdvice && !seen[id] {
			seen[id] = true
			kept = append(kept, p)
		}
	}
	slices.SortStableFunc(kept, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return kept
}

// Errorf returns a list of one error.
func Errorf(at Pos, format string, args ...any) List {
	var l List
	l.Errorf(Place{Pos: at}, format, args...)
	return l
}

// Located returns an error as problems. One that has no place of its own is put in a file, and nil gives none.
func Located(err error, file string) List {
	if err == nil {
		return nil
	}
	if located, ok := errors.AsType[List](err); ok {
		return located
	}
	return Errorf(Pos{File: file}, "%v", err)
}
