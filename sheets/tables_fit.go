package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// tableSetter sizes tables for whatever free space it is offered. Both layouts, and the quick reference, set their
// tables with it. All that they decide is where the free space is, and which tables to offer it to.
type tableSetter struct {
	setter *typeset.Setter
	// style has the template's size of text, which is the usual one.
	style typeset.TableStyle
}

func (j Job) newTableSetter(color draw.Color) tableSetter {
	style := typeset.TableStyle{Size: j.Template.Tables.Size, Color: color, Continued: j.Template.Labels["continued"]}
	return tableSetter{setter: j.Setter, style: style}
}

// tableSpace is some free space, and the choices that are open in filling it.
type tableSpace struct {
	size draw.Size

	// The space may be divided into any number of equal columns in this range.
	fewestColumns int
	mostColumns   int

	// The text may be of any size in this range.
	largestText  draw.Length
	smallestText draw.Length

	// mustBeEven forbids filling one column after another, which can take in more but leaves a ragged foot.
	mustBeEven bool
}

// spaceInColumns is a space with a settled number of columns, whose text may shrink as far as can be read.
func spaceInColumns(size draw.Size, columns int, largestText draw.Length) tableSpace {
	return tableSpace{
		size:          size,
		fewestColumns: columns,
		mostColumns:   columns,
		largestText:   largestText,
		smallestText:  draw.SmallestText,
	}
}

// sizedTables is tables whose size of text and number of columns are settled.
type sizedTables struct {
	columns tableColumns
	// blocks has one for each table, in their order.
	blocks []tableBlock
}

// sizeAt sets tables in so many columns across a width, with text of a size.
func (s tableSetter) sizeAt(tables []shownTable, width draw.Length, count int, text draw.Length) sizedTables {
	columns := tableColumns{setter: s.setter, style: s.style, count: count, width: width}
	columns.style.Size = text
	return sizedTables{columns: columns, blocks: columns.blocks(tables)}
}

// fittedTables is tables that all fit one space, and their drawing there.
type fittedTables struct {
	sizedTables
	group *draw.Group
}

// height is how far down the space the tables reach.
func (f fittedTables) height() draw.Length { return f.columns.heightOf(f.group) }

// hasAWideTable reports whether any table takes several columns, which tends to leave a hole over or under it.
func (t sizedTables) hasAWideTable() bool {
	return slices.ContainsFunc(t.blocks, func(block tableBlock) bool { return block.span > 1 })
}

func (f fittedTables) isBetterThan(other fittedTables) bool {
	if f.hasAWideTable() != other.hasAWideTable() {
		return other.hasAWideTable()
	}
	return f.height() < other.height()
}

// fit puts all the tables in a space, or reports false. It takes the largest text at which they fit, or the next
// size if that lets each table stay in one column.
func (s tableSetter) fit(tables []shownTable, space tableSpace) (fittedTables, bool) {
	if !couldFit(tables, space) {
		return fittedTables{}, false
	}
	const step = draw.Pt / 2
	for text := space.largestText; text > space.smallestText-draw.Slack; text -= step {
		fitted, ok := s.fitAt(tables, space, text)
		if !ok {
			continue
		}
		if fitted.hasAWideTable() && text-step > space.smallestText-draw.Slack {
			if smaller, ok := s.fitAt(tables, space, text-step); ok && !smaller.hasAWideTable() {
				return smaller, true
			}
		}
		return fitted, true
	}
	return fittedTables{}, false
}

// couldFit rules out, without setting them, tables that have far too many rows for a space.
func couldFit(tables []shownTable, space tableSpace) bool {
	rows := 0
	for _, table := range tables {
		rows += 1 + len(table.Rows)
	}
	return draw.Length(rows)*draw.SmallestText < draw.Length(space.mostColumns)*space.size.H
}

// fitAt is fit for one size of text.
func (s tableSetter) fitAt(tables []shownTable, space tableSpace, text draw.Length) (best fittedTables, found bool) {
	for count := space.fewestColumns; count <= space.mostColumns; count++ {
		sized := s.sizeAt(tables, space.size.W, count, text)
		pack := sized.columns.fill
		if space.mustBeEven {
			pack = sized.columns.fillEvenly
		}
		group, rest := pack(sized.blocks, space.size.H)
		if len(rest) > 0 {
			continue
		}
		fitted := fittedTables{sizedTables: sized, group: group}
		if !found || fitted.isBetterThan(best) {
			best, found = fitted, true
		}
	}
	return best, found
}

// sizeFor sizes tables to fit a space. If they cannot fit, it sets them at a size that reads well, to be divided
// among several such spaces.
func (s tableSetter) sizeFor(tables []shownTable, space tableSpace) sizedTables {
	if fitted, ok := s.fit(tables, space); ok {
		return fitted.sizedTables
	}
	const readsWell = 7 * draw.Pt
	return s.sizeAt(tables, space.size.W, space.mostColumns, min(space.largestText, readsWell))
}

// whole sets one table in one piece across a width, with the usual size of text.
func (s tableSetter) whole(table shownTable, width draw.Length) typeset.Block {
	return s.sizeAt([]shownTable{table}, width, 1, s.style.Size).blocks[0].Block
}

// divide fills as many spaces of a height as the tables need. It hands each drawing, and its height, to place.
func (t sizedTables) divide(height draw.Length, place func(*draw.Group, draw.Length) error) error {
	blocks := t.blocks
	for len(blocks) > 0 {
		group, rest := t.columns.fill(blocks, height)
		if len(group.Shapes) == 0 {
			return typeset.ErrRowTooTall
		}
		if err := place(group, t.columns.heightOf(group)); err != nil {
			return err
		}
		blocks = rest
	}
	return nil
}

// addPagesTo gives the tables pages of their own at the end of a section.
func (t sizedTables) addPagesTo(section *typeset.Section) error {
	return t.divide(section.Body.H, func(group *draw.Group, height draw.Length) error {
		if err := section.AddPage(); err != nil {
			return err
		}
		addTablesAt(section, section.Body.Min(), group, height)
		return nil
	})
}

// addTablesAt draws tables on the page being filled, and notes that the next part of a pack may follow under them.
func addTablesAt(section *typeset.Section, at draw.Point, group *draw.Group, height draw.Length) {
	section.Add(draw.Use{Group: group, At: at})
	section.Page().Filled = at.Y + height
}
