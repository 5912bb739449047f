package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// variety is how many blank records a game may spread its kinds of unit over.
const variety = 6

// Blank lays out pages of empty forms. blanks returns so many records, which are repeated to fill the pages.
// Blank forms always stand in a grid, even if the template asks for a flow.
func (j Job) Blank(blanks func(count int) []rules.Record, pages int) ([]draw.Page, error) {
	layout, err := j.withRoomFor(blanks(variety)).newBlankLayout()
	if err != nil {
		return nil, err
	}

	slots := layout.grid.columns * layout.recordRows
	differentPages := min(pages, divideUp(variety, slots))
	records := blanks(slots * differentPages)
	for i := range records {
		records[i] = layout.form.withoutCrowdedDiagrams(records[i], layout.grid.slot)
		if err := layout.form.checkBlank(records[i], layout.grid.slot); err != nil {
			return nil, err
		}
	}

	// Tables that find no room are left out, so that there are no more pages than were asked for.
	if err := layout.addRecordPages(slices.Repeat(records, pages)[:slots*pages]); err != nil {
		return nil, err
	}
	return layout.section.Pages(), nil
}

// withRoomFor returns the job with as few slots on a page as blank records need. On paper of the usual sizes, it
// changes only a flow that does not say how many rows blank forms have, or whose record has a diagram.
func (j Job) withRoomFor(records []rules.Record) Job {
	page := j.Template.Page
	statesRows := j.Template.Values.Get("page").Get("rows") != nil
	isSettled := !page.Flow || statesRows && !slices.ContainsFunc(records[0].Body.Tracks, isDiagram)
	if isSettled && j.Setter.Paper.W >= draw.Papers["a4"].W {
		return j
	}
	for columns := page.Columns; columns > 0; columns-- {
		for rows := page.Rows; rows > j.Template.Tables.Rows && rows > 0; rows-- {
			template := *j.Template
			template.Page.Columns = columns
			template.Page.Rows = rows
			tried := j
			tried.Template = &template
			layout, err := tried.newBlankLayout()
			isTooLarge := func(record rules.Record) bool { return !layout.form.fits(record, layout.grid.slot) }
			if err == nil && !slices.ContainsFunc(records, isTooLarge) {
				return tried
			}
		}
	}
	return j
}

// fits reports whether a record can be drawn in a slot, at any size of box.
func (f *form) fits(record rules.Record, slot draw.Size) bool {
	return f.drawRecord(record, slot, f.scales) != nil
}

func (j Job) newBlankLayout() (*gridLayout, error) {
	// Tables that have no rows of their own would add a page to those that were asked for.
	if j.Template.Tables.Rows <= 0 {
		j.Tables = false
	}
	// Any unit may be written in, so every table belongs on every page.
	j.Reference = slices.Clone(j.Reference)
	for i := range j.Reference {
		j.Reference[i].Beside = false
	}
	head := typeset.Head{
		Title:    j.Template.Labels["fleet"] + " " + strings.Repeat(rules.WriteIn, 6),
		Subtitle: j.GameTitle,
		Kind:     j.Template.Name,
		Legend:   j.Template.Labels["legend"],
	}
	return j.newGridLayout(head, nil)
}

// withoutCrowdedDiagrams leaves a blank record's tracks in rows if it would not fit its slot with them on a diagram.
func (f *form) withoutCrowdedDiagrams(record rules.Record, slot draw.Size) rules.Record {
	if slices.ContainsFunc(record.Body.Tracks, isDiagram) && !f.fits(record, slot) {
		body := *record.Body
		body.Tracks = slices.DeleteFunc(slices.Clone(body.Tracks), isDiagram)
		record.Body = &body
	}
	return record
}

// checkBlank refuses a template whose blank record would be of no use, or would not fit one slot.
func (f *form) checkBlank(record rules.Record, slot draw.Size) error {
	if err := f.checkTracks(record); err != nil {
		return err
	}
	if !slices.ContainsFunc(record.Body.Tracks, hasBoxes) {
		return f.Refuse("tracks", "",
			"tracks: a blank form would have no boxes; give each track its number, as {blank: 20}")
	}
	if !f.fits(record, slot) {
		return f.Refuse("tracks", "",
			"tracks: a blank record does not fit its slot; lower the numbers under blank, or use fewer rows")
	}
	return nil
}

func isDiagram(track rules.Track) bool { return track.Diagram != nil }
