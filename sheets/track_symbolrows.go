package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// This file sets symbols side by side, in as many rows as they need. They come in groups, which may have headings.
// Within a group, those that belong together are linked by a line, and stay on one row if they can.

// placedSymbol is a symbol with its place in a row.
type placedSymbol struct {
	track *rules.Track
	drawn drawnSymbol
	// The heading is set only on the first symbol of a group.
	heading     string
	startsGroup bool
	// These are the widths of the group and of the linked run that it starts, and the latter is at least its own.
	groupWidth, runWidth draw.Length

	x   draw.Length
	row int
}

func (s scale) symbolGap() draw.Length { return 0.22 * s.box }

// symbolGroupGap is added to the gap between two symbols of different groups.
func (s scale) symbolGroupGap() draw.Length { return 2 * s.symbolGap() }

func (s scale) groupFont() draw.Font {
	return draw.Font{Size: s.captionFont().Size, Bold: true, Color: draw.Slate}
}

func (s scale) symbolRows(symbols []rules.Track, width draw.Length) []typeset.Strip {
	placed := s.measureSymbols(symbols, width)
	if len(placed) == 0 {
		return []typeset.Strip{{}}
	}
	// A group with a heading is kept whole, unless that would take another row.
	fewest := s.breakRows(placed, width, false)
	if fewest > 1 && s.breakRows(placed, width, true) > fewest {
		s.breakRows(placed, width, false)
	}
	rows := make([]typeset.Strip, 0, fewest)
	start := 0
	for end := 1; end <= len(placed); end++ {
		if end == len(placed) || placed[end].row != placed[start].row {
			rows = append(rows, s.symbolRow(placed[start:end], width))
			start = end
		}
	}
	return rows
}

// measureSymbols draws each symbol, and works out how wide the groups and the linked runs are.
func (s scale) measureSymbols(symbols []rules.Track, room draw.Length) []placedSymbol {
	placed := make([]placedSymbol, len(symbols))
	for i := len(symbols) - 1; i >= 0; i-- {
		track := &symbols[i]
		p := placedSymbol{track: track, drawn: s.symbol(track, room)}
		p.startsGroup = i == 0 || track.ID != symbols[i-1].ID ||
			!samePhrase(track.Symbol.Heading, symbols[i-1].Symbol.Heading)
		p.groupWidth = p.drawn.size.W
		p.runWidth = p.drawn.size.W
		if i+1 < len(symbols) && !placed[i+1].startsGroup {
			p.groupWidth += s.symbolGap() + placed[i+1].groupWidth
			if symbols[i+1].JoinsLast {
				p.runWidth += s.symbolGap() + placed[i+1].runWidth
			}
		}
		if p.startsGroup {
			p.heading = s.Say(track.Symbol.Heading)
			p.groupWidth = max(p.groupWidth, s.Width(s.groupFont(), p.heading))
		}
		placed[i] = p
	}
	return placed
}

// breakRows gives each symbol its place, and returns how many rows there are.
func (s scale) breakRows(placed []placedSymbol, width draw.Length, keepsGroups bool) int {
	var x, headingEnd draw.Length
	row := 0
	for i := range placed {
		p := &placed[i]
		if p.startsGroup && i > 0 {
			x = max(x, headingEnd) + s.symbolGroupGap()
		}
		headingWidth := s.Width(s.groupFont(), p.heading)
		needs := max(p.drawn.size.W, headingWidth)
		if !p.track.JoinsLast && p.runWidth <= width {
			needs = max(needs, p.runWidth)
		}
		if keepsGroups && p.heading != "" && p.groupWidth <= width {
			needs = p.groupWidth
		}
		if x > 0 && x+needs > width+draw.Slack {
			row++
			x, headingEnd = 0, 0
		}
		if p.heading != "" {
			headingEnd = x + headingWidth + s.symbolGap()
		}
		p.x, p.row = x, row
		x = x + p.drawn.size.W + s.symbolGap()
	}
	return row + 1
}

// symbolRow draws one row, under the headings of the groups that start in it.
func (s scale) symbolRow(placed []placedSymbol, width draw.Length) typeset.Strip {
	row := s.groupHeadings(placed, width)
	top := row.Height
	var links draw.Outline
	for i, p := range placed {
		at := draw.XY(p.x, top+0.2)
		if i > 0 && p.track.JoinsLast && !p.track.Symbol.IsTally {
			y := at.Y + s.tileSize()/2
			links = links.Move(draw.XY(placed[i-1].x+placed[i-1].drawn.right, y)).Line(draw.XY(p.x+p.drawn.tile.X, y))
		}
		tag := draw.Tag{Track: p.track.Damage, FirstBox: p.track.FirstBox}
		row.Shapes = append(row.Shapes, draw.Use{Group: p.drawn.group, At: at, Tag: tag})
		row.Shapes = append(row.Shapes, p.drawn.marksOf(p.track, at)...)
		row.Height = max(row.Height, top+p.drawn.size.H+s.rowGap())
	}
	if links != nil {
		row.Shapes = append(row.Shapes, draw.Path{Outline: links, Style: draw.Stroked(draw.Slate, 0.6)})
	}
	return row
}

// repeatHeading heads a group that goes on from the row above, where it could be taken for part of the next one.
func (s scale) repeatHeading(placed []placedSymbol) {
	next := slices.IndexFunc(placed, func(p placedSymbol) bool { return p.heading != "" })
	heading := s.Say(placed[0].track.Symbol.Heading)
	if next > 0 && s.Width(s.groupFont(), heading)+s.symbolGap() <= placed[next].x {
		placed[0].heading = heading
	}
}

// groupHeadings sets each heading of a row, with a rule that runs on to the end of its group.
func (s scale) groupHeadings(placed []placedSymbol, width draw.Length) (headings typeset.Strip) {
	font := s.groupFont()
	var rules draw.Outline
	s.repeatHeading(placed)
	for i, first := range placed {
		if first.heading == "" {
			continue
		}
		lines := s.Wrap(font, first.heading, width-first.x+draw.Slack)
		headings.Height = max(headings.Height, linesHeight(font, len(lines))+0.2)
		headings.Shapes = append(headings.Shapes, s.Lines(first.x, 0, typeset.Left, font, lines)...)

		last := i
		for last+1 < len(placed) && !placed[last+1].startsGroup {
			last++
		}
		from := draw.XY(first.x+s.Width(font, first.heading)+0.8, typeset.Leading(font)/2)
		if end := placed[last].x + placed[last].drawn.size.W; end > from.X+1 {
			rules = rules.Move(from).Line(draw.XY(end, from.Y))
		}
	}
	if rules != nil {
		headings.Shapes = append(headings.Shapes, draw.Path{Outline: rules, Style: draw.Stroked(draw.Hairline, 0.2)})
	}
	return headings
}
