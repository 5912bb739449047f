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
	Setter        *typeset.Setter
	Template      *templates.Template
	GameTitle     string
	Tables        bool              // whether record sheets carry the tables
	Own           []typeset.Table   // the players' own, which come first
	Reference     []rules.Reference // those of the game's that the battle needs
	WithReference bool              // a quick reference is printed too, so a flow leaves the general tables to that
	OnSheets      map[string]bool   // if not nil, a flow notes the tables that it prints, and the quick reference leaves them out
	Memory        *Memory           // may be nil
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
	if j.Template.Page.Flow {
		return j.flowPages(head, records)
	}
	p, err := j.newPager(head, records)
	if err != nil {
		return nil, err
	}
	return p.pages(records)
}

func (j Job) blankPager() (*pager, error) {
	labels := j.Template.Labels
	j.Tables = j.Tables && j.Template.Tables.Rows > 0 // or they would add a page to those asked for
	j.Reference = slices.Clone(j.Reference)
	for i := range j.Reference { // any unit may be written in
		j.Reference[i].Beside = false
	}
	return j.newPager(typeset.Head{Title: labels["fleet"] + " " + strings.Repeat(rules.WriteIn, 6), Subtitle: j.GameTitle,
		Kind: j.Template.Name, Legend: labels["legend"]}, nil)
}

// Blank lays out pages of empty forms. blanks returns so many records, which are repeated to fill the pages.
func (j Job) Blank(blanks func(count int) []rules.Record, pages int) ([]draw.Page, error) {
	const run = 6 // records, over which a game may spread its kinds of unit
	p, err := j.blankPager()
	if err != nil {
		return nil, err
	}
	slots := p.grid.columns * p.recordRows
	records := blanks(slots * min(pages, (run+slots-1)/slots))
	p.isBlank = true
	for _, record := range records {
		if err := p.form.checkPlaced(record); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(record.Body.Tracks, func(t rules.Track) bool { return len(t.Boxes) > 0 || t.Craft != nil || t.Symbols != nil }) {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank form would have no boxes; give each track its number, as {blank: 20}")
		}
		if p.form.fit(record, p.grid.slot) == nil {
			return nil, j.Template.Refuse("tracks", "", "tracks: a blank record does not fit its slot; lower the numbers under blank, or use fewer rows")
		}
	}
	return p.pages(slices.Repeat(records, pages)[:slots*pages])
}
