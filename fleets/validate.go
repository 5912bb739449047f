package fleets

import (
	"cmp"
	"fmt"
	"slices"

	"fleetsheet/internal/spec"
)

// Validate finds the mistakes in games' formats that would otherwise be blamed on a player's file.
func Validate(formats []*GameFormat) error {
	for i, format := range formats {
		// A game of the player's own may hide a later one of its ID.
		hasItsID := func(other *GameFormat) bool { return other.ID == format.ID && other.Source == nil }
		if slices.ContainsFunc(formats[:i], hasItsID) {
			return fmt.Errorf("two games have the ID %q", format.ID)
		}
		// A game that is a folder is checked as it is loaded.
		if format.Fill != nil || format.Source != nil {
			continue
		}
		if err := validateField(format.FileField(formats)); err != nil {
			return fmt.Errorf("the format of the game %q: %w", format.ID, err)
		}
	}
	return nil
}

func validateField(field *spec.Field) error {
	switch field.Kind {
	case Flag, Color:
	case Choice:
		if len(field.Options) == 0 {
			return fmt.Errorf("%s has no Options", field.Key)
		}
	case Object:
		for i, child := range field.Fields {
			if slices.ContainsFunc(field.Fields[:i], func(other *spec.Field) bool { return other.Key == child.Key }) {
				return fmt.Errorf("the key %s is taken", child.Key)
			}
			if err := validateField(child); err != nil {
				return err
			}
		}
	case Text, Prose, Whole, Decimal, spec.Length, List, spec.Dict:
		name := cmp.Or(field.Key, "an Item")
		switch {
		case field.Max == 0:
			return fmt.Errorf("%s has no Max", name)
		case !field.IsScalar() && field.Item == nil:
			return fmt.Errorf("%s has no Item", name)
		case !field.IsScalar():
			return validateField(field.Item)
		}
	default:
		return fmt.Errorf("%s has the unknown Kind %q", field.Key, field.Kind)
	}
	return nil
}
