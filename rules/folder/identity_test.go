package folder_test

import (
	"strings"
	"testing"

	"fleetsheet/internal/testkit"
)

const gameToCopy = `title: Boats
keys: {design: {hull: {about: Boxes.}, crew: {default: 2 * hull}}}
types: {skiff: {icon: pod}}
cost: {Hull: 3 * (hull + 1)}
tracks: [{track: hull, boxes: [hull + 1, 1], detail: "to {hull * 2}", color: red}]
markers: {fire: {per_unit: 1}, mine: {per_unit: 1}}
`

func TestACopyIsTheSameGameUnlessARuleDiffers(t *testing.T) {
	original := soundGame(t, gameToCopy).Format()
	for _, test := range []struct {
		from, to string
		isSame   bool
	}{
		{"title: Boats", "title: Ships # Ours.", true},
		{"Boxes.", "Planks.", true},
		{"icon: pod", "icon: hulk", true},
		{"color: red", "color: blue", true},
		{"3 * (hull + 1)", "3*( hull+1 ) // for each box", true},
		{"[hull + 1, 1]", "[hull+1, 1]", true},
		{"{hull * 2}", "{hull*2}", true},
		{"2 * hull", "2*hull", true},
		{"2 * hull", "3 * hull", false},
		{"3 * (hull + 1)", "4 * (hull + 1)", false},
		{"to {hull", "at {hull", false},
		{"skiff", "barge", false},
		{"fire: {per_unit: 1}, mine", "mine: {per_unit: 1}, fire", false},
	} {
		changed := soundGame(t, strings.Replace(gameToCopy, test.from, test.to, 1)).Format()
		if original.IsSameGame(changed) != test.isSame {
			t.Errorf("with %s for %s, the games are the same: %v", test.to, test.from, !test.isSame)
		}
	}
}

func TestAMismatchGivesTheRuleFromBothGames(t *testing.T) {
	ours := soundGame(t, gameToCopy).Format()
	theirs := soundGame(t, strings.Replace(gameToCopy, "3 * (hull + 1)", "hull", 1)).Format()
	testkit.Contains(t, ours.Mismatch("a", theirs, "b"), `cost: Hull is "3 * (hull + 1)" at g/game.yaml:4:14, but "hull"`)
}
