package fleetsheet_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// BenchmarkThePackage times what a program calls, each time from the fleet's text.
func BenchmarkThePackage(b *testing.B) {
	standard := gametest.ExampleText(b, "standard")
	sizes := []struct{ units, text string }{
		{"30", standard},
		{"1000", strings.Replace(standard, "ships:\n", "ships:\n  - {design: Warden, count: 970}\n", 1)},
	}
	printing := func(parts ...fleetsheet.Part) func([]*fleetsheet.Fleet) error {
		return func(battle []*fleetsheet.Fleet) error {
			return fleetsheet.Print(io.Discard, battle, fleetsheet.PrintOptions{Parts: parts})
		}
	}
	for _, job := range []struct {
		name string
		do   func([]*fleetsheet.Fleet) error
	}{
		{"read", func([]*fleetsheet.Fleet) error { return nil }},
		{"sheets", printing(fleetsheet.PartSheets)},
		{"pack", printing()},
		{"roster", func(battle []*fleetsheet.Fleet) error {
			return fleetsheet.Roster(io.Discard, battle, fleetsheet.RosterOptions{Format: "json"})
		}},
		{"compare", func(battle []*fleetsheet.Fleet) error {
			_, err := fleetsheet.Compare(slices.Repeat(battle, 2))
			return err
		}},
	} {
		for _, size := range sizes {
			b.Run(job.name+"/"+size.units, func(b *testing.B) {
				for b.Loop() {
					testkit.Must(b, job.do(fleetOf(b, size.text)))
				}
			})
		}
	}
}
