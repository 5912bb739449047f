package sheets

import (
	"cmp"
	"reflect"
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// fitsRow reports whether all of a record's tracks can stand side by side under headings.
func fitsRow(body *rules.Body) bool {
	return len(body.Tracks) > 0 && !slices.ContainsFunc(body.Tracks, func(track rules.Track) bool {
		return !track.Hint.IsEmpty() || track.SecondRow != nil || track.Grid != nil || track.Symbols != nil || track.Log != nil || slices.ContainsFunc(track.Rows(), func(row rules.CraftRow) bool { return row.Unit >= 0 })
	})
}

// cellsOf lists a record's tracks in the form's order. Its craft's rows are run together, column by column.
func (f *form) cellsOf(body *rules.Body) (cells []rules.Track, places []rules.Place) {
	for _, band := range f.Bands {
		for _, column := range band.Columns {
			for _, track := range joinTracks(column, body) {
				if places = append(places, track.Places...); len(track.Boxes) > 0 || track.Value != nil {
					cells = append(cells, track)
				}
				for i := 0; track.Craft != nil && i < len(track.Craft.Columns); i++ {
					cell := track.Craft.Columns[i]
					for _, row := range track.Craft.Rows {
						share := row.Cells[i]
						cell.Boxes, cell.Lost, cell.Damage = slices.Concat(cell.Boxes, share.Boxes), cell.Lost+share.Lost, share.Damage
						if len(share.Boxes) > 1 { // each craft's stand together
							cell.Group = len(share.Boxes)
						}
					}
					cells = append(cells, cell)
				}
			}
		}
	}
	return cells, places
}

// rowColumn is a track's column in a table with a row for each unit.
type rowColumn struct {
	heading rules.Track
	across  int // boxes on a line
	width   draw.Length
}

// rowTable sets units of one design under shared headings.
type rowTable struct {
	scale
	names    draw.Length // the width of the first column
	columns  []rowColumn
	width    draw.Length // without the steering spaces
	steering draw.Length // the size of each, or 0
}

func (s scale) rowFont() draw.Font {
	return draw.Font{Size: max(smallestName, 1.15*s.labelFont().Size), Bold: true, Color: draw.Black}
}

// narrowestLead is the width at which a heading wraps between its words, and none shrinks.
func (s scale) narrowestLead(track rules.Track) draw.Length {
	width := s.labelIndent(track) + s.WidestWord(s.labelFont(), s.label(track)) + s.wordGap()
	if track.FiringArc != nil {
		var facts draw.Length
		for _, fact := range track.FiringArc.Facts {
			facts += s.Width(s.plainFont(), s.Say(fact)) + s.wordGap()
		}
		return max(facts, s.labelIndent(track)+s.Width(s.labelFont(), s.label(track))+2*s.wordGap()+0.92*s.box)
	}
	return width
}

// measure gives every track one line, then wraps the longest until they fit.
func (t *rowTable) measure(cells []rules.Track) bool {
	const mostAcross = 25
	gap := 0.4 * t.box
	widthOf := func(cell rules.Track, across int) draw.Length {
		width := t.boxRun(cell).length(across)
		for _, phrase := range cell.Value {
			width += t.Width(t.plainFont(), t.Say(phrase)+"   ")
		}
		return max(width+gap, t.narrowestLead(cell)+draw.Slack)
	}
	spare := t.width - t.names
	for _, cell := range cells {
		across := min(len(cell.Boxes), mostAcross-mostAcross%min(mostAcross, max(1, cell.Group)))
		t.columns = append(t.columns, rowColumn{cell, across, widthOf(cell, across)})
		spare -= widthOf(cell, across)
	}
	for spare < 0 {
		best, bestLines, bestSaving := -1, 0, draw.Length(0)
		narrower := func(c rowColumn) (across, lines int) {
			boxes := len(c.heading.Boxes)
			lines = (boxes+c.across-1)/c.across + 1
			across = min(c.across-1, (boxes+lines-1)/lines)
			if group := c.heading.Group; group > 0 && across > group {
				across -= across % group
			}
			return across, lines
		}
		for i, column := range t.columns {
			if column.across < 2 {
				continue
			}
			across, lines := narrower(column)
			if saving := column.width - widthOf(column.heading, across); saving > 0 && (best < 0 || lines < bestLines || lines == bestLines && saving > bestSaving) {
				best, bestLines, bestSaving = i, lines, saving
			}
		}
		if best < 0 {
			return false
		}
		column := &t.columns[best]
		column.across, _ = narrower(*column)
		column.width, spare = column.width-bestSaving, spare+bestSaving
	}
	t.spread(spare)
	return true
}

// spread puts every heading on one line if there is room for that, and then parts the columns.
func (t *rowTable) spread(spare draw.Length) {
	more := make([]draw.Length, len(t.columns))
	for i, column := range t.columns {
		more[i] = max(0, t.lead(column.heading, tabs{}, t.width).width-column.width)
	}
	if typeset.Sum(more) > spare {
		clear(more)
	}
	for i := range t.columns {
		t.columns[i].width += more[i] + min(2*t.box, (spare-typeset.Sum(more))/draw.Length(len(t.columns)))
	}
}

// unitRows sets records of one design with a row for each. Steering spaces stand in pairs, each pair beside its two
// rows. It tries to keep some room left of the headings, and returns what those take up.
func (s scale) unitRows(records entry, left, width, room draw.Length) (block typeset.Block, headings draw.Rect, ok bool) {
	t, body := rowTable{scale: s, width: width, names: min(left, width/7)}, records[0].Body
	for _, band := range s.Bands {
		for _, column := range band.Columns {
			_, steering := footOf(column, body)
			t.steering = max(t.steering, min(steering, markerRoom))
		}
	}
	for _, record := range records {
		t.names = max(t.names, s.CodeSize(record.Code, smallestName).W+1.5, min(width/7, s.Width(s.rowFont(), record.Name)+1.5))
	}
	if body.Picture != nil {
		t.names = max(t.names, linePicture+1)
	}
	t.width -= 2 * t.steering
	if cells, _ := s.cellsOf(body); !fitsRow(body) || !t.measure(cells) {
		return block, headings, false
	}
	head := []typeset.Strip{t.headings(body.Picture)}
	block, headings.W = typeset.Block{Head: head, ContinuedHead: head}, t.names
	for i, column := range t.columns {
		if headings.W += column.width; i == len(t.columns)-1 {
			headings.W += t.lead(column.heading, tabs{}, column.width).width - column.width
		}
	}
	if body.Picture == nil {
		headings.X, headings.W = t.names, headings.W-t.names
	}
	common := commonLines(records)
	for pair := range slices.Chunk(records, 2) {
		strip := t.pair(pair, len(common))
		if head[0].Height+strip.Height > room {
			return block, headings, false
		}
		block.Body = append(block.Body, strip)
	}
	tail, last := s.lines(common, width), len(block.Body)-1
	kept := min(len(tail), 2) // a line by itself is not worth a head on the next page
	block.Body = slices.Concat(block.Body[:last], []typeset.Strip{typeset.Stack(append(block.Body[last:], tail[:kept]...))}, tail[kept:])
	return block, headings, true
}

// commonLines returns the lines that all of several records end with, such as their design's notes.
func commonLines(records entry) []rules.Line {
	common := records[0].Lines
	for _, record := range records[1:] {
		shared := 0
		for shared < min(len(common), len(record.Lines)) && reflect.DeepEqual(common[len(common)-1-shared], record.Lines[len(record.Lines)-1-shared]) {
			shared++
		}
		common = common[len(common)-shared:]
	}
	return common
}

func (t rowTable) headings(art *draw.Art) typeset.Strip {
	var strip typeset.Strip
	if art != nil {
		const height = 8 * draw.MM // about that of two lines of headings
		strip = typeset.Strip{Height: height + t.rowGap(), Shapes: []draw.Shape{t.Picture(art, draw.XYWH(0, 0, t.names-1, height))}}
	}
	leads := make([]lead, len(t.columns))
	for i, column := range t.columns {
		leads[i] = t.lead(column.heading, tabs{}, column.width)
		strip.Height = max(strip.Height, leads[i].height+t.rowGap()/2)
	}
	x := t.names
	for i, lead := range leads {
		strip.Shapes, x = append(strip.Shapes, draw.Use{Group: lead.group, At: draw.XY(x, strip.Height-t.rowGap()/2-lead.height)}), x+t.columns[i].width
	}
	return strip
}

// pair sets one or two rows, less the last few lines of each, which all share.
func (t rowTable) pair(records entry, common int) typeset.Strip {
	var rows []typeset.Strip
	for i, record := range records {
		record.Lines = record.Lines[:len(record.Lines)-common]
		row := t.row(record)
		if i == 1 { // a stripe keeps the pencil in its row
			row.Shapes = slices.Insert(row.Shapes, 0, draw.Shape(draw.Box{Rect: draw.XYWH(-0.3, 0, t.width-0.5, row.Height), Style: draw.Filled(t.Tint(t.color).Mix(draw.White, 0.35))}))
		}
		rows = append(rows, ownedBy(record.Unit, row))
	}
	strip := typeset.Stack(rows)
	if t.steering == 0 {
		return strip
	}
	for i, record := range records {
		room := draw.XYWH(t.width+draw.Length(i)*t.steering, 0, t.steering, t.steering)
		space := typeset.Strip{Shapes: t.space(room, t.Label("steering")+"\n"+cmp.Or(record.Code, record.Name))}
		strip.Shapes = append(strip.Shapes, ownedBy(record.Unit, space).Shapes...)
	}
	strip.Height = max(strip.Height, t.steering+0.4)
	return strip
}

func (t rowTable) row(record rules.Record) typeset.Strip {
	const top = 0.55 * draw.MM
	tag := t.CodeSize(record.Code, smallestName)
	font, name := t.Fit(t.rowFont(), draw.SmallestText, record.Name, t.names-1.2)
	row := typeset.Strip{Height: max(t.steering/2+0.2, top+0.3+tag.H+draw.Length(len(name))*typeset.Leading(font)+0.4), Shapes: slices.Concat(
		t.CodeTag(record.Code, smallestName, draw.XY(0.2+tag.W/2, top+0.3+tag.H/2), t.color, t.hollow), t.Lines(0.2, top+0.5+tag.H, typeset.Left, font, name))}
	cells, places := t.cellsOf(record.Body)
	x := t.names
	for i, cell := range cells {
		run := t.boxRun(cell)
		run.across, run.isTight = t.columns[i].across, true
		lines, _ := t.content(run, 0, t.columns[i].width-0.5)
		stack := typeset.Stack(lines)
		row.Shapes, row.Height, x = append(row.Shapes, stack.At(x, top)), max(row.Height, stack.Height+2*top), x+t.columns[i].width
	}
	return typeset.Stack(slices.Concat([]typeset.Strip{row}, t.places(places, t.width-0.8), t.lines(record.Lines, t.width-0.8), []typeset.Strip{{Height: 0.3 * draw.Length(len(record.Lines))}}))
}
