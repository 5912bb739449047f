package sheets

import (
	"slices"
	"strings"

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
	Tables    bool              // whether record sheets carry the tables
	Own       []typeset.Table   // the players' own, which come first
	Reference []rules.Reference // those of the game's that the battle needs
	Memory    *Memory           // may be nil
}

// Records lays out a fleet's records under a head. Its notes go in the head, or else in a panel after them.
func (j Job) Records(head typeset.Head, records []rules.Record, notes string) ([]draw.Page, error) {
	head.Kind, head.Legend = j.Template.Name, j.Template.Labels["legend"]
	if len(records) == 0 {
		records = []rules.Record{{Name: j.Template.Labels["all_lost"], Unit: -1, Body: &rules.Body{}}}
	}
	if j.Setter.FitsSubtitle(typeset.Joined(head.Subtitle, notes)) {
		head.Subtitle = typeset.Joined(head.Subtitle, notes)
	} else if notes != "" {
		records = append(slices.Clip(records), rules.Record{Name: j.Template.Labels["notes"], Unit: -1, Body: &rules.Body{}, Lines: []rules.Line{{Text: notes}}})
	}
	p, err := j.newPager(head, len(records))
	if err != nil {
		return nil, err
	}
	return p.pages(records)
}

func (j Job) blankPager() (*pager, error) {
	labels := j.Template.Labels
	j.Tables = j.Tables && j.Template.Tables.Rows > 0 // or they would add a page to those asked for
	return j.newPager(typeset.Head{Title: labels["fleet"] + " " + strings.Repeat(rules.WriteIn, 6), Subtitle: j.GameTitle,
		Kind: j.Template.Name, Legend: labels["legend"]}, 0)
}

// BlankSlots is how many records a page of empty forms holds.
func (j Job) BlankSlots() (int, error) {
	p, err := j.blankPager()
	if err != nil {
		return 0, err
	}
	return p.grid.columns * p.recordRows, nil
}

// Blank lays out pages of empty forms, each with the same records.
func (j Job) Blank(records []rules.Record, pages int) ([]draw.Page, error) {
	p, err := j.blankPager()
	if err != nil {
		return nil, err
	}
	for _, record := range records {
		if err := p.form.checkPlaced(record); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(record.Body.Tracks, func(t rules.Track) bool { return len(t.Boxes) > 0 || t.Craft != nil }) {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank form would have no boxes; give each track its number, as {blank: 20}")
		}
		if p.form.fit(record, p.grid.slot) == nil {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank record does not fit its slot; lower the numbers under blank, or use fewer rows")
		}
	}
	return p.pages(slices.Repeat(records, pages))
}
