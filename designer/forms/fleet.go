package forms

import (
	"slices"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// Model is the forms of a fleet.
type Model struct {
	Game string `json:"game"`
	// OwnGame describes the game if it is one of the player's own.
	OwnGame *Game     `json:"ownGame,omitempty"`
	Fleet   []Control `json:"fleet"`
	// Extras holds the controls of include, markers and history, and of each key of print.
	Extras map[string]Control `json:"extras"`
	Tables []Table            `json:"tables"`
	// Problems holds the file's problems that have no control to stand beside.
	Problems []Problem          `json:"problems"`
	Designs  Listing[DesignRow] `json:"designs"`
	// Design is the chosen one, or nil if there are none.
	Design *Design       `json:"design"`
	Units  Listing[Unit] `json:"units"`
	// IsArmyList means that the game has limits or costs for units, and HasOnlyBuiltIn that the file has no other
	// designs.
	IsArmyList     bool `json:"isArmyList"`
	HasOnlyBuiltIn bool `json:"hasOnlyBuiltIn"`
	// Total is nil while there are errors.
	Total *Total `json:"total"`
}

// Total is the size and cost of a fleet.
type Total struct {
	Summary string `json:"summary"`
	Priced  bool   `json:"priced"`
	// Worn is set if there is damage to repair.
	Worn   bool `json:"worn"`
	Points int  `json:"points"`
	Budget int  `json:"budget"`
}

// InView says which of a fleet's forms the page shows. It names a design, unit or table by the lasting number that
// package numbering gives it, and not by its index.
type InView struct {
	// Design is the number of the one that is chosen.
	Design  int        `json:"design"`
	Designs ListWindow `json:"designs"`
	Units   ListWindow `json:"units"`
	// Open holds the numbers of the units and tables whose details are shown.
	Open []int `json:"open"`
	// Reveal is the number of a unit, design or table to bring into view.
	Reveal int `json:"reveal"`
}

// revealing returns the same view, moved so that it shows the element which Reveal names.
func (v InView) revealing(version numbering.Version) InView {
	switch element := version.Element(v.Reveal); {
	case element.IsUnit():
		v.Units = ListWindow{From: element.Index}
	case element.Design != nil:
		v.Designs = ListWindow{From: element.Index}
		v.Design = element.Number
	default:
		v.Open = append(slices.Clip(v.Open), v.Reveal)
	}
	return v
}

// modelMaker makes the forms of one version of a fleet.
type modelMaker struct {
	version  numbering.Version
	force    *rules.Force
	file     *fleets.Fleet
	problems Problems
	inView   InView
	// soundDesigns holds, by name, the designs that the rules could work out.
	soundDesigns map[string]*rules.Design
	unitCounts   map[*fleets.Design]int
	// hosts is nil until a craft needs it.
	hosts *hostList
}

// OfFleet makes those of a fleet's forms that are in view.
func OfFleet(version numbering.Version, inView InView, problems Problems) *Model {
	const windowSize = 100
	m := &modelMaker{
		version:      version,
		force:        version.Fleet.Force,
		file:         version.FleetFile(),
		problems:     problems,
		inView:       inView.revealing(version),
		soundDesigns: map[string]*rules.Design{},
		unitCounts:   map[*fleets.Design]int{},
	}
	for _, design := range m.force.Designs {
		m.soundDesigns[design.Name] = design
	}
	for _, ship := range m.file.Ships {
		m.unitCounts[ship.Design]++
	}
	designs := List[DesignRow]{Count: len(m.file.Designs), WindowSize: windowSize, Words: m.designWords, Row: m.designRow}
	units := List[Unit]{Count: len(m.file.Ships), WindowSize: windowSize, Words: m.unitWords, Row: m.unit}

	model := m.fileForms()
	model.Designs = designs.In(m.inView.Designs)
	model.Units = units.In(m.inView.Units)
	model.Design = m.chosenDesign()
	model.Total = m.total()
	model.IsArmyList = m.file.Format.IsArmyList
	// The built-in designs come last.
	model.HasOnlyBuiltIn = len(m.file.Designs) > 0 && m.file.Designs[0].Origin == fleets.BuiltIn
	return model
}

// controlsOf returns the maker of the controls of the element with a number. All the element's problems start
// as unplaced, and each control takes its own from those.
func (m *modelMaker) controlsOf(number int) *controlMaker {
	return &controlMaker{version: m.version, unplaced: m.problems.byElement[number]}
}

// fileForms makes the forms of all but the designs and units.
func (m *modelMaker) fileForms() *Model {
	model := &Model{Game: m.file.Format.ID, Extras: map[string]Control{}, Tables: []Table{}}
	if m.file.Format.Source != nil {
		model.OwnGame = new(DescribeGame(m.force.Game))
	}
	maker := m.controlsOf(numbering.WholeFile)
	values := m.file.Values
	var notes []Control
	for _, field := range fieldsWithout(values.Field, "game", "designs", "ships", "tables", "print") {
		control := maker.control(field, values.Get(field.Key), place{}.under(field.Key))
		switch {
		case slices.Contains(extraKeys, field.Key):
			model.Extras[field.Key] = control
		case field.Kind == spec.Prose:
			notes = append(notes, control)
		default:
			model.Fleet = append(model.Fleet, control)
		}
	}
	model.Fleet = append(model.Fleet, notes...)
	maker.addPrinting(model.Extras)
	for _, table := range values.Get("tables").All() {
		model.Tables = append(model.Tables, maker.table(table, m.inView.Open))
	}
	model.Problems = maker.firstUnplaced()
	return model
}

func (m *modelMaker) total() *Total {
	if m.version.HasErrors() {
		return nil
	}
	return &Total{
		Summary: m.version.Fleet.Summary(),
		Priced:  m.force.Priced,
		Worn:    slices.ContainsFunc(m.file.Ships, isWorn),
		Points:  m.force.Points,
		Budget:  m.force.Budget,
	}
}

func isWorn(ship *fleets.Ship) bool { return ship.IsDamaged() || len(ship.Conditions) > 0 }

// costOf is empty for a design that is missing, has errors, or is of a game without points.
func (m *modelMaker) costOf(design *fleets.Design) string {
	if design == nil || !m.force.Priced || m.soundDesigns[design.Name] == nil {
		return ""
	}
	return diag.Thousands(m.soundDesigns[design.Name].Cost)
}
