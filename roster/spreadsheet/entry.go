package spreadsheet

import (
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// entry is the values of one unit's row or rows, each located at its cell.
type entry struct {
	fleet, label         string // as written, and as told apart from others of that name
	total                int    // of the fleet, by a roster
	unit, design, budget *spec.Value
	batteries            []string // the sheet's name for each in the design's list, as a damage key
}

func (im *importer) entry(r row) entry {
	start := im.pos(r.index, max(0, im.index(ofUnit, "design"), im.index(ofUnit, "name")))
	e := entry{unit: &spec.Value{Field: im.shipField, Pos: start}, design: &spec.Value{Field: im.designField, Pos: start}}
	for _, c := range im.used {
		if c.group != nil {
			if c == im.firstColumn(c.group) {
				im.addBattery(&e, c.group, r)
			}
			continue
		}
		if c.scope == ofRoster {
			if c.heading == totalHeading {
				_, e.total, _ = totalField.Parse(im.typed(r, im.places[c])) // it only tells fleets apart
			}
			continue
		}
		switch value := im.read(r, im.places[c]); {
		case value == nil:
		case c.is(ofFleet, "fleet"):
			e.fleet = value.Text
		case c.scope == ofFleet:
			e.budget = value
		case c.is(ofUnit, "damage"):
			e.unit.Add(im.damage(value))
		case c.scope == ofUnit:
			e.unit.Add(value)
		default:
			e.design.Add(value)
		}
	}
	// A row of dashes leaves the design to another row, or to the game.
	stated := slices.DeleteFunc(slices.Clone(e.design.Items), func(v *spec.Value) bool { return im.noughts[v] })
	if im.onlyRefers(&spec.Value{Items: stated}) {
		e.design.Items = stated
	}
	return e
}

var totalField = &spec.Field{Kind: spec.Whole, Unit: "points", Max: 1<<31 - 1}

// extend adds to a unit a further row that its name is merged over.
func (im *importer) extend(e *entry, r row) {
	for _, c := range im.used {
		cell := im.places[c]
		if c.group != nil {
			if c == im.firstColumn(c.group) && slices.ContainsFunc(c.group.columns, func(c *column) bool { return im.has(c) && im.isOwn(r, im.places[c]) }) {
				im.addBattery(e, c.group, r)
			}
			continue
		} else if c.scope == ofRoster || !im.isOwn(r, cell) {
			continue
		}
		owner := map[scope]*spec.Value{ofUnit: e.unit, ofDesign: e.design}[c.scope]
		switch value, held := im.read(r, cell), owner.Get(c.field.Key); {
		case !value.OK() || im.noughts[value] || held.OK() && held.Text == value.Text || c.is(ofFleet, "fleet") && value.Text == e.fleet:
		case held != nil && c.field.Kind == spec.Prose:
			held.Text += "\n" + value.Text
		case held == nil && owner != nil && !c.is(ofUnit, "damage"):
			owner.Add(value)
		default:
			im.failAt(r.index, cell, "%s: merged cells make this row part of the unit in row %d, which has its own; keep one, or unmerge the rows", c.heading, e.unit.Pos.Line)
		}
	}
}

func (im *importer) firstColumn(g *group) *column {
	return g.columns[slices.IndexFunc(g.columns, im.has)]
}

// addBattery leaves out a battery of nothing, as sheets mark an unused one with zeros.
func (im *importer) addBattery(e *entry, g *group, r row) {
	battery := &spec.Value{Field: g.object(), Key: g.field.Key, Pos: im.pos(r.index, im.places[im.firstColumn(g)])}
	for _, c := range g.columns {
		if !im.has(c) {
			continue
		} else if value := im.read(r, im.places[c]); value != nil {
			battery.Add(value)
		}
	}
	stated := slices.DeleteFunc(slices.Clone(battery.Items), func(v *spec.Value) bool { return v.Text == "0" && !v.Bad })
	amount := battery.Get(g.amount().field.Key)
	if amount.OK() && amount.Int == 0 || amount == nil && !slices.ContainsFunc(stated, func(v *spec.Value) bool { return v.Field.Kind == spec.Decimal }) {
		if len(stated) > 0 {
			im.noteRow(r.index, "ignored "+g.heading+" in", "it has no "+strings.ToLower(g.amount().field.Label))
		}
		return
	}
	if bearing := g.columns[0].field; im.bearings[g] != "" && battery.Get(bearing.Key) == nil {
		battery.Items = slices.Insert(battery.Items, 0, &spec.Value{Field: bearing, Key: bearing.Key, Text: im.bearings[g], Pos: battery.Pos, Parent: battery})
	}
	for _, c := range g.columns {
		if battery.Get(c.field.Key) == nil {
			at := diag.Place{Pos: battery.Pos}
			if im.has(c) {
				at.Column = im.places[c] + 1
			}
			im.problems.Errorf(at, "%s has no %s; write it under the heading %s", g.heading, strings.ToLower(c.field.Label), c.heading)
			battery.Bad = true
		}
	}
	im.file(e, g, battery)
}

// file puts a battery in its design.
func (im *importer) file(e *entry, g *group, battery *spec.Value) {
	held := e.design.Get(g.field.Key)
	switch {
	case g.field.Kind != spec.List && held == nil:
		e.design.Add(battery)
		return
	case g.field.Kind != spec.List || len(held.All()) == g.field.Max:
		im.problems.Errorf(battery.Place(), "this battery is one too many, as %s", g.field.TooMuch)
		return
	case held == nil:
		held = &spec.Value{Field: g.field, Key: g.field.Key, Pos: battery.Pos}
		e.design.Add(held)
	}
	held.Add(battery)
	item := g.item
	if battery.Pos.Line != e.unit.Pos.Line { // those in further rows are numbered on
		item = len(held.Items) - 1
	}
	e.batteries = append(e.batteries, im.damageKey(g, item))
}

// damageKey names the track of a list's battery, or is empty if it has none.
func (im *importer) damageKey(g *group, item int) string {
	if keys := im.format.WeaponTracks[g.field.Key]; item < len(keys) {
		return keys[item]
	}
	return ""
}

// damage reads "crew 2, beam 1 3".
func (im *importer) damage(cell *spec.Value) *spec.Value {
	format := im.shipField.Find("damage")
	damage := &spec.Value{Field: format, Key: "damage", Pos: cell.Pos}
	for part := range strings.FieldsFuncSeq(cell.Text, func(r rune) bool { return r == ',' || r == ';' }) {
		part = strings.TrimSpace(part)
		name := strings.TrimRight(part, "0123456789")
		key, _, _ := strings.Cut(name, "(") // an export names each part, in brackets
		field := format.Find(strings.Trim(key, " :=×"))
		if field == nil || name == part || damage.Get(field.Key) != nil {
			im.problems.Errorf(cell.Place(), "Damage: %s is not a track and a number, once each; write as: %s", diag.Quote(part), damageExample(im.format))
			continue
		}
		if format.Find(part) != nil && !strings.ContainsAny(name, "0123456789") {
			im.problems.Errorf(cell.Place(), "Damage: %s could be a battery's number or its boxes lost; write both, as: %s 2", diag.Quote(part), field.Key)
			continue
		}
		lost := &spec.Value{Field: field, Key: field.Key, Pos: cell.Pos}
		var err error
		if lost.Text, lost.Int, err = field.Parse(part[len(name):]); err != nil {
			im.problems.Errorf(cell.Place(), "Damage: %v", err)
		}
		damage.Add(lost)
	}
	return damage
}

// renumberDamage keeps damage with its battery, since a fleet file has no gap where a sheet has an empty one.
func (im *importer) renumberDamage(unit *spec.Value, batteries []string) {
	for _, lost := range unit.Get("damage").All() {
		i := slices.IndexFunc(im.all, func(c *column) bool {
			return c.group != nil && c.group.field.Kind == spec.List && im.damageKey(c.group, c.group.item) == lost.Key
		})
		if i < 0 {
			continue
		}
		g := im.all[i].group
		if item := slices.Index(batteries, lost.Key); item >= 0 {
			lost.Key = im.damageKey(g, item)
			lost.Field = lost.Parent.Field.Find(lost.Key)
		} else if lost.Int > 0 {
			im.problems.Errorf(lost.Place(), "Damage: the design has no %s; name a battery that it has", g.heading)
			lost.Bad = true
		} else {
			lost.Parent.Items = slices.DeleteFunc(slices.Clone(lost.Parent.Items), func(v *spec.Value) bool { return v == lost })
		}
	}
}
