package sheets

import (
	"slices"
	"strings"

	"fleetsheet/internal/draw"
	"fleetsheet/internal/typeset"
	"fleetsheet/internal/words"
	"fleetsheet/rules"
)

// sharedRecord sets several units under one head, with a row for each. If the columns of some design do not fit the
// width, each of its units has its tracks one under another instead, and inRows is false. No strip is taller than
// room, if that can be helped.
func (s scale) sharedRecord(e entry, width, room draw.Length) (record *splitRecord, inRows bool) {
	record = &splitRecord{form: s.form, width: width, heading: s.sharedHeading(e)}
	inner := s.innerWidth(width)

	// The column headings of small ships may stand in the head, to the right of the design's name.
	var nameRight draw.Length
	if e[0].PartOf == nil {
		nameRight = s.nameIndent() + s.Width(s.nameFont(), record.heading.Name)
	}

	inRows = true
	for _, units := range groupByDesign(e) {
		caption := s.designCaption(units[0], inner)
		table, ok := s.newRowTable(units, nameRight, inner)
		var block typeset.Block
		if ok {
			block, ok = table.block(units, room-typeset.Height(caption))
		}
		if !ok {
			inRows = false
			record.blocks = append(record.blocks, s.unitsInOneColumn(units, caption, inner, room)...)
			continue
		}
		if nameRight > 0 && s.headHasRoomFor(table, record, nameRight) {
			record.columnHeadings = block.Head[0]
			block.Head = nil
		}
		block.Head = slices.Concat(caption, block.Head)
		block.ContinuedHead = slices.Concat(caption, block.ContinuedHead)
		record.blocks = append(record.blocks, block)
	}
	return record, inRows
}

// sharedHeading makes up the record whose head stands over an entry. It names the whole that the units are parts of,
// or else their design and how many they are.
func (f *form) sharedHeading(e entry) rules.Record {
	if whole := e[0].PartOf; whole != nil {
		return rules.Record{Name: whole.Name, Body: &rules.Body{Design: f.Say(whole.Kind), Points: whole.Points}}
	}
	body := e[0].Body
	name := body.Design
	if name == "" {
		name = f.Language.Word(body.Badge)
	}
	count := "× " + f.Language.Number(len(e))
	return rules.Record{Name: name, Body: &rules.Body{Design: count, Badge: body.Badge, Points: body.Points}}
}

// headHasRoomFor reports whether a table's headings fit in a record's head, between its name and its identity.
func (f *form) headHasRoomFor(table *rowTable, record *splitRecord, nameRight draw.Length) bool {
	left, right := table.headingsExtent()
	identity := f.identityWidth(record.heading.Body, record.width)
	return identity > 0 && nameRight <= left && right+identity <= f.innerWidth(record.width)+1
}

// groupByDesign groups an entry's records by the column headings that they can share. Groups of one role are adjacent.
func groupByDesign(e entry) []entry {
	var groups []entry
	indexOf := map[headings]int{}
	for _, record := range e {
		key := headingsOf(record.Body)
		index, ok := indexOf[key]
		if !ok {
			index = len(groups)
			indexOf[key] = index
			groups = append(groups, nil)
		}
		groups[index] = append(groups[index], record)
	}
	slices.SortStableFunc(groups, func(a, b entry) int { return strings.Compare(a[0].Role.Word, b[0].Role.Word) })
	return groups
}

// designCaption names the design of some of a whole's parts. Other units need none, since the head names theirs.
func (s scale) designCaption(record rules.Record, width draw.Length) []typeset.Strip {
	if record.PartOf == nil {
		return nil
	}
	body := record.Body
	text := typeset.Joined(s.Say(record.Role), body.Design, s.Language.Word(body.Badge), s.Say(body.Points))
	gap := []typeset.Strip{{Height: 0.5}}
	return slices.Concat(gap, s.Paragraph(0.6, typeset.Colored(s.labelFont(), s.ink()), text, width), gap)
}

// unitsInOneColumn sets a design's caption and picture, and then each of its units in turn.
func (s scale) unitsInOneColumn(units entry, caption []typeset.Strip, width, room draw.Length) []typeset.Block {
	picture := s.pictureStrip(units[0].Body.Picture, width)
	blocks := []typeset.Block{blockOf(slices.Concat(caption, picture)...)}
	for _, record := range units {
		blocks = append(blocks, s.unitInOneColumn(record, width, room)...)
	}
	return blocks
}

// unitInOneColumn sets a unit's name, its tracks and its lines, one under another.
func (s scale) unitInOneColumn(record rules.Record, width, room draw.Length) []typeset.Block {
	name := s.Paragraph(0.6, s.labelFont(), record.Code+"  "+words.Isolate(record.Name), width)
	lines := append(s.labelledLines(record.Lines, width), typeset.Strip{Height: 1})

	blocks := []typeset.Block{blockOf(name...)}
	blocks = append(blocks, s.bodyInBlocks(record.Body, width, room, room)...)
	blocks = append(blocks, blockOf(lines...))
	for _, block := range blocks {
		tagAsOwnedBy(record.Unit, block.Body)
	}
	return blocks
}

// ownedBy returns a strip whose boxes are tagged as a unit's.
func ownedBy(unit int, strip typeset.Strip) typeset.Strip {
	tagged := draw.Use{Group: &draw.Group{Shapes: strip.Shapes}, Tag: draw.Tag{Owner: ownerOf(unit)}}
	return typeset.Strip{Height: strip.Height, Shapes: []draw.Shape{tagged}}
}

// tagAsOwnedBy tags some strips, in place, as a unit's.
func tagAsOwnedBy(unit int, strips []typeset.Strip) {
	for i, strip := range strips {
		strips[i] = ownedBy(unit, strip)
	}
}
