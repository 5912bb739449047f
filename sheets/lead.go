package sheets

import (
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// lead is what stands before a track's boxes: its label and, for a weapon, its arc and figures.
type lead struct {
	group         *draw.Group
	width, height draw.Length
}

// tabs holds the widths that line up the leads of a column.
type tabs struct {
	label, weapon draw.Length
	facts         [3]draw.Length
}

type leadKey struct {
	box, limit   draw.Length
	tabs         tabs
	id, words    string
	start, sweep int
}

// label is all the words before a track's boxes.
func (s scale) label(track rules.Track) string {
	label := s.Label(track.ID)
	if track.Label.Word != "" {
		label = s.Say(track.Label)
	}
	label = spaced(label, s.Say(track.Detail))
	for _, phrase := range track.More {
		label = spaced(label, s.Say(phrase))
	}
	return label
}

func spaced(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}

func (s scale) wordGap() draw.Length { return 0.45 * s.labelFont().Size }

func (s scale) iconSize() draw.Length { return 0.72 * s.box }

// labelIndent is the room before a label, for its icon and the edge of its tint.
func (s scale) labelIndent(track rules.Track) draw.Length {
	if s.Tracks[track.ID].Icon != "" {
		return s.iconSize() + 1.1
	}
	return 0.6
}

func (s scale) measureTabs(tracks []rules.Track) tabs {
	var t tabs
	for i := range tracks {
		track := &tracks[i]
		width := s.labelIndent(*track) + s.Width(s.labelFont(), s.label(*track)) + s.wordGap()
		switch {
		case track.Craft != nil || track.Places != nil || track.Symbols != nil || track.Log != nil:
		case track.FiringArc == nil:
			t.label = max(t.label, width+0.5)
			if track.SecondRow != nil {
				t.label = max(t.label, s.Width(s.smallFont(), s.Say(track.SecondRow.Label))+2*s.wordGap())
			}
		default:
			t.weapon = max(t.weapon, width)
			for i, fact := range track.FiringArc.Facts[:min(len(t.facts), len(track.FiringArc.Facts))] {
				t.facts[i] = max(t.facts[i], s.Width(s.plainFont(), s.Say(fact))+s.wordGap())
			}
		}
	}
	return t
}

// lead sets a track's lead on as many lines as a width limit needs.
func (s scale) lead(track rules.Track, t tabs, limit draw.Length) lead {
	key := leadKey{box: s.box, limit: limit, tabs: tabs{label: t.label}, id: track.ID, words: s.label(track)}
	var facts []string
	if firing := track.FiringArc; firing != nil {
		for _, fact := range firing.Facts {
			facts = append(facts, s.Say(fact))
		}
		t.label = 0
		key.tabs, key.words, key.start, key.sweep = t, key.words+"\n"+strings.Join(facts, "\n"), firing.Start, firing.Sweep
	}
	if known, ok := s.leads[key]; ok {
		return known
	}
	line := leadLine{scale: s, limit: limit}
	line.addLabel(track, max(t.label, t.weapon*draw.Length(min(1, len(facts)))))
	if track.FiringArc != nil {
		line.addArc(*track.FiringArc)
		var width draw.Length
		for i, fact := range facts {
			width += max(t.facts[min(i, len(t.facts)-1)], s.Width(s.plainFont(), fact)+s.wordGap())
		}
		if line.x+width > limit+draw.Slack && width <= limit+draw.Slack { // they stay together
			line.x = limit
		}
		for i, fact := range facts {
			line.addWords(fact, t.facts[min(i, len(t.facts)-1)])
		}
	}
	s.leads[key] = lead{&draw.Group{Shapes: line.shapes}, line.widest, line.y + s.rowHeight()}
	return s.leads[key]
}

// leadLine sets the parts of a lead left to right, wrapping at its limit.
type leadLine struct {
	scale
	limit, x, y, widest draw.Length
	shapes              []draw.Shape
}

// claim makes room for a part and returns its left edge.
func (l *leadLine) claim(width draw.Length) draw.Length {
	width = min(width, l.limit)
	if l.x+width > l.limit+draw.Slack {
		l.x, l.y = 0, l.y+l.rowHeight()
	}
	l.x += width
	l.widest = max(l.widest, l.x)
	return l.x - width
}

func (l *leadLine) middle() draw.Length { return l.y + l.rowHeight()/2 }

func (l *leadLine) addLabel(track rules.Track, tab draw.Length) {
	style, font, indent := l.Tracks[track.ID], l.labelFont(), l.labelIndent(track)
	if style.Color != 0 {
		font.Color = l.Accent(style.Color)
	}
	width := min(l.limit, max(tab, indent+l.Width(font, l.label(track))+l.wordGap()))
	l.claim(width)
	font, lines := l.Fit(font, draw.SmallestText, l.label(track), width-indent-l.wordGap())
	extra := draw.Length(len(lines)-1) * typeset.Leading(font)
	if style.Icon != "" {
		if style.Color != 0 {
			tint := draw.XYWH(0, (l.rowHeight()-l.box)/2, width-0.7, l.box+extra)
			l.shapes = append(l.shapes, draw.Box{Rect: tint, Corner: 0.18 * l.box, Style: draw.Filled(l.Tint(style.Color))})
		}
		l.shapes = append(l.shapes, icons.Draw(style.Icon, draw.XY(0.5+l.iconSize()/2, l.middle()), l.iconSize(), icons.Palette{Ink: font.Color, Alert: font.Color})...)
	}
	l.shapes = append(l.shapes, l.Lines(indent, l.middle()-typeset.Leading(font)/2, typeset.Left, font, lines)...)
	l.y += extra
	if extra > 0 {
		l.x = l.limit
	}
}

func (l *leadLine) addWords(text string, tab draw.Length) {
	for _, line := range l.Wrap(l.plainFont(), text, l.limit-l.wordGap()) {
		x := l.claim(max(tab, l.Width(l.plainFont(), line)+l.wordGap()))
		l.shapes = append(l.shapes, l.Text(x, l.middle(), typeset.Left, l.plainFont(), line))
	}
}

// addArc draws the ship from above, bow up, with the arc that the weapon covers shaded.
func (l *leadLine) addArc(firing rules.FiringArc) {
	radius := 0.46 * l.box
	center := draw.XY(l.claim(2*radius+l.wordGap())+radius, 0)
	center.Y = l.middle()
	ink := l.Accent(l.color)
	if firing.Sweep > 0 {
		shade := draw.Outline{}.Sector(center, radius, float64(firing.Start), float64(firing.Sweep))
		l.shapes = append(l.shapes, draw.Path{Outline: shade, Style: draw.Filled(ink.Mix(draw.White, 0.5))})
	}
	bow := draw.Outline{}.Polygon(center.Toward(0, 0.62*radius), center.Toward(140, 0.6*radius), center.Toward(180, 0.22*radius), center.Toward(220, 0.6*radius))
	l.shapes = append(l.shapes,
		draw.Path{Outline: draw.Outline{}.Circle(center, radius), Style: draw.Stroked(ink, 0.15)},
		draw.Path{Outline: bow, Style: draw.Filled(draw.Black)})
}
