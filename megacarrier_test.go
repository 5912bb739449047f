package fleetsheet_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet"
	"fleetsheet/games"
	"fleetsheet/internal/testkit"
	"fleetsheet/languages"
	"fleetsheet/rules"
	"fleetsheet/rules/megacarrier"
	"fleetsheet/rules/play"
)

func megaCarrierFleet(t *rapid.T) string {
	types := []string{"mecha", "fighter", "destroid", "carrier", "battleship", "cruiser", "escort"}
	some := func(keys []string, values ...string) (text string) {
		for _, key := range keys {
			if rapid.IntRange(0, 3).Draw(t, "has") == 0 {
				text += key + ": " + rapid.SampledFrom(values).Draw(t, key) + ", "
			}
		}
		return text
	}
	text, names := "game: megacarrier\ndesigns:\n", append([]string{}, types...)
	for i := range 3 {
		kind := rapid.SampledFrom(types).Draw(t, "type")
		fuel := []string{"0", "1", "7", "999", "unlimited"}
		text += fmt.Sprintf("  D%d: {%s%s%stype: %s}\n", i, some([]string{"def", "off", "move", "dv"}, "0", "0", "1", "5", "13"), some([]string{"hull"}, "1", "14"), some([]string{"fuel"}, fuel...), kind)
		names, types = append(names, fmt.Sprint("D", i)), append(types, kind)
	}
	text += "ships:\n  - {design: carrier, name: Home}\n"
	for range rapid.IntRange(1, 6).Draw(t, "units") {
		i := rapid.IntRange(0, len(names)-1).Draw(t, "design")
		keys, damage := some([]string{"count"}, "2", "12")+some([]string{"group", "notes"}, "A", "B"), []string{"hull", "def", "off", "move", "dv", "fuel", "fuel_left"}
		if strings.Contains("mecha fighter destroid", types[i]) {
			keys, damage = keys+some([]string{"aboard"}, "Home"), []string{"hull", "fuel"}
		}
		if types[i] == "destroid" {
			damage = []string{"hull", "critical"}
		} else if types[i] == "mecha" || types[i] == "fighter" {
			keys += some([]string{"skill", "gadget"}, "0", "2")
		}
		text += fmt.Sprintf("  - {%sdamage: {%s}, design: %s}\n", keys, some(damage, "1", "1", "1", "1", "2", "3"), names[i])
	}
	return text
}

func TestMegaCarrierAsAFolderPrintsWhatItsPackageDid(t *testing.T) {
	testkit.Seed(t, "100")
	sound := 0
	rapid.Check(t, func(t *rapid.T) {
		text, form := megaCarrierFleet(t), rapid.SampledFrom([]string{"standard", "packed"}).Draw(t, "form")
		language, _ := languages.BuiltIn(rapid.SampledFrom([]string{"en", "de"}).Draw(t, "language"))
		var said [2]string
		var printed [2][]byte
		for i, game := range []rules.Game{megacarrier.Game{}, games.MegaCarrier} {
			fleet, problems := fleetsheet.Read("f.yaml", []byte(text), nil, fleetsheet.LoadOptions{Games: rules.Games{game}})
			if said[i] = problems.Errors().Error() + problems.Advice().Error(); problems.Err() != nil {
				continue
			}
			sound += i
			for _, format := range fleetsheet.RosterFormats() {
				said[i] += listed(t, fleet, format)
			}
			for u := range fleet.Units {
				standing, boxes := play.Standing(fleet.Force, u), map[string]rules.Extent{}
				for _, extent := range fleet.Extents(u) {
					boxes[extent.Key] = extent
				}
				said[i] += fmt.Sprintln(standing.Readings, standing.Load, standing.Reloads, standing.ReloadTurns, boxes)
			}
			other, _ := fleetsheet.Read("g.yaml", []byte("game: megacarrier\nships: [{design: escort}]"), nil, fleetsheet.LoadOptions{Games: rules.Games{game}})
			o := options{Form: form, Language: language, Game: game}
			blank, err := fleetsheet.LayOutBlank(1, o)
			testkit.Must(t, err)
			supply, err := fleetsheet.LayOutSupply(o)
			testkit.Must(t, err)
			printed[i] = bytes.Join([][]byte{encoded(t, laidOut(t, o, fleet, other), "pdf"), encoded(t, blank, "pdf"), encoded(t, supply, "pdf")}, nil)
		}
		was, is := strings.Split(said[0], "\n"), strings.Split(said[1]+strings.Repeat("\n", len(said[0])), "\n")
		for i := range was {
			if was[i] != is[i] {
				t.Fatalf("%s\nwas %s\nis  %s", text, was[i], is[i])
			}
		}
		if !bytes.Equal(printed[0], printed[1]) {
			t.Fatalf("the pages differ for\n%s", text)
		}
	})
	t.Log(sound, "fleets had no error")
}
