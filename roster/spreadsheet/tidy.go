package spreadsheet

import (
	"reflect"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// dropDerived removes the values that the rules work out alike, so that they follow later edits.
// A cost that differs from ours is kept, and said so.
func (im *importer) dropDerived(root *spec.Value, stated *rules.Force) {
	valuesOf := func(force *rules.Force) map[string]rules.Fields {
		values := map[string]rules.Fields{}
		for _, design := range force.Designs {
			values[design.Name] = design.Values
		}
		return values
	}
	want, designs := valuesOf(stated), root.Get("designs").Items
	counts := map[string]int{} // only where a row stands for several units, so that its cost may be their total
	for _, ship := range root.Get("ships").Items {
		if count := ship.NumOr("count", 1); count > 1 || counts[ship.Str("design")] == 0 {
			counts[ship.Str("design")] = count
		}
	}
	for _, field := range slices.Backward(im.designField.Fields) {
		held := map[*spec.Value][]*spec.Value{}
		for _, design := range designs {
			if field.Derived && design.Get(field.Key) != nil {
				held[design] = design.Items
				remove(design, field.Key)
			}
		}
		if len(held) == 0 {
			continue
		}
		without, _ := im.evaluate(root)
		got := valuesOf(without)
		for _, design := range designs {
			ours, theirs := got[design.Key].Get(field.Key), want[design.Key].Get(field.Key)
			if held[design] == nil {
				continue
			} else if reflect.DeepEqual(ours, theirs) && !changesAnother(got[design.Key], want[design.Key], im.designField) {
				continue
			}
			isCost, count := field.Unit == "points", counts[design.Key]
			if each, _ := ours.(int); isCost && count > 1 && theirs == each*count {
				im.notef("%s's cost of %v is that of all %d units; each costs %d", design.Key, theirs, count, each)
				continue
			}
			design.Items = held[design]
			if isCost && ours != theirs {
				im.notef("%s costs %v in the sheet and %v by our rates; kept %v as its stated cost", design.Key, theirs, ours, theirs)
			} else if im.noughts[design.Get(field.Key)] {
				im.notef("%s's %s is taken as 0; leave the cell empty for its type's own, %v", design.Key, field.Label, ours)
			}
		}
	}
}

// changesAnother reports whether two sets of a design's values differ in a derived one besides the cost.
func changesAnother(ours, theirs rules.Fields, format *spec.Field) bool {
	return slices.ContainsFunc(format.Fields, func(f *spec.Field) bool {
		return f.Derived && f.Unit != "points" && !reflect.DeepEqual(ours.Get(f.Key), theirs.Get(f.Key))
	})
}

// tidy joins neighbouring units that differ only in name into one entry with names.
func tidy(root *spec.Value) spec.Pairs {
	pairs := root.Plain().(spec.Pairs)
	last := &pairs[len(pairs)-1]
	if last.Key != "ships" {
		return pairs
	}
	var ships []spec.Pairs
	for _, item := range last.Value.([]any) {
		ship := item.(spec.Pairs)
		name, named := ship.Get("name").(string)
		if n := len(ships) - 1; n >= 0 && named && ship.Get("count") == nil && len(ships[n]) == len(ship) && ships[n][0] == ship[0] && reflect.DeepEqual(ships[n][2:], ship[2:]) {
			if first, ok := ships[n].Get("name").(string); ok {
				ships[n][1] = spec.Pair{Key: "names", Value: []string{first}}
			}
			if names, ok := ships[n].Get("names").([]string); ok && len(names) < 6 {
				ships[n][1].Value = append(names, name)
				continue
			}
		}
		ships = append(ships, ship)
	}
	last.Value = ships
	return pairs
}
