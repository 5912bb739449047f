package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// lead is the drawing of what stands before a track's boxes: its label and, for a weapon, its arc and its figures.
type lead struct {
	group  *draw.Group
	width  draw.Length
	height draw.Length
}

// tabStops holds the widths that line up the leads of a column.
type tabStops struct {
	// label is the width for the label of a track that is not a weapon.
	label draw.Length
	// weapon is the width for a weapon's label, and facts holds the widths for the figures after its arc.
	weapon draw.Length
	facts  [3]draw.Length
}

// fact is the width for one of a weapon's figures. The last stop serves for any figures after it.
func (t tabStops) fact(index int) draw.Length { return t.facts[min(index, len(t.facts)-1)] }

func (s scale) tabStopsFor(tracks []rules.Track) tabStops {
	var tabs tabStops
	holders := s.holdersOf(tracks)
	for i := range tracks {
		if holders[&tracks[i]] == nil {
			s.widenTabStops(&tabs, &tracks[i])
		}
	}
	return tabs
}

func (s scale) labelTabFor(tracks []*rules.Track) draw.Length {
	var tabs tabStops
	for _, track := range tracks {
		s.widenTabStops(&tabs, track)
	}
	return tabs.label
}

func hasLead(track *rules.Track) bool {
	takesWholeWidth := track.Symbols != nil || track.Log != nil || track.Headings != nil || track.Diagram != nil
	return track.Craft == nil && track.Places == nil && !takesWholeWidth
}

// widenTabStops makes room for one track's lead, if it is of a kind that has one.
func (s scale) widenTabStops(tabs *tabStops, track *rules.Track) {
	if !hasLead(track) {
		return
	}
	width := s.labelWidth(track.ID, s.label(track))
	if arc := track.FiringArc; arc != nil {
		tabs.weapon = max(tabs.weapon, width)
		for i := range min(len(tabs.facts), len(arc.Facts)) {
			tabs.facts[i] = max(tabs.facts[i], s.factWidth(s.Say(arc.Facts[i])))
		}
		return
	}
	tabs.label = max(tabs.label, width+0.5)
	if track.SecondRow != nil {
		tabs.label = max(tabs.label, s.Width(s.smallFont(), s.Say(track.SecondRow.Label))+2*s.wordGap())
	}
}

// label is all the words before a track's boxes.
func (f *form) label(track *rules.Track) string {
	label := f.Label(track.ID)
	if track.Label.Word != "" {
		label = f.Say(track.Label)
	}
	label = joinWithSpace(label, f.Say(track.Detail))
	for _, phrase := range track.More {
		label = joinWithSpace(label, f.Say(phrase))
	}
	return label
}

func joinWithSpace(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}

func (s scale) labelIconSize() draw.Length { return 0.72 * s.box }

// labelIndent is the room before the label of the track with an ID, for its icon and the edge of its tint.
func (s scale) labelIndent(id string) draw.Length {
	if s.Tracks[id].Icon != "" {
		return s.labelIconSize() + 1.1
	}
	return 0.6
}

// labelWidth is what a label takes on one line, with the room before and after it.
func (s scale) labelWidth(id, label string) draw.Length {
	return s.labelIndent(id) + s.Width(s.labelFont(), label) + s.wordGap()
}

// factWidth is what one of a weapon's figures takes, with the room after it.
func (s scale) factWidth(fact string) draw.Length { return s.Width(s.plainFont(), fact) + s.wordGap() }

// leadKey describes a lead.
type leadKey struct {
	box draw.Length
	// limit is the width at which the lead wraps.
	limit draw.Length
	tabs  tabStops
	// id is the track's, by which the template gives it an icon and a colour.
	id    string
	label string

	// The other fields are for a weapon.
	isWeapon bool
	arcStart int
	arcSweep int
	facts    textList
}

// lead sets a track's lead on as many lines as a limit on its width needs.
func (s scale) lead(track *rules.Track, tabs tabStops, limit draw.Length) lead {
	key := leadKey{box: s.box, limit: limit, tabs: tabStops{label: tabs.label}, id: track.ID, label: s.label(track)}
	if arc := track.FiringArc; arc != nil {
		key.tabs = tabStops{weapon: tabs.weapon, facts: tabs.facts}
		key.isWeapon = true
		key.arcStart = arc.Start
		key.arcSweep = arc.Sweep
		key.facts = listOf(s.sayAll(arc.Facts))
	}
	drawn, ok := s.drawn.leads[key]
	if !ok {
		drawn = s.drawLead(key)
		s.drawn.leads[key] = drawn
	}
	return drawn
}

func (s scale) drawLead(key leadKey) lead {
	// A weapon's label is widened only so that its figures line up with the other weapons'.
	tab := key.tabs.label
	if key.facts.count > 0 {
		tab = key.tabs.weapon
	}
	w := leadWriter{scale: s, limit: key.limit}
	w.addLabel(key.id, key.label, tab)
	if key.isWeapon {
		w.addArc(key.arcStart, key.arcSweep)
		w.addFacts(key.facts.texts(), key.tabs)
	}
	return lead{group: &draw.Group{Shapes: w.shapes}, width: w.widest, height: w.next.Y + s.rowHeight()}
}

// leadWriter sets the parts of a lead from left to right, and wraps at its limit.
type leadWriter struct {
	scale
	limit draw.Length
	// next is the top left of the next part, if that fits the line.
	next   draw.Point
	widest draw.Length
	shapes []draw.Shape
}

// claim makes room for a part, on a new line if need be, and returns its left edge.
func (w *leadWriter) claim(width draw.Length) draw.Length {
	width = min(width, w.limit)
	if w.next.X+width > w.limit+draw.Slack {
		w.next = draw.XY(0, w.next.Y+w.rowHeight())
	}
	w.next.X += width
	w.widest = max(w.widest, w.next.X)
	return w.next.X - width
}

// endLine sends the next part, if there is one, to a new line.
func (w *leadWriter) endLine() { w.next.X = w.limit }

// middle is the depth of the middle of the present line.
func (w *leadWriter) middle() draw.Length { return w.next.Y + w.rowHeight()/2 }

// addLabel draws the label of the track with an ID, with the icon and the colour that the template gives it.
func (w *leadWriter) addLabel(id, label string, tab draw.Length) {
	style := w.Tracks[id]
	font := w.labelFont()
	if style.Color != 0 {
		font.Color = w.Accent(style.Color)
	}
	width := min(w.limit, max(tab, w.labelWidth(id, label)))
	w.claim(width)
	indent := w.labelIndent(id)
	font, lines := w.Fit(font, draw.SmallestText, label, width-indent-w.wordGap())
	extraHeight := linesHeight(font, len(lines)-1)

	if style.Icon != "" && style.Color != 0 {
		tint := draw.XYWH(0, (w.rowHeight()-w.box)/2, width-0.7, w.box+extraHeight)
		w.shapes = append(w.shapes, draw.Box{Rect: tint, Corner: 0.18 * w.box, Style: draw.Filled(w.Tint(style.Color))})
	}
	if style.Icon != "" {
		center := draw.XY(0.5+w.labelIconSize()/2, w.middle())
		palette := icons.Palette{Ink: font.Color, Alert: font.Color}
		w.shapes = append(w.shapes, icons.Draw(style.Icon, center, w.labelIconSize(), palette)...)
	}
	w.shapes = append(w.shapes, w.Lines(indent, w.middle()-typeset.Leading(font)/2, typeset.Left, font, lines)...)

	w.next.Y += extraHeight
	if extraHeight > 0 {
		w.endLine()
	}
}

// addArc draws the ship from above, bow up, with the arc that the weapon covers shaded. Angles are in degrees.
func (w *leadWriter) addArc(start, sweep int) {
	radius := 0.46 * w.box
	left := w.claim(2*radius + w.wordGap())
	center := draw.XY(left+radius, w.middle())
	if sweep > 0 {
		shade := draw.Outline{}.Sector(center, radius, float64(start), float64(sweep))
		w.shapes = append(w.shapes, draw.Path{Outline: shade, Style: draw.Filled(w.ink().Mix(draw.White, 0.5))})
	}
	w.shapes = append(w.shapes,
		draw.Path{Outline: draw.Outline{}.Circle(center, radius), Style: draw.Stroked(w.ink(), 0.15)},
		draw.Path{Outline: shipPointingUp(center, radius), Style: draw.Filled(draw.Black)})
}

// shipPointingUp is an arrowhead that stands well inside a circle.
func shipPointingUp(center draw.Point, radius draw.Length) draw.Outline {
	return draw.Outline{}.Polygon(
		center.Toward(0, 0.62*radius),
		center.Toward(140, 0.6*radius),
		center.Toward(180, 0.22*radius),
		center.Toward(220, 0.6*radius))
}

// addFacts draws a weapon's figures. They start a new line if that keeps them together.
func (w *leadWriter) addFacts(facts []string, tabs tabStops) {
	var width draw.Length
	for i, fact := range facts {
		width += max(tabs.fact(i), w.factWidth(fact))
	}
	if w.next.X+width > w.limit+draw.Slack && width <= w.limit+draw.Slack {
		w.endLine()
	}
	for i, fact := range facts {
		for _, line := range w.Wrap(w.plainFont(), fact, w.limit-w.wordGap()) {
			left := w.claim(max(tabs.fact(i), w.factWidth(line)))
			w.shapes = append(w.shapes, w.Text(left, w.middle(), typeset.Left, w.plainFont(), line))
		}
	}
}
