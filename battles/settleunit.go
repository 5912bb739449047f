package battles

// This file works out what the end of a battle changes in one unit.

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

// outcomeOf is what a unit's file says of it.
func outcomeOf(unit *rules.Unit) play.Outcome {
	return play.Outcome{
		Damage:     unit.Damage(),
		Conditions: spec.ValuesOf(unit.Conditions),
		Lost:       unit.Ship.Stated() == rules.Lost,
	}
}

func isSameOutcome(a, b play.Outcome) bool {
	hasSameConditions := without(a.Conditions, b.Conditions) == nil && without(b.Conditions, a.Conditions) == nil
	return a.Lost == b.Lost && hasSameConditions && a.Damage.Equal(b.Damage)
}

// lastWritten is what the file was last told of a unit: by this battle, or else before it.
func (r *fleetResult) lastWritten(was *rules.Unit) (last play.WrittenUnit, isThisBattles bool) {
	if r.earlier != nil {
		last, isThisBattles = r.earlier.Units[was.Code]
	} else if is := r.finder.found[was.Index]; is != nil && r.ownLine >= 0 {
		// A battle that was written before battles had IDs replaces all that the file says.
		return play.WrittenUnit{Outcome: outcomeOf(is)}, true
	}
	if !isThisBattles {
		last.Outcome = outcomeOf(was)
	}
	return last, isThisBattles
}

// addUnit changes a unit by as much as its fate differs from what was last written.
func (r *fleetResult) addUnit(fate play.Fate) {
	was := &r.began.Units[fate.Unit]
	last, isThisBattles := r.lastWritten(was)
	if isThisBattles {
		r.written.Units[was.Code] = last
	}
	is := r.finder.found[was.Index]
	hasNews := !isSameOutcome(last.Outcome, fate.Outcome) || fate.Note != ""
	if hasNews || fate.Lost {
		is = r.finder.find(was, &r.asker)
	}
	if fate.Lost {
		r.line.losses = append(r.line.losses, cmp.Or(is, was).Name)
	}
	if is == nil || !hasNews {
		return
	}
	written := play.WrittenUnit{Outcome: fate.Outcome, Unloaded: last.Unloaded}
	written.Damage, written.Beneath = r.settleDamage(was, is, last, fate.Damage)
	written.Conditions = r.settleConditions(is, last.Conditions, fate.Conditions)
	r.settleLoss(is, last.Lost, fate.Lost)
	r.settleNote(was, is, fate.Note)
	r.written.Units[was.Code] = written
}

// settleDamage returns the damage that has then been written, and what that covers. Both are by the spots of the unit
// as it began.
func (r *fleetResult) settleDamage(
	was, is *rules.Unit, last play.WrittenUnit, ended rules.Damage,
) (written, beneath rules.Damage) {
	written = maps.Clone(ended)
	beneath = rules.Damage{}
	maps.Copy(beneath, last.Beneath)
	finder := newSpotFinder(r.began, r.now, was, is)
	revised := r.of(is)
	settle := func(spot rules.Spot, extent rules.Extent) {
		change := hitChange{
			inFile:   revised.damage[extent.Spot],
			from:     finder.hitsOn(extent, spot, last.Damage[spot]),
			to:       finder.hitsOn(extent, spot, ended[spot]),
			byOthers: r.floorOf(is).Damage[extent.Spot],
		}
		name := is.SpotName(extent.Spot).String()
		var hits int
		if isTyped := change.inFile > change.from && change.byOthers == 0 && !r.hasOtherLines(); isTyped {
			// The player may have typed these very hits, so they are not counted twice.
			hits = max(change.inFile, change.to)
			beneath[spot] = change.inFile
		} else {
			hits = min(extent.Boxes, max(change.added(), min(change.inFile, beneath[spot])))
		}
		revised.damage[extent.Spot] = hits
		if hits != change.to {
			revised.remarks = append(revised.remarks, fmt.Sprintf(
				"its file has changed since this battle, so %s comes to %s in all", name, diag.Count(hits, "hit")))
		}
	}
	var doubtful []rules.Spot
	for _, spot := range was.Changed(last.Damage, ended) {
		if extent, isSure := finder.findSure(spot, ended[spot]); isSure {
			settle(spot, extent)
		} else {
			doubtful = append(doubtful, spot)
		}
	}
	for _, spot := range doubtful {
		if extent, isPlaced := finder.askFor(spot, last.Damage[spot], ended[spot], &r.asker); isPlaced {
			settle(spot, extent)
		} else {
			written[spot] = last.Damage[spot]
		}
	}
	return written, beneath
}

// hitChange is a battle's hits on one spot going from one number to another, while its file may have others by now.
type hitChange struct {
	inFile, from, to int
	// byOthers is how many the other battles have added since this one began.
	byOthers int
}

// added gives the file's hits with the difference. Hits that found no room on the track, or that have been repaired,
// are not in the file to be taken back, so a correction leaves at least what the battles come to.
func (c hitChange) added() int {
	sum := c.inFile + c.to - c.from
	if c.to > c.from {
		return sum
	}
	return min(c.inFile, max(sum, c.to+c.byOthers, 0))
}

// settleConditions returns the conditions that have then been written.
func (r *fleetResult) settleConditions(is *rules.Unit, last, ended []string) (written []string) {
	revised := r.of(is)
	lifted := without(without(last, ended), r.floorOf(is).Conditions)
	revised.conditions = without(revised.conditions, lifted)
	gained := without(without(ended, last), revised.conditions)
	unknown := without(gained, spec.ValuesOf(r.now.Fleet.Conditions()))
	revised.conditions = append(revised.conditions, without(gained, unknown)...)
	if unknown != nil {
		revised.remarks = append(revised.remarks, "the fleet no longer has a marker for "+diag.Some(unknown))
	}
	return without(ended, unknown)
}

func (r *fleetResult) settleLoss(is *rules.Unit, wasLost, isLost bool) {
	revised := r.of(is)
	switch {
	case isLost && !wasLost:
		revised.status = rules.Lost
	case isLost || !wasLost || revised.status != rules.Lost:
	case r.floorOf(is).Lost:
		revised.remarks = append(revised.remarks, "stays lost, since another battle lost it too")
	default:
		revised.status = rules.Active
	}
}

// settleNote asks whether a note is to outlast the battle.
func (r *fleetResult) settleNote(was, is *rules.Unit, note string) {
	revised := r.of(is)
	if strings.Contains(revised.notes, note) {
		return
	}
	question := Question{
		ID:      "note " + was.Code,
		Words:   is.Title() + " has a note: " + note,
		Choices: []Choice{{Value: "keep", Words: "Print it on its next records"}},
	}
	if r.ask(question, "It was only for this battle") == 0 {
		revised.notes = strings.TrimSpace(revised.notes + "\n" + note)
	}
}
