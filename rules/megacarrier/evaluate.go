package megacarrier

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/rules"
)

// unit is one ship or craft. Its Design is nil if that has an error.
type unit struct {
	*Design
	ship    *fleets.Ship
	status  rules.Status
	aboard  rules.Berth
	carries []*unit
}

// bonusKeys are what may add to a value marked +.
var bonusKeys = []string{"skill", "gadget"}

func (u *unit) bonus() (total int) {
	for _, key := range bonusKeys {
		total += u.ship.Entry.Num(key)
	}
	return total
}

// fighting returns a force's units that count and print.
func fighting(force *rules.Force) []unit {
	return slices.DeleteFunc(slices.Clone(force.Detail.([]unit)), func(u unit) bool { return u.status != rules.Active || u.ship.Omitted })
}

// Evaluate implements rules.Game.
func (g Game) Evaluate(fleet *fleets.Fleet) (*rules.Force, diag.List) {
	forces, problems := g.EvaluateSide([]*fleets.Fleet{fleet})
	return forces[0], problems[0]
}

// EvaluateSide implements rules.Ally.
func (g Game) EvaluateSide(side []*fleets.Fleet) ([]*rules.Force, []diag.List) {
	lineup := rules.NewLineup(g, side...)
	designs, summaries := map[*fleets.Design]*Design{}, map[*Design]*rules.Design{}
	var all []*unit
	for i, force := range lineup.Forces {
		for _, source := range side[i].Designs {
			if d := readDesign(source); d != nil {
				designs[source], summaries[d] = d, d.summary(source)
				force.Designs = append(force.Designs, summaries[d])
			}
		}
		units := make([]unit, len(side[i].Ships))
		for j, ship := range side[i].Ships {
			if units[j] = (unit{Design: designs[ship.Design], ship: ship}); units[j].Design != nil {
				units[j].check(&lineup.Problems[i])
			}
			all = append(all, &units[j])
		}
		force.Detail = units
	}
	embark(lineup, all)
	for i, force := range lineup.Forces {
		units := force.Detail.([]unit)
		if slices.ContainsFunc(units, func(u unit) bool { return u.Design == nil }) {
			continue
		}
		for _, u := range units {
			force.Units = append(force.Units, u.listed(force, summaries[u.Design]))
		}
		if lineup.Problems[i].Err() == nil {
			addRecords(force, units)
		}
	}
	return lineup.Forces, lineup.Problems
}

func (u *unit) listed(force *rules.Force, design *rules.Design) rules.Unit {
	listed := force.NewUnit(u.ship, design, u.status)
	listed.Aboard = u.aboard
	for _, key := range slices.Backward(bonusKeys) {
		if bonus := u.ship.Entry.Num(key); bonus > 0 {
			listed.Values = slices.Insert(listed.Values, 0, rules.Field{Key: key, Value: bonus})
		}
	}
	return listed
}

func readDesign(source *fleets.Design) *Design {
	v := source.Values
	if !v.Sound() || v.Str("type") == "" {
		return nil
	}
	t := typeNamed(v.Str("type"))
	d := &Design{Name: source.Name, Type: t, Values: Values{
		v.NumOr("def", t.DEF), v.NumOr("off", t.OFF), v.NumOr("move", t.Move), v.NumOr("dv", t.DV), v.NumOr("fuel", t.Fuel), v.NumOr("hull", t.Hull),
	}}
	if v.Str("fuel") == unlimitedWord {
		d.Fuel = Unlimited
	}
	return d
}

func (d Design) fields() rules.Fields {
	var fuel any = d.Fuel
	if d.Fuel == Unlimited {
		fuel = unlimitedWord
	}
	return rules.Fields{{Key: "type", Value: d.Type.name}, {Key: "def", Value: d.DEF}, {Key: "off", Value: d.OFF},
		{Key: "move", Value: d.Move}, {Key: "dv", Value: d.DV}, {Key: "fuel", Value: fuel}, {Key: "hull", Value: d.Hull}}
}

func (d *Design) summary(source *fleets.Design) *rules.Design {
	return &rules.Design{Name: d.Name, Type: d.Type.name, Values: d.fields(), Carried: d.Type.craft, Notes: source.Values.Str("notes"), Stats: []rules.Stat{
		{Label: "DEF", Text: strconv.Itoa(d.DEF) + d.Type.plus()}, {Label: "OFF", Text: strconv.Itoa(d.OFF) + d.Type.plus()},
		{Label: "Move", Text: strconv.Itoa(d.Move)}, {Label: "DV", Text: strconv.Itoa(d.DV)},
		{Label: "Fuel", Text: fuelText(d.Fuel)}, {Label: "Hull", Text: strconv.Itoa(d.Hull)},
	}}
}

func (u *unit) check(problems *diag.List) {
	entry := u.ship.Entry
	for _, key := range bonusKeys {
		if entry.Num(key) > 0 && !u.Type.skilled {
			problems.Errorf(entry.At(key), "%s: only mecha and fighters have values marked +, and the type %s has none; remove %[1]s", key, u.Type.name)
		}
	}
	if entry.Get("damage") == nil {
		return
	}
	boxes := map[string]int{}
	for _, track := range u.tracks() {
		boxes[track.Damage] = len(track.Boxes)
	}
	rules.CheckDamage(u.ship, func(key string) int { return boxes[key] }, problems)
}

// isOut holds with no hull, with fuel run out, or with every critical spent.
func (u *unit) isOut() bool {
	lost := u.ship.Lost
	if u.Type.craft {
		return lost("hull") == u.Hull || lost("critical") == 2 || u.Fuel > 0 && lost("fuel") == u.Fuel
	}
	spent := lost("def") == u.DEF && lost("off") == u.OFF && lost("move") == u.Move && lost("dv") == u.DV && lost("fuel") == len(FuelSteps(u.Fuel))
	hasCriticals := u.DEF+u.OFF+u.Move+u.DV > 0 || u.Fuel != 0
	spendsFuel := u.Fuel > 0 || lost("fuel") > 0
	return lost("hull") == u.Hull || spent && hasCriticals || spendsFuel && lost("fuel_left") == u.tank()
}

func embark(lineup *rules.Lineup, units []*unit) {
	berths := lineup.Berths(func(i int) bool { return units[i].Design == nil || units[i].Type.launches != nil })
	statuses := lineup.Statuses(berths, func(i int) bool { return units[i].Design != nil && units[i].isOut() })
	destroids := make([]int, len(units))
	for i, berth := range berths {
		u, problems := units[i], lineup.ProblemsOf(i)
		if u.status, u.aboard = statuses[i], berth; berth.Carrier < 0 || u.Design == nil || units[berth.Carrier].Design == nil {
			continue
		}
		carrier, at := units[berth.Carrier], u.ship.Entry.At("aboard")
		switch {
		case !u.Type.craft:
			problems.Errorf(at, "aboard: only mecha, fighters and destroids can be carried, and %s is of type %s; remove aboard", u.ship.Name, u.Type.name)
		case !slices.Contains(carrier.Type.launches, u.Type.name):
			problems.Errorf(at, "aboard: %s is of type %s, which cannot carry a %s; carriers take mecha, fighters and destroids, and battleships take destroids",
				berth.Name, carrier.Type.name, u.Type.name)
		case u.status == rules.Active:
			if carrier.carries = append(carrier.carries, u); u.Type.halving {
				destroids[berth.Carrier]++
			}
		}
	}
	for i, u := range units {
		if u.Design != nil && u.Type.name == "carrier" && destroids[i] > u.Hull {
			lineup.ProblemsOf(i).Advise(u.ship.Entry.Place(), "{} carries {} destroids, more than its hull of {}", u.ship.Name, destroids[i], u.Hull)
		}
	}
}
