package editing

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// This file tells the player what an edit has done elsewhere in the fleet, and why. It compares the fleet before with
// the fleet after, so it needs no list of which edits can have which effect. hangars.go has the part about craft.

// report is what is to be told of one edit.
type report struct {
	task
	// edited is the fleet as the edit itself left it, and after is that once it has been mended.
	edited, after numbering.Version
	sentences     []string
	remedy        *Remedy
}

// withConsequences adds to an outcome's words, and gives it a remedy if there is one.
func (t task) withConsequences(outcome Outcome, edited numbering.Version, action Action) Outcome {
	if t.from.Fleet == nil || outcome.Version.Fleet == nil {
		return outcome
	}
	r := &report{task: t, edited: edited, after: outcome.Version}
	if outcome.Said != "" {
		r.add("%s", outcome.Said)
	}
	r.tellOfHangars()
	r.tellOfLosses()
	r.tellOfCraftThatFollow()
	r.tellOfCodes()
	switch action.(type) {
	case Remove, ClearBattery:
		r.tellOfDroppedDamage()
	}
	outcome.Said = strings.Join(r.sentences, " ")
	outcome.Remedy = r.remedy
	return outcome
}

func (r *report) add(format string, args ...any) {
	r.sentences = append(r.sentences, fmt.Sprintf(format, args...))
}

// offer makes some settings the remedy, unless there is one already or they would not work.
func (r *report) offer(label string, settings []Setting) {
	if r.remedy == nil && len(settings) > 0 {
		r.remedy = r.remedyFor(r.after, label, settings)
	}
}

// unitsWhere returns the indexes of the units that were there before the edit too, and pass a test of then and now.
func (r *report) unitsWhere(test func(before, after *rules.Unit) bool) (indexes []int) {
	before := r.from.Fleet.Units
	for i := range r.after.Fleet.Units {
		was := indexBefore(r.from, r.after, i)
		if was >= 0 && was < len(before) && test(&before[was], &r.after.Fleet.Units[i]) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// names lists some units for a sentence.
func (r *report) names(units []int) string {
	names := make([]string, len(units))
	for i, unit := range units {
		names[i] = r.after.FleetFile().Ships[unit].Name
	}
	return diag.Some(names)
}

// boarding returns the settings that put some units aboard a place, or with no place take them off.
func (r *report) boarding(units []int, place string) (settings []Setting) {
	for _, unit := range units {
		settings = append(settings, Setting{Of: r.after.NumberAt(numbering.Units, unit), Key: "aboard", Value: place})
	}
	return settings
}

// oneOrMany picks the words that agree with a number of units.
func oneOrMany(units []int, one, many string) string {
	if len(units) == 1 {
		return one
	}
	return many
}

// tellOfLosses names the units that the edit has put out, since their records leave the page.
func (r *report) tellOfLosses() {
	lost := r.unitsWhere(func(before, after *rules.Unit) bool {
		return after.Status == rules.Lost && before.Status != rules.Lost
	})
	if lost != nil {
		r.add("Now lost, and no longer printed: %s.", r.names(lost))
	}
}

var statusWords = map[rules.Status]string{
	rules.Active:  "back in the battle",
	rules.Reserve: "in reserve",
	rules.Lost:    "lost",
}

// tellOfCraftThatFollow names the craft whose status has changed only because they share their carrier's.
func (r *report) tellOfCraftThatFollow() {
	changed := r.unitsWhere(func(before, after *rules.Unit) bool {
		return after.Status != before.Status && after.Ship.Stated() == before.Ship.Stated() && after.Aboard.Name != ""
	})
	if changed == nil {
		return
	}
	hosts, _ := r.after.Fleet.Hosts()
	for _, host := range hosts {
		craft := slices.DeleteFunc(slices.Clone(changed), func(i int) bool {
			unit := &r.after.Fleet.Units[i]
			return host.Unit == nil || !host.Holds(unit) || unit.Status != host.Unit.Status || unit.Rules.IsOut()
		})
		if len(craft) == 0 {
			continue
		}
		r.add("%s %s aboard %s, and so %s with it.",
			r.names(craft), oneOrMany(craft, "is", "are"), host.Words(), statusWords[host.Unit.Status])
		if host.Unit.Status != rules.Active {
			r.offer("Keep "+oneOrMany(craft, "it", "them")+" in the battle", r.boarding(craft, ""))
		}
	}
}

// tellOfCodes names the units whose numbers another has taken, since those may be on counters.
func (r *report) tellOfCodes() {
	changed := r.unitsWhere(func(before, after *rules.Unit) bool {
		isUnstated := before.Ship.Entry.Get("code") == nil && after.Ship.Entry.Get("code") == nil
		return isUnstated && before.Name == after.Name && before.Ship.Tag != after.Ship.Tag
	})
	if changed != nil {
		r.add("%s %s, since no two units can share one.",
			r.names(changed), oneOrMany(changed, "has a new code", "have new codes"))
	}
}

// tellOfDroppedDamage names the units whose damage has gone with a battery or a part.
func (r *report) tellOfDroppedDamage() {
	mended := r.unitsWhere(func(before, after *rules.Unit) bool { return boxesLost(after.Ship) < boxesLost(before.Ship) })
	if mended != nil {
		r.add("The damage that %s had there has gone with it.", r.names(mended))
	}
}

func boxesLost(ship *fleets.Ship) (total int) {
	for _, track := range ship.Entry.Get("damage").All() {
		total += track.Int
	}
	return total
}

// tellOfAllies warns if the edit has brought an error to another fleet of the battle, whose craft may be aboard.
func (r *report) tellOfAllies() {
	source := r.source
	source.Within.Always = true
	before := source.WithText(r.from.Text).Read().Problems.Errors()
	for _, problem := range source.WithText(r.after.Text).Read().Problems.Errors() {
		isOld := slices.ContainsFunc(before, func(old diag.Problem) bool { return old.Message == problem.Message })
		if !isOld && problem.File != source.Path && slices.Contains(problem.Path, "aboard") {
			r.add("An ally's craft were aboard, and have no place now. Their battle cannot print until they have one.")
			return
		}
	}
}
