package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// entry is what stands under one head: a record, the parts of a whole, or small units of one design.
type entry []rules.Record

func (e entry) isShared() bool { return len(e) > 1 || e[0].PartOf != nil }

func (e entry) needs() (needs []string) {
	for _, record := range e {
		for _, id := range record.Needs {
			if !slices.Contains(needs, id) {
				needs = append(needs, id)
			}
		}
	}
	return needs
}

// boxCount is the measure of a ship's size.
func boxCount(body *rules.Body) (count int) {
	for _, track := range body.Tracks {
		count += len(track.Boxes) + len(track.Symbols)
		for _, row := range track.Rows() {
			for _, cell := range row.Cells {
				count += len(cell.Boxes)
			}
		}
	}
	return count
}

// likeness is the same for bodies that can share column headings.
func likeness(body *rules.Body) string {
	key := []string{body.Design, body.Badge}
	for _, track := range body.Tracks {
		key = append(key, track.ID, track.Label.Word, track.Detail.Word)
		key = append(key, track.Detail.Args...)
		for _, phrase := range track.More {
			key = append(append(key, phrase.Word), phrase.Args...)
		}
	}
	return strings.Join(key, "\x00")
}

// entries gathers the records that share a head at the place of the first.
func (f *form) entries(records []rules.Record) ([]entry, error) {
	entries, places, keys := make([]entry, 0, len(records)), map[any]int{}, map[*rules.Body]any{}
	for i, record := range records {
		key, known := keys[record.Body]
		if !known {
			if err := f.checkPlaced(record); err != nil {
				return nil, err
			} else if f.Page.Flow && boxCount(record.Body) <= f.Page.SmallShip && fitsRow(record.Body) && !hasPlaces(record.Body) {
				key = likeness(record.Body)
			}
			keys[record.Body] = key
		}
		if record.PartOf != nil {
			key = record.PartOf
		}
		if place, ok := places[key]; ok && record.Code != "" {
			entries[place] = append(entries[place], record)
			continue
		} else if key != nil && record.Code != "" {
			places[key] = len(entries)
		}
		entries = append(entries, records[i:i+1:i+1])
	}
	return entries, nil
}

// sharedRun sets a shared entry with a row for each unit. Where the columns do not fit, it reports false and
// sets each unit's tracks one under another, in strips no taller than room.
func (s scale) sharedRun(e entry, width, room draw.Length) (*run, bool) {
	first, inner, inRows := e[0], width-2*s.padding(), true
	r := &run{form: s.form, width: width, heading: rules.Record{Name: first.Body.Design, Body: &rules.Body{
		Design: "× " + s.Language.Number(len(e)), Badge: first.Body.Badge, Points: first.Body.Points}}}
	if first.Body.Design == "" {
		r.heading.Name = s.Language.Word(first.Body.Badge)
	}
	if whole := first.PartOf; whole != nil {
		r.heading = rules.Record{Name: whole.Name, Body: &rules.Body{Design: s.Say(whole.Kind), Points: whole.Points}}
	}
	for _, alike := range byDesign(e) {
		caption := s.caption(alike[0], inner)
		var name draw.Length
		if first.PartOf == nil {
			name = s.nameIndent() + s.Width(s.nameFont(), r.heading.Name)
		}
		if block, headings, ok := s.unitRows(alike, name, inner, room-typeset.Height(caption)); ok {
			if identity := s.identityWidth(r.heading.Body, width); name > 0 && identity > 0 && name <= headings.X && headings.Right()+identity <= inner+1 {
				r.inHead, block.Head = block.Head[0], nil
			}
			block.Head, block.ContinuedHead = slices.Concat(caption, block.Head), slices.Concat(caption, block.ContinuedHead)
			r.blocks = append(r.blocks, block)
			continue
		}
		inRows, r.blocks = false, append(r.blocks, typeset.Block{Body: append(caption, s.pictureLine(alike[0].Body.Picture, inner)...)})
		for _, record := range alike {
			r.blocks = append(r.blocks, s.unitColumn(record, inner, room)...)
		}
	}
	return r, inRows
}

// byDesign groups an entry's records, those of one role together.
func byDesign(e entry) []entry {
	var groups []entry
	places := map[string]int{}
	for _, record := range e {
		key := likeness(record.Body)
		if _, ok := places[key]; !ok {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], record)
	}
	slices.SortStableFunc(groups, func(a, b entry) int { return strings.Compare(a[0].Role.Word, b[0].Role.Word) })
	return groups
}

// caption names the design of some of a whole's parts.
func (s scale) caption(record rules.Record, width draw.Length) []typeset.Strip {
	if record.PartOf == nil {
		return nil
	}
	body, font := record.Body, typeset.Colored(s.labelFont(), s.Accent(s.color))
	text := typeset.Joined(s.Say(record.Role), body.Design, s.Language.Word(body.Badge), s.Say(body.Points))
	return slices.Concat([]typeset.Strip{{Height: 0.5}}, s.Paragraph(0.6, font, text, width), []typeset.Strip{{Height: 0.5}})
}

func (s scale) unitColumn(record rules.Record, width, room draw.Length) []typeset.Block {
	name := typeset.Block{Body: s.Paragraph(0.6, s.labelFont(), record.Code+"  "+words.Isolate(record.Name), width)}
	blocks := slices.Concat([]typeset.Block{name}, s.stacked(record.Body, width, room), []typeset.Block{{Body: append(s.lines(record.Lines, width), typeset.Strip{Height: 1})}})
	for _, block := range blocks {
		for i, strip := range block.Body {
			block.Body[i] = ownedBy(record.Unit, strip)
		}
	}
	return blocks
}

// ownedBy marks a strip's boxes as a unit's.
func ownedBy(unit int, strip typeset.Strip) typeset.Strip {
	strip.Shapes = []draw.Shape{draw.Use{Group: &draw.Group{Shapes: strip.Shapes}, Tag: draw.Tag{Owner: unit + 1}}}
	return strip
}
