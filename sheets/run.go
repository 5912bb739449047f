package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// run is contents under a record's head, of which each panel takes as much as it has room for.
type run struct {
	*form
	heading rules.Record
	width   draw.Length
	blocks  []typeset.Block
	begun   bool
	inHead  typeset.Strip // column headings, which the first head has room for
}

func (f *form) continuedName(name string) string {
	return words.Isolate(name) + " " + f.Labels["continued"]
}

// longRun sets a record in one column, at the smallest boxes, for panels of at most a size.
func (f *form) longRun(record rules.Record, most draw.Size) *run {
	width := most.W - 2*f.padding()
	room := f.contentRoom(f.head(f.continuedName(record.Name), record.Code, record.Body, most.W), most)
	tail := typeset.Block{Body: append(f.lines(record.Lines, width), f.pictureLine(record.Body.Picture, width)...)}
	return &run{form: f, heading: record, width: most.W, blocks: append(f.smallest().stacked(record.Body, width, room), tail)}
}

func (r *run) done() bool { return len(r.blocks) == 0 }

func (r *run) top() recordHead {
	if r.begun {
		return r.head(r.continuedName(r.heading.Name), r.heading.Code, r.heading.Body, r.width)
	}
	head := r.head(r.heading.Name, r.heading.Code, r.heading.Body, r.width)
	if r.inHead.Height > 0 {
		height := max(head.height, r.inHead.Height+0.4)
		head = recordHead{height, []draw.Shape{draw.Place(0, (height-head.height)/2, head.name...), r.inHead.At(r.padding(), (height-r.inHead.Height)/2+0.2)}}
	}
	return head
}

// height is that of one panel with all that is left.
func (r *run) height() draw.Length {
	height := r.heightFor(r.top(), 0)
	for _, block := range r.blocks {
		height += block.Height()
	}
	return height
}

// take draws as much as a panel of a height holds, or nothing. The panel is as high as stretch makes what it needs.
func (r *run) take(height draw.Length, stretch func(need draw.Length) draw.Length) (panel, bool) {
	head := r.top()
	room := r.contentRoom(head, draw.Size{H: height})
	var parts []typeset.Strip
	for len(r.blocks) > 0 {
		if part, ok := r.blocks[0].Take(room); ok {
			parts, room = append(parts, part), room-part.Height
		}
		if !r.blocks[0].Done() {
			break
		}
		r.blocks = r.blocks[1:]
	}
	if len(parts) == 0 {
		return panel{}, false
	}
	content := typeset.Stack(parts)
	size := draw.Size{W: r.width, H: stretch(r.heightFor(head, content.Height))}
	shapes := slices.Concat(r.surround(r.heading, size, head, r.contentTop(head)+content.Height), head.name, []draw.Shape{content.At(r.padding(), r.contentTop(head))})
	taken := panel{group: &draw.Group{Shapes: shapes}, height: size.H}
	if !r.begun {
		taken.bookmark, r.begun = r.heading.Name, true
	}
	return taken, true
}

func (r *run) errTooTall() error {
	return r.Refuse("style", "smallest_box", "one row of %s is taller than a page of this form; make the boxes or labels smaller", r.heading.Name)
}

// inSlots cuts a run, which is as wide as the largest span, into panels of whole slots.
func (r *run) inSlots(g grid) ([]panel, error) {
	largest := g.spans[len(g.spans)-1]
	var panels []panel
	for !r.done() {
		taken := span{largest.columns, 1}
		part, ok := r.take(g.size(largest).H, func(need draw.Length) draw.Length {
			for g.size(taken).H+draw.Slack < need {
				taken.rows++
			}
			return g.size(taken).H
		})
		if !ok {
			return nil, r.errTooTall()
		}
		part.span = taken
		panels = append(panels, part)
	}
	return panels, nil
}
