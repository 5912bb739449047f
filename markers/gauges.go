package markers

import (
	"strconv"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

const (
	inchesToAStrip = 6
	stripHeight    = 10 * draw.MM
	glueTab        = 12 * draw.MM
	arcRadius      = 36 * draw.MM
	arcFoot        = 7 * draw.MM
	gaugeGap       = 3 * draw.MM
)

// gauges are the measuring tools that a sheet's fleets can use.
type gauges struct {
	inches, sweep int
	arcs          int
	askedFor      bool // they take a page if none has room
}

func (g *gauges) add(marker rules.Marker) {
	const longestRule = 48
	g.inches, g.askedFor = min(longestRule, max(g.inches, marker.Gauge.Inches)), g.askedFor || !marker.Usual
	if marker.Gauge.Sweep > 0 {
		g.sweep, g.arcs = marker.Gauge.Sweep, g.arcs+1
	}
}

func (g gauges) strips() int { return (g.inches + inchesToAStrip - 1) / inchesToAStrip }

func (g gauges) height() draw.Length {
	return draw.Length(min(1, g.arcs))*(arcRadius+arcFoot+gaugeGap) + draw.Length(g.strips())*(stripHeight+gaugeGap/2)
}

// addGauges draws as much of them as fits a page below a height. A rule that is cut short still measures.
func (s *Sheet) addGauges(page *draw.Page, g gauges, y draw.Length) {
	add := func(x draw.Length, shapes []draw.Shape, cut draw.Outline) {
		page.Shapes = append(page.Shapes, draw.Place(x, y, shapes...))
		page.Cuts = append(page.Cuts, draw.Path{Outline: cut.Map(draw.XY(x, y).Add), Style: draw.Stroked(draw.Slate, cutWidth)})
	}
	if g.arcs > 0 && y+arcRadius+arcFoot <= s.area.Bottom() {
		for i := range min(g.arcs, draw.HowMany(s.area.W-1, 2*arcRadius, gaugeGap)) {
			shapes, cut := s.arcGauge(g.sweep)
			add(s.area.X+1+draw.Length(i)*(2*arcRadius+gaugeGap), shapes, cut)
		}
		y += arcRadius + arcFoot + gaugeGap
	}
	strips := min(g.strips(), draw.HowMany(s.area.Bottom()-y, stripHeight, gaugeGap/2))
	for strip := 0; strip < strips && inchesToAStrip*draw.Inch+glueTab < s.area.W-1; strip++ {
		shapes, cut := s.ruleStrip(strip*inchesToAStrip, strip == strips-1)
		add(s.area.X+1, shapes, cut)
		y += stripHeight + gaugeGap/2
	}
}

// ruleStrip draws part of a range rule, with a tab to glue the next part on.
func (s *Sheet) ruleStrip(from int, isLast bool) ([]draw.Shape, draw.Outline) {
	const length = inchesToAStrip * draw.Inch
	ink := s.Accent(typeset.Ink)
	var shapes []draw.Shape
	var ticks draw.Outline
	for inch := range inchesToAStrip {
		x := draw.Length(inch) * draw.Inch
		if inch%2 == 1 {
			shapes = append(shapes, draw.Box{Rect: draw.XYWH(x, 0, draw.Inch, stripHeight), Style: draw.Filled(s.Tint(typeset.Ink))})
		}
		for quarter, depth := range []draw.Length{1.6, 2.8, 1.6, stripHeight} {
			ticks = ticks.Move(draw.XY(x+draw.Length(quarter+1)*draw.Inch/4, 0)).Line(draw.XY(x+draw.Length(quarter+1)*draw.Inch/4, depth))
		}
		shapes = append(shapes, s.Text(x+draw.Inch-1, 6.6, typeset.Right, typeset.Colored(typeset.Bold(11), ink), strconv.Itoa(from+inch+1)+"″"))
	}
	note := func(x, width draw.Length, english string) {
		font, lines := s.Fit(typeset.Colored(typeset.Regular(7), draw.Slate), draw.SmallestText, s.Language.Word(english), width)
		lines = lines[:min(len(lines), 2)]
		shapes = append(shapes, s.Lines(x, 6.6-draw.Length(len(lines))*typeset.Leading(font)/2, typeset.Left, font, lines)...)
	}
	if from == 0 {
		note(1.2, 18, "Range rule")
	}
	outline := draw.XYWH(0, 0, length, stripHeight)
	if !isLast {
		outline.W += glueTab
		note(length+1.2, glueTab-2, "glue")
	}
	return append(shapes, draw.Path{Outline: ticks, Style: draw.Stroked(ink, 0.15)}), draw.Box{Rect: outline}.Outline()
}

// arcGauge draws a half disc with an arc of some degrees shaded on it, about the way that a weapon faces.
func (s *Sheet) arcGauge(sweep int) ([]draw.Shape, draw.Outline) {
	ink, center, half := s.Accent(typeset.Ink), draw.XY(arcRadius, arcRadius), float64(sweep)/2
	var ticks draw.Outline
	for degrees := -75.0; degrees <= 75; degrees += 15 {
		ticks = ticks.Move(center.Toward(degrees, arcRadius)).Line(center.Toward(degrees, arcRadius-2.5))
	}
	edges := draw.Outline{}.Move(center.Toward(-half, arcRadius-0.3)).Line(center).Line(center.Toward(half, arcRadius-0.3)).Move(center).Line(center.Toward(0, 12))
	tip := center.Toward(0, 17)
	shapes := []draw.Shape{
		draw.Path{Outline: draw.Outline{}.Sector(center, arcRadius, -half, 2*half), Style: draw.Filled(s.Tint(typeset.Ink))},
		draw.Path{Outline: ticks, Style: draw.Stroked(ink, 0.15)}, draw.Path{Outline: edges, Style: draw.Stroked(ink, 0.5)},
		draw.Path{Outline: draw.Outline{}.Polygon(tip, tip.Toward(158, 6), tip.Toward(202, 6)).Circle(center, 1), Style: draw.Filled(ink)},
		s.Text(center.X, 11, typeset.Center, typeset.Colored(typeset.Bold(15), ink), strconv.Itoa(sweep)+"°"),
	}
	font, lines := s.Fit(typeset.Colored(typeset.Regular(6.5), draw.Slate), draw.SmallestText,
		s.Language.Word("Hold the dot over the ship, with the arrow the way the weapon faces."), 2*arcRadius-3)
	cut := draw.Outline{}.Move(draw.XY(0, arcRadius+arcFoot)).Line(draw.XY(0, arcRadius)).Arc(center, arcRadius, 270, 180).Line(draw.XY(2*arcRadius, arcRadius+arcFoot)).Close()
	return append(shapes, s.Lines(center.X, arcRadius+1.5, typeset.Center, font, lines[:min(len(lines), 2)])...), cut
}
