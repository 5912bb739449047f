package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// QuickReference lays out every table that a battle needs, the players' own first. It takes one page
// unless their own tables need more.
func (j Job) QuickReference() ([]draw.Page, error) {
	tables := slices.Clone(j.Own)
	for _, needed := range j.Reference {
		tables = append(tables, wordedTable(j.Template, needed))
	}
	for _, id := range j.Template.Tables.Show {
		if j.Template.Reference[id].Own {
			tables = append(tables, wordedTable(j.Template, rules.Reference{ID: id}))
		}
	}
	section := j.Setter.NewSection(typeset.Head{Title: j.Template.Labels["quick_reference"], Subtitle: j.GameTitle}, false)
	columns := tableColumns{j.Setter, typeset.TableStyle{Size: 11.5 * draw.Pt, Continued: j.Template.Labels["continued"]}, 2, section.Body.W}
	columns, blocks := columns.fitting(tables, section.Body.H)
	if err := columns.overflow(section, blocks); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}
