package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// shownTable is a table, and where it belongs.
type shownTable struct {
	typeset.Table
	id     string // empty for one of the players' own
	beside bool   // only the records that need it have it beside them
	pinned bool   // it goes on every page before any other
}

func (t shownTable) isFor(needs []string) bool {
	return !t.beside || slices.Contains(needs, t.id)
}

// wordedTable puts one of a game's tables into a template's words.
func wordedTable(template *templates.Template, needed rules.Reference) shownTable {
	wording, isWorded := template.Reference[needed.ID]
	if !isWorded {
		wording.Title = template.Label(needed.ID)
	}
	table := shownTable{id: needed.ID, beside: needed.Beside, pinned: needed.WriteIn, Table: typeset.Table{Title: wording.Title, Columns: wording.Columns, Rows: wording.Rows, Note: wording.Note, WriteIn: needed.WriteIn}}
	if needed.Rows != nil {
		table.Columns, table.Rows = nil, needed.Rows
		for _, column := range needed.Columns {
			table.Columns = append(table.Columns, template.Say(column))
		}
	}
	if len(table.Rows) > 0 && len(table.Rows[0]) > 1 {
		table.BoldLead = 1
	}
	return table
}

func (j Job) ownTables() []shownTable {
	tables := make([]shownTable, len(j.Own))
	for i, table := range j.Own {
		tables[i] = shownTable{Table: table, pinned: true}
	}
	return tables
}

// sheetTables returns the players' own tables, then those that the form shows and some records need.
func (j Job) sheetTables(records []rules.Record) []shownTable {
	if !j.Tables {
		return nil
	}
	tables, template := j.ownTables(), j.Template
	for _, reference := range j.Reference {
		if template.Tables.Show == nil && !reference.Minor {
			tables = append(tables, wordedTable(template, reference))
		}
	}
	for _, id := range template.Tables.Show {
		if i := slices.IndexFunc(j.Reference, func(r rules.Reference) bool { return r.ID == id }); i >= 0 {
			tables = append(tables, wordedTable(template, j.Reference[i]))
		} else if template.Reference[id].Own {
			tables = append(tables, wordedTable(template, rules.Reference{ID: id}))
		}
	}
	needs := entry(records).needs()
	return slices.DeleteFunc(tables, func(t shownTable) bool { return !t.isFor(needs) })
}

func (j Job) tableColumns(color draw.Color, count int, width draw.Length) tableColumns {
	return tableColumns{Setter: j.Setter, style: typeset.TableStyle{Size: j.Template.Tables.Size, Color: color, Continued: j.Template.Labels["continued"]}, count: count, width: width}
}

// tableColumns packs tables into equal columns. A wide table takes several.
type tableColumns struct {
	*typeset.Setter
	style typeset.TableStyle
	count int
	width draw.Length
}

type spanningBlock struct {
	typeset.Block
	span, index int
}

func (c tableColumns) gap() draw.Length { return 1.2 * c.style.Size }

func (c tableColumns) spanWidth(span int) draw.Length {
	return draw.Span(span, (c.width+c.gap())/draw.Length(c.count)-c.gap(), c.gap())
}

func (c tableColumns) blocks(tables []shownTable) []spanningBlock {
	blocks := make([]spanningBlock, len(tables))
	for i, table := range tables {
		natural, least := c.Measure(table.Table, c.style)
		span, mostLinesToACell := 1, draw.Length(5)
		if len(table.Rows) > 8 && !table.WriteIn { // a long table is better wide than in many parts
			mostLinesToACell = 1.5
		}
		for span < c.count && c.spanWidth(span) < max(typeset.Sum(least), typeset.Sum(natural)/mostLinesToACell) {
			span++
		}
		blocks[i] = spanningBlock{c.Table(table.Table, c.style, c.spanWidth(span)), span, i}
	}
	return blocks
}

// fill packs as many blocks as fit an area, and returns the rest. It prefers an even spread, and packs
// column by column if that takes in more.
func (c tableColumns) fill(blocks []spanningBlock, height draw.Length) (*draw.Group, []spanningBlock) {
	group, rest := c.pack(blocks, height, true)
	if len(rest) > 0 {
		if tight, fewer := c.pack(blocks, height, false); len(fewer) < len(rest) {
			return tight, fewer
		}
	}
	return group, rest
}

func (c tableColumns) pack(blocks []spanningBlock, height draw.Length, spread bool) (*draw.Group, []spanningBlock) {
	group, depths := &draw.Group{}, make([]draw.Length, c.count)
	var rest []spanningBlock
	for _, block := range blocks {
		// A table is split only if no area could hold it whole.
		need := block.Height()
		if need > height {
			need = min(height, 20*draw.MM)
		}
		for leftmost := 0; !block.Done(); { // a continuation stands to the right of its start
			column, top := -1, height
			for first := leftmost; first+block.span <= c.count; first++ {
				if y := slices.Max(depths[first : first+block.span]); y+need <= height+draw.Slack && (column < 0 || spread && y < top) {
					column, top = first, y
				}
			}
			part, ok := block.Take(height - top)
			if column < 0 || !ok {
				rest = append(rest, block)
				break
			}
			group.Shapes = append(group.Shapes, part.At(draw.Length(column)*(c.spanWidth(1)+c.gap()), top))
			leftmost = column + 1
			for i := range block.span {
				depths[column+i] = top + part.Height + 0.7*c.gap()
			}
		}
	}
	return group, rest
}

// fitting returns the tables at the largest text size at which they all fit one area. If none does,
// they are set at a size that reads well, to be spread over several.
func (c tableColumns) fitting(tables []shownTable, height draw.Length) (tableColumns, []spanningBlock) {
	largest, rows := c.style.Size, 0
	for _, table := range tables {
		rows += 1 + len(table.Rows)
	}
	couldFit := draw.Length(rows)*draw.SmallestText < draw.Length(c.count)*height
	for ; couldFit && c.style.Size > draw.SmallestText-draw.Slack; c.style.Size -= draw.Pt / 2 {
		blocks := c.blocks(tables)
		if _, rest := c.fill(blocks, height); len(rest) == 0 {
			return c, blocks
		}
	}
	c.style.Size = min(largest, 7*draw.Pt)
	return c, c.blocks(tables)
}

// depthOf is how far down packed tables reach.
func (c tableColumns) depthOf(group *draw.Group) (depth draw.Length) {
	draw.Flatten(group.Shapes, func(shape draw.Shape, _ draw.Tag) { depth = max(depth, c.Bounds(shape).Bottom()) })
	return depth
}

// overflow gives tables pages of their own.
func (c tableColumns) overflow(section *typeset.Section, blocks []spanningBlock) error {
	for len(blocks) > 0 {
		var group *draw.Group
		if group, blocks = c.fill(blocks, section.Body.H); len(group.Shapes) == 0 {
			return typeset.ErrRowTooTall
		}
		if err := section.AddPage(); err != nil {
			return err
		}
		section.Add(draw.Use{Group: group, At: section.Body.Min()})
		section.Page().Filled = section.Body.Y + c.depthOf(group)
	}
	return nil
}
