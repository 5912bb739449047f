package designer

import (
	"cmp"
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

type designRow struct {
	ID     int           `json:"id"`
	Name   string        `json:"name"`
	Type   string        `json:"type"` // the game's type that it is or is like, or ""
	Cost   string        `json:"cost"`
	Worst  string        `json:"worst"`
	Units  int           `json:"units"`
	Origin fleets.Origin `json:"origin"`
}

type designForm struct {
	designRow
	From      string       `json:"from"`   // the file that an included one is in
	MadeUp    string       `json:"madeUp"` // the player's own name for its type
	Breakdown []rules.Stat `json:"breakdown"`
	Readouts  []rules.Stat `json:"readouts"`
	Locks     []option     `json:"locks"` // nil if it cannot be fitted to a cost
	Controls  []control    `json:"controls"`
	Problems  []problem    `json:"problems"`
}

func (m *modeller) designRow(index int) designRow {
	design, id := m.file.Designs[index], m.at(designGroup, index)
	return designRow{id, design.Name, m.file.Format.BaseType(design), m.cost(design), worst(m.problems.of[id]), m.counts[design], design.Origin}
}

func (m *modeller) designForm(index int) *designForm {
	design, format := m.file.Designs[index], m.file.Format
	form := &designForm{designRow: m.designRow(index), From: baseName(design.Values.Pos.File)}
	f := m.former(form.ID)
	if f.facts = m.facts(design); design.Values.Get(format.LikeKey) != nil {
		form.MadeUp = design.Values.Str(format.TypeKey)
	}
	if sound := m.sound[design.Name]; sound != nil {
		f.derived, f.partNotes, form.Breakdown, form.Readouts = sound.Values, sound.PartNotes, sound.Breakdown, sound.Readouts
	}
	if fitter, ok := m.fleet.Game.(rules.Fitter); ok && design.Origin == fleets.Own {
		form.Locks = []option{}
		for _, lock := range fitter.LocksFor(design) {
			form.Locks = append(form.Locks, option{Value: lock, Words: wordsFor(format, lock)})
		}
	}
	fields := slices.DeleteFunc(format.DesignField().Fields, func(field *spec.Field) bool { return field.Key == format.TypeKey || field.Key == format.LikeKey })
	form.Controls = f.controls(fields, design.Values, place{of: form.ID})
	form.Problems = f.left
	return form
}

// wordsFor names a lock or a track as the design's form does.
func wordsFor(format *fleets.GameFormat, key string) string {
	if i := slices.IndexFunc(format.DesignKeys, func(field *spec.Field) bool { return field.Key == key }); i >= 0 {
		return labelOf(format.DesignKeys[i])
	}
	return spec.Capital(key)
}

// trackName is wordsFor, but gives a part's own name.
func trackName(format *fleets.GameFormat, design *fleets.Design, key string) string {
	for list, keys := range format.WeaponTracks {
		if i := slices.Index(keys, key); design != nil && i >= 0 && i < len(design.Values.Get(list).All()) && design.Values.Get(list).Field.IsCatalogue {
			part := design.Values.Get(list).Items[i]
			return "Part " + strconv.Itoa(i+1) + ": " + part.Str(part.Field.Fields[0].Key)
		}
	}
	return wordsFor(format, key)
}

type unitRow struct {
	ID       int       `json:"id"`
	Name     string    `json:"name"`
	Code     string    `json:"code"`
	Design   string    `json:"design"`
	Type     string    `json:"type"`
	Cost     string    `json:"cost"`
	Note     string    `json:"note"` // lost, reserve or damaged
	Worn     bool      `json:"worn"`
	Aboard   *control  `json:"aboard"`   // nil if it cannot be
	Controls []control `json:"controls"` // nil unless it is open
	Damage   []control `json:"damage"`
	Problems []problem `json:"problems"`
}

func (m *modeller) unitRow(index int) unitRow {
	ship, id := m.file.Ships[index], m.at(unitGroup, index)
	row := unitRow{ID: id, Name: ship.Name, Code: m.file.Code(ship), Worn: isWorn(ship), Design: ship.Entry.Str("design"), Cost: m.cost(ship.Design)}
	f, fields, at := m.former(id), ship.Entry.Field, place{of: id}
	if f.facts = m.facts(ship.Design); ship.Design != nil {
		row.Design, row.Type = ship.Design.Name, m.file.Format.BaseType(ship.Design)
	}
	if index < len(m.fleet.Units) && m.fleet.Units[index].Status != rules.Active {
		row.Note = string(m.fleet.Units[index].Status)
	} else if row.Worn {
		row.Note = "damaged"
	}
	if sound := m.sound[row.Design]; sound != nil && sound.Carried || ship.Entry.Get("aboard") != nil {
		row.Aboard = new(choiceOf(f.control(fields.Find("aboard"), ship.Entry.Get("aboard"), at.under("aboard")), m.fleet.Places))
	}
	if slices.Contains(m.open, id) {
		design := choiceOf(f.control(fields.Find("design"), ship.Entry.Get("design"), at.under("design")), m.file.DesignNames())
		row.Damage = m.damageControls(f, index)
		f.derived = rules.Fields{{Key: "code", Value: row.Code}}
		row.Controls = append([]control{design}, f.controls(slices.Concat([]*spec.Field{fields.Find("group"), fields.Find("status"), fields.Find("code")},
			m.file.Format.ShipKeys, []*spec.Field{fields.Find("notes")}), ship.Entry, at)...)
		conditions := control{Of: id, Path: []string{"conditions"}, Kind: spec.List, Label: "Conditions", Problems: f.take("conditions")}
		for _, known := range m.file.Conditions() {
			conditions.Options = append(conditions.Options, option{known.Value, known.Words(), slices.ContainsFunc(ship.Conditions, func(has spec.Option) bool { return has.Value == known.Value })})
		}
		if conditions.Options != nil || conditions.Problems != nil {
			row.Controls = append(row.Controls, conditions)
		}
	}
	row.Problems = f.left
	return row
}

// choiceOf makes a name's control a choice among names. With too many for that, it has no options and is typed.
func choiceOf(c control, names []string) control {
	const most = 300
	if c.Kind = spec.Choice; len(names) > most {
		return c
	}
	c.Options = optionsOf(slices.Compact(slices.Clone(names)))
	for _, name := range names {
		if spec.FoldName(name) == spec.FoldName(c.Value) {
			c.Value = name
		}
	}
	if len(names) == 0 {
		c.Options = []option{{}}
	}
	return c
}

// damageControls lets damage be typed as well as clicked.
func (m *modeller) damageControls(f *former, unit int) []control {
	var controls []control
	damage, extents := m.file.Ships[unit].Entry.Get("damage"), m.fleet.Extents(unit)
	for _, field := range m.file.Format.DamageKeys {
		i := slices.IndexFunc(extents, func(x rules.Extent) bool { return x.Key == field.Key })
		if i < 0 && damage.Get(field.Key) == nil {
			continue
		}
		c := f.control(field, damage.Get(field.Key), place{of: m.at(unitGroup, unit)}.under("damage").under(field.Key))
		if c.Label, c.Blank = cmp.Or(field.Label, trackName(m.file.Format, m.file.Ships[unit].Design, field.Key)), "0"; i >= 0 {
			c.Doc = "Boxes lost, of " + diag.Thousands(extents[i].Boxes) + "."
		}
		controls = append(controls, c)
	}
	return controls
}
