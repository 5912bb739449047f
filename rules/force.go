package rules

import (
	"cmp"
	"slices"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/words"
)

// Force is a fleet file with its game's rules applied.
type Force struct {
	Game  Game
	Fleet *fleets.Fleet

	// Designs are in the fleet's order, whether any unit is of them or not.
	Designs []*Design
	// Units has one for each of Fleet.Ships. It is nil while the design of any has an error.
	Units []Unit
	// Places names everything that a unit can be aboard.
	Places []string

	// Priced says whether the game has point costs.
	Priced bool
	// Points is the cost of the units that fight, and of the Charges.
	Points int
	// Charges are what the fleet and its groups cost besides their units.
	Charges []Charge
	// Budget is 0 if there is none.
	Budget int

	Advice diag.List
	// Pictures are filled in by whoever reads the files that the fleet names.
	Pictures Pictures
	// Language is the one that Game.Compare words its results in.
	Language *words.Language

	// records is nil for a force that has none, as when it has errors.
	records *recordSet
	// side holds the forces that this was evaluated with, itself included.
	side            []*Force
	occasion        Occasion
	usualTrackNames DesignRules
}

// Charge is something that is paid for once by a whole fleet, or by one of its groups.
type Charge struct {
	Label string `json:"label"`
	// Amount is the value of the fleet's key that it is for, such as how many re-rolls. It may be empty.
	Amount string `json:"amount,omitempty"`
	// Group is empty for the fleet's own.
	Group  string `json:"group,omitempty"`
	Points int    `json:"cost"`
}

// Pictures are the player's own drawings for a fleet.
type Pictures struct {
	Emblem *draw.Art
	// OfDesigns is keyed by each design's Values, which every copy of a fleet shares.
	OfDesigns map[*spec.Value]*draw.Art
	// Diagrams is keyed in the same way. Each takes the place of the first diagram on its design's records.
	Diagrams map[*spec.Value]*Diagram
}

// Fighting returns the units that count and print.
func (f *Force) Fighting() []Unit {
	return slices.DeleteFunc(slices.Clone(f.Units), func(u Unit) bool { return !u.Fights() })
}

// FightingCount is how many units count and print.
func (f *Force) FightingCount() (count int) {
	for range UnitsThatFight(f) {
		count++
	}
	return count
}

// Listed returns the units that a roster lists, of some statuses or else of all.
func (f *Force) Listed(statuses ...Status) []Unit {
	return slices.DeleteFunc(slices.Clone(f.Units), func(u Unit) bool {
		hasOtherStatus := statuses != nil && !slices.Contains(statuses, u.Status)
		return u.Omitted || hasOtherStatus
	})
}

// HasAllRules reports whether the game has been able to work out every unit.
func (f *Force) HasAllRules() bool {
	for i := range f.Units {
		if f.Units[i].Rules == nil {
			return false
		}
	}
	return true
}

// count adds a unit to the force's totals, if it fights.
func (f *Force) count(unit *Unit) {
	if unit.Computed == nil {
		unit.Computed = unit.Design.Computed
	}
	if unit.Fights() {
		unit.Design.Count++
		unit.Design.ExtraCost += unit.ExtraCost
		f.Points += unit.Cost()
	}
}

// NameTracksWith gives names for their tracks to those designs whose game has none.
func (f *Force) NameTracksWith(names DesignRules) {
	f.usualTrackNames = names
	for _, design := range f.Designs {
		if design.Rules == nil {
			design.Rules = names
		}
	}
}

// PictureOf returns the player's own picture of a unit's design, or nil.
func (f *Force) PictureOf(unit int) *draw.Art {
	return f.Pictures.OfDesigns[f.Fleet.Ships[unit].Design.Values]
}

// Illustrated returns Records with their designs' pictures and diagrams.
func (f *Force) Illustrated() []Record {
	if len(f.Pictures.OfDesigns) == 0 && len(f.Pictures.Diagrams) == 0 {
		return f.Records()
	}
	records := slices.Clone(f.Records())
	illustrated := map[*Body]*Body{}
	for i, record := range records {
		if illustrated[record.Body] == nil {
			body := *f.WithOwnDiagram(record).Body
			body.Picture = cmp.Or(f.PictureOf(record.Unit), body.Picture)
			illustrated[record.Body] = &body
		}
		records[i].Body = illustrated[record.Body]
	}
	return records
}

// WithOwnDiagram returns a record with its design's own diagram, if that has one.
func (f *Force) WithOwnDiagram(record Record) Record {
	own := f.Pictures.Diagrams[f.Fleet.Ships[record.Unit].Design.Values]
	first := slices.IndexFunc(record.Body.Tracks, func(track Track) bool { return track.Diagram != nil })
	if own == nil || first < 0 {
		return record
	}
	body := *record.Body
	body.Tracks = slices.Clone(body.Tracks)
	body.Tracks[first].Diagram = own
	record.Body = &body
	return record
}
