package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/diag"
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// Job is what record sheets are printed with.
type Job struct {
	Setter    *typeset.Setter
	Template  *templates.Template
	Tables    bool
	Reference []rules.Reference // the game's tables that the battle needs
}

// Head returns the page head that every kind of page for a force has.
func Head(force *rules.Force, kind string, color draw.Color) typeset.Head {
	head := typeset.Head{Title: force.Fleet.Name, Subtitle: typeset.Joined(force.Fleet.Navy, force.Fleet.Player), Kind: kind, Color: color}
	if force.Priced {
		head.Figure = diag.Thousands(force.Points) + " pts"
	}
	return head
}

// Records lays out a force's record sheets.
func (j Job) Records(force *rules.Force, color draw.Color) ([]draw.Page, error) {
	head, records := Head(force, j.Template.Name, color), force.Records
	if len(records) == 0 {
		records = []rules.Record{{Name: j.Template.Labels["all_lost"], Unit: -1, Body: &rules.Body{}}}
	}
	head.Legend = j.Template.Labels["legend"]
	if force.Priced {
		head.Figure = j.Template.Say(rules.Say("points", diag.Thousands(force.Points)))
	}
	if notes := force.Fleet.Notes; j.Setter.FitsSubtitle(typeset.Joined(head.Subtitle, notes)) {
		head.Subtitle = typeset.Joined(head.Subtitle, notes)
	} else if notes != "" {
		records = append(slices.Clip(records), rules.Record{Name: j.Template.Labels["notes"], Unit: -1, Body: &rules.Body{}, Lines: []rules.Line{{Text: notes}}})
	}
	p, err := j.newPager(head, ownTables(force))
	if err != nil {
		return nil, err
	}
	for _, record := range records {
		if err := p.add(record); err != nil {
			return nil, err
		}
	}
	return p.finish()
}

// Blank lays out empty forms.
func (j Job) Blank(pages int) ([]draw.Page, error) {
	labels := j.Template.Labels
	j.Tables = j.Tables && j.Template.Tables.Rows > 0 // or they would add a page to those asked for
	p, err := j.newPager(typeset.Head{Title: labels["fleet"] + " " + strings.Repeat(rules.WriteIn, 6), Subtitle: j.Template.Game.Dialect().Title,
		Kind: j.Template.Name, Legend: labels["legend"]}, nil)
	if err != nil {
		return nil, err
	}
	records := j.Template.Game.Blank(p.grid.columns*p.recordRows, func(track string) int { return j.Template.Tracks[track].Blank })
	for _, record := range records {
		if err := p.form.checkPlaced(record); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(record.Body.Tracks, func(t rules.Track) bool { return len(t.Boxes) > 0 || t.Craft != nil }) {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank form would have no boxes; give each track its number, as crew: {blank: 20}")
		}
		if p.form.fit(record, p.grid.slot) == nil {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank record does not fit its slot; lower the numbers under blank, or use fewer rows")
		}
	}
	for range pages {
		for _, record := range records {
			if err := p.add(record); err != nil {
				return nil, err
			}
		}
	}
	return p.finish()
}
