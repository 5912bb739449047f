package fleetsheet_test

import (
	"strings"

	"fleetsheet"
	"fleetsheet/fonts"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

type options = fleetsheet.PrintOptions

var (
	set    = fonts.New(nil)
	papers = []string{"letter", "a4", "legal"}
)

func only(parts ...fleetsheet.Part) []fleetsheet.Part { return parts }

func checked(t testkit.T, text string) *fleetsheet.Fleet {
	t.Helper()
	fleet, problems := fleetsheet.Read("f.yaml", []byte(text), testkit.Files{}, fleetsheet.LoadOptions{})
	testkit.Must(t, problems.Err())
	return fleet
}

func example(t testkit.T, name string) *fleetsheet.Fleet {
	t.Helper()
	return checked(t, gametest.ExampleText(t, name))
}

func laidOut(t testkit.T, o options, battle ...*fleetsheet.Fleet) *fleetsheet.Document {
	t.Helper()
	document, err := fleetsheet.LayOut(battle, o)
	testkit.Must(t, err)
	return document
}

func encoded(t testkit.T, document *fleetsheet.Document, format string) []byte {
	t.Helper()
	files, err := document.Encode(fleetsheet.EncodeOptions{Format: format})
	testkit.Must(t, err)
	return files[0]
}

func listed(t testkit.T, fleet *fleetsheet.Fleet, format string) string {
	t.Helper()
	var out strings.Builder
	testkit.Must(t, fleetsheet.Roster(&out, []*fleetsheet.Fleet{fleet}, fleetsheet.RosterOptions{Format: format}))
	return out.String()
}
