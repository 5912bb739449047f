package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// A flow prints each table once: in a gap between records if one holds it, and otherwise at the foot of a
// page. One that belongs beside a record goes on that record's page.

// asPanel sets tables across the page, in as many columns as takes least height. It is empty if they outgrow a height.
func (f *flow) asPanel(tables []shownTable, height draw.Length) panel {
	return f.asPanelAt(f.Tables.Size, tables, height)
}

// squeezed is asPanel in smaller text if need be, which is better than another page.
func (f *flow) squeezed(tables []shownTable, height draw.Length) (whole panel) {
	for size := f.Tables.Size; whole.group == nil && size > draw.SmallestText-draw.Slack; size -= draw.Pt / 2 {
		whole = f.asPanelAt(size, tables, height)
	}
	return whole
}

func (f *flow) asPanelAt(size draw.Length, tables []shownTable, height draw.Length) (best panel) {
	for count := 1; count <= max(f.Page.Columns, f.Tables.Columns) && len(tables) > 0; count++ {
		columns := f.job.tableColumns(f.color, count, f.section.Body.W)
		columns.style.Size = size
		if group, rest := columns.pack(columns.blocks(tables), height, true); len(rest) == 0 && (best.group == nil || columns.depthOf(group) < best.height) {
			best = panel{span: span{columns: f.Page.Columns}, height: columns.depthOf(group), group: group}
		}
	}
	return best
}

func (f *flow) printed(tables ...shownTable) {
	for _, table := range tables {
		if f.job.OnSheets != nil && table.id != "" {
			f.job.OnSheets[table.id] = true
		}
	}
}

// intoGaps places the tables that gaps on or after a page hold, and returns the rest.
func (f *flow) intoGaps(tables []shownTable, page int) []shownTable {
	columns := f.job.tableColumns(f.color, 1, f.widthOf(1))
	return slices.DeleteFunc(tables, func(table shownTable) bool {
		if len(f.gaps) == 0 || table.id == "" { // the players' own stay together
			return false
		}
		block := columns.blocks([]shownTable{table})[0]
		at, ok := f.takeGap(block.Height(), page)
		if ok {
			whole, _ := block.Take(block.Height())
			f.put(panel{group: &draw.Group{Shapes: whole.Shapes}}, at)
			f.printed(table)
		}
		return ok
	})
}

// owe keeps room at the foot of the page for the tables that a record on it needs.
func (f *flow) owe(needs []string) {
	before := len(f.owed)
	f.waiting = slices.DeleteFunc(f.waiting, func(table shownTable) bool {
		isOwed := table.beside && table.isFor(needs)
		if isOwed {
			f.owed = append(f.owed, table)
		}
		return isOwed
	})
	if len(f.owed) == 0 {
		return
	}
	count := len(f.owed)
	if f.owed = f.intoGaps(f.owed, f.section.Count()-1); len(f.owed) != before || count != before {
		f.footer = f.asPanel(f.owed, f.section.Body.H/3)
	}
}

// payOwed places what is owed, if the page has room; otherwise it is owed on the next.
func (f *flow) payOwed() {
	if top := slices.Max(f.depths); f.footer.group != nil && top+f.footer.height <= f.area.Bottom()+draw.Slack {
		f.put(f.footer, f.advance(f.Page.Columns, f.footer.height))
		f.printed(f.owed...)
		f.owed, f.footer = nil, panel{}
	}
}

func (f *flow) referenceFollows() bool {
	pages, _ := f.job.QuickReference(slices.Max(f.depths)-f.Page.Gap, 0) // its errors are met again when it is printed
	return !f.Page.Landscape && len(pages) > 0 && pages[0].Continues
}

// finishTables places all that are left, or leaves them to a quick reference that has room to follow.
func (f *flow) finishTables() error {
	if f.job.OnSheets != nil && f.referenceFollows() {
		return nil
	} else if !f.job.WithReference {
		if whole := f.squeezed(slices.Concat(f.owed, f.waiting), f.area.Bottom()-slices.Max(f.depths)); whole.group != nil {
			f.put(whole, f.advance(whole.columns, whole.height))
			return nil
		}
	}
	f.waiting = f.intoGaps(f.waiting, 0)
	if len(f.owed) > 0 && (f.job.OnSheets == nil || !f.referenceFollows()) {
		f.payOwed()
	}
	if f.job.WithReference {
		return nil
	}
	tables := slices.Concat(f.owed, f.waiting)
	f.owed, f.footer = nil, panel{}
	if whole := f.asPanel(tables, f.section.Body.H/2); whole.group != nil {
		return f.place(whole)
	}
	columns := f.job.tableColumns(f.color, f.Tables.Columns, f.section.Body.W)
	for blocks := columns.blocks(tables); len(blocks) > 0; {
		var group *draw.Group
		if group, blocks = columns.fill(blocks, f.section.Body.H); len(group.Shapes) == 0 {
			return typeset.ErrRowTooTall
		} else if err := f.place(panel{span: span{columns: f.Page.Columns}, height: columns.depthOf(group), group: group}); err != nil {
			return err
		}
	}
	return nil
}
