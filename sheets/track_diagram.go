package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A diagram is a picture whose named shapes hold other tracks of its record. This file gathers those and draws them.
// track_diagramplan.go finds how large the picture must be, and where each box goes.

// holdersOf gives, for each of a record's tracks that stands on a diagram, the track of that diagram. A shape holds
// only the first track of its name. The map is nil if there is no diagram, or the form leaves it out.
func (f *form) holdersOf(tracks []rules.Track) (holders map[*rules.Track]*rules.Track) {
	for i := range tracks {
		diagram := tracks[i].Diagram
		if diagram == nil || !f.hasPlaceFor[tracks[i].ID] {
			continue
		}
		if holders == nil {
			holders = map[*rules.Track]*rules.Track{}
		}
		for _, shape := range diagram.Shapes {
			if named := trackNamed(tracks, shape.Name); named != nil && named.SuitsAShape() && holders[named] == nil {
				holders[named] = &tracks[i]
			}
		}
	}
	return holders
}

// trackNamed returns the first of some tracks that has an ID, or nil.
func trackNamed(tracks []rules.Track, id string) *rules.Track {
	for i := range tracks {
		if tracks[i].ID == id {
			return &tracks[i]
		}
	}
	return nil
}

// withHeld returns one of a record's tracks, or for a diagram a copy that has the tracks which it holds.
func withHeld(track *rules.Track, all []rules.Track, holders map[*rules.Track]*rules.Track) *rules.Track {
	if track.Diagram == nil {
		return track
	}
	gathered := *track
	gathered.Held = make([]rules.Track, 0, len(track.Diagram.Shapes))
	for i := range all {
		hasSomething := len(all[i].Boxes) > 0 || all[i].Value != nil
		if holders[&all[i]] == track && hasSomething {
			gathered.Held = append(gathered.Held, all[i])
		}
	}
	return &gathered
}

// diagramBlocks sets a diagram within a wanted height, or else in all the room, with boxes as small as it must. If even
// that is too little, as on a screen it may be, its tracks stand in rows.
func (s scale) diagramBlocks(
	track *rules.Track, tabs tabStops, room draw.Size, wanted draw.Length,
) (blocks []typeset.Block) {
	for _, size := range []draw.Size{{W: room.W, H: wanted}, room} {
		if plan := s.planDiagram(track, s.roomInStrip(size), draw.SmallestBox); plan != nil {
			return []typeset.Block{blockOf(s.diagramRows(track, plan, room.W)...)}
		}
	}
	for i := range track.Held {
		blocks = append(blocks, s.trackBlock(&track.Held[i], tabs, room.W))
	}
	return blocks
}

// diagramInset is the room above a diagram and below it.
const diagramInset = 1 * draw.MM

// roomInStrip is what a strip of some size leaves for the picture.
func (scale) roomInStrip(strip draw.Size) draw.Size {
	return draw.Size{W: strip.W, H: strip.H - 2*diagramInset}
}

// checkDiagrams refuses a record with a diagram that cannot hold its boxes in the most room that there is.
func (f *form) checkDiagrams(record rules.Record, room draw.Size) error {
	s := f.smallestScale()
	for column := range f.allColumns {
		for _, track := range f.tracksIn(column, record.Body) {
			if track.Diagram == nil || s.planDiagram(track, s.roomInStrip(room), draw.SmallestBox) != nil {
				continue
			}
			crowded := scale{form: f, box: draw.SmallestBox}.mostCrowded(track)
			return diagramTooSmall(record.Name, track.Diagram.File, crowded)
		}
	}
	return nil
}

// diagramRows sets a diagram in the middle of a width, with any label over it and its tracks' hints under it.
func (s scale) diagramRows(track *rules.Track, plan *diagramPlan, width draw.Length) []typeset.Strip {
	small := scale{form: s.form, box: plan.box}
	shapes := []draw.Shape{draw.Use{Group: plan.picture}}
	for i := range track.Held {
		shapes = append(shapes, small.boxesInShape(&track.Held[i], plan.fillings[i])...)
	}
	picture := typeset.Strip{
		Height: plan.size.H + 2*diagramInset,
		Shapes: []draw.Shape{draw.Place((width-plan.size.W)/2, diagramInset, shapes...)},
	}
	return slices.Concat(s.ownHeading(track, width), []typeset.Strip{picture}, s.hintsOfDiagram(track, width))
}

// boxesInShape draws a track's boxes, with their crosses, where a filling has them.
func (s scale) boxesInShape(track *rules.Track, filling *shapeFilling) (shapes []draw.Shape) {
	boxes := s.boxesOf(track)
	boxes.gap = 0
	first := 0
	for _, run := range filling.Runs {
		shapes = append(shapes, boxes.row(0, first, run.Boxes).At(run.At.X, run.At.Y-(s.rowHeight()-s.box)/2))
		first += run.Boxes
	}
	return shapes
}

func (s scale) hintsOfDiagram(track *rules.Track, width draw.Length) []typeset.Strip {
	hints := []string{s.Say(track.Hint)}
	for i := range track.Held {
		if hint := s.Say(track.Held[i].Hint); hint != "" {
			hints = append(hints, strings.TrimPrefix(s.label(&track.Held[i])+": "+hint, ": "))
		}
	}
	return s.hintUnder(&rules.Track{Hint: rules.Literal(typeset.Joined(hints...))}, 0, width)
}

// drawPicture draws what is the same however the boxes are crossed off: the art, the labels, and white under the boxes.
func (s scale) drawPicture(track *rules.Track, plan *diagramPlan) *draw.Group {
	picture := s.Picture(track.Diagram.Art, draw.XYWH(0, 0, plan.size.W, plan.size.H))
	picture.IsBackdrop = true
	shapes := []draw.Shape{picture}
	for i, filling := range plan.fillings {
		if filling.ground == nil {
			filling.ground = s.drawGround(track, &track.Held[i], filling, picture.Scale())
		}
		shapes = append(shapes, draw.Use{Group: filling.ground})
	}
	return &draw.Group{Shapes: shapes}
}

// drawGround takes the millimetres that one of the diagram's units takes.
func (s scale) drawGround(diagram, held *rules.Track, filling *shapeFilling, unit draw.Length) *draw.Group {
	var shapes []draw.Shape
	font := s.shapeLabelFont()
	if color := s.Tracks[held.ID].Color; color != 0 {
		font.Color = s.Accent(color)
	}
	label := draw.XYWH(filling.Label.X-filling.labelSize.W/2, filling.Label.Y, filling.labelSize.W, filling.labelSize.H)
	const lightEnough = 0.7
	if diagram.Diagram.ColorAt(label.Center().Scale(1/unit)).Lightness() < lightEnough {
		shapes = append(shapes, draw.Box{Rect: label.Inset(-0.3), Corner: 0.6, Style: draw.Filled(draw.White)})
	}
	shapes = append(shapes, s.Lines(filling.Label.X, filling.Label.Y, typeset.Center, font, filling.labelLines)...)
	boxWidth := s.boxesOf(held).width
	paper := s.boxOfShape(s.Tracks[held.ID].Shape)
	paper.Style = draw.Filled(draw.White)
	for _, run := range filling.Runs {
		for box := range run.Boxes {
			paper.Rect = draw.XYWH(run.At.X+draw.Length(box)*boxWidth, run.At.Y, boxWidth, s.box)
			shapes = append(shapes, paper)
		}
	}
	return &draw.Group{Shapes: shapes}
}
