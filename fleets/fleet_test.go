package fleets_test

import (
	"slices"
	"testing"

	"fleetsheet/fleets"
	"fleetsheet/internal/testkit"
)

func TestEachTextVisitsWhatCanBePrinted(t *testing.T) {
	const navy = "designs: {Used: {notes: Shown}, Unused: {notes: Hidden}}\ntables: [{title: Hits}]"
	fleet, problems := readAmong(testkit.Files{"navy.yaml": navy}, `
include: navy.yaml
emblem: flag.png
print: {form: card}
player: Ann
designs: {Spare: {notes: Hidden}}
ships: [{design: Used, name: Gig}]`)
	testkit.Must(t, problems.Err())

	var texts []string
	fleet.EachText(func(text string, _ *fleets.Value) { texts = append(texts, text) })
	slices.Sort(texts)
	equal(t, "texts", slices.Compact(texts), []string{"Ann", "Gig", "Hits", "Shown", "Spare", "Used", "f"})
}
