package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"fleetsheet/battles"
	"fleetsheet/designer/wording"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// Reading is what a text means, for as long as the files that it uses stay as they are. It never changes.
type Reading struct {
	Path string
	Text string
	// TopPath is the path of the battle that the fleet was read within, or else Path.
	TopPath string
	// Used lists every other file that was asked for.
	Used     []UsedFile
	Problems diag.List

	// Battle is what there is to print: a battle file's fleets, or the one fleet. It is nil if nothing can be made out.
	Battle *battles.Battle
	// Fleet is nil unless the text is a fleet file.
	Fleet *battles.Member

	within Within
	// usedAlone counts the first of Used, which were asked for before the fleet was read within any battle.
	usedAlone    int
	isSoundAlone bool
}

// UsedFile is the result of asking for a file.
type UsedFile struct {
	Path string
	Data []byte
	Err  error
}

// Recorder notes the files that are read through it.
type Recorder struct {
	Files fleets.Files
	Used  []UsedFile
}

// Read implements fleets.Files.
func (r *Recorder) Read(path string) ([]byte, string, error) {
	data, identity, err := r.Files.Read(path)
	r.Used = append(r.Used, UsedFile{Path: path, Data: data, Err: err})
	return data, identity, err
}

// Read returns what the source means. That is the last reading again, if it still holds.
func (s Source) Read() *Reading {
	if last := s.Workspace.memory.lastReading; last != nil && last.holdsFor(s) {
		return last
	}
	files := &Recorder{Files: s.Files}
	reader := s.Workspace.Reader(files)
	reading := &Reading{Path: s.Path, Text: s.Text, TopPath: s.Path, within: s.Within}
	reading.Battle, reading.Problems = reader.ReadText(s.Path, []byte(s.Text))
	reading.usedAlone = len(files.Used)
	reading.isSoundAlone = !reading.HasErrors()
	if reading.Battle != nil && reading.Battle.File == nil {
		reading.Fleet = reading.Battle.Members[0]
		if s.Within.Battle != "" && (s.Within.Always || len(reading.StrandedEntries()) > 0) {
			reading.readWithinBattle(reader)
		}
	}
	reading.Used = files.Used
	s.Workspace.Remember(reading)
	return reading
}

// Remember keeps the reading that the next call is likely to start from.
func (w *Workspace) Remember(reading *Reading) { w.memory.lastReading = reading }

// holdsFor reports whether reading a source would give the same. It asks for each used file again to find out.
func (r *Reading) holdsFor(source Source) bool {
	if r.Path != source.Path || r.Text != source.Text || r.within != source.Within {
		return false
	}
	for _, used := range r.Used {
		data, _, err := source.Files.Read(used.Path)
		if !bytes.Equal(data, used.Data) || fmt.Sprint(err) != fmt.Sprint(used.Err) {
			return false
		}
	}
	return true
}

// readWithinBattle takes the fleet as its battle has it. It changes nothing if the battle does not have the fleet.
func (r *Reading) readWithinBattle(reader battles.Reader) {
	reader.Files = fleets.Replaced(reader.Files, map[string][]byte{r.Path: []byte(r.Text)})
	battle, problems := reader.Read(r.within.Battle)
	if battle == nil {
		return
	}
	place := slices.IndexFunc(battle.Members, func(member *battles.Member) bool { return member.Fleet.File == r.Path })
	if place < 0 {
		return
	}
	r.Fleet = battle.Members[place]
	r.Battle = battle.Only(r.Fleet)
	r.TopPath = r.within.Battle
	// The other files' advice is dropped, but their errors stay, since those stop this fleet from printing.
	r.Problems = slices.DeleteFunc(problems, func(problem diag.Problem) bool {
		return problem.Advice && problem.File != r.Path && !slices.Contains(r.Fleet.Fleet.Includes, problem.File)
	})
}

// AmongAllies returns a fleet as its battle has it, where an ally's craft may be aboard its carriers. It is given the
// source's own reading, and returns that if the battle has errors, which should not stop work on this fleet.
func (s Source) AmongAllies(alone *Reading) *Reading {
	if alone.within.Battle == "" || alone.Battle.File != nil {
		return alone
	}
	inBattle := *alone
	inBattle.readWithinBattle(s.Workspace.Reader(s.Files))
	if inBattle.Problems.Err() != nil {
		return alone
	}
	return &inBattle
}

// IsBattleFile reports whether the text is a battle file that can be made out.
func (r *Reading) IsBattleFile() bool { return r.Battle != nil && r.Fleet == nil }

// HasErrors reports whether any of the problems is more than advice.
func (r *Reading) HasErrors() bool { return r.Problems.Err() != nil }

// FleetFile returns the fleet as it is written. It is nil unless the text is a fleet file.
func (r *Reading) FleetFile() *fleets.Fleet {
	if r.Fleet == nil {
		return nil
	}
	return r.Fleet.Fleet
}

// Values returns all that the text states, or nil if nothing can be made out.
func (r *Reading) Values() *spec.Value {
	switch {
	case r.Fleet != nil:
		return r.Fleet.Fleet.Values
	case r.Battle != nil:
		return r.Battle.File.Values
	}
	return nil
}

// Title returns the name of the fleet or the battle, or "".
func (r *Reading) Title() string {
	switch {
	case r.Fleet != nil:
		return r.Fleet.Name()
	case r.Battle != nil:
		return r.Battle.File.Name
	}
	return ""
}

// Speaker words the reading's problems for someone who uses the forms.
func (r *Reading) Speaker() wording.Speaker { return wording.Speaker{Path: r.Path, Battle: r.Battle} }

// CheckPrintable returns the first reason why the reading cannot be printed, or start a battle.
func (r *Reading) CheckPrintable() error { return r.refuse(r.Problems.WithBreachesAsErrors()) }

// CheckSound is CheckPrintable for work that a fleet may need while it breaks the limits of its army list.
func (r *Reading) CheckSound() error { return r.refuse(r.Problems) }

func (r *Reading) refuse(problems diag.List) error {
	if found := problems.Errors(); len(found) > 0 {
		return fmt.Errorf("mend this error first: %s", r.Speaker().Say(found[0]))
	}
	if r.Battle == nil || len(r.Battle.Members) == 0 {
		return errors.New("the battle has no fleets yet")
	}
	return nil
}

// StrandedEntries returns those entries of a fleet's ships whose aboard key is in error.
func (r *Reading) StrandedEntries() []*spec.Value {
	var stranded []*spec.Value
	entries := r.Values().Get("ships")
	for _, problem := range r.Problems.Errors() {
		path := problem.Path
		if problem.File == r.Path && len(path) == 3 && path[0] == "ships" && path[2] == "aboard" {
			// A list's keys are its indexes, so this cannot fail.
			index, _ := strconv.Atoi(path[1])
			stranded = append(stranded, entries.All()[index])
		}
	}
	return slices.Compact(stranded)
}
