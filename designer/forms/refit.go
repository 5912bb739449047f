package forms

import (
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// A refit's form has a tick for each part of the design that it starts from, and then the parts that it adds.

// keptKind is the control of those ticks.
const keptKind spec.Kind = "kept"

// unusedListsOfParts names the lists that a design's form leaves out. One that lists all its parts has no need to add
// or remove any, and one that does not is a refit.
func unusedListsOfParts(format *fleets.GameFormat, design *fleets.Design) (keys []string) {
	if !format.IsRefitted {
		return nil
	}
	if design.Values.Get("parts") == nil {
		return []string{"parts"}
	}
	for _, key := range []string{fleets.AddKey, fleets.RemoveKey} {
		if design.Values.Get(key) == nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// showAsRefit turns the list of parts to remove into ticks. While the design has an error it stays a list, to be
// mended.
func showAsRefit(controls []Control, format *fleets.GameFormat, design *rules.Design) {
	for i := range controls {
		control := &controls[i]
		if !format.IsRefitted || control.Path[0] != fleets.RemoveKey {
			continue
		}
		*control = Control{Of: control.Of, Path: control.Path, Kind: keptKind, Label: "Parts that it keeps"}
		for index, part := range design.BuiltInParts {
			tick := Option{Value: strconv.Itoa(index), Words: keptWords(part), On: part.Kept > 0}
			control.Options = append(control.Options, tick)
		}
	}
}

func keptWords(part rules.BuiltInPart) string {
	switch {
	case part.Kept > 0 && part.Kept < part.Copies:
		return strconv.Itoa(part.Kept) + " of " + strconv.Itoa(part.Copies) + " × " + part.Name
	case part.Copies > 1:
		return strconv.Itoa(part.Copies) + " × " + part.Name
	}
	return part.Name
}

// PartsListedBy returns those of a design's worked-out parts that one of its lists has, and how many come before them.
// What a refit adds comes last, and what it removes is not among them.
func PartsListedBy(list *spec.Value, design rules.Fields) (parts []rules.Fields, before int) {
	all, _ := design.Get("parts").([]rules.Fields)
	isRefitted := list.Parent.Get(fleets.RemoveKey) != nil && list.Parent.Get(fleets.RemoveKey).Field.IsCatalogue
	switch {
	case list.Key == fleets.AddKey && len(all) >= len(list.Items):
		before = len(all) - len(list.Items)
		return all[before:], before
	case list.Key == "parts" && !isRefitted:
		return all, 0
	}
	return nil, 0
}
