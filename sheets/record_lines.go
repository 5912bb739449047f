package sheets

import (
	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// labelledLines sets the lines of text under a record's tracks, with a strip for each line of print.
func (f *form) labelledLines(lines []rules.Line, width draw.Length) []typeset.Strip {
	var strips []typeset.Strip
	for _, line := range lines {
		strips = append(strips, typeset.Strip{Height: 0.3})
		strips = append(strips, f.labelledLine(line, width)...)
	}
	return strips
}

// labelledLine hangs a line's text beside its label, or sets it under a label that would take half the width.
func (f *form) labelledLine(line rules.Line, width draw.Length) []typeset.Strip {
	const indent = 0.6
	font := draw.Font{Size: max(draw.SmallestText, 0.9*f.Style.LabelSize), Color: draw.Black}
	text := line.Text + f.Language.Text(line.Words)
	label := f.Say(line.Label)
	if label == "" {
		return f.Paragraph(indent, font, text, width)
	}

	bold := draw.Font{Size: font.Size, Bold: true, Color: f.ink()}
	textLeft := indent + f.Width(bold, label+"  ")
	if textLeft > width/2 {
		return append(f.Paragraph(indent, bold, label, width), f.Paragraph(indent, font, text, width)...)
	}
	strips := f.Paragraph(textLeft, font, text, width)
	strips[0].Shapes = append(f.Lines(indent, 0, typeset.Left, bold, []string{label}), strips[0].Shapes...)
	return strips
}
