package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// bandColumn is one column of a band, as it is for one record.
type bandColumn struct {
	asked  *templates.Column
	tracks []*rules.Track
	foot   foot
	// share is the column's claim on the width that is left over. It is 0 for a column that needs only some width.
	share int
	left  draw.Length
	width draw.Length
	// gap is the room after it.
	gap draw.Length
}

func (c *bandColumn) hasOnlyPlaces() bool { return len(c.tracks) == 1 && c.tracks[0].Places != nil }

func (c *bandColumn) hasOnlySteering() bool {
	return len(c.tracks) == 0 && c.foot.picture == 0 && c.foot.steering > 0
}

// band draws a band's columns side by side. It reports false if they do not fit the width.
func (s scale) band(band templates.Band, source *rules.Body, tabs tabStops, width draw.Length) (typeset.Strip, bool) {
	columns := s.bandColumns(band, source, width)
	var strip typeset.Strip
	// Places that have a column to themselves stand at the bottom of the band, level with the other columns' feet.
	var atBottom []typeset.Strip
	for i := range columns {
		column := &columns[i]
		overflows := column.width > 0 && column.left+column.width > width+draw.Slack
		if overflows || column.foot.width() > column.width+draw.Slack {
			return typeset.Strip{}, false
		}
		// A long label elsewhere must not part a later column's labels from their boxes.
		if i > 0 {
			tabs.label = s.labelTabFor(column.tracks)
		}
		stack, ok := s.stackTracks(column, tabs)
		if !ok {
			return typeset.Strip{}, false
		}

		switch {
		case len(columns) > 1 && column.hasOnlyPlaces() && column.asked.Picture+column.asked.Steering == 0:
			atBottom = append(atBottom, stack)
		case strip.Shapes == nil:
			strip.Shapes = stack.Shapes
		default:
			strip.Shapes = append(strip.Shapes, stack.Shapes...)
		}
		height := stack.Height
		if column.foot.height() > 0 {
			height += column.foot.height() + s.rowGap()
		}
		strip.Height = max(strip.Height, height)
	}

	for _, places := range atBottom {
		strip.Shapes = append(strip.Shapes, places.At(0, strip.Height-places.Height))
	}
	for _, column := range columns {
		if column.foot.height() > 0 {
			corner := draw.XY(column.left+column.width, strip.Height-s.rowGap())
			strip.Shapes = append(strip.Shapes, s.placeFoot(column.foot, corner))
		}
	}
	return strip, true
}

// bandColumns gives the columns without boxes just the width that they need, and shares out the rest.
func (s scale) bandColumns(band templates.Band, source *rules.Body, width draw.Length) []bandColumn {
	gap := 0.3 * s.box
	columns := make([]bandColumn, len(band.Columns))
	spare := width
	shares := 0
	for i, asked := range band.Columns {
		column := bandColumn{asked: &band.Columns[i], tracks: s.tracksIn(asked, source), foot: footOf(asked, source)}
		column.gap = gap
		// A steering space beside other places is one more of them, of the same size and with no gap.
		joinsPlaces := i > 0 && columns[i-1].hasOnlyPlaces() && column.hasOnlySteering()
		if joinsPlaces {
			column.foot.steering = min(column.foot.steering, markerRoom)
			columns[i-1].gap = 0
			spare += gap
		}
		switch {
		case column.hasOnlyPlaces() && len(columns) > 1:
			column.width = max(column.foot.width(), draw.Length(len(column.tracks[0].Places))*markerRoom)
		case len(column.tracks) > 0 || len(asked.Tracks) > 1:
			column.share = asked.Share
		default:
			// A column for one track gives up its room on a record that lacks the track.
			column.width = column.foot.width()
		}
		if column.width > 0 || column.share > 0 {
			spare -= column.width + gap
		}
		shares += column.share
		columns[i] = column
	}

	var left draw.Length
	for i := range columns {
		column := &columns[i]
		// No gap follows the last column, so one is given back.
		if column.share > 0 {
			column.width = (spare + gap) * draw.Length(column.share) / draw.Length(shares)
		}
		column.left = left
		if column.width > 0 {
			left += column.width + column.gap
		}
	}
	return columns
}

// stackTracks draws a column's tracks one under another. It reports false if the column is too narrow for one.
func (s scale) stackTracks(column *bandColumn, tabs tabStops) (typeset.Strip, bool) {
	stack := typeset.Strip{Shapes: make([]draw.Shape, len(column.tracks))}
	for i, track := range column.tracks {
		drawn, ok := s.fitTrack(track, tabs, column.width)
		if !ok {
			return typeset.Strip{}, false
		}
		stack.Shapes[i] = draw.Use{Group: drawn.group, At: draw.XY(column.left, stack.Height)}
		stack.Height += drawn.height
	}
	return stack, true
}

// foot is what stands at the bottom right of a column: a picture, and then a steering space. Each is a square, whose
// side is 0 if it is not there.
type foot struct {
	picture  draw.Length
	steering draw.Length
	// The picture shows the player's art, or else the silhouette that icon names.
	art  *draw.Art
	icon string
	// signs are printed in the steering space.
	signs textList
}

func footOf(column templates.Column, source *rules.Body) foot {
	var f foot
	if column.Picture > 0 && (source.Icon != "" || source.Picture != nil) {
		f = foot{picture: column.Picture, art: source.Picture, icon: source.Icon}
	}
	if source.Steers {
		f.steering = column.Steering
		f.signs = listOf(source.Signs)
	}
	return f
}

func (f foot) width() draw.Length { return f.picture + f.steering }

func (f foot) height() draw.Length { return max(f.picture, f.steering) }

// footKey describes a drawn foot.
type footKey struct {
	foot foot
	box  draw.Length
}

// placeFoot draws a foot with its bottom right at a corner.
func (s scale) placeFoot(f foot, corner draw.Point) draw.Shape {
	return s.drawn.feet.Place(footKey{foot: f, box: s.box}, corner, func() []draw.Shape { return s.drawFoot(f) })
}

// drawFoot draws up and to the left from the origin.
func (s scale) drawFoot(f foot) []draw.Shape {
	var shapes []draw.Shape
	if f.art != nil {
		square := draw.XYWH(-f.steering-f.picture, -f.picture, f.picture, f.picture)
		shapes = []draw.Shape{s.Picture(f.art, square.Inset(0.02*f.picture))}
	} else if f.picture > 0 {
		pale := s.ink().Mix(draw.White, 0.7)
		center := draw.XY(-f.steering-f.picture/2, -f.picture/2)
		shapes = icons.Draw(f.icon, center, 0.96*f.picture, icons.Palette{Ink: pale, Alert: pale})
	}
	if f.steering > 0 {
		square := draw.XYWH(-f.steering, -f.steering, f.steering, f.steering)
		shapes = append(shapes, s.steeringSpace(square, s.Label("steering"), f.signs.texts())...)
	}
	return shapes
}
