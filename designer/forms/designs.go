package forms

import (
	"slices"
	"strconv"

	"fleetsheet/bundles"
	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// DesignRow is a design's line in the list.
type DesignRow struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Type is the game's type that it is or is like, or "".
	Type string `json:"type"`
	Cost string `json:"cost"`
	// Worst is the worst of its problems: "error", "advice" or "".
	Worst  string        `json:"worst"`
	Units  int           `json:"units"`
	Origin fleets.Origin `json:"origin"`
}

// Design is the whole form of a design.
type Design struct {
	DesignRow
	// From names the file that it is written in.
	From string `json:"from"`
	// MadeUp is the player's own name for its type.
	MadeUp    string       `json:"madeUp"`
	Breakdown []rules.Stat `json:"breakdown" page:"nullable"`
	Readouts  []rules.Stat `json:"readouts" page:"nullable"`
	// Locks is nil if it cannot be fitted to a cost.
	Locks    []Option  `json:"locks" page:"nullable"`
	Controls []Control `json:"controls"`
	Problems []Problem `json:"problems" page:"nullable"`
}

func (m *modelMaker) designName(index int) string { return m.file.Designs[index].Name }

func (m *modelMaker) designRow(index int) DesignRow {
	design := m.file.Designs[index]
	number := m.version.NumberAt(numbering.Designs, index)
	return DesignRow{
		ID:     number,
		Name:   design.Name,
		Type:   m.file.Format.BaseType(design),
		Cost:   m.costOf(design),
		Worst:  worstOf(m.problems.byElement[number]),
		Units:  m.unitCounts[design],
		Origin: design.Origin,
	}
}

// chosenDesign falls back on the first design, if there is one.
func (m *modelMaker) chosenDesign() *Design {
	if chosen := m.version.Element(m.inView.Design); chosen.Design != nil {
		return m.design(chosen.Index)
	}
	if len(m.file.Designs) > 0 {
		return m.design(0)
	}
	return nil
}

func (m *modelMaker) design(index int) *Design {
	design := m.file.Designs[index]
	format := m.file.Format
	form := &Design{DesignRow: m.designRow(index), From: bundles.BaseName(design.Values.Pos.File)}
	form.Locks = m.locksOf(design)
	if design.Values.Get(format.LikeKey) != nil {
		form.MadeUp = design.Values.Str(format.TypeKey)
	}
	maker := m.controlsOf(form.ID)
	maker.facts = FactsOf(m.force.Game, form.Type)
	if sound := m.soundDesigns[design.Name]; sound != nil {
		maker.derived = sound.Values
		maker.partNotes = sound.PartNotes
		form.Breakdown = sound.Breakdown
		form.Readouts = sound.Readouts
	}
	fields := fieldsWithout(format.DesignField(), format.TypeKey, format.LikeKey)
	form.Controls = maker.controls(fields, design.Values, place{of: form.ID})
	form.Problems = maker.unplaced
	return form
}

// locksOf lists the values that a fit can be told to leave alone.
func (m *modelMaker) locksOf(design *fleets.Design) []Option {
	fitter, canFit := m.force.Game.(rules.Fitter)
	if !canFit || design.Origin != fleets.Own {
		return nil
	}
	locks := []Option{}
	for _, lock := range fitter.LocksFor(design) {
		locks = append(locks, Option{Value: lock, Words: keyName(m.file.Format, lock)})
	}
	return locks
}

// keyName names a lock or a track as the design's form does.
func keyName(format *fleets.GameFormat, key string) string {
	for _, field := range format.DesignKeys {
		if field.Key == key {
			return labelOf(field)
		}
	}
	return spec.Capital(key)
}

// TrackName names a key of damage as the design's form does. The track of a part has the part's own name.
func TrackName(format *fleets.GameFormat, design *fleets.Design, key string) string {
	if design == nil {
		return keyName(format, key)
	}
	for listKey, tracks := range format.WeaponTracks {
		index := slices.Index(tracks, key)
		if index < 0 {
			continue
		}
		if list := design.Values.Get(listKey); index < len(list.All()) && list.Field.IsCatalogue {
			part := list.Items[index]
			return "Part " + strconv.Itoa(index+1) + ": " + part.Str(part.Field.Fields[0].Key)
		}
	}
	return keyName(format, key)
}
