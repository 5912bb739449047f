package sheets

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"fleetsheet/rules"
)

// A field that the key missed would print one ship's track on another.
func TestEveryFieldOfATrackIsInItsKey(t *testing.T) {
	passedOver := []string{"Craft", "Optional", "ArcNames", "Name", "Picture"} // never shared; three that are not drawn; known by its Icon
	var track rules.Track
	last := ""
	var change func(name string, value reflect.Value)
	change = func(name string, value reflect.Value) {
		switch value.Kind() {
		case reflect.Struct:
			for field, inner := range value.Fields() {
				if !slices.Contains(passedOver, field.Name) && !strings.Contains(name, field.Name+".") && !strings.HasSuffix(name, "."+field.Name) {
					change(name+"."+field.Name, inner)
				}
			}
			return
		case reflect.Pointer:
			value.Set(reflect.New(value.Type().Elem()))
			defer change(name, value.Elem())
		case reflect.Slice:
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
			defer change(name, value.Index(0))
		case reflect.String:
			value.SetString("x")
		case reflect.Bool:
			value.SetBool(true)
		default:
			value.SetInt(7)
		}
		key := string(scale{}.keyOf(nil, &track, tabs{}, 0))
		if key == last {
			t.Errorf("%s does not change the key", name)
		}
		last = key
	}
	last = string(scale{}.keyOf(nil, &track, tabs{}, 0))
	change("Track", reflect.ValueOf(&track).Elem())
}
