package spec_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

var (
	cost    = &spec.Field{Key: "cost", Kind: spec.Whole, Max: 50_000, Unit: "points", Options: spec.Options("free")}
	toHit   = &spec.Field{Key: "to_hit", Kind: spec.Whole, Min: 2, Max: 6, Unit: "+", TooMuch: "a die has six sides"}
	reach   = &spec.Field{Key: "range", Also: []string{"rng"}, Kind: spec.Decimal, Max: 2000, Unit: "in"}
	size    = &spec.Field{Key: "size", Kind: spec.Length, Min: 6, Max: 72, Unit: "pt", TooLittle: "it must be read"}
	name    = &spec.Field{Key: "name", Kind: spec.Text, Max: 10, Required: true, Doc: "Its name. It is printed."}
	notes   = &spec.Field{Key: "notes", Kind: spec.Prose, Max: 10}
	mono    = &spec.Field{Key: "mono", Kind: spec.Flag}
	color   = &spec.Field{Key: "color", Kind: spec.Color}
	bearing = &spec.Field{Key: "bearing", Kind: spec.Choice, Options: []spec.Option{
		{Value: "front"}, {Value: "rear", Also: []string{"aft"}}, {Value: "360", Also: []string{"all round"}},
	}}
)

func TestScalarsAreReadAsPeopleTypeThem(t *testing.T) {
	for _, test := range []struct {
		field  *spec.Field
		typed  []string
		text   string
		number int
	}{
		{cost, []string{"1200", " 1200 ", "1,200", "1 200", "1'200", "１２００", "1200 Pts.", "1200.0", "1.2e3"}, "1200", 1200},
		{cost, []string{"010"}, "10", 10},
		{cost, []string{"Free"}, "free", 0},
		{toHit, []string{"4", "4+"}, "4", 4},
		{reach, []string{"36.5", "36,5", "36.50", "36 1/2", "36½", `36.5"`, "36.5″", "36.5 inches"}, "36.5", 0},
		{reach, []string{"1/64"}, "0.015625", 0},
		{reach, []string{"36,125"}, "36.125", 0},
		{name, []string{"Old Bess", " Old\tBess\n", "Old\r\nBess"}, "Old Bess", 0},
		{name, []string{"E\u0301clair"}, "Éclair", 0},
		{notes, []string{"One\nTwo", "One\r\nTwo"}, "One\nTwo", 0},
		{mono, []string{"true", "Yes", "ON", "y", "1"}, "true", 1},
		{mono, []string{"false", "No", "OFF", "n", "0"}, "false", 0},
		{color, []string{"#FF8800", "ff8800", "#f80"}, "#ff8800", 0xff8800},
		{color, []string{"Dark Blue"}, "#00008b", 0x8b},
		{bearing, []string{"rear", "REAR", "Aft"}, "rear", 0},
		{bearing, []string{"360", "all-round"}, "360", 0},
	} {
		for _, typed := range test.typed {
			text, number, err := test.field.Parse(typed)
			if text != test.text || number != test.number || err != nil {
				t.Errorf("%s: %q gives %q, %d and %v; want %q and %d",
					test.field.Key, typed, text, number, err, test.text, test.number)
			}
		}
	}
}

func TestAMistakeIsToldWithItsFix(t *testing.T) {
	for _, test := range []struct {
		field       *spec.Field
		typed, want string
	}{
		{cost, "lots", `"lots" is not a number; write a whole number in digits or free`},
		{cost, "10²", "is not a number"},
		{cost, "1e999", "is not a number"},
		{cost, "4.5", "4.5 is not a whole number; write 4 or 5"},
		{cost, "−3", "−3 is negative; the least is 0"},
		{cost, "50001", "50001 is over the limit of 50,000"},
		{cost, "1.000", "could be thousands or a fraction; write 1000 or 1, whichever you mean"},
		{cost, "1.750", "write 1750 if it is thousands, or else round it to 2"},
		{cost, "1.000.000", "has separators; write it with none, as 1000000"},
		{toHit, "1", "1 is too small; the least is 2"},
		{toHit, "7+", "7+ is over the limit of 6 (a die has six sides)"},
		{toHit, "3.500", "3.500 is not a whole number; write 3 or 4"},
		{reach, "far", "write one such as 36 or 36.5"},
		{reach, "1/0", "is not a number"},
		{reach, "1,500", "write 1500 or 1.5, whichever you mean"},
		{reach, "1/3", "1/3 has more than 6 decimal places; round it, as 0.33"},
		{size, "3 ells", `"3 ells" is not a length; write a number with mm, cm, in or pt`},
		{size, "2mm", "2mm is too small; the least is 6pt (it must be read)"},
		{size, "2in", "2in is over the limit of 72pt"},
		{name, strings.Repeat("é", 11), "11 characters is over the limit of 10"},
		{name, "A\x07", "the control character U+0007"},
		{mono, "maybe", `"maybe" is not a yes or no`},
		{color, "bad", `"bad" is not a colour`},
		{color, "#12345", "is not a colour"},
		{bearing, "frnt", `"frnt" is not known; did you mean "front"?`},
		{bearing, "sideways", "use front, rear or 360"},
	} {
		_, _, err := test.field.Parse(test.typed)
		testkit.Contains(t, fmt.Sprint(err), test.want)
	}
}

func TestALengthIsKeptInMillimetres(t *testing.T) {
	for typed, want := range map[string]float64{
		"5mm": 5, "1,5 CM": 15, "1/2in": 12.7, `1"`: 25.4, "36": 12.7, "6pt": 25.4 / 12, "72": 25.4,
	} {
		text, _, err := size.Parse(typed)
		testkit.Must(t, err)
		style := &spec.Value{Items: []*spec.Value{{Key: "size", Text: text}}}
		if got := style.Millimetres("size", 0); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s is %v mm, want %v", typed, got, want)
		}
	}
}
