package designer

import (
	"slices"

	"fleetsheet"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster"
	"fleetsheet/rules"
)

// view is all that the page shows of a fleet.
type view struct {
	Text     string      `json:"text"`
	Problems diag.List   `json:"problems"`
	Refused  string      `json:"refused"` // why an edit was not made
	Model    *model      `json:"model"`   // nil if the text cannot be read at all
	Preview  *shownPages `json:"preview"` // nil while there are errors
}

type model struct {
	Game     string        `json:"game"`
	Values   spec.Pairs    `json:"values"`
	Designs  []designModel `json:"designs"`
	Units    []unitModel   `json:"units"`
	Places   []string      `json:"places"`   // what a unit can be aboard
	Unlisted int           `json:"unlisted"` // units past mostListed
	Total    *total        `json:"total"`    // nil while a unit's design has errors
}

type total struct {
	Summary string `json:"summary"`
	Points  int    `json:"points"`
	Budget  int    `json:"budget"`
}

type designModel struct {
	Name      string        `json:"name"`
	Origin    fleets.Origin `json:"origin"`
	Type      string        `json:"type"` // the game's type that it is or is like, or ""
	Values    any           `json:"values"`
	Usual     []string      `json:"usual"`   // the keys that its type usually has
	Derived   rules.Fields  `json:"derived"` // every value, stated or not; nil while it has errors
	Cost      string        `json:"cost"`
	Locks     []string      `json:"locks"`
	Breakdown []rules.Stat  `json:"breakdown"`
}

type unitModel struct {
	Name    string       `json:"name"`
	Design  string       `json:"design"`
	Entry   string       `json:"entry"`
	Values  any          `json:"values"`
	Cost    string       `json:"cost"`
	Carried bool         `json:"carried"`
	Lost    bool         `json:"lost"`
	Tracks  []rules.Stat `json:"tracks"` // damage keys, with their lengths
}

// mostListed keeps the page quick. The YAML tab still shows everything.
const mostListed = 500

// load checks the text against fonts, if there are any.
func (s Designer) load(text string, fonts *fleetsheet.Fonts) (*fleetsheet.Fleet, diag.List) {
	return fleetsheet.Read(s.Path, []byte(text), s.Files, fleetsheet.LoadOptions{Games: s.Games, Fonts: fonts, AnyText: fonts == nil})
}

// view makes the edits in turn, and describes the result.
func (s Designer) view(r request) (any, error) {
	v := view{Text: r.Text}
	for _, e := range r.Edits {
		if text, err := s.apply(v.Text, e); err != nil {
			v.Refused = err.Error()
		} else {
			v.Text = text
		}
	}
	fonts := fleetsheet.NewFonts()
	fleet, problems := s.load(v.Text, fonts)
	if fleet != nil {
		v.Model = modelOf(fleet.Force)
	}
	if problems.Err() == nil {
		var more diag.List
		v.Preview, more = preview(fleet, fonts, r.Preview)
		problems = append(problems, more...)
	}
	v.Problems = append(append(diag.List{}, problems.Errors()...), problems.Advice()...)
	v.Problems = v.Problems[:min(len(v.Problems), mostListed)]
	return v, nil
}

func modelOf(force *rules.Force) *model {
	fleet := force.Fleet
	m := &model{Game: fleet.Format.ID, Values: spec.Pairs{}, Designs: []designModel{}, Units: []unitModel{}, Places: append([]string{}, force.Places...)}
	for _, value := range fleet.Values.Items {
		if value.Key != "designs" && value.Key != "ships" && value.Key != "tables" {
			m.Values = append(m.Values, spec.Pair{Key: value.Key, Value: value.Plain()})
		}
	}
	sound := map[string]*rules.Design{}
	for _, design := range force.Designs {
		sound[design.Name] = design
	}
	for _, design := range fleet.Designs[:min(len(fleet.Designs), mostListed)] {
		m.Designs = append(m.Designs, designModelOf(force, design, sound[design.Name]))
	}
	tracks := damageTracks(force)
	m.Unlisted = max(0, len(fleet.Ships)-mostListed)
	for i, ship := range fleet.Ships[:min(len(fleet.Ships), mostListed)] {
		entry := slices.DeleteFunc(slices.Clone(ship.Entry.Items), func(v *spec.Value) bool { return v.Key == "names" })
		unit := unitModel{Name: ship.Name, Design: ship.Entry.Str("design"), Entry: ship.Entry.Key, Tracks: tracks[i],
			Values: (&spec.Value{Field: ship.Entry.Field, Items: entry}).Plain()}
		if ship.Design != nil {
			unit.Design = ship.Design.Name
		}
		if design := sound[unit.Design]; design != nil {
			unit.Cost, unit.Carried = cost(force, design), design.Carried
		}
		unit.Lost = len(force.Units) == len(fleet.Ships) && force.Units[i].Status == rules.Lost
		m.Units = append(m.Units, unit)
	}
	if len(force.Units) == len(fleet.Ships) {
		m.Total = &total{roster.Summary(force), force.Points, force.Budget}
	}
	return m
}

func cost(force *rules.Force, design *rules.Design) string {
	if !force.Priced {
		return ""
	}
	return diag.Thousands(design.Cost)
}

func designModelOf(force *rules.Force, source *fleets.Design, sound *rules.Design) designModel {
	d := designModel{Name: source.Name, Origin: source.Origin, Values: source.Values.Plain(), Usual: []string{}}
	d.Type = baseType(force.Fleet.Format, source)
	if fitter, ok := force.Game.(rules.Fitter); ok {
		d.Locks = fitter.LocksFor(source)
	}
	for _, field := range force.Game.Typical(d.Type) {
		d.Usual = append(d.Usual, field.Key)
	}
	if sound != nil {
		d.Derived, d.Cost, d.Breakdown = sound.Values, cost(force, sound), sound.Breakdown
	}
	return d
}

// damageTracks lists each unit's tracks, so that damage can be typed as well as clicked.
func damageTracks(force *rules.Force) map[int][]rules.Stat {
	tracks := map[int][]rules.Stat{}
	note := func(unit int, track rules.Track) {
		if track.Damage == "" || len(track.Boxes) == 0 || unit >= mostListed {
			return
		}
		length := rules.Stat{Label: track.Damage, Text: diag.Thousands(track.FirstBox + len(track.Boxes))}
		if i := slices.IndexFunc(tracks[unit], func(s rules.Stat) bool { return s.Label == track.Damage }); i >= 0 {
			tracks[unit][i] = length
		} else {
			tracks[unit] = append(tracks[unit], length)
		}
	}
	for _, record := range slices.Concat(force.Records, force.Wrecks) {
		for _, track := range record.Body.Tracks {
			if note(record.Unit, track); track.Craft == nil {
				continue
			}
			for _, row := range track.Craft.Rows {
				for _, cell := range row.Cells {
					note(max(row.Unit, record.Unit), cell) // a record of many units has the first one's index
				}
			}
		}
	}
	return tracks
}
