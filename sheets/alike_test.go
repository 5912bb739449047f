package sheets

import (
	"reflect"
	"testing"

	"fleetsheet/internal/art"
	"fleetsheet/internal/draw"
	"fleetsheet/rules"
)

// notCompared names the fields that sameBody may pass over, each with the reason.
var notCompared = map[string]string{
	"Track.Optional":  "it is not drawn",
	"Symbol.ArcNames": "it is not drawn",
	"Symbol.Name":     "it is not drawn",
	"Diagram.File":    "it is not drawn",
	"Symbol.Picture":  "it is known by its Icon",
}

// A field that sameBody passed over would let one ship's track be printed on another. If this fails for a new field,
// compare the field in alike.go, or add it to notCompared if it is never drawn.
func TestEveryFieldOfABodyIsCompared(t *testing.T) {
	picture := &draw.Art{}
	var original, changed rules.Body
	fillEveryField(t, reflect.ValueOf(&original).Elem(), picture, 0)
	fillEveryField(t, reflect.ValueOf(&changed).Elem(), picture, 0)
	if !sameBody(&original, &changed) || digestOfBody(&original) != digestOfBody(&changed) {
		t.Fatal("two bodies with the same contents are not alike")
	}

	tried := 0
	clearEachField("Body", reflect.ValueOf(&changed).Elem(), func(path string) {
		tried++
		if sameBody(&original, &changed) {
			t.Errorf("%s is not compared", path)
		}
	})
	if least := reflect.TypeFor[rules.Track]().NumField(); tried < least {
		t.Errorf("only %d fields were tried", tried)
	}
}

var sameDrawing = &art.Diagram{}

// fillEveryField gives a value, and everything in it, contents that are not zero. Tracks hold tracks, so it stops
// when it is inside two.
func fillEveryField(t *testing.T, value reflect.Value, picture *draw.Art, insideTracks int) {
	switch value.Type() {
	case reflect.TypeOf(picture):
		value.Set(reflect.ValueOf(picture))
		return
	case reflect.TypeOf(sameDrawing):
		value.Set(reflect.ValueOf(sameDrawing))
		return
	case reflect.TypeFor[[]rules.Track]():
		if insideTracks == 2 {
			return
		}
		insideTracks++
	}

	switch value.Kind() {
	case reflect.Struct:
		for _, field := range comparedFields(value) {
			fillEveryField(t, field, picture, insideTracks)
		}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fillEveryField(t, value.Elem(), picture, insideTracks)
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		fillEveryField(t, value.Index(0), picture, insideTracks)
	case reflect.String:
		value.SetString("x")
	case reflect.Bool:
		value.SetBool(true)
	case reflect.Int:
		value.SetInt(7)
	case reflect.Float64:
		value.SetFloat(7)
	default:
		t.Fatalf("this test cannot yet fill a field of the type %s", value.Type())
	}
}

// clearEachField sets a value, and then each thing in it, to zero in turn. It calls check while each is so.
func clearEachField(path string, value reflect.Value, check func(path string)) {
	if value.Kind() == reflect.Struct {
		for name, field := range comparedFields(value) {
			clearEachField(path+"."+name, field, check)
		}
		return
	}
	if value.IsZero() {
		return
	}
	saved := reflect.ValueOf(value.Interface())
	value.SetZero()
	check(path)
	value.Set(saved)

	if value.Kind() == reflect.Slice {
		clearEachField(path+"[0]", value.Index(0), check)
	}
	isKnownByAddress := value.Type() == reflect.TypeFor[*draw.Art]() || value.Type() == reflect.TypeOf(sameDrawing)
	if value.Kind() == reflect.Pointer && !isKnownByAddress {
		clearEachField(path, value.Elem(), check)
	}
}

// comparedFields returns by name the fields of a struct, but for those in notCompared.
func comparedFields(value reflect.Value) map[string]reflect.Value {
	fields := map[string]reflect.Value{}
	for field, inner := range value.Fields() {
		if notCompared[value.Type().Name()+"."+field.Name] == "" {
			fields[field.Name] = inner
		}
	}
	return fields
}
