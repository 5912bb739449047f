package rules

import (
	"cmp"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// CheckDamage reports damage that a unit has no boxes for, where every track is crossed off in order. The function
// boxes gives a track's length by its damage key.
func CheckDamage(ship *fleets.Ship, boxes func(key string) int, problems *diag.List) {
	CheckDamageWith(ship, boxes, nil, problems)
}

// CheckDamageWith is CheckDamage for a unit that has [Singles].
func CheckDamageWith(ship *fleets.Ship, boxes func(key string) int, singles map[string]Singles, problems *diag.List) {
	for _, stated := range ship.Entry.Get("damage").All() {
		loss := stated.Loss()
		if loss.IsNone() {
			continue
		}
		check := damageCheck{ship: ship, stated: stated, problems: problems}
		has := boxes(stated.Key)
		layout, isSingly := singles[stated.Key]
		switch {
		case has == 0:
			check.refuse("%s has no %s boxes; %s", ship.Design.Name, diag.Either(stated.Key, "such"),
				diag.Either("remove this", "clear the field"))
		case isSingly && loss.Singles != nil:
			check.checkSingles(loss.Singles, layout)
		case !isFromTheLeft(loss.Singles):
			check.refuse("%s is crossed off in order, so it takes no list; give the number of boxes lost",
				diag.Either(stated.Key, "this track"))
		case stated.Int > has:
			check.refuse("%s has only %s %s, and %s has lost %d; make that %d or less",
				ship.Design.Name, diag.Count(has, "box"), check.where(), check.unitName(), stated.Int, has)
		}
	}
}

// isFromTheLeft reports whether a list says no more than a count would.
func isFromTheLeft(singles []spec.Single) bool {
	for i, single := range singles {
		if single != (spec.Single{Number: i + 1}) {
			return false
		}
	}
	return true
}

// damageCheck is the check of what one unit states under one damage key.
type damageCheck struct {
	ship     *fleets.Ship
	stated   *spec.Value
	problems *diag.List
}

func (c damageCheck) refuse(format string, args ...any) {
	c.problems.Errorf(c.stated.Place(), "damage: "+format, args...)
}

func (c damageCheck) where() diag.Wording { return diag.Either("of "+c.stated.Key, "there") }

func (c damageCheck) unitName() string { return cmp.Or(c.ship.Entry.Str("name"), "a unit of it") }

func (c damageCheck) checkSingles(listed []spec.Single, singles Singles) {
	design := c.ship.Design.Name
	for _, single := range listed {
		switch {
		case single.Number > singles.Count:
			c.refuse("%s has only %d %s, and %s has lost number %d; make that %d or less",
				design, singles.Count, c.where(), c.unitName(), single.Number, singles.Count)
		case single.Boxes > singles.Boxes:
			c.refuse("%s has %s beside each %s, and %s has lost %d; change %s",
				design, diag.Count(singles.Boxes, "box"), c.where(), c.unitName(), single.Boxes, diag.Quote(single.String()))
		case single.Stage != "" && singles.Stages == nil:
			c.refuse("one hit knocks this out, so it has no stage %s; write just %d", diag.Quote(single.Stage), single.Number)
		case single.Stage != "" && singles.hitsAt(single.Stage) == 0:
			c.refuse("there is no stage %s; %s", diag.Quote(single.Stage), diag.Suggest(single.Stage, singles.Stages))
		}
	}
}
