package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// markerRoom holds a marker of the usual size.
const markerRoom = 15.6 * draw.MM

// space draws an outline to lay markers on, with as much of its label as fits.
func (s scale) space(room draw.Rect, label string) []draw.Shape {
	font, lines := s.Fit(s.smallFont(), draw.SmallestText, label, room.W-1.2)
	lines = lines[:min(len(lines), int((room.H-1)/typeset.Leading(font)))]
	return append([]draw.Shape{draw.Box{Rect: room, Corner: 1, Style: draw.Stroked(draw.Hairline, 0.2), Role: draw.Space}},
		s.Lines(room.Center().X, room.Y+0.6, typeset.Center, font, lines)...)
}

// places sets places side by side, each as wide as its markers if there is room, and in more rows if even one each is too wide.
func (s scale) places(places []rules.Place, width draw.Length) []typeset.Strip {
	var rows []typeset.Strip
	for row := range slices.Chunk(places, max(1, draw.HowMany(width, markerRoom, 0))) {
		natural, least := make([]draw.Length, len(row)), slices.Repeat([]draw.Length{markerRoom}, len(row))
		for i, place := range row {
			natural[i] = draw.Length(max(1, place.Holds)) * markerRoom
		}
		strip := typeset.Strip{Height: markerRoom + s.rowGap()}
		var x draw.Length
		for i, w := range typeset.Share(natural, least, width+draw.Slack) {
			strip.Shapes, x = append(strip.Shapes, s.space(draw.XYWH(x, 0, w, markerRoom), s.Say(row[i].Label))...), x+w
		}
		rows = append(rows, strip)
	}
	return rows
}

func onlyPlaces(joined []rules.Track) bool { return len(joined) == 1 && joined[0].Places != nil }

func hasPlaces(body *rules.Body) bool {
	return slices.ContainsFunc(body.Tracks, func(track rules.Track) bool { return track.Places != nil })
}

func withoutPlaces(body *rules.Body) *rules.Body {
	bare := *body
	bare.Tracks = slices.DeleteFunc(slices.Clone(body.Tracks), func(track rules.Track) bool { return track.Places != nil })
	return &bare
}
