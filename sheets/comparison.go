package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// chart draws a comparison's measures as bars, one for each side.
type chart struct {
	*typeset.Setter
	sides  []string
	colors []draw.Color
	width  draw.Length
}

const (
	barHeight  = 3.2 * draw.MM
	labelShare = 0.24 // of the page's width, for a measure's label
	sideShare  = 0.2  // for the side's name beside each bar
)

// Comparison lays out bar charts of a battle's sides, and what they show.
func Comparison(setter *typeset.Setter, c rules.Comparison, shares typeset.Table, colors []draw.Color, under draw.Length) ([]draw.Page, error) {
	l, continued := setter.Language, continuedIn(setter)
	subtitle := l.Text(words.Against(c.Sides...))
	if !setter.FitsSubtitle(subtitle) { // each is named beside its bars
		subtitle = l.Say("{} sides", len(c.Sides))
	}
	section := setter.NewSection(typeset.Head{Title: l.Word("How even is the battle?"), Subtitle: subtitle, Kind: l.Word("Comparison"), Under: under}, false)
	ch := chart{setter, c.Sides, colors, section.Body.W}
	style := typeset.TableStyle{Size: 9 * draw.Pt, Continued: continued}
	var blocks []typeset.Block
	if len(shares.Rows) > 0 {
		blocks = append(blocks, setter.Table(shares, style, ch.width))
	}
	for _, group := range c.Groups {
		block := typeset.Block{Head: setter.Heading(group.Title, style, ch.width), ContinuedHead: setter.Heading(group.Title+" "+continued, style, ch.width)}
		var longest float64
		for _, measure := range group.Measures {
			longest = max(longest, slices.Max(measure.Values))
		}
		for _, measure := range group.Measures {
			if !group.OneScale {
				longest = slices.Max(measure.Values)
			}
			block.Body = append(block.Body, ch.bars(group, measure, longest)...)
		}
		blocks = append(blocks, block)
	}
	findings := typeset.Table{Title: l.Word("Findings"), Note: c.Method, Aligns: []typeset.Align{typeset.Left}}
	for _, finding := range c.Findings {
		findings.Rows = append(findings.Rows, []string{finding})
	}
	if err := section.Flow(append(blocks, setter.Table(findings, style, ch.width))); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}

// bars names the side beside every bar, so that the chart needs no colour to be read.
func (c chart) bars(group rules.MeasureGroup, measure rules.Measure, longest float64) []typeset.Strip {
	const figureWidth = 18 * draw.MM
	left := (labelShare + sideShare) * c.width
	strips := []typeset.Strip{{Height: 1.3}}
	for side, value := range measure.Values {
		font, name := c.Fit(typeset.Colored(typeset.Regular(7.5), draw.Slate), draw.SmallestText, c.sides[side], sideShare*c.width-2)
		strip := typeset.Strip{Height: barHeight + 0.3 + draw.Length(len(name)-1)*typeset.Leading(font),
			Shapes: c.Lines(left-1.5, (barHeight-typeset.Leading(font))/2, typeset.Right, font, name)}
		if side == 0 {
			font, label := c.Fit(typeset.Bold(8.5), draw.SmallestText, measure.Label, labelShare*c.width-1)
			strip.Shapes = append(strip.Shapes, c.Lines(0.8, (barHeight-typeset.Leading(font))/2, typeset.Left, font, label)...)
			strip.Height = max(strip.Height, draw.Length(len(label))*typeset.Leading(font))
		}
		var length draw.Length
		if value > 0 {
			length = (c.width - left - figureWidth) * draw.Length(value/longest)
			ink := c.Accent(c.colors[side])
			fill := ink.Mix(draw.White, []float64{0.4, 0.8, 0.6, 1}[side%4])
			strip.Shapes = append(strip.Shapes, draw.Box{Rect: draw.XYWH(left, 0.3, length, barHeight-0.6), Style: draw.Style{Fill: fill, Stroke: ink, Width: 0.15}})
		}
		strip.Shapes = append(strip.Shapes, c.Text(left+length+1.2, barHeight/2, typeset.Left, typeset.Bold(8), group.Figure(measure, side)))
		strips = append(strips, strip)
	}
	if len(strips) <= 9 { // a few sides stay together; many may break across pages
		return []typeset.Strip{typeset.Stack(strips)}
	}
	return strips
}
