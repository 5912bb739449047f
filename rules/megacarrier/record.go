package megacarrier

import (
	"slices"
	"strconv"
	"strings"

	"fleetsheet/rules"
)

// DefaultForm implements rules.Game.
func (Game) DefaultForm() string { return "standard" }

// Tracks implements rules.Game.
func (Game) Tracks() []string {
	return []string{"hull", "hull_launch", "def", "off", "move", "dv", "fuel", "fuel_left", "critical", "halved", "craft"}
}

// addRecords gives each ship a record, and each design of craft one with a row for every unit.
func addRecords(force *rules.Force, units []unit) {
	type shared struct {
		design  *Design
		printed bool
	}
	bodies, groups := rules.Bodies{}, map[shared][]int{}
	for i, listed := range force.Units {
		key := shared{units[i].Design, listed.HasRecord}
		groups[key] = append(groups[key], i)
	}
	for i, listed := range force.Units {
		if u := &units[i]; !u.Type.craft {
			force.AddRecord(rules.Record{Name: listed.Name, Code: listed.Code, Unit: i, Body: bodies.For(u.ship, u.body), Lines: append(u.cargoLine(), rules.UnitLines(listed)...), Needs: u.needs()})
		} else if group := groups[shared{u.Design, listed.HasRecord}]; group[0] == i {
			force.AddRecord(craftRecord(units, force.Units, group))
		}
	}
}

func (u *unit) needs() []string {
	if u.Type.launches != nil {
		return []string{"launching"}
	}
	return nil
}

func (u *unit) body() *rules.Body {
	body := &rules.Body{Badge: u.Type.name, Icon: u.Type.icon, Tracks: u.tracks()}
	if u.Name != u.Type.name {
		body.Design = u.Name
	}
	return body
}

func fuelBoxes(fuel int) []string {
	var boxes []string
	for _, step := range FuelSteps(fuel) {
		boxes = append(boxes, fuelText(step))
	}
	return boxes
}

func (u *unit) cargoLine() []rules.Line {
	var designs []*Design
	counts := map[*Design]int{}
	for _, carried := range u.carries {
		if counts[carried.Design]++; counts[carried.Design] == 1 {
			designs = append(designs, carried.Design)
		}
	}
	if designs == nil {
		return nil
	}
	parts := make([]string, len(designs))
	for i, d := range designs {
		parts[i] = strconv.Itoa(counts[d]) + "\u00a0×\u00a0" + d.Name
	}
	return []rules.Line{{Label: rules.Say("carries"), Text: strings.Join(parts, ", ")}}
}

// tracks returns a ship's tracks, or the cells of a craft's row.
func (u *unit) tracks() []rules.Track {
	hull := rules.Counted(u.ship, "hull", u.Hull)
	if u.Type.craft {
		return u.craftCells(hull)
	}
	if u.Type.launches != nil {
		hull = withLaunchRolls(hull)
	}
	fuel := rules.Counted(u.ship, "fuel", 0)
	fuel.Boxes = fuelBoxes(u.Fuel)
	def, off := u.Type.Reaches()
	tracks := []rules.Track{hull, ranged(rules.Counted(u.ship, "def", u.DEF), def), ranged(rules.Counted(u.ship, "off", u.OFF), off),
		rules.Counted(u.ship, "move", u.Move), fuel, rules.Counted(u.ship, "dv", u.DV)}
	if u.Fuel != 0 {
		tracks = append(tracks, u.fuelLeft())
	}
	return tracks
}

// fuelLeft has a box for each hex of fuel. Unlimited fuel needs them as soon as it is hit.
func (u *unit) fuelLeft() rules.Track {
	track, steps := rules.Counted(u.ship, "fuel_left", u.tank()), append(FuelSteps(u.Fuel), 0)
	if now := steps[min(u.ship.Lost("fuel"), len(steps)-1)]; now == Unlimited {
		track.Detail = rules.Say("if_hit")
	} else {
		track.Lost = max(track.Lost, u.tank()-now)
	}
	track.Optional = u.Fuel == Unlimited
	return track
}

func withLaunchRolls(hull rules.Track) rules.Track {
	hull.ID, hull.SecondRow = "hull_launch", &rules.SecondRow{Label: rules.Say("hull_left"), Values: hull.Boxes}
	hull.Boxes = make([]string, len(hull.Boxes))
	for lost := range hull.Boxes {
		hull.Boxes[lost] = launchText(lost)
	}
	return hull
}

// ranged puts the value at long range under each box.
func ranged(track rules.Track, reach Reach) rules.Track {
	track.Detail, track.SecondRow = rules.Say("at_range", reach.fullBand()), &rules.SecondRow{Label: rules.Say("at_range", reach.halfBand())}
	for value := len(track.Boxes); value > 0; value-- {
		track.SecondRow.Values = append(track.SecondRow.Values, Fraction(value, 2))
	}
	return track
}

func fact(id string, phrases ...rules.Phrase) rules.Track { return rules.Track{ID: id, Value: phrases} }

func (u *unit) craftCells(hull rules.Track) []rules.Track {
	cells := []rules.Track{hull}
	if u.Type.skilled {
		for i, key := range bonusKeys {
			shown := rules.WriteIn
			if bonus := u.ship.Entry.Num(key); bonus > 0 {
				shown = "+" + strconv.Itoa(bonus)
			}
			cells = slices.Insert(cells, i, fact(key, rules.Literal(shown)))
		}
	}
	if u.Fuel > 0 {
		cells = append(cells, rules.Counted(u.ship, "fuel", u.Fuel))
	}
	if u.Type.halving {
		critical := rules.Counted(u.ship, "critical", 0)
		critical.Boxes = []string{"1", "½"}
		cells = append(cells, critical, fact("halved", rules.Literal(u.figures(2))))
	}
	return cells
}

func (d *Design) statBlock() []rules.Track {
	def, off := d.Type.Reaches()
	banded := func(value, divisor int, reach Reach) []rules.Phrase {
		return []rules.Phrase{rules.Say("by_range",
			Fraction(value, divisor)+d.Type.plus(), reach.fullBand(), Fraction(value, 2*divisor)+d.Type.plus(), reach.halfBand())}
	}
	tracks := []rules.Track{
		fact("def", banded(d.DEF, 1, def)...), fact("off", banded(d.OFF, 1, off)...),
		fact("move", rules.Literal(strconv.Itoa(d.Move))), fact("fuel", rules.Literal(fuelText(d.Fuel))), fact("dv", rules.Literal(strconv.Itoa(d.DV))),
	}
	if !d.Type.halving {
		return append(tracks, fact("critical", rules.Say("critical_destroys")))
	}
	return append(tracks, fact("critical", rules.Say("critical_halves")),
		fact("halved", slices.Concat([]rules.Phrase{rules.Say("def")}, banded(d.DEF, 2, def), []rules.Phrase{rules.Say("off")}, banded(d.OFF, 2, off))...))
}

func craftRecord(units []unit, listed []rules.Unit, group []int) rules.Record {
	d := units[group[0]].Design
	record, craft := rules.Record{Name: d.Name, Unit: group[0]}, &rules.Craft{}
	if notes := listed[group[0]].Design.Notes; notes != "" {
		record.Lines = []rules.Line{{Label: rules.Say("notes"), Text: notes}}
	}
	anyAboard := slices.ContainsFunc(group, func(i int) bool { return listed[i].Aboard.Name != "" })
	anyGrouped := slices.ContainsFunc(group, func(i int) bool { return listed[i].Group != "" })
	for _, i := range group {
		cells := units[i].tracks()
		if anyAboard {
			cells = append(cells, fact("starts_aboard", rules.Literal(listed[i].Aboard.Name)))
		}
		if anyGrouped {
			cells = append(cells, fact("group", rules.Literal(listed[i].Group)))
		}
		craft.Rows = append(craft.Rows, rules.CraftRow{Name: listed[i].Code + "\u00a0 " + listed[i].Name, Unit: i, Cells: cells})
		if text := strings.TrimSpace(listed[i].ConditionWords().String() + "\n" + listed[i].Notes); text != "" {
			record.Lines = append(record.Lines, rules.Line{Label: rules.Literal(listed[i].Name), Text: text})
		}
	}
	craft.Columns = headings(craft.Rows[0].Cells)
	record.Body = &rules.Body{Badge: d.Type.name, Icon: d.Type.icon, Points: rules.Literal("× " + strconv.Itoa(len(group))),
		Tracks: append(d.statBlock(), rules.Track{ID: "craft", Craft: craft})}
	return record
}

func headings(cells []rules.Track) []rules.Track {
	columns := make([]rules.Track, len(cells))
	for i, cell := range cells {
		columns[i].ID = cell.ID
	}
	return columns
}

// Blank implements rules.Game. Two records in five are for craft.
func (Game) Blank(count int, boxes func(track string) int) []rules.Record {
	countdown := func(id string) rules.Track { return rules.Track{ID: id, Boxes: rules.Countdown(boxes(id))} }
	halved := func(id string) rules.Track {
		track := ranged(countdown(id), 0)
		track.Detail = rules.Say("at_range", rules.WriteIn)
		track.SecondRow.Label = track.Detail
		return track
	}
	fuel := rules.Track{ID: "fuel", Boxes: fuelBoxes(Unlimited)}
	hull := withLaunchRolls(countdown("hull"))
	clear(hull.Boxes) // where the rolls start depends on the hull
	ship := &rules.Body{Tracks: []rules.Track{hull, halved("def"), halved("off"), countdown("move"), fuel, countdown("dv")}}
	if left := countdown("fuel_left"); len(left.Boxes) > 0 {
		ship.Tracks = append(ship.Tracks, left)
	}

	writeIn := rules.Literal(rules.WriteIn)
	cells := []rules.Track{fact("skill", writeIn), fact("gadget", writeIn), {ID: "hull", Boxes: rules.Countdown(3)}, {ID: "fuel", Boxes: rules.Countdown(20)},
		{ID: "critical", Boxes: []string{"1", "½"}}}
	rows := slices.Repeat([]rules.CraftRow{{Name: strings.Repeat(rules.WriteIn, 5), Unit: -1, Cells: cells}}, boxes("craft"))
	craft := &rules.Body{Tracks: []rules.Track{fact("def", writeIn), fact("off", writeIn), fact("move", writeIn), fact("fuel", writeIn),
		{ID: "craft", Craft: &rules.Craft{Columns: headings(cells), Rows: rows}}}}

	blanks := make([]rules.Record, count)
	for i := range blanks {
		blanks[i] = rules.Record{Body: ship, Lines: []rules.Line{{Label: rules.Say("carries"), Text: strings.Repeat(rules.WriteIn, 20)}}}
		if len(rows) > 0 && i >= count-2*count/5 {
			blanks[i] = rules.Record{Body: craft}
		}
	}
	return blanks
}
