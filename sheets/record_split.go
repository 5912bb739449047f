package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// splitRecord is a record that can be cut into parts, each of which is a panel with the record's head. Each part
// takes as much of the contents as it has room for.
type splitRecord struct {
	form *form
	// heading supplies the head. Its tracks and lines are not used.
	heading rules.Record
	width   draw.Length
	// blocks holds the contents that no part has taken yet.
	blocks []typeset.Block
	// columnHeadings may hold the headings of the first block, if the first part's head has room for them.
	columnHeadings typeset.Strip
	// isContinued is set once a part has been taken.
	isContinued bool
}

// recordPart is what has been taken from a splitRecord for one panel.
type recordPart struct {
	head    recordHead
	content typeset.Strip
	// height is the least that its panel can have.
	height  draw.Length
	isFirst bool
}

// splitLongRecord sets a record in one column, with the smallest boxes, for panels of at most a size.
func (f *form) splitLongRecord(record rules.Record, most draw.Size) (*splitRecord, error) {
	width := f.innerWidth(most.W)
	laterHead := f.head(f.continuedName(record.Name), record.Code, record.Body, most.W)
	room := f.contentRoom(laterHead.height, most.H)
	if err := f.checkDiagrams(record, draw.Size{W: width, H: room}); err != nil {
		return nil, err
	}
	ending := blockOf(append(f.labelledLines(record.Lines, width), f.pictureStrip(record.Body.Picture, width)...)...)
	split := &splitRecord{form: f, heading: record, width: most.W}
	split.blocks = append(f.smallestScale().bodyInBlocks(record.Body, width, room, room), ending)
	// Smaller boxes on a diagram are better than a record in two parts.
	if over := split.height() - most.H; over > 0 && f.holdersOf(record.Body.Tracks) != nil {
		split.blocks = append(f.smallestScale().bodyInBlocks(record.Body, width, room, split.tallestStrip()-over), ending)
	}
	return split, nil
}

func (r *splitRecord) tallestStrip() (height draw.Length) {
	for _, block := range r.blocks {
		for _, strip := range block.Body {
			height = max(height, strip.Height)
		}
	}
	return height
}

func (f *form) continuedName(name string) string {
	return words.Isolate(name) + " " + f.Labels["continued"]
}

func (r *splitRecord) done() bool { return len(r.blocks) == 0 }

// nextHead is the head of the next part.
func (r *splitRecord) nextHead() recordHead {
	f, heading := r.form, r.heading
	if r.isContinued {
		return f.head(f.continuedName(heading.Name), heading.Code, heading.Body, r.width)
	}
	head := f.head(heading.Name, heading.Code, heading.Body, r.width)
	if r.columnHeadings.Height <= 0 {
		return head
	}
	height := max(head.height, r.columnHeadings.Height+0.4)
	name := draw.Place(0, (height-head.height)/2, head.name...)
	headings := r.columnHeadings.At(f.padding(), (height-r.columnHeadings.Height)/2+0.2)
	return recordHead{height: height, name: []draw.Shape{name, headings}}
}

// height is that of one panel with all that is left.
func (r *splitRecord) height() draw.Length {
	height := r.form.panelHeight(r.nextHead().height, 0)
	for _, block := range r.blocks {
		height += block.Height()
	}
	return height
}

// take removes as much as a panel of some height holds. It reports false if that is nothing.
func (r *splitRecord) take(height draw.Length) (recordPart, bool) {
	head := r.nextHead()
	room := r.form.contentRoom(head.height, height)
	var strips []typeset.Strip
	for len(r.blocks) > 0 {
		block := &r.blocks[0]
		if strip, ok := block.Take(room); ok {
			strips = append(strips, strip)
			room -= strip.Height
		}
		if !block.Done() {
			break
		}
		r.blocks = r.blocks[1:]
	}
	if len(strips) == 0 {
		return recordPart{}, false
	}
	part := recordPart{head: head, content: typeset.Stack(strips), isFirst: !r.isContinued}
	part.height = r.form.panelHeight(head.height, part.content.Height)
	r.isContinued = true
	return part, true
}

// draw makes a panel of a part, at a height that may be more than the part needs.
func (r *splitRecord) draw(part recordPart, height draw.Length) panel {
	size := draw.Size{W: r.width, H: height}
	drawn := panel{group: r.form.drawFramed(r.heading, size, part.head, part.content), height: height}
	if part.isFirst {
		drawn.bookmark = r.heading.Name
	}
	return drawn
}

func (r *splitRecord) errRowTooTall() error {
	return r.form.Refuse("style", "smallest_box",
		"one row of %s is taller than a page of this form; make the boxes or labels smaller", r.heading.Name)
}
