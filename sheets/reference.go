package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// QuickReference lays out every table that a battle needs, the players' own first. It goes
// under an earlier page's contents if it can be read there. On a page of its own it is
// set large, unless it can leave some height for what follows.
func (j Job) QuickReference(under, leave draw.Length) ([]draw.Page, error) {
	tables := j.ownTables()
	for _, needed := range j.Reference {
		if !j.OnSheets[needed.ID] {
			tables = append(tables, wordedTable(j.Template, needed))
		}
	}
	for _, id := range j.Template.Tables.Show {
		if j.Template.Reference[id].Own && !j.OnSheets[id] {
			tables = append(tables, wordedTable(j.Template, rules.Reference{ID: id}))
		}
	}
	if len(tables) == 0 {
		return nil, nil
	}
	section := j.Setter.NewSection(typeset.Head{Title: j.Template.Labels["quick_reference"], Subtitle: j.GameTitle, Under: under}, false)
	setIn := func(count int, largest, height draw.Length) (tableColumns, []spanningBlock) {
		columns := j.tableColumns(0, count, section.Body.W)
		columns.style.Size = largest
		return columns.fitting(tables, height)
	}
	const leastShared = 6.5*draw.Pt - draw.Slack
	for _, height := range []draw.Length{section.Foot().H, section.Body.H - leave} {
		for _, count := range []int{3, 4} {
			if height <= 0 || height == section.Body.H {
				break
			}
			columns, blocks := setIn(count, 9*draw.Pt, height)
			if group, rest := columns.fill(blocks, height); len(rest) == 0 && columns.style.Size >= leastShared {
				area, err := section.Start(height)
				if err != nil {
					return nil, err
				}
				section.Add(draw.Use{Group: group, At: area.Min()})
				section.Page().Filled = area.Y + columns.depthOf(group)
				return section.Pages(), nil
			}
		}
	}
	columns, blocks := setIn(2, 11.5*draw.Pt, section.Body.H)
	if err := columns.overflow(section, blocks); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}
