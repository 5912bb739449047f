package workbook

import (
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/cells"
	"fleetsheet/rules"
)

// designBlock holds one design while it is read from its block.
type designBlock struct {
	// design has the design's name as its key.
	design *spec.Value
	// start is the block's first column.
	start int
	// batteryKeys has the damage key that the sheet gives each battery in the design's list.
	batteryKeys []string
}

// readDesigns returns, by each design's folded name, the damage key that the sheet gives each of its batteries.
func (s *sheetReader) readDesigns() map[string][]string {
	layout := designRows(s.draft.Format)
	calculator, hasCosts := s.workbook.game.(rules.Calculator)
	workings := commonWorkings
	if hasCosts {
		workings = slices.Concat(commonWorkings, calculator.Worksheet().Workings)
	}

	// The blocks stand side by side in bands, so each row of the sheet has a value for every block of its band.
	var all, band []*designBlock
	hasBand := false
	for n, row := range s.rows {
		label := spec.FoldName(row.Cell(0))
		isTitle := n == 0
		if label == spec.FoldName(designLabel) && !isTitle {
			band = s.startBand(s.rows[n-1], row)
			all = append(all, band...)
			hasBand = true
			continue
		}
		i := slices.IndexFunc(layout, func(known designRow) bool { return spec.FoldName(known.label) == label })
		isInput := i >= 0
		isWorked := !isInput && hasLabel(workings, label)
		if !isInput && !isWorked {
			if label != "" && !isTitle {
				s.noteUnknownRow(row)
			}
			continue
		}
		for _, block := range band {
			if isInput {
				s.readDesignRow(block, layout, layout[i], row)
			}
			if hasCosts {
				s.noteWorkings(block, layout, row, isWorked)
			}
		}
	}
	if !hasBand {
		s.values.Errorf(cells.At(0, 0), "no row has the label %s, under a row of headings such as Design 1; put them back",
			diag.Quote(designLabel))
	}
	return s.addDesigns(all)
}

func hasLabel(workings []rules.Working, folded string) bool {
	return slices.ContainsFunc(workings, func(w rules.Working) bool { return spec.FoldName(w.Label) == folded })
}

// startBand finds a block in each column that has a heading such as Design 1, or a name under it.
func (s *sheetReader) startBand(headings, names cells.Row) []*designBlock {
	var band []*designBlock
	for start := 1; start < max(len(headings.Cells), len(names.Cells)); start++ {
		if !strings.HasPrefix(headings.Cell(start), "Design") && names.Cell(start) == "" {
			continue
		}
		design := &spec.Value{Field: s.draft.DesignField, Pos: s.values.Pos(names.At(start))}
		if name := s.value(names, start, designLabel, fleets.NameField("name", "", "")); name.OK() {
			design.Key = name.Text
		}
		band = append(band, &designBlock{design: design, start: start})
	}
	return band
}

// readDesignRow reads a block's part of a row of the sheet, which is the known one of the layout's rows.
func (s *sheetReader) readDesignRow(block *designBlock, layout []designRow, known designRow, row cells.Row) {
	if known.isWeapon() {
		s.readWeapon(block, known, row)
		return
	}
	if value := s.value(row, block.start, known.label, known.field); value != nil {
		if block.design.Get(value.Key) == nil {
			block.design.Add(value)
		} else {
			s.values.Errorf(row.At(block.start), "%s: the design has two rows with this label; remove one", known.label)
		}
	}
	s.noteStrayNumbers(block, layout, known.label, row)
}

func (s *sheetReader) readWeapon(block *designBlock, known designRow, row cells.Row) {
	weapon := &spec.Value{Field: itemOrSelf(known.field), Key: known.field.Key, Pos: s.values.Pos(row.At(block.start))}
	for i, field := range known.inputs {
		if value := s.value(row, block.start+i, known.label+" "+field.Label, field); value != nil {
			weapon.Add(value)
		}
	}
	if len(weapon.Items) == 0 {
		return
	}
	weapon.CheckRequired(&s.draft.Problems)
	if known.field.Kind != spec.List {
		block.design.Add(weapon)
		return
	}
	addUnder(block.design, known.field, weapon)
	block.batteryKeys = append(block.batteryKeys, s.draft.DamageKey(known.field, known.index))
}

// addDesigns adds the designs of the blocks that are not empty to the fleet. It returns what readDesigns does.
func (s *sheetReader) addDesigns(all []*designBlock) map[string][]string {
	root := s.draft.Root
	problems := &s.draft.Problems
	batteryKeys := map[string][]string{}
	for _, block := range all {
		design := block.design
		if design.Key == "" {
			if len(design.Items) > 0 {
				problems.Errorf(design.Place(), "this design has no name; give it one, or empty its cells")
			}
			continue
		}
		name := spec.FoldName(design.Key)
		if _, isTaken := batteryKeys[name]; isTaken {
			problems.Errorf(design.Place(), "another design is also called %s; rename one", diag.Quote(design.Key))
			continue
		}
		design.CheckRequired(problems)
		batteryKeys[name] = block.batteryKeys
		addUnder(root, root.Field.Find("designs"), design)
	}
	return batteryKeys
}
