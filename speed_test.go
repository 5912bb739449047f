package fleetsheet_test

import (
	"io"
	"strings"
	"testing"

	"fleetsheet"
	"fleetsheet/games/gametest"
	"fleetsheet/internal/testkit"
)

// BenchmarkThePackage times what a program calls, each time from the fleet's text.
func BenchmarkThePackage(b *testing.B) {
	standard := gametest.ExampleText(b, "standard")
	printing := func(parts ...fleetsheet.Part) func([]*fleetsheet.Fleet) error {
		return func(battle []*fleetsheet.Fleet) error {
			return fleetsheet.Print(io.Discard, battle, options{Parts: parts})
		}
	}
	for _, job := range []struct {
		name string
		do   func([]*fleetsheet.Fleet) error
	}{
		{"read", func([]*fleetsheet.Fleet) error { return nil }}, {"sheets", printing(fleetsheet.PartSheets)}, {"pack", printing()},
		{"roster", func(battle []*fleetsheet.Fleet) error {
			return fleetsheet.Roster(io.Discard, battle, fleetsheet.RosterOptions{Format: "json"})
		}},
		{"compare", func(battle []*fleetsheet.Fleet) error {
			_, err := fleetsheet.Compare(append(battle, battle...))
			return err
		}},
	} {
		for _, fleet := range [][2]string{{"30", standard}, {"1000", strings.Replace(standard, "ships:\n", "ships:\n  - {design: Warden, count: 970}\n", 1)}} {
			b.Run(job.name+"/"+fleet[0], func(b *testing.B) {
				for b.Loop() {
					testkit.Must(b, job.do([]*fleetsheet.Fleet{checked(b, fleet[1])}))
				}
			})
		}
	}
}
