package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// A place is a space on a record on which the player lays markers.

// markerRoom holds a marker of the usual size.
const markerRoom = 15.6 * draw.MM

// markerSpace draws an outline to lay markers on, with as much of its label as fits.
func (s scale) markerSpace(room draw.Rect, label string) []draw.Shape {
	outline := draw.Box{Rect: room, Corner: 1, Style: draw.Stroked(draw.Hairline, 0.2), Role: draw.Space}
	font, lines := s.Fit(s.smallFont(), draw.SmallestText, label, room.W-1.2)
	mostLines := int((room.H - 1) / typeset.Leading(font))
	lines = lines[:min(len(lines), mostLines)]
	return append([]draw.Shape{outline}, s.Lines(room.Center().X, room.Y+0.6, typeset.Center, font, lines)...)
}

// steeringSpace is a markerSpace with the signs of a unit's lasting conditions under its label.
func (s scale) steeringSpace(square draw.Rect, label string, signs []string) []draw.Shape {
	shapes := s.markerSpace(square, label)
	if len(signs) == 0 {
		return shapes
	}
	palette := icons.SignPalette(s.Mono)
	labelHeight := 0.6 + linesHeight(s.smallFont(), 1+strings.Count(label, "\n"))
	step := square.W / draw.Length(len(signs))
	size := 0.9 * min(step, square.H-labelHeight)
	for i, sign := range signs {
		center := draw.XY(square.X+(draw.Length(i)+0.5)*step, square.Center().Y+labelHeight/2)
		shapes = append(shapes, icons.Draw(sign, center, size, palette)...)
	}
	return shapes
}

// placeRows sets places side by side, in more than one row if a width cannot hold even one marker for each.
func (s scale) placeRows(places []rules.Place, width draw.Length) []typeset.Strip {
	perRow := max(1, draw.HowMany(width, markerRoom, 0))
	var rows []typeset.Strip
	for row := range slices.Chunk(places, perRow) {
		rows = append(rows, s.placeRow(row, width))
	}
	return rows
}

// placeRow makes each place as wide as all its markers, if there is room.
func (s scale) placeRow(places []rules.Place, width draw.Length) typeset.Strip {
	natural := make([]draw.Length, len(places))
	for i, place := range places {
		natural[i] = draw.Length(max(1, place.Holds)) * markerRoom
	}
	least := slices.Repeat([]draw.Length{markerRoom}, len(places))

	strip := typeset.Strip{Height: markerRoom + s.rowGap()}
	var x draw.Length
	for i, placeWidth := range typeset.Share(natural, least, width+draw.Slack) {
		room := draw.XYWH(x, 0, placeWidth, markerRoom)
		strip.Shapes = append(strip.Shapes, s.markerSpace(room, s.Say(places[i].Label))...)
		x += placeWidth
	}
	return strip
}

// placesOf lists those of a record's places that the form shows, in the form's order.
func (f *form) placesOf(body *rules.Body) []rules.Place {
	if !hasPlaces(body) {
		return nil
	}
	var places []rules.Place
	for column := range f.allColumns {
		for _, track := range f.tracksIn(column, body) {
			places = append(places, track.Places...)
		}
	}
	return places
}

func isPlaces(track rules.Track) bool { return track.Places != nil }

func hasPlaces(body *rules.Body) bool { return slices.ContainsFunc(body.Tracks, isPlaces) }

// withoutPlaces returns a copy of a body that has no places.
func withoutPlaces(body *rules.Body) *rules.Body {
	bare := *body
	bare.Tracks = slices.DeleteFunc(slices.Clone(body.Tracks), isPlaces)
	return &bare
}
