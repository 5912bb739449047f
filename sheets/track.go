package sheets

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/rules"
)

// track sets one track across a width. Each row of boxes is a strip of its own.
func (s scale) track(track rules.Track, t tabs, width draw.Length) []typeset.Strip {
	switch {
	case track.Craft != nil:
		return s.craft(track.Craft, width)
	case track.Places != nil:
		return s.places(track.Places, width)
	case track.Symbols != nil:
		return slices.Concat(s.symbolsHeading(track, width), s.symbols(track.Symbols, width), s.hintLines(track, 0, width))
	case track.Log != nil:
		return append(s.log(track, width), s.hintLines(track, 0, width)...)
	}
	run := s.boxRun(track)
	lead := s.lead(track, t, max(0.4*width, width-run.length(min(boxesInGroup, cmp.Or(len(track.Boxes), boxesInGroup)))))
	rows, end := s.content(run, lead.width, width-lead.width)
	rows[0].Shapes = append(rows[0].Shapes, draw.Use{Group: lead.group})
	if track.Grid == nil || lead.height > rows[0].Height+draw.Slack { // a grid's rows touch
		rows[0].Height = max(rows[0].Height, lead.height+s.rowGap())
	}
	if track.SecondRow != nil {
		s.addUnderLabel(&rows[0], *track.SecondRow, lead)
	}
	if hint := s.hint(track); hint != "" && end > 0 && end+0.8+s.Width(s.smallFont(), hint) <= width {
		last := &rows[len(rows)-1]
		last.Shapes = append(last.Shapes, s.Text(end+0.8, s.rowHeight()/2, typeset.Left, s.smallFont(), hint))
		return rows
	}
	return append(rows, s.hintLines(track, lead.width, width)...)
}

// hint is the track's own, or else the form's, which prints only where there is room beside the boxes.
func (s scale) hint(track rules.Track) string {
	if !track.Hint.IsEmpty() {
		return s.Say(track.Hint)
	}
	if hint := s.Labels[track.ID+"_hint"]; !strings.Contains(hint, "{}") { // one with values is another track's of this name
		return hint
	}
	return ""
}

// hintLines sets a track's own hint under it.
func (s scale) hintLines(track rules.Track, x, width draw.Length) []typeset.Strip {
	hint := s.Say(track.Hint)
	if hint == "" {
		return nil
	}
	lines := s.Paragraph(x+0.4, s.smallFont(), hint, width)
	lines[len(lines)-1].Height += s.rowGap()
	return lines
}

// hasWords reports whether a group of icons has words of its own, which keep it apart from the next group.
func hasWords(track rules.Track) bool {
	return !track.Label.IsEmpty() || !track.Detail.IsEmpty() || !track.Hint.IsEmpty()
}

func (s scale) symbolsHeading(track rules.Track, width draw.Length) []typeset.Strip {
	if track.Label.IsEmpty() && track.Detail.IsEmpty() || s.label(track) == "" {
		return nil
	}
	return []typeset.Strip{s.words(0, width, s.labelFont(), s.label(track))}
}

// content sets what follows the lead, and returns where its last box ends if it has boxes.
func (s scale) content(run boxRun, x, width draw.Length) ([]typeset.Strip, draw.Length) {
	track := run.track
	switch {
	case track.Value != nil:
		words := make([]string, len(track.Value))
		for i, phrase := range track.Value {
			words[i] = s.Say(phrase)
		}
		return []typeset.Strip{s.words(x, width, s.plainFont(), strings.Join(words, "   "))}, 0
	case len(track.Boxes) == 0:
		return []typeset.Strip{s.words(x, width, s.numberFont(), "–")}, 0
	case track.Grid != nil:
		return s.boxGrid(track, x, width), 0
	case s.Tracks[track.ID].WriteIn && !s.onScreen && run.across == 0:
		return []typeset.Strip{s.writeIn(track, x, width)}, 0
	}
	return run.rows(x, width)
}

const wordsInset = 0.4

// words sets text level with a row of boxes.
func (s scale) words(x, width draw.Length, font draw.Font, text string) typeset.Strip {
	lines := s.Wrap(font, text, width-wordsInset)
	return typeset.Strip{
		Height: s.rowHeight() + draw.Length(len(lines)-1)*typeset.Leading(font) + s.rowGap(),
		Shapes: s.Lines(x+wordsInset, (s.rowHeight()-typeset.Leading(font))/2, typeset.Left, font, lines),
	}
}

// writeIn sets the starting value, and a field for what it becomes.
func (s scale) writeIn(track rules.Track, x, width draw.Length) typeset.Strip {
	row := typeset.Strip{Height: s.rowHeight() + s.rowGap()}
	right := x + min(width, 7*s.box)
	if track.Damage != "" { // a blank form has no value to start from
		value := "0"
		if track.Lost < len(track.Boxes) {
			value = track.Boxes[track.Lost]
		}
		row.Shapes = append(row.Shapes, s.Text(x+0.4, s.rowHeight()/2, typeset.Left, s.labelFont(), value))
		x += max(s.box, s.Width(s.labelFont(), value)+s.wordGap())
	}
	field := draw.XYWH(x, 0, right-x, s.rowHeight())
	row.Shapes = append(row.Shapes, draw.Box{Rect: field, Corner: 0.6, Style: draw.Stroked(draw.Slate, 0.17), Role: draw.Space})
	if now := s.Labels["now"]; s.Width(s.smallFont(), now) < field.W/2 {
		row.Shapes = append(row.Shapes, s.Text(x+0.8, s.rowHeight()/2, typeset.Left, s.smallFont(), now))
	}
	return row
}

func (s scale) addUnderLabel(row *typeset.Strip, under rules.SecondRow, lead lead) {
	font, lines := s.Fit(s.smallFont(), draw.SmallestText, s.Say(under.Label), lead.width-s.wordGap())
	top := lead.height + max(0, s.underHeight()-typeset.Leading(font))/2 + 0.15
	row.Shapes = append(row.Shapes, s.Lines(lead.width-s.wordGap(), top, typeset.Right, font, lines)...)
	row.Height = max(row.Height, top+draw.Length(len(lines))*typeset.Leading(font)+s.rowGap()/2)
}
