package designer

import (
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// model is the forms of a fleet.
type model struct {
	Game     string             `json:"game"`
	OwnGame  *gameSetup         `json:"ownGame,omitempty"` // if it is from a folder
	Fleet    []control          `json:"fleet"`
	Extras   map[string]control `json:"extras"` // include and markers, and each key of print
	Tables   []tableForm        `json:"tables"`
	Problems []problem          `json:"problems"` // of the whole file, at no control
	Designs  listing[designRow] `json:"designs"`
	Design   *designForm        `json:"design"` // nil if there are none
	Units    listing[unitRow]   `json:"units"`
	Total    *total             `json:"total"` // nil while there are errors
}

type total struct {
	Summary string `json:"summary"`
	Priced  bool   `json:"priced"`
	Worn    bool   `json:"worn"` // there is damage to repair
	Points  int    `json:"points"`
	Budget  int    `json:"budget"`
}

// window picks part of a long list.
type window struct {
	From   int    `json:"from"`
	Search string `json:"search"`
}

// windowSize keeps the page quick however large the fleet.
const windowSize = 100

type listing[Row any] struct {
	window
	Rows    []Row `json:"rows"`
	Matches int   `json:"matches"`
	Count   int   `json:"count"`
	Size    int   `json:"size"`
}

// listed returns the rows in a window, which moves to the row at the index reveal unless that is -1.
func listed[Row any](count, size int, w window, reveal int, words func(int) string, row func(int) Row) listing[Row] {
	if reveal >= 0 {
		w = window{From: reveal}
	}
	var matches []int
	for i := range count {
		if w.Search == "" || strings.Contains(spec.FoldName(words(i)), spec.FoldName(w.Search)) {
			matches = append(matches, i)
		}
	}
	w.From = max(0, min(w.From, len(matches)-1)) / size * size
	l := listing[Row]{window: w, Rows: []Row{}, Matches: len(matches), Count: count, Size: size}
	for _, i := range matches[w.From:min(len(matches), w.From+size)] {
		l.Rows = append(l.Rows, row(i))
	}
	return l
}

// modeller makes the forms of one version.
type modeller struct {
	version
	file     *fleets.Fleet
	problems sortedProblems
	sound    map[string]*rules.Design
	open     []int
	counts   map[*fleets.Design]int // of units
}

func (m *modeller) former(id int) *former {
	return &former{register: m.register, unplaced: unplaced{m.problems.of[id]}}
}

// modelOf makes the forms that are in view, with the thing numbered reveal among them.
func modelOf(v version, s show, reveal int, problems sortedProblems) *model {
	m := &modeller{version: v, file: v.fleet.Fleet, problems: problems, sound: map[string]*rules.Design{}, open: s.Open}
	for _, design := range v.fleet.Designs {
		m.sound[design.Name] = design
	}
	m.counts = map[*fleets.Design]int{}
	for _, ship := range m.file.Ships {
		m.counts[ship.Design]++
	}
	revealed := map[string]int{unitGroup: -1, designGroup: -1}
	if t := v.things[reveal]; t.isUnit() {
		revealed[unitGroup] = t.index
	} else if t.design != nil {
		revealed[designGroup], s.Design = t.index, t.id
	} else {
		m.open = append(m.open, reveal)
	}
	made := m.fileForms()
	made.Designs = listed(len(m.file.Designs), windowSize, s.Designs, revealed[designGroup], func(i int) string { return m.file.Designs[i].Name }, m.designRow)
	made.Units = listed(len(m.file.Ships), windowSize, s.Units, revealed[unitGroup], func(i int) string {
		return m.file.Ships[i].Name + "\x00" + m.file.Ships[i].Entry.Str("design") + "\x00" + m.file.Ships[i].Entry.Str("group") + "\x00" + m.file.Code(m.file.Ships[i])
	}, m.unitRow)
	if chosen := v.things[s.Design]; chosen.design != nil {
		made.Design = m.designForm(chosen.index)
	} else if len(m.file.Designs) > 0 {
		made.Design = m.designForm(0)
	}
	if v.problems.Err() == nil {
		made.Total = &total{v.fleet.Summary(), v.fleet.Priced, slices.ContainsFunc(m.file.Ships, isWorn), v.fleet.Points, v.fleet.Budget}
	}
	return made
}

func isWorn(ship *fleets.Ship) bool { return len(ship.Damage()) > 0 || len(ship.Conditions) > 0 }

func (m *modeller) fileForms() *model {
	made := &model{Game: m.file.Format.ID, Extras: map[string]control{}, Tables: []tableForm{}}
	if m.file.Format.Source != nil {
		made.OwnGame = new(setupOf(m.fleet.Game))
	}
	f, values := m.former(0), m.file.Values
	var notes []control
	for _, field := range values.Field.Fields {
		if slices.Contains([]string{"game", "designs", "ships", "tables", "print"}, field.Key) {
			continue
		}
		switch c := f.control(field, values.Get(field.Key), place{}.under(field.Key)); {
		case slices.Contains(extraKeys, field.Key):
			made.Extras[field.Key] = c
		case field.Kind == spec.Prose:
			notes = append(notes, c)
		default:
			made.Fleet = append(made.Fleet, c)
		}
	}
	made.Fleet = append(made.Fleet, notes...)
	f.addPrinting(made.Extras, values, m.fleets)
	for _, table := range values.Get("tables").All() {
		made.Tables = append(made.Tables, f.table(table, m.open))
	}
	made.Problems = append([]problem{}, f.left[:min(len(f.left), mostListed)]...)
	return made
}

func (m *modeller) cost(design *fleets.Design) string {
	if design == nil || !m.fleet.Priced || m.sound[design.Name] == nil {
		return ""
	}
	return diag.Thousands(m.sound[design.Name].Cost)
}

func (m *modeller) facts(design *fleets.Design) rules.TypeFacts {
	if design == nil {
		return rules.TypeFacts{}
	}
	return factsOf(m.fleet.Game, m.file.Format.BaseType(design))
}
