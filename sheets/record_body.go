package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
	"fleetsheet/templates"
)

// A record's body is its tracks. The template sets them in bands, one under another, and each band has one or more
// columns of tracks.

// bodyKey describes a drawn body. The rules give units of one design and damage the same source, and never change
// it afterwards, so its address stands for its contents.
type bodyKey struct {
	source   *rules.Body
	width    draw.Length
	box      draw.Length
	isFolded bool
}

// mostBodies limits the memory that a huge fleet takes. Nearly all its bodies are sizes that were tried and not used.
const mostBodies = 10_000

// body returns a record's tracks drawn across a width, or nil if a column would be too narrow for its tracks.
func (s scale) body(source *rules.Body, width draw.Length) *typeset.Strip {
	key := bodyKey{source: source, width: width, box: s.box, isFolded: s.isFolded}
	if body, ok := s.drawn.bodies[key]; ok {
		return body
	}
	if len(s.drawn.bodies) > mostBodies {
		clear(s.drawn.bodies)
		clear(s.drawn.panels)
	}
	body := s.drawBody(source, width)
	s.drawn.bodies[key] = body
	return body
}

// drawBody sets the places for markers where the template has them, or else under all the tracks. Places squeeze
// the tracks beside them, so a record with long tracks can be shorter with its places underneath.
func (s scale) drawBody(source *rules.Body, width draw.Length) *typeset.Strip {
	beside := s.bands(source, width)
	if !hasPlaces(source) {
		return beside
	}
	places := s.placesOf(source)
	tracks := s.bands(withoutPlaces(source), width)
	if tracks == nil || places == nil {
		return beside
	}
	under := typeset.Stack(append([]typeset.Strip{*tracks}, s.placeRows(places, width)...))
	if beside == nil || under.Height < beside.Height {
		return &under
	}
	return beside
}

// bands stacks the template's bands, or returns nil if one of them does not fit the width.
func (s scale) bands(source *rules.Body, width draw.Length) *typeset.Strip {
	tabs := s.tabStopsFor(source.Tracks)
	if s.isFolded {
		width = (width - foldGap) / 2
	}
	var strips []typeset.Strip
	for _, band := range s.Bands {
		drawBand := s.band
		if band.IsGrid() {
			drawBand = s.gridBand
		} else if last := len(band.Columns) - 1; last > 0 && band.Columns[last].Tucks {
			drawBand = s.tuckedBand
		}
		strip, ok := drawBand(band, source, tabs, width)
		if !ok {
			return nil
		}
		if strip.Height == 0 {
			continue
		}
		// A coloured track stands apart without a gap.
		if len(strips) > 0 && !s.startsInColor(band) {
			strips = append(strips, typeset.Strip{Height: s.rowGap()})
		}
		strips = append(strips, strip)
	}
	body := typeset.Stack(strips)
	if s.isFolded {
		body = folded(strips, width+foldGap)
	}
	return &body
}

// foldGap parts the halves of a folded body.
const foldGap = 5 * draw.MM

// folded sets strips in two stacks that are as even as can be. The second starts at x.
func folded(strips []typeset.Strip, x draw.Length) typeset.Strip {
	heightIfCutAt := func(cut int) draw.Length { return max(typeset.Height(strips[:cut]), typeset.Height(strips[cut:])) }
	best := len(strips)
	for cut := best - 1; cut > 0; cut-- {
		if heightIfCutAt(cut) < heightIfCutAt(best) {
			best = cut
		}
	}
	halves := []draw.Shape{typeset.Stack(strips[:best]).At(0, 0), typeset.Stack(strips[best:]).At(x, 0)}
	return typeset.Strip{Height: heightIfCutAt(best), Shapes: halves}
}

func (f *form) startsInColor(band templates.Band) bool {
	ids := band.Columns[0].Tracks
	return len(ids) > 0 && f.Tracks[ids[0]].Color != 0
}

// tracksIn returns those of a body's tracks that go in a column, in the column's order. Places that follow one
// another become one track, and so do groups of symbols. A diagram takes in the tracks that it has shapes for.
// The tracks are not to be changed.
func (f *form) tracksIn(column templates.Column, source *rules.Body) []*rules.Track {
	tracks := make([]*rules.Track, 0, len(column.Tracks))
	holders := f.holdersOf(source.Tracks)
	for _, id := range column.Tracks {
		for i := range source.Tracks {
			if track := &source.Tracks[i]; track.ID == id && holders[track] == nil {
				tracks = append(tracks, withHeld(track, source.Tracks, holders))
			}
		}
	}
	all := tracks[:0]
	for len(tracks) > 0 {
		count := 1
		for count < len(tracks) && areDrawnAsOne(tracks[0], tracks[count]) {
			count++
		}
		all = append(all, joined(tracks[:count]))
		tracks = tracks[count:]
	}
	return all
}

func areDrawnAsOne(a, b *rules.Track) bool {
	return a.Places != nil && b.Places != nil || isBareSymbols(a) && isBareSymbols(b)
}

// joined returns the first of some tracks, with the places and the symbols of them all.
func joined(tracks []*rules.Track) *rules.Track {
	if len(tracks) == 1 {
		return tracks[0]
	}
	places := make([][]rules.Place, len(tracks))
	symbols := make([][]rules.Track, len(tracks))
	for i, track := range tracks {
		places[i] = track.Places
		symbols[i] = track.Symbols
	}
	whole := *tracks[0]
	whole.Places = slices.Concat(places...)
	whole.Symbols = slices.Concat(symbols...)
	return &whole
}

// isBareSymbols reports whether a track is a group of symbols with no words that would keep it apart from the next.
func isBareSymbols(track *rules.Track) bool {
	isWorded := !track.Label.IsEmpty() || !track.Detail.IsEmpty() || !track.Hint.IsEmpty()
	return track.Symbols != nil && !isTable(track) && !isWorded
}

// bodyInBlocks sets a record's tracks as blocks that a page may break between or inside. A grid stays one if it can,
// and any other band has its tracks one under another. No strip is taller than room, if that can be helped. A diagram
// is kept to diagramRoom, if its boxes can be small enough for that.
func (s scale) bodyInBlocks(source *rules.Body, width, room, diagramRoom draw.Length) (blocks []typeset.Block) {
	tabs := s.tabStopsFor(source.Tracks)
	for _, band := range s.Bands {
		if band.IsGrid() {
			if strip, ok := s.gridBand(band, source, tabs, width); ok && strip.Height <= room {
				blocks = append(blocks, blockOf(strip))
				continue
			}
		}
		for _, column := range band.Columns {
			blocks = append(blocks, s.columnInBlocks(column, source, draw.Size{W: width, H: room}, diagramRoom)...)
		}
	}
	return blocks
}

func (s scale) columnInBlocks(
	column templates.Column, source *rules.Body, room draw.Size, diagramRoom draw.Length,
) []typeset.Block {
	tabs := s.tabStopsFor(source.Tracks)
	tracks := s.tracksIn(column, source)
	blocks := []typeset.Block{blockOf(s.titleInOneColumn(column, tracks, room.W)...)}
	for _, track := range tracks {
		switch {
		case track.Craft != nil:
			blocks = append(blocks, s.craftBlocks(track.Craft, room.W, room.H)...)
		case track.Diagram != nil:
			blocks = append(blocks, s.diagramBlocks(track, tabs, room, diagramRoom)...)
		case isTable(track):
			blocks = append(blocks, s.tableBlock(track, room.W))
		default:
			blocks = append(blocks, s.trackBlock(track, tabs, room.W))
		}
	}
	if steering := footOf(column, source).steering; steering > 0 {
		space := s.placeFoot(foot{steering: steering, signs: listOf(source.Signs)}, draw.XY(room.W, steering))
		blocks = append(blocks, blockOf(typeset.Strip{Height: steering + s.rowGap(), Shapes: []draw.Shape{space}}))
	}
	return blocks
}

// blockOf returns a block with no heading.
func blockOf(strips ...typeset.Strip) typeset.Block { return typeset.Block{Body: strips} }
