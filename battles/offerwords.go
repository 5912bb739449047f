package battles

import (
	"cmp"
	"fmt"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// String sums the offer up in a line.
func (o Offer) String() string {
	var adding, leaving, clauses []string
	for i, change := range o.changes {
		if change > 0 {
			adding = append(adding, fmt.Sprintf("%d × %s", change, o.designs[i].Name))
		} else if change < 0 {
			leaving = append(leaving, fmt.Sprintf("%d × %s", -change, o.designs[i].Name))
		}
	}
	if adding != nil {
		clauses = append(clauses, "add "+diag.Join(adding, "and"))
	}
	if leaving != nil {
		clauses = append(clauses, "leave out "+diag.Join(leaving, "and"))
	}
	for _, ally := range o.side {
		if craft := o.unloaded[ally]; craft != nil {
			clauses = append(clauses, "unload "+o.nameCraft(ally, craft))
		}
		if craft := o.held[ally]; craft != nil {
			clauses = append(clauses, "keep "+o.nameCraft(ally, craft)+" in reserve")
		}
	}
	line := strings.Join(clauses, "; ")
	if o.breaksARule() {
		return line + " (but then: " + o.Advice + ")"
	}
	return cmp.Or(line, "no change")
}

// nameCraft names some craft, and their fleet if that is an ally.
func (o Offer) nameCraft(owner *Member, craft []*rules.Unit) string {
	titles := make([]string, len(craft))
	for i, unit := range craft {
		titles[i] = unit.Title()
	}
	if owner == o.member {
		return diag.Some(titles)
	}
	return diag.Some(titles) + " of " + owner.Name()
}

// Details says all that the offer would change, in a line for each unit or new entry, led by its file.
func (o Offer) Details() (lines []string) {
	say := func(in *Member, format string, args ...any) {
		lines = append(lines, in.Fleet.File+": "+fmt.Sprintf(format, args...))
	}
	for _, unit := range o.benched {
		say(o.member, "%s goes into reserve", unit.Title())
	}
	for _, unit := range o.recalled {
		if unit.Aboard.Name != "" {
			say(o.member, "%s comes out of reserve, and no longer starts aboard %s", unit.Title(), unit.Aboard.Words())
		} else {
			say(o.member, "%s comes out of reserve", unit.Title())
		}
	}
	for _, unit := range o.carriedBack {
		say(o.member, "%s comes out of reserve with its carrier", unit.Title())
	}
	for i, count := range o.newUnits {
		if count > 0 {
			say(o.member, "%d × %s is added", count, o.designs[i].Name)
		}
	}
	for _, ally := range o.side {
		for _, craft := range o.unloaded[ally] {
			say(ally, "%s is unloaded from %s", craft.Title(), craft.Aboard.Words())
		}
		for _, craft := range o.held[ally] {
			say(ally, "%s stays in reserve, and is marked so, as its carrier comes out", craft.Title())
		}
	}
	if o.twin != nil && lines != nil {
		say(o.member, "%s fields this file too, so the same changes there", o.twin.SideName())
	}
	return lines
}
