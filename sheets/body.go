package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

type bodyKey struct {
	body       *rules.Body
	width, box draw.Length
}

// body is a record's tracks in the template's bands. It is nil where a column is too narrow for its tracks.
type body struct{ typeset.Strip }

const mostBodies = 10_000

func (s scale) body(source *rules.Body, width draw.Length) *body {
	key := bodyKey{source, width, s.box}
	if known, ok := s.bodies[key]; ok {
		return known
	}
	if len(s.bodies) > mostBodies { // nearly all are sizes that were tried and not used
		clear(s.bodies)
		clear(s.panels)
	}
	s.bodies[key] = s.bands(source, width)
	if !hasPlaces(source) {
		return s.bodies[key]
	}
	// Places squeeze the tracks beside them, so a record with long ones is shorter with its places underneath.
	_, places := s.cellsOf(source)
	if without := s.bands(withoutPlaces(source), width); without != nil && places != nil {
		under := typeset.Stack(append([]typeset.Strip{without.Strip}, s.places(places, width)...))
		if beside := s.bodies[key]; beside == nil || under.Height < beside.Height {
			s.bodies[key] = &body{under}
		}
	}
	return s.bodies[key]
}

func (s scale) bands(source *rules.Body, width draw.Length) *body {
	t := s.measureTabs(source.Tracks)
	var bands []typeset.Strip
	for _, band := range s.Bands {
		strip, ok := s.band(band, source, t, width)
		if !ok {
			return nil
		}
		if strip.Height == 0 {
			continue
		}
		if len(bands) > 0 && !s.setOff(band) {
			bands = append(bands, typeset.Strip{Height: s.rowGap()})
		}
		bands = append(bands, strip)
	}
	return &body{typeset.Stack(bands)}
}

// setOff reports whether a band starts with a coloured track, which needs no gap to stand apart.
func (f *form) setOff(band templates.Band) bool {
	tracks := band.Columns[0].Tracks
	return len(tracks) > 0 && f.Tracks[tracks[0]].Color != 0
}

// sorted is the tracks of the record in hand, by the first ID of each column. A record is tried at many sizes.
type sorted struct {
	source  *rules.Body
	columns map[*string][]rules.Track
}

// tracksOf returns a column's tracks, with places or icons that follow one another as one. The result is not to be changed.
func (f *form) tracksOf(column templates.Column, source *rules.Body) []rules.Track {
	if len(column.Tracks) == 0 {
		return nil
	} else if f.inHand.source != source {
		f.inHand.source = source
		clear(f.inHand.columns)
	}
	tracks, known := f.inHand.columns[&column.Tracks[0]]
	if !known {
		tracks = joinTracks(column, source)
		f.inHand.columns[&column.Tracks[0]] = tracks
	}
	return tracks
}

func joinTracks(column templates.Column, source *rules.Body) []rules.Track {
	var tracks []rules.Track
	next := -1 // while they stand in the record's own order, no copy is needed
	for _, id := range column.Tracks {
		for i := range source.Tracks {
			switch track, last := &source.Tracks[i], len(tracks)-1; {
			case track.ID != id:
			case last >= 0 && track.Places != nil && tracks[last].Places != nil:
				tracks, next = slices.Clone(tracks), -1
				tracks[last].Places = slices.Concat(tracks[last].Places, track.Places)
			case last >= 0 && track.Symbols != nil && tracks[last].Symbols != nil && !hasWords(*track) && !hasWords(tracks[last]):
				tracks, next = slices.Clone(tracks), -1
				tracks[last].Symbols = slices.Concat(tracks[last].Symbols, track.Symbols)
			case last < 0 || i == next:
				tracks, next = source.Tracks[i-len(tracks):i+1:i+1], i+1
			default:
				tracks, next = append(tracks, *track), -1
			}
		}
	}
	return tracks
}

// footOf returns the sizes of the picture and the steering space that a column ends in for this record.
func footOf(column templates.Column, source *rules.Body) (picture, steering draw.Length) {
	if source.Icon != "" || source.Picture != nil {
		picture = column.Picture
	}
	if source.Steers {
		steering = column.Steering
	}
	return picture, steering
}

// columnWidths gives columns without boxes just the room they need, and shares out the rest.
func (s scale) columnWidths(band templates.Band, source *rules.Body, width draw.Length) (widths []draw.Length, gap draw.Length) {
	gap = 0.3 * s.box
	widths = make([]draw.Length, len(band.Columns))
	shares, total := make([]int, len(band.Columns)), 0
	for i, column := range band.Columns {
		picture, steering := footOf(column, source)
		switch tracks := s.tracksOf(column, source); {
		case onlyPlaces(tracks) && len(band.Columns) > 1:
			widths[i] = max(picture+steering, draw.Length(len(tracks[0].Places))*markerRoom)
		case len(tracks) > 0 || len(column.Tracks) > 1:
			shares[i], total = column.Share, total+column.Share
		default: // a column for one track gives up its room on a record that lacks it
			widths[i] = picture + steering
		}
		if widths[i] > 0 || shares[i] > 0 {
			width -= widths[i] + gap
		}
	}
	for i, share := range shares {
		if share > 0 {
			widths[i] = (width + gap) * draw.Length(share) / draw.Length(total)
		}
	}
	return widths, gap
}

// narrowestColumn holds a short label and a group of boxes.
func (s scale) narrowestColumn() draw.Length { return 9*s.box + 2*s.labelFont().Size }

func (s scale) band(band templates.Band, source *rules.Body, t tabs, width draw.Length) (typeset.Strip, bool) {
	widths, gap := s.columnWidths(band, source, width)
	var strip typeset.Strip
	var x draw.Length
	var low []typeset.Strip                  // places, which stand level with the feet
	feet := make([]draw.Length, len(widths)) // the right edge of each column
	for i, column := range band.Columns {
		tracks := s.tracksOf(column, source)
		if i > 0 { // a long label elsewhere must not part these from their boxes
			t.label = s.measureTabs(tracks).label
		}
		stack := typeset.Strip{Shapes: make([]draw.Shape, len(tracks))}
		for n := range tracks {
			track := &tracks[n]
			if track.Places == nil && widths[i] < s.narrowestColumn() || widths[i] < markerRoom || track.Craft != nil && !s.craftFits(track.Craft, widths[i]) ||
				track.Grid != nil && t.label+s.gridWidth(track.Grid) > widths[i] {
				return strip, false
			}
			drawn := s.wholeTrack(track, t, widths[i])
			stack.Shapes[n], stack.Height = draw.Use{Group: drawn.group, At: draw.XY(x, stack.Height)}, stack.Height+drawn.height
		}
		if len(band.Columns) > 1 && onlyPlaces(tracks) && column.Picture+column.Steering == 0 {
			low = append(low, stack)
		} else if strip.Shapes == nil {
			strip.Shapes = stack.Shapes
		} else {
			strip.Shapes = append(strip.Shapes, stack.Shapes...)
		}
		picture, steering := footOf(column, source)
		if picture+steering > widths[i]+draw.Slack || widths[i] > 0 && x+widths[i] > width+draw.Slack {
			return strip, false
		}
		if foot := max(picture, steering); foot > 0 {
			stack.Height += foot + s.rowGap()
		}
		strip.Height, feet[i] = max(strip.Height, stack.Height), x+widths[i]
		if widths[i] > 0 {
			x += widths[i] + gap
		}
	}
	for _, places := range low {
		strip.Shapes = append(strip.Shapes, places.At(0, strip.Height-places.Height))
	}
	for i, column := range band.Columns {
		strip.Shapes = append(strip.Shapes, s.foot(column, source, draw.XY(feet[i], strip.Height-s.rowGap()))...)
	}
	return strip, true
}

type footKey struct {
	picture, steering, box draw.Length
	icon                   string
	art                    *draw.Art
}

// foot draws a column's picture and steering space, up and left from a corner.
func (s scale) foot(column templates.Column, source *rules.Body, corner draw.Point) []draw.Shape {
	picture, steering := footOf(column, source)
	key := footKey{picture: picture, steering: steering, box: s.box}
	if picture > 0 {
		key.icon, key.art = source.Icon, source.Picture
	} else if steering == 0 {
		return nil
	}
	return []draw.Shape{s.feet.Place(key, corner, func() (shapes []draw.Shape) {
		if key.art != nil {
			shapes = []draw.Shape{s.Picture(key.art, draw.XYWH(-steering-picture, -picture, picture, picture).Inset(0.02*picture))}
		} else if picture > 0 {
			pale := s.Accent(s.color).Mix(draw.White, 0.7)
			shapes = icons.Draw(key.icon, draw.XY(-steering-picture/2, -picture/2), 0.96*picture, icons.Palette{Ink: pale, Alert: pale})
		}
		if steering > 0 {
			shapes = append(shapes, s.space(draw.XYWH(-steering, -steering, steering, steering), s.Label("steering"))...)
		}
		return shapes
	})}
}

// stacked sets a record's tracks in one column, as blocks that a page may break between or inside.
// No strip of them is taller than room, if that can be helped.
func (s scale) stacked(source *rules.Body, width, room draw.Length) []typeset.Block {
	t := s.measureTabs(source.Tracks)
	var blocks []typeset.Block
	for _, band := range s.Bands {
		for _, column := range band.Columns {
			for _, track := range s.tracksOf(column, source) {
				if track.Craft != nil {
					blocks = append(blocks, s.craftBlocks(track.Craft, width, room)...)
				} else {
					blocks = append(blocks, s.trackBlock(track, t, width))
				}
			}
			if _, steering := footOf(column, source); steering > 0 {
				space := typeset.Strip{Height: steering + s.rowGap(), Shapes: s.foot(templates.Column{Steering: steering}, source, draw.XY(width, steering))}
				blocks = append(blocks, typeset.Block{Body: []typeset.Strip{space}})
			}
		}
	}
	return blocks
}

func (s scale) trackBlock(track rules.Track, t tabs, width draw.Length) typeset.Block {
	again := s.words(0, width, s.labelFont(), s.label(track)+" "+s.Labels["continued"])
	return typeset.Block{ContinuedHead: []typeset.Strip{again}, Body: s.track(track, t, width)}
}

// checkPlaced refuses a template that has no place for one of a record's tracks.
func (f *form) checkPlaced(record rules.Record) error {
	for _, track := range record.Body.Tracks {
		if f.Tracks[track.ID].WriteIn && track.Damage != "" && (track.SecondRow != nil || !slices.Equal(track.Boxes, rules.SharedCountdown(len(track.Boxes)))) {
			return f.Refuse("tracks", track.ID, "%s: its boxes show more than a count, which one written value would lose; remove write_in", track.ID)
		}
	}
	missing := slices.IndexFunc(record.Body.Tracks, func(track rules.Track) bool {
		return !f.placed[track.ID] && !track.Optional && (len(track.Boxes) > 0 || track.Value != nil || track.Craft != nil || track.Symbols != nil)
	})
	if missing < 0 {
		return nil
	}
	who := record.Name
	if who == "" {
		who = "the blank form"
	}
	return f.Refuse("record", "", "record: this form leaves out the track %s, which %s has; add it to a column's tracks", record.Body.Tracks[missing].ID, who)
}
