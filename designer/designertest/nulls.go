package designertest

import (
	"reflect"
	"strings"

	"fleetsheet/designer/preview"
	"fleetsheet/internal/testkit"
)

// checkNulls reports each list or map in a reply that came as null, where the page's types promise that it cannot.
// Go's types do not say that, so the generated ones rest on the fields' tags, and this holds the tags to the truth.
func checkNulls(t testkit.T, value reflect.Value, path string) {
	switch value.Kind() {
	case reflect.Pointer:
		if !value.IsNil() {
			checkNulls(t, value.Elem(), path)
		}
	case reflect.Slice:
		if value.IsNil() {
			t.Errorf("%s is null, but is not tagged as nullable", path)
		}
		for i := range value.Len() {
			checkNulls(t, value.Index(i), path)
		}
	case reflect.Map:
		if value.IsNil() {
			t.Errorf("%s is null, but is not tagged as nullable", path)
		}
		for _, item := range value.Seq2() {
			checkNulls(t, item, path)
		}
	case reflect.Struct:
		checkFields(t, value, path)
	}
}

func checkFields(t testkit.T, value reflect.Value, path string) {
	// A drawing is large, and all its lists are made with it.
	if value.Type() == reflect.TypeFor[preview.Drawing]() {
		return
	}
	for field, fieldValue := range value.Fields() {
		mayBeOmitted := strings.Contains(field.Tag.Get("json"), "omit")
		mayBeNull := strings.Contains(field.Tag.Get("page"), "nullable")
		isRightlyMissing := (mayBeOmitted || mayBeNull) && fieldValue.IsZero()
		if field.IsExported() && !isRightlyMissing {
			checkNulls(t, fieldValue, path+"."+field.Name)
		}
	}
}
