package forms

import (
	"fmt"
	"slices"
	"strings"

	"fleetsheet/bundles"
	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/rules"
)

// DesignRow is a design's line in the list.
type DesignRow struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Type is the game's type that it is or is like, or "".
	Type string `json:"type"`
	Cost string `json:"cost"`
	// Facts is empty unless the game is an army list.
	Facts string `json:"facts"`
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
	// Ships holds its units, or the last few of many.
	Ships []Ship `json:"ships"`
}

// Ship is a unit as its design's form lists it.
type Ship struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
}

// designWords is what a search finds a design by. In an army list that has its values and its weapons too.
func (m *modelMaker) designWords(index int) string {
	name := m.file.Designs[index].Name
	if sound := m.soundDesigns[name]; sound != nil && m.file.Format.IsArmyList {
		return fmt.Sprint(name, "\x00", sound.Weapons, textsAmong(sound.Values))
	}
	return name
}

func textsAmong(values rules.Fields) (texts []string) {
	for _, value := range values {
		if text, isText := value.Value.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts
}

// factsOf sums up a design for someone who is picking from an army list.
func (m *modelMaker) factsOf(design *fleets.Design) string {
	sound := m.soundDesigns[design.Name]
	if sound == nil || !m.file.Format.IsArmyList {
		return ""
	}
	var facts []string
	for _, stat := range sound.Stats {
		facts = append(facts, stat.Label+"\u00a0"+stat.Text)
	}
	return strings.Join(facts, " · ")
}

func (m *modelMaker) designRow(index int) DesignRow {
	design := m.file.Designs[index]
	number := m.version.NumberAt(numbering.Designs, index)
	return DesignRow{
		ID:     number,
		Name:   design.Name,
		Type:   m.file.Format.BaseType(design),
		Cost:   m.costOf(design),
		Facts:  m.factsOf(design),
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
	if design.Values.Get(format.LikeKey) != nil || form.Type == "" {
		form.MadeUp = design.Values.Str(format.TypeKey)
	}
	maker := m.controlsOf(form.ID)
	maker.facts = FactsOf(m.force.Game, form.Type)
	sound := m.soundDesigns[design.Name]
	maker.derived = Derived(m.force, design)
	maker.isUnsound = sound == nil
	if sound != nil {
		maker.partNotes = sound.PartNotes
		form.Breakdown = sound.Breakdown
		form.Readouts = sound.Readouts
	}
	hidden := append(unusedListsOfParts(format, design), format.TypeKey, format.LikeKey)
	form.Controls = maker.controls(fieldsWithout(format.DesignField(), hidden...), design.Values, place{of: form.ID})
	if sound != nil {
		showAsRefit(form.Controls, format, sound)
	}
	for i, control := range form.Controls {
		form.Controls[i].IsOverride = slices.Contains(format.OverrideKeys, control.Path[0])
	}
	form.Problems = maker.unplaced
	form.Ships = m.shipsOf(design)
	return form
}

// shipsOf lists as many of a design's units as its form has room for. They are the last, so that a new one shows.
func (m *modelMaker) shipsOf(design *fleets.Design) []Ship {
	const most = 12
	ships := []Ship{}
	for i, ship := range slices.Backward(m.file.Ships) {
		if ship.Design == design && len(ships) < most {
			ships = append(ships, Ship{ID: m.version.NumberAt(numbering.Units, i), Name: ship.Name})
		}
	}
	slices.Reverse(ships)
	return ships
}

// locksOf lists the values that a fit can be told to leave alone.
func (m *modelMaker) locksOf(design *fleets.Design) []Option {
	fitter, canFit := m.force.Game.(rules.Fitter)
	if !canFit || design.Origin != fleets.Own {
		return nil
	}
	locks := []Option{}
	for _, lock := range fitter.LocksFor(design) {
		locks = append(locks, Option{Value: lock, Words: m.file.Format.KeyLabel(lock)})
	}
	return locks
}
