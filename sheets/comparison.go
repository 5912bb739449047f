package sheets

import (
	"slices"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// Comparison lays out bar charts of a battle's sides, and what they show. The table of shares comes first, if it has
// any rows. colors has one for each side, and under is how far down the page before is filled.
func Comparison(
	setter *typeset.Setter, comparison rules.Comparison, shares typeset.Table, colors []draw.Color, under draw.Length,
) ([]draw.Page, error) {
	language := setter.Language
	subtitle := language.Text(words.Against(comparison.Sides...))
	// Sides that the subtitle has no room for are still named beside their bars.
	if !setter.FitsSubtitle(subtitle) {
		subtitle = language.Say("{} sides", len(comparison.Sides))
	}
	head := typeset.Head{
		Title:    language.Word("How even is the battle?"),
		Subtitle: subtitle,
		Kind:     language.Word("Comparison"),
		Under:    under,
	}
	section := setter.NewSection(head, false)
	width := section.Body.W
	style := typeset.TableStyle{Size: 9 * draw.Pt, Continued: continuedIn(setter)}

	var blocks []typeset.Block
	if len(shares.Rows) > 0 {
		blocks = append(blocks, setter.Table(shares, style, width))
	}
	chart := barChart{Setter: setter, sides: comparison.Sides, colors: colors, width: width}
	for _, group := range comparison.Groups {
		blocks = append(blocks, chart.groupBlock(group, style))
	}
	findings := typeset.Table{
		Title:  language.Word("Findings"),
		Note:   comparison.Method,
		Aligns: []typeset.Align{typeset.Left},
	}
	for _, finding := range comparison.Findings {
		findings.Rows = append(findings.Rows, []string{finding})
	}
	blocks = append(blocks, setter.Table(findings, style, width))

	if err := section.Flow(blocks); err != nil {
		return nil, err
	}
	return section.Pages(), nil
}

// barChart draws a comparison's measures as bars, one for each side. A row has the measure's label, the side's name,
// the bar and its figure. Every bar has a name beside it, so that the chart needs no colour to be read.
type barChart struct {
	*typeset.Setter
	sides  []string
	colors []draw.Color
	width  draw.Length
}

const (
	barHeight      = 3.2 * draw.MM
	barFigureWidth = 18 * draw.MM

	// A measure's label, and a side's name, take these shares of the chart's width.
	labelShare = 0.24
	sideShare  = 0.2
)

// barPaleness is how much white is mixed into each side's bars in turn, so that they differ in black and white too.
var barPaleness = []float64{0.4, 0.8, 0.6, 1}

func (c barChart) groupBlock(group rules.MeasureGroup, style typeset.TableStyle) typeset.Block {
	block := typeset.Block{
		Head:          c.Heading(group.Title, style, c.width),
		ContinuedHead: c.Heading(group.Title+" "+style.Continued, style, c.width),
	}
	var largestInGroup float64
	for _, measure := range group.Measures {
		largestInGroup = max(largestInGroup, slices.Max(measure.Values))
	}
	for _, measure := range group.Measures {
		largest := slices.Max(measure.Values)
		if group.OneScale {
			largest = largestInGroup
		}
		block.Body = append(block.Body, c.measureStrips(group, measure, largest)...)
	}
	return block
}

// measureStrips draws one measure's bars, on a scale at which the largest value fills the room.
func (c barChart) measureStrips(group rules.MeasureGroup, measure rules.Measure, largest float64) []typeset.Strip {
	strips := []typeset.Strip{{Height: 1.3}}
	for side, value := range measure.Values {
		strip := c.sideName(side)
		if side == 0 {
			c.addLabel(&strip, measure.Label)
		}
		var length draw.Length
		if value > 0 {
			length = (c.width - c.barLeft() - barFigureWidth) * draw.Length(value/largest)
			strip.Shapes = append(strip.Shapes, c.bar(side, length))
		}
		figure := c.Text(c.barLeft()+length+1.2, barHeight/2, typeset.Left, typeset.Bold(8), group.Figure(measure, side))
		strip.Shapes = append(strip.Shapes, figure)
		strips = append(strips, strip)
	}

	// The bars of a few sides stay together, but a page may break among those of many.
	const fewSides = 8
	if len(measure.Values) <= fewSides {
		return []typeset.Strip{typeset.Stack(strips)}
	}
	return strips
}

func (c barChart) barLeft() draw.Length { return (labelShare + sideShare) * c.width }

// sideName starts the strip for one bar.
func (c barChart) sideName(side int) typeset.Strip {
	largest := typeset.Colored(typeset.Regular(7.5), draw.Slate)
	font, lines := c.Fit(largest, draw.SmallestText, c.sides[side], sideShare*c.width-2)
	return typeset.Strip{
		Height: barHeight + 0.3 + linesHeight(font, len(lines)-1),
		Shapes: c.Lines(c.barLeft()-1.5, (barHeight-typeset.Leading(font))/2, typeset.Right, font, lines),
	}
}

func (c barChart) addLabel(strip *typeset.Strip, label string) {
	font, lines := c.Fit(typeset.Bold(8.5), draw.SmallestText, label, labelShare*c.width-1)
	strip.Shapes = append(strip.Shapes, c.Lines(0.8, (barHeight-typeset.Leading(font))/2, typeset.Left, font, lines)...)
	strip.Height = max(strip.Height, linesHeight(font, len(lines)))
}

func (c barChart) bar(side int, length draw.Length) draw.Shape {
	ink := c.Accent(c.colors[side])
	fill := ink.Mix(draw.White, barPaleness[side%len(barPaleness)])
	return draw.Box{
		Rect:  draw.XYWH(c.barLeft(), 0.3, length, barHeight-0.6),
		Style: draw.Style{Fill: fill, Stroke: ink, Width: 0.15},
	}
}
