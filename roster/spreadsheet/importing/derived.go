package importing

import (
	"reflect"
	"slices"

	"fleetsheet/internal/spec"
	"fleetsheet/roster/spreadsheet/internal/draft"
	"fleetsheet/rules"
)

// dropDerived removes from the designs the values that the rules work out alike, so that they follow later edits.
// stated is the fleet with all the values that the sheet gives.
//
// It tries one key at a time, from the last. It takes the key out of every design, applies the rules again, and puts
// it back in each design that then comes out differently.
func (im *importer) dropDerived(stated *rules.Force) {
	designs := im.draft.Root.Get("designs").Items
	sheetValues := valuesByDesign(stated)
	counts := im.countsByDesign()
	for _, field := range slices.Backward(im.draft.DesignField.Fields) {
		if !field.Derived && !field.IsInherited {
			continue
		}
		itemsBefore := map[*spec.Value][]*spec.Value{}
		for _, design := range designs {
			if design.Get(field.Key) != nil {
				itemsBefore[design] = design.Items
				draft.Remove(design, field.Key)
			}
		}
		if len(itemsBefore) == 0 {
			continue
		}
		without, _ := im.draft.Evaluate()
		ruleValues := valuesByDesign(without)
		for _, design := range designs {
			items, hadKey := itemsBefore[design]
			if !hadKey {
				continue
			}
			trial := derivation{field: field, inSheet: sheetValues[design.Key], byRules: ruleValues[design.Key]}
			if trial.isAlike(im.draft.DesignField) {
				continue
			}
			if count := counts[design.Key]; trial.isCostOfAll(count) {
				im.draft.Notef("%s's cost of %v is that of all %d units; each costs %d",
					design.Key, trial.sheetValue(), count, trial.ruleCost())
				continue
			}
			design.Items = items
			im.noteKept(design, trial)
		}
	}
}

// derivation holds a design's values as the sheet states them, and as the rules work them out without one field.
type derivation struct {
	field            *spec.Field
	inSheet, byRules rules.Fields
}

func (d derivation) sheetValue() any { return d.inSheet.Get(d.field.Key) }

func (d derivation) ruleValue() any { return d.byRules.Get(d.field.Key) }

// ruleCost is ruleValue for a field that is a cost. It is 0 in a game whose rules work out none.
func (d derivation) ruleCost() int {
	cost, _ := d.ruleValue().(int)
	return cost
}

// isAlike reports whether the field comes out as stated, and so does every other derived value besides the cost.
func (d derivation) isAlike(designField *spec.Field) bool {
	for _, field := range designField.Fields {
		matters := field == d.field || field.Derived && !draft.IsPoints(field)
		if matters && !reflect.DeepEqual(d.byRules.Get(field.Key), d.inSheet.Get(field.Key)) {
			return false
		}
	}
	return true
}

// isCostOfAll reports whether the field is a cost, and the sheet gives the total for a row of several units.
func (d derivation) isCostOfAll(count int) bool {
	return draft.IsPoints(d.field) && count > 1 && d.sheetValue() == d.ruleCost()*count
}

// noteKept names a value that is kept as stated, where the player may not expect that.
func (im *importer) noteKept(design *spec.Value, trial derivation) {
	inSheet := trial.sheetValue()
	byRules := trial.ruleValue()
	switch {
	case draft.IsPoints(trial.field) && byRules != inSheet:
		im.draft.Notef("%s costs %v in the sheet and %v by our rates; kept %v as its stated cost",
			design.Key, inSheet, byRules, inSheet)
	case im.draft.IsDash(design.Get(trial.field.Key)):
		im.draft.Notef("%s's %s is taken as 0; leave the cell empty for its type's own, %v",
			design.Key, trial.field.Label, byRules)
	}
}

func valuesByDesign(force *rules.Force) map[string]rules.Fields {
	values := map[string]rules.Fields{}
	for _, design := range force.Designs {
		values[design.Name] = design.Values
	}
	return values
}

// countsByDesign has, for a design with rows that stand for several units, the count in the last such row.
func (im *importer) countsByDesign() map[string]int {
	counts := map[string]int{}
	for _, ship := range im.draft.Root.Get("ships").Items {
		if count := ship.Num("count"); count > 1 {
			counts[ship.Str("design")] = count
		}
	}
	return counts
}
