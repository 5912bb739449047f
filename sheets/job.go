package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// Job is what record sheets are printed with.
type Job struct {
	Setter    *typeset.Setter
	Template  *templates.Template
	GameTitle string

	// Tables is whether the record sheets carry the tables.
	Tables bool
	// Own holds the players' own tables, which come before the game's.
	Own []typeset.Table
	// Reference holds those of the game's tables that the battle needs.
	Reference []rules.Reference
	// WithReference is whether a quick reference is printed too. The sheets then have only the tables that cost no
	// paper, and none at all unless OnSheets is set.
	WithReference bool
	// OnSheets may be nil. Otherwise the flow layout notes here the ID of each table that it prints, and the quick
	// reference leaves those out.
	OnSheets map[string]bool

	// Memory keeps records from one call to the next. It may be nil.
	Memory *Memory
}

// Records lays out a fleet's records under a head. Its notes go in the head, or else in a panel after the records.
func (j Job) Records(head typeset.Head, records []rules.Record, notes string) ([]draw.Page, error) {
	labels := j.Template.Labels
	head.Kind = j.Template.Name
	head.Legend = labels["legend"]
	if len(records) == 0 {
		records = []rules.Record{recordOfNoUnit(labels["all_lost"])}
	}
	if subtitle := typeset.Joined(head.Subtitle, notes); j.Setter.FitsSubtitle(subtitle) {
		head.Subtitle = subtitle
	} else if notes != "" {
		records = append(slices.Clip(records), recordOfNoUnit(labels["notes"], rules.Line{Text: notes}))
	}

	if j.Template.Page.Flow {
		return j.newFlowLayout(head, records).pages(records)
	}
	layout, err := j.newGridLayout(head, records)
	if err != nil {
		return nil, err
	}
	return layout.pages(records)
}

// recordOfNoUnit returns a record that has only a name and some lines of text.
func recordOfNoUnit(name string, lines ...rules.Line) rules.Record {
	return rules.Record{Name: name, Unit: -1, Body: &rules.Body{}, Lines: lines}
}

// ownerOf turns a unit's index into the number that tags its shapes. That counts from 1, and is 0 for no unit.
func ownerOf(unit int) int { return unit + 1 }
