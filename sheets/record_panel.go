package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// panel is a drawing that a layout places in one piece: a record, part of one, or some tables.
type panel struct {
	group *draw.Group
	span  span
	// height is set only where the flow layout needs it. In the grid a panel fills its span.
	height draw.Length
	// owner tags the panel's shapes as a unit's. See ownerOf.
	owner    int
	bookmark string
}

func (p panel) at(point draw.Point) draw.Use {
	return draw.Use{Group: p.group, At: point, Tag: draw.Tag{Owner: p.owner}}
}

// contentTop is where the tracks start under a head of some height.
func (f *form) contentTop(head draw.Length) draw.Length { return head + 0.85*f.padding() }

// contentRoom is the height that a panel has for its contents.
func (f *form) contentRoom(head, panel draw.Length) draw.Length {
	return panel - f.contentTop(head) - 0.45*f.padding()
}

// panelHeight is the height of a panel that just holds its contents. It is the inverse of contentRoom.
func (f *form) panelHeight(head, content draw.Length) draw.Length {
	return content - f.contentRoom(head, 0)
}

// recordHeight is the least height of a record at a width. It reports false if the tracks do not fit that width.
func (s scale) recordHeight(record rules.Record, width draw.Length) (draw.Length, bool) {
	body := s.body(record.Body, s.innerWidth(width))
	if body == nil {
		return 0, false
	}
	head := s.head(record.Name, record.Code, record.Body, width)
	lines := s.labelledLines(record.Lines, s.innerWidth(width))
	return s.panelHeight(head.height, body.Height+typeset.Height(lines)), true
}

// leastHeight is a height that a record is not under at any width. It is much quicker to find than recordHeight.
func (s scale) leastHeight(source *rules.Body) draw.Length {
	var content draw.Length
	for _, band := range s.Bands {
		var tallest draw.Length
		for _, column := range band.Columns {
			tallest = max(tallest, s.leastHeightOf(column, source))
		}
		content += tallest
	}
	return s.panelHeight(s.Style.NameSize, content)
}

// leastHeightOf counts a column's rows of boxes and of writing, and one row of icons if it has any.
func (s scale) leastHeightOf(column templates.Column, source *rules.Body) draw.Length {
	var rows int
	var icons draw.Length
	for i := range source.Tracks {
		switch track := &source.Tracks[i]; {
		case !slices.Contains(column.Tracks, track.ID):
		case track.Symbols != nil && !isTable(track):
			icons = s.tileSize() + s.captionFont().Size
		case track.Grid != nil:
			rows += len(track.Grid.Rows)
		case track.Log != nil:
			rows += len(track.Log)
		case len(track.Boxes) > 0:
			rows++
		}
	}
	return icons + draw.Length(rows)*s.box
}

// drawRecord draws a whole record at a size, at the first of some scales that fits. It returns nil if none does.
func (f *form) drawRecord(record rules.Record, size draw.Size, scales []scale) *draw.Group {
	width := f.innerWidth(size.W)
	head := f.head(record.Name, record.Code, record.Body, size.W)
	lines := typeset.Stack(f.labelledLines(record.Lines, width))
	room := f.contentRoom(head.height, size.H) - lines.Height
	for _, s := range scales {
		body := s.body(record.Body, width)
		if body == nil || body.Height > room+draw.Slack {
			continue
		}
		common := f.commonPanel(panelKey{
			frame:       frameKey{size: size, head: head.height},
			source:      record.Body,
			body:        body,
			linesHeight: lines.Height,
			role:        record.Role.Word,
			nameField:   f.nameFieldOf(record),
		})
		if common == nil {
			continue
		}
		shapes := append([]draw.Shape{draw.Use{Group: common}}, head.name...)
		if lines.Height > 0 {
			shapes = append(shapes, lines.At(f.padding(), f.contentTop(head.height)+body.Height))
		}
		return &draw.Group{Shapes: shapes}
	}
	return nil
}

// panelKey describes what the panels of a design's units have in common, which is all but their names and lines.
type panelKey struct {
	frame frameKey
	// source is the record's body, and body is its drawing. Neither changes once it is made.
	source      *rules.Body
	body        *typeset.Strip
	linesHeight draw.Length
	// role keeps apart the panels of units that have different parts in a whole.
	role      string
	nameField nameField
}

// commonPanel returns the drawing for a key. It is nil if the record's picture finds no room.
func (f *form) commonPanel(key panelKey) *draw.Group {
	group, ok := f.drawn.panels[key]
	if !ok {
		group = f.drawCommonPanel(key)
		f.drawn.panels[key] = group
	}
	return group
}

func (f *form) drawCommonPanel(key panelKey) *draw.Group {
	content := *key.body
	bottom := content.Height + key.linesHeight
	if art := f.loosePicture(key.source); art != nil {
		area := draw.Size{W: f.innerWidth(key.frame.size.W), H: f.contentRoom(key.frame.head, key.frame.size.H)}
		taken := slices.Clip(content.Shapes)
		if key.linesHeight > 0 {
			taken = append(taken, draw.Box{Rect: draw.XYWH(0, content.Height, area.W, key.linesHeight)})
		}
		picture, ok := f.pictureInFreeRoom(art, taken, area)
		if !ok {
			return nil
		}
		content.Shapes = append(slices.Clip(content.Shapes), picture)
		bottom = max(bottom, picture.Bottom())
	}
	top := f.contentTop(key.frame.head)
	shapes := f.surround(key.frame, key.source, key.nameField, top+bottom)
	return &draw.Group{Shapes: append(shapes, content.At(f.padding(), top))}
}

// drawFramed draws a record whose head and contents are ready, and which shares nothing with other records.
func (f *form) drawFramed(record rules.Record, size draw.Size, head recordHead, content typeset.Strip) *draw.Group {
	top := f.contentTop(head.height)
	frame := frameKey{size: size, head: head.height}
	shapes := f.surround(frame, record.Body, f.nameFieldOf(record), top+content.Height)
	shapes = append(shapes, head.name...)
	return &draw.Group{Shapes: append(shapes, content.At(f.padding(), top))}
}
