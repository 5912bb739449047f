package markers

import (
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
)

// A gauge is a measuring tool to cut out: a range rule, in strips that are glued end to end, a half disc that
// shows a weapon's arc, or a disc with the points of the clock to steer by.

const (
	inchesToAStrip = 6
	stripLength    = inchesToAStrip * draw.Inch
	stripHeight    = 10 * draw.MM
	glueTab        = 12 * draw.MM
	// stripTextMiddle is the depth in a strip of the middle of its numbers and notes.
	stripTextMiddle = 6.6 * draw.MM

	arcRadius = 36 * draw.MM
	// arcFoot is the height of the band under the half disc, which holds the instructions.
	arcFoot = 7 * draw.MM
	// arcRowHeight is what a row of arc gauges takes, with the gap under it.
	arcRowHeight = arcRadius + arcFoot + gaugeGap

	// A course gauge is as large as there is room for, between these sizes.
	smallestCourse, largestCourse = 28 * draw.MM, 60 * draw.MM

	gaugeGap = 3 * draw.MM
)

// gauges are the measuring tools that a sheet's fleets can use.
type gauges struct {
	// inches is the length of the one range rule.
	inches int
	// arcs is how many arc gauges there are, and sweep is the degrees that they show.
	arcs  int
	sweep int
	// courses is how many points the one course gauge has, or 0.
	courses int
	// askedFor is set if any was asked for by name. They then take a page of their own if none has room.
	askedFor bool
}

func gaugesOf(lots []Lot) (g gauges) {
	const longestRule = 48
	for _, lot := range lots {
		for _, marker := range lot.Markers {
			if marker.Gauge == nil {
				continue
			}
			g.inches = min(longestRule, max(g.inches, marker.Gauge.Inches))
			if marker.Gauge.Sweep > 0 {
				g.sweep = marker.Gauge.Sweep
				g.arcs++
			}
			g.courses = max(g.courses, marker.Gauge.Courses)
			g.askedFor = g.askedFor || !marker.Usual
		}
	}
	return g
}

func (g gauges) strips() int { return divideUp(g.inches, inchesToAStrip) }

func (g gauges) height() draw.Length {
	height := draw.Length(g.strips()) * (stripHeight + gaugeGap/2)
	if g.arcs > 0 {
		height += arcRowHeight
	}
	if g.courses > 0 {
		height += largestCourse + gaugeGap
	}
	return height
}

// addGauges draws gauges in the room under the markers, or on a page of their own if they were asked for and do not
// all fit there. It returns ErrNothing if the sheet would have no pages.
func (s *Sheet) addGauges(g gauges, free freeRoom) error {
	allFit := free.exists() && free.top+g.height() <= s.area.Bottom()
	if g.askedFor && !allFit {
		if err := s.section.AddPage(); err != nil {
			return err
		}
		s.drawGauges(s.section.Page(), g, freeRoom{top: s.area.Y + 1})
		s.section.Add(ruler(s.Setter, s.section.Body)...)
		return s.finishSheet("This side is left empty.")
	}
	if !free.exists() {
		return ErrNothing
	}
	s.drawGauges(s.section.PageAt(free.page), g, free)
	return nil
}

// leastBottom is how far down a page its markers reach with the gauges that were asked for, or else with all but the
// range rule.
func (g gauges) leastBottom(free freeRoom) draw.Length {
	switch {
	case g.askedFor:
		return free.top + g.height()
	case g.arcs > 0:
		return free.top + arcRowHeight
	case g.courses > 0 && free.beside.W > smallestCourse+cutWidth:
		return max(free.top, free.beside.Y+smallestCourse)
	case g.courses > 0:
		return free.top + smallestCourse
	}
	return free.top
}

// courseSquare is where a course gauge can be largest: under the markers, or beside them.
func (s *Sheet) courseSquare(free freeRoom) draw.Rect {
	under := min(largestCourse, s.area.Bottom()-free.top)
	beside := min(largestCourse, free.beside.W-cutWidth, free.beside.H)
	if beside > under {
		return draw.XYWH(free.beside.Right()-cutWidth-beside, free.beside.Y, beside, beside)
	}
	return draw.XYWH(s.area.X+1, free.top, under, under)
}

// drawGauges draws as much of them as fits some room on a page. A rule that is cut short still measures.
func (s *Sheet) drawGauges(page *draw.Page, g gauges, free freeRoom) {
	y := free.top
	left := s.area.X + 1
	width := s.area.W - 1
	if g.arcs > 0 && y+arcRadius+arcFoot <= s.area.Bottom() {
		for i := range min(g.arcs, draw.HowMany(width, 2*arcRadius, gaugeGap)) {
			s.arcGauge(g.sweep).addTo(page, draw.XY(left+draw.Length(i)*(2*arcRadius+gaugeGap), y))
		}
		y += arcRowHeight
	}
	free.top = y
	if square := s.courseSquare(free); g.courses > 0 && square.W >= smallestCourse {
		s.courseGauge(g.courses, square.W/2).addTo(page, square.Min())
		y = max(y, square.Bottom()+gaugeGap)
	}
	if stripLength+glueTab >= width {
		return
	}
	strips := min(g.strips(), draw.HowMany(s.area.Bottom()-y, stripHeight, gaugeGap/2))
	for i := range strips {
		s.ruleStrip(i*inchesToAStrip, i == strips-1).addTo(page, draw.XY(left, y))
		y += stripHeight + gaugeGap/2
	}
}

// cutOut is a drawing, and the line to cut it out along.
type cutOut struct {
	shapes []draw.Shape
	cut    draw.Outline
}

func (c cutOut) addTo(page *draw.Page, at draw.Point) {
	page.Shapes = append(page.Shapes, draw.Place(at.X, at.Y, c.shapes...))
	page.Cuts = append(page.Cuts, draw.Path{Outline: c.cut.Map(at.Add), Style: cutStyle})
}

// ruleStrip draws the part of a range rule that starts at so many inches, with a tab to glue the next part on.
func (s *Sheet) ruleStrip(from int, isLast bool) cutOut {
	ink := s.Accent(typeset.Ink)
	font := typeset.Colored(typeset.Bold(11), ink)
	var shapes []draw.Shape
	var ticks draw.Outline
	for inch := range inchesToAStrip {
		left := draw.Length(inch) * draw.Inch
		if inch%2 == 1 {
			band := draw.XYWH(left, 0, draw.Inch, stripHeight)
			shapes = append(shapes, draw.Box{Rect: band, Style: draw.Filled(s.Tint(typeset.Ink))})
		}
		for quarter, depth := range []draw.Length{1.6, 2.8, 1.6, stripHeight} {
			x := left + draw.Length(quarter+1)*draw.Inch/4
			ticks = ticks.Move(draw.XY(x, 0)).Line(draw.XY(x, depth))
		}
		number := strconv.Itoa(from+inch+1) + "″"
		shapes = append(shapes, s.Text(left+draw.Inch-1, stripTextMiddle, typeset.Right, font, number))
	}
	if from == 0 {
		shapes = append(shapes, s.stripNote(1.2, 18, s.Language.Word("Range rule"))...)
	}
	outline := draw.XYWH(0, 0, stripLength, stripHeight)
	if !isLast {
		outline.W += glueTab
		shapes = append(shapes, s.stripNote(stripLength+1.2, glueTab-2, s.Language.Word("glue"))...)
	}
	shapes = append(shapes, draw.Path{Outline: ticks, Style: draw.Stroked(ink, 0.15)})
	return cutOut{shapes: shapes, cut: draw.Box{Rect: outline}.Outline()}
}

// stripNote sets at most two lines of small text on a strip.
func (s *Sheet) stripNote(left, width draw.Length, text string) []draw.Shape {
	font, lines := s.Fit(greyFont(7), draw.SmallestText, text, width)
	lines = lines[:min(len(lines), 2)]
	return s.Lines(left, stripTextMiddle-linesHeight(font, lines)/2, typeset.Left, font, lines)
}

// arcGauge draws a half disc with an arc of some degrees shaded on it, about the way that a weapon faces.
func (s *Sheet) arcGauge(sweep int) cutOut {
	ink := s.Accent(typeset.Ink)
	center := draw.XY(arcRadius, arcRadius)
	half := float64(sweep) / 2

	shade := draw.Outline{}.Sector(center, arcRadius, -half, 2*half)
	var ticks draw.Outline
	for degrees := -75.0; degrees <= 75; degrees += 15 {
		ticks = ticks.Move(center.Toward(degrees, arcRadius)).Line(center.Toward(degrees, arcRadius-2.5))
	}
	edgesAndShaft := draw.Outline{}.
		Move(center.Toward(-half, arcRadius-0.3)).Line(center).Line(center.Toward(half, arcRadius-0.3)).
		Move(center).Line(center.Toward(upward, 12))
	tip := center.Toward(upward, 17)
	arrowheadAndDot := draw.Outline{}.Polygon(tip, tip.Toward(158, 6), tip.Toward(202, 6)).Circle(center, 1)
	shapes := []draw.Shape{
		draw.Path{Outline: shade, Style: draw.Filled(s.Tint(typeset.Ink))},
		draw.Path{Outline: ticks, Style: draw.Stroked(ink, 0.15)},
		draw.Path{Outline: edgesAndShaft, Style: draw.Stroked(ink, 0.5)},
		draw.Path{Outline: arrowheadAndDot, Style: draw.Filled(ink)},
		s.Text(center.X, 11, typeset.Center, typeset.Colored(typeset.Bold(15), ink), strconv.Itoa(sweep)+"°"),
	}

	instructions := s.Language.Word("Hold the dot over the ship, with the arrow the way the weapon faces.")
	font, lines := s.Fit(greyFont(6.5), draw.SmallestText, instructions, 2*arcRadius-3)
	shapes = append(shapes, s.Lines(center.X, arcRadius+1.5, typeset.Center, font, lines[:min(len(lines), 2)])...)

	cut := draw.Outline{}.
		Move(draw.XY(0, arcRadius+arcFoot)).
		Line(draw.XY(0, arcRadius)).
		Arc(center, arcRadius, leftward, 180).
		Line(draw.XY(2*arcRadius, arcRadius+arcFoot)).
		Close()
	return cutOut{shapes: shapes, cut: cut}
}

// courseGauge draws a disc with a line for each course. The last is at the top, as on a clock.
func (s *Sheet) courseGauge(courses int, radius draw.Length) cutOut {
	hub := 0.37 * radius
	numbersAt := 0.76 * radius
	ink := s.Accent(typeset.Ink)
	center := draw.XY(radius, radius)
	font := draw.Font{Size: max(draw.SmallestText, 0.15*radius), Bold: true, Color: ink}
	clearance := 0.9 * font.Size
	disc := draw.Outline{}.Circle(center, hub)
	shapes := []draw.Shape{draw.Path{Outline: disc, Style: draw.Filled(s.Tint(typeset.Ink))}}
	var lines draw.Outline
	for course := 1; course <= courses; course++ {
		degrees := 360 * float64(course) / float64(courses)
		lines = lines.Move(center.Toward(degrees, hub)).Line(center.Toward(degrees, numbersAt-clearance))
		lines = lines.Move(center.Toward(degrees, numbersAt+clearance)).Line(center.Toward(degrees, radius-0.3))
		at := center.Toward(degrees, numbersAt)
		shapes = append(shapes, s.Text(at.X, at.Y, typeset.Center, font, strconv.Itoa(course)))
	}
	tip := center.Toward(upward, 0.9*hub)
	arrowheadAndDot := draw.Outline{}.Polygon(tip, tip.Toward(158, hub/2), tip.Toward(202, hub/2)).Circle(center, 0.7)
	if title := s.Language.Word("Course"); s.Width(greyFont(7), title) < 1.3*hub {
		shapes = append(shapes, s.Text(center.X, center.Y+0.4*hub, typeset.Center, greyFont(7), title))
	}
	shapes = append(shapes,
		draw.Path{Outline: lines, Style: draw.Stroked(ink, 0.35)},
		draw.Path{Outline: arrowheadAndDot, Style: draw.Filled(ink)})
	return cutOut{shapes: shapes, cut: draw.Outline{}.Circle(center, radius)}
}
