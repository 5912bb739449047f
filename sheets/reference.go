package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// QuickReference lays out every table that a battle needs, the players' own first.
//
// under is how far down the page before is filled. The tables go below that if they can be read there, and otherwise
// on a page of their own. Either way they are set large, unless at their usual size they leave some height for what
// follows.
func (j Job) QuickReference(under, leave draw.Length) ([]draw.Page, error) {
	tables := j.quickReferenceTables()
	if len(tables) == 0 {
		return nil, nil
	}
	head := typeset.Head{Title: j.Template.Labels["quick_reference"], Subtitle: j.GameTitle, Under: under}
	section := j.Setter.NewSection(head, false)
	setter := j.newTableSetter(0)

	usual := j.Template.Tables.Size
	const smallestToRead = 6.5 * draw.Pt
	for _, try := range []struct{ height, smallestText draw.Length }{
		{section.Foot().H - leave, usual},
		{section.Foot().H, smallestToRead},
		{section.Body.H - leave, smallestToRead},
	} {
		height := try.height
		if height <= 0 || height == section.Body.H {
			continue
		}
		fitted, ok := fitPartOfPage(setter, tables, draw.Size{W: section.Body.W, H: height}, try.smallestText)
		if !ok {
			continue
		}
		area, err := section.Start(height)
		if err != nil {
			return nil, err
		}
		addTablesAt(section, area.Min(), fitted.group, fitted.height())
		return section.Pages(), nil
	}

	wholePage := spaceInColumns(draw.Size{W: section.Body.W, H: section.Body.H}, 2, 11.5*draw.Pt)
	if err := setter.sizeFor(tables, wholePage).addPagesTo(section); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}

// fitPartOfPage fits the quick reference into three columns, or else four.
func fitPartOfPage(setter tableSetter, tables []shownTable, size draw.Size, smallest draw.Length) (fittedTables, bool) {
	for _, columns := range []int{3, 4} {
		space := spaceInColumns(size, columns, 9*draw.Pt)
		space.smallestText = smallest
		if fitted, ok := setter.fit(tables, space); ok {
			return fitted, true
		}
	}
	return fittedTables{}, false
}
