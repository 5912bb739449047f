package battles

// This file writes the result of a battle to the fleets' files. A battle may be ended again, and others may have been
// written meanwhile, so it writes only what differs from its last writing, or at first from how it began.

import (
	"crypto/rand"
	"fmt"
	"maps"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// Ending says what to write to the fleets when the battle is over.
type Ending struct {
	Name string `json:"name"`
	Date string `json:"date"`
	// Results has one for each side whose fleets are to be written, by the side's index.
	Results map[int]string `json:"results"`
	// Answers are to the Questions of an earlier Settlement, by their IDs.
	Answers map[string]string `json:"answers,omitempty"`
	// Others are any other ended battles of these fleets. A correction takes away no hit that one of them has written.
	Others []*Play `json:"-" page:"-"`
}

// Settlement is the fleets' files after a battle, and what the player should see before they are written.
type Settlement struct {
	Sources Sources
	Changes []FleetChanges
	// Questions are about what could not be placed for sure. The Sources follow the Answer of each.
	Questions []Question
}

// Settle writes damage, conditions, losses and a line of history to the fleets as their files are now. It notes that in
// the battle's State, so that settling it again corrects its own result and no other.
func (p *Play) Settle(current *Battle, ending Ending) (Settlement, error) {
	if current.err != nil {
		return Settlement{}, current.err
	}
	s := p.newSettling(current.Whole(), ending)
	for _, side := range slices.Sorted(maps.Keys(ending.Results)) {
		if err := s.addSide(side); err != nil {
			return Settlement{}, err
		}
	}
	s.followThrough(func(craft *rules.Unit) bool { return craft.Status == rules.Active || s.units[craft] != nil })

	settled := Settlement{Sources: Sources{}, Questions: s.questions}
	for _, fleet := range s.fleets {
		if err := fleet.write(&settled); err != nil {
			return Settlement{}, err
		}
	}
	if err := s.check(settled.Sources); err != nil {
		return Settlement{}, err
	}
	for _, question := range s.questions {
		s.written.Answers[question.ID] = question.Answer
	}
	p.Written = s.written
	return settled, nil
}

// settling is a settlement while it is being worked out.
type settling struct {
	*revision
	asker
	play   *Play
	ending Ending
	fleets []*fleetResult
	// written is what the battle will have written in all.
	written *play.Written
}

func (p *Play) newSettling(current *Battle, ending Ending) *settling {
	const idLength = 8
	written := &play.Written{
		// The letter keeps a spreadsheet from taking the ID for a number.
		ID:      "b" + strings.ToLower(rand.Text()[:idLength-1]),
		Name:    ending.Name,
		Date:    ending.Date,
		Results: maps.Clone(ending.Results),
		Earlier: p.Written,
		Answers: map[string]string{},
		Units:   map[string]play.WrittenUnit{},
	}
	s := &settling{revision: newRevision(current), play: p, ending: ending, written: written}
	s.answers = ending.Answers
	for _, member := range current.Members {
		// Answers stand only while what they wrote does, and a fleet's own Undo may have taken that back.
		if earlier, _ := p.Written.FoundIn(member.Fleet); earlier != nil {
			maps.Copy(written.Answers, earlier.Answers)
		}
	}
	s.settled = maps.Clone(written.Answers)
	return s
}

func (s *settling) addSide(side int) error {
	if side < 0 || side >= len(s.play.Sides()) {
		return fmt.Errorf("there is no side %d", side)
	}
	fates := s.play.Fates(side)
	first := len(s.fleets)
	for i := range s.play.Sides()[side] {
		began := s.play.Member(side, i)
		now := s.play.findFleet(began.Fleet, s.battle, &s.asker)
		if now == nil {
			continue
		}
		if slices.ContainsFunc(s.fleets, func(other *fleetResult) bool { return other.now.Fleet.File == now.Fleet.File }) {
			return fmt.Errorf("%s fought on two sides, so write only one of them", began.Name())
		}
		fleet := s.newFleetResult(began, now, s.ending.Results[side])
		for _, fate := range fates {
			if fate.Fleet == i {
				fleet.addUnit(fate)
			}
		}
		s.fleets = append(s.fleets, fleet)
	}
	for _, fleet := range s.fleets[first:] {
		fleet.reload(s.fleets[first:])
	}
	return nil
}

// fleetResult is how the battle went for one fleet, whose file may have been edited since the battle began.
type fleetResult struct {
	*settling
	began, now *Member
	finder     *unitFinder
	line       historyLine
	// earlier is the ending of this battle that the file has, or nil, and ownLine is the index of its line, or -1.
	earlier *play.Written
	ownLine int
	// floors holds what other battles have left of each unit, which a correction does not take away.
	floors map[*rules.Unit]*play.Outcome
}

func (s *settling) newFleetResult(began, now *Member, result string) *fleetResult {
	r := &fleetResult{
		settling: s,
		began:    began,
		now:      now,
		finder:   findUnits(began.Force, now.Force),
		line:     historyLine{name: s.ending.Name, date: s.ending.Date, result: result, id: s.written.ID},
	}
	r.earlier, r.ownLine = s.play.Written.FoundIn(now.Fleet)
	if r.ownLine < 0 && s.play.Written == nil && s.play.MayBeWritten {
		r.ownLine = r.lineOfSameName()
	}
	r.findFloors()
	return r
}

// newLines returns the lines that the history has gained since the battle began, and the index of the first.
func (r *fleetResult) newLines() (lines []*spec.Value, first int) {
	history := r.now.Fleet.History()
	first = min(len(r.began.Fleet.History()), len(history))
	return history[first:], first
}

// hasOtherLines reports whether another battle has been written to the fleet since this one began.
func (r *fleetResult) hasOtherLines() bool {
	lines, first := r.newLines()
	if r.ownLine >= first {
		return len(lines) > 1
	}
	return len(lines) > 0
}

// lineOfSameName finds the line that a battle wrote before battles had IDs, or returns -1.
func (r *fleetResult) lineOfSameName() int {
	lines, first := r.newLines()
	for i, line := range slices.Backward(lines) {
		if line.Str(fleets.HistoryID) == "" && line.Str("name") == r.line.name && line.Str("date") == r.line.date {
			return first + i
		}
	}
	return -1
}

// reload puts craft back on the carriers that an earlier ending took them off. Any that still cannot be there are
// taken off again later.
func (r *fleetResult) reload(side []*fleetResult) {
	for i, was := range r.began.Units {
		is := r.finder.found[i]
		if !r.written.Units[was.Code].Unloaded || is == nil || is.Aboard.Name != "" {
			continue
		}
		for _, ally := range side {
			at := slices.IndexFunc(ally.began.Units, func(unit rules.Unit) bool { return unit.Code == was.Aboard.Code })
			if carrier := ally.finder.found[at]; carrier != nil {
				r.of(is).aboard = rules.Berth{Name: carrier.Name, Code: carrier.Code}
			}
		}
	}
}

// write adds the fleet's file and its changes to a settlement.
func (r *fleetResult) write(settled *Settlement) error {
	r.noteUnloading()
	changes := r.changesOf(r.now)
	index := r.ownLine
	if index < 0 {
		index = len(r.now.Fleet.History())
		changes.Lines = append(changes.Lines, "A new line of history: "+r.line.String())
	} else if r.line.String() == lineIn(r.now.Fleet.History()[index]).String() {
		changes.Lines = append(changes.Lines, "Its line of history stays: "+r.line.String())
	} else {
		changes.Lines = append(changes.Lines, "Its line of history is corrected to: "+r.line.String())
	}
	source, err := r.revision.write(r.now, func(editor *fleets.Editor) { r.line.setAt(editor, index) })
	settled.Sources[r.now.Fleet.File] = source
	settled.Changes = append(settled.Changes, changes)
	return err
}

// noteUnloading remembers the craft that leave their carriers, so that a correction can put them back.
func (r *fleetResult) noteUnloading() {
	for i, is := range r.finder.found {
		revised := r.units[is]
		if revised == nil || !revised.isMoved(is) {
			continue
		}
		was := &r.began.Units[i]
		entry, isWritten := r.written.Units[was.Code]
		if !isWritten {
			entry.Outcome = outcomeOf(was)
		}
		entry.Unloaded = revised.aboard.Name == ""
		r.written.Units[was.Code] = entry
	}
}
