package folder_test

import (
	"fmt"
	"strings"
	"testing"

	"fleetsheet/rules"
)

const gameWithMarkers = plainGame + `types: {skiff: {hull: 1, icon: pod}, barge: {hull: 6}}
counter: {figures: "{hull - lost.hull}", back_figures: "{IF(hull > 1, hull / 2, '')}", back: hurt, arcs: 6, spare: hull}
markers:
  fire: {icon: hulk, label: "", per_unit: 1 / 3, condition: true}
  mine: {icon: square.svg, per_unit: 0}
  boat: {named: true, per_unit: hull // 3}
`

const fleetWithMarkers = `designs: {A: {type: skiff, hull: 1}, B: {hull: 6}}
ships: [{design: A, count: 3}, {design: B, name: Bea, damage: {hull: 2}}]
`

// markerLines writes each marker as its count, its kind, its label and any number.
func markerLines(markers []rules.Marker) []string {
	var lines []string
	for _, marker := range markers {
		line := fmt.Sprintf("%d %s: %s", marker.Count, marker.Kind, marker.Face.Label)
		if _, number, isNumbered := strings.Cut(marker.Face.Figures, "#"); isNumbered {
			line += "\u00a0" + number
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAFleetsMarkersAreItsUnitsSharesRoundedUp(t *testing.T) {
	force := soundForce(t, gameWithMarkers, fleetWithMarkers)
	wantEqual(t, markerLines(force.Game.Markers(force)), []string{
		"1 ships: A 1", "1 ships: A 2", "1 ships: A 3", "1 ships: Bea",
		"2 fire: ",
		"1 boat: Boat: Bea\u00a01", "1 boat: Boat: Bea\u00a02",
	})
}

func TestACounterHasABackOnlyIfThatHasFigures(t *testing.T) {
	counters := soundForce(t, gameWithMarkers, fleetWithMarkers).Counters()
	skiff := counters[0]
	wantEqual(t, skiff.Face.Icon, "pod")
	wantEqual(t, skiff.Face.Sectors, 6)
	wantEqual(t, skiff.Back, nil)
	barge := counters[3]
	wantEqual(t, barge.Face.Figures, "4")
	wantEqual(t, barge.Back.Figures, "3")
	wantEqual(t, barge.Back.Name, "Bea hurt")
}

func TestTheGeneralSupplyHasSpareCountersAndTheMarkersThatTheyCallFor(t *testing.T) {
	supply := soundGame(t, gameWithMarkers).Markers(nil)
	wantEqual(t, markerLines(supply), []string{"1 ships: ", "6 ships: ", "3 fire: ", "12 mine: Mine", "12 boat: Boat"})
	wantEqual(t, supply[3].Face.Picture != nil, true)
}

func TestTheGeneralSupplyLeavesOutATypeThatIsNoWholeDesign(t *testing.T) {
	supply := soundGame(t, plainGame+"types: {raft: {}, skiff: {hull: 1}}").Markers(nil)
	wantEqual(t, markerLines(supply), []string{"4 ships: "})
	wantEqual(t, supply[0].Face.Name, "skiff")
}

func TestCountersPrintUnaskedIfAGameSaysSoOrHasNoMarkers(t *testing.T) {
	const fire = "markers: {fire: {per_unit: 1}}\n"
	wantPrinted(t, soundGame(t, plainGame).MarkerKinds(), "[{ships true}]")
	wantPrinted(t, soundGame(t, plainGame+fire).MarkerKinds(), "[{ships false} {fire true}]")
	wantPrinted(t, soundGame(t, plainGame+fire+"counter: {always: true}").MarkerKinds(), "[{ships true} {fire true}]")
}

func TestAConditionIsATokenWithWords(t *testing.T) {
	force := soundForce(t, gameWithMarkers, "designs: {A: {hull: 1}}\nships: [{design: A, conditions: [Fire]}]")
	wantEqual(t, force.Units[0].ConditionWords().String(), "Fire")
	tokens := force.Units[0].Rules.Tokens()
	wantEqual(t, len(tokens), 1)
	wantEqual(t, tokens[0].Label, "Fire")
}
