package spec_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"fleetsheet/internal/spec"
	"fleetsheet/internal/testkit"
)

var lossField = &spec.Field{Kind: spec.Whole, Max: 999, IsLoss: true}

func TestALossIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"3":                 "3",
		"[]":                "0",
		"[6,2]":             "[2, 6]",
		" [ 2; 6, ] ":       "[2, 6]",
		"[1 HALF]":          "[1 half]",
		"[1×2, 1, 2 X 3]":   "[1, 1 x2, 2 x3]",
		"[1 x0, 2 xenon]":   "[2 xenon]",
		"[3 badly damaged]": "[3 badly damaged]",
	} {
		if got, _, err := lossField.Parse(typed); got != want || err != nil {
			t.Errorf("%q is read as %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestABadLossSaysWhatIsWrong(t *testing.T) {
	for typed, want := range map[string]string{
		"[2, 2]":      "2 is in the list twice",
		"[1, 1 half]": "1 is in the list twice",
		"[0]":         "count from 1",
		"[2 6]":       "write a list such as [2, 6]",
		"[fire]":      "write a list such as [2, 6]",
		"[2, 6":       "close the list with ]",
		"[1000]":      "999",
	} {
		_, _, err := lossField.Parse(typed)
		testkit.Contains(t, fmt.Sprint(err), want)
	}
}

func TestALossIsInJSONAsItIsInAFile(t *testing.T) {
	listed, err := lossField.ParseLoss("[2, 1 half]")
	testkit.Must(t, err)
	text, err := json.Marshal([]spec.Loss{{Count: 3}, listed})
	testkit.Must(t, err)
	testkit.Contains(t, string(text), `[3,["1 half",2]]`)
}
