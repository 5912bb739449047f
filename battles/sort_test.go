package battles_test

import (
	"strings"
	"testing"

	"fleetsheet/battles"
	"fleetsheet/battles/battletest"
)

func TestEachOrder(t *testing.T) {
	battle := withExamples(t, `include: starter.yaml
ships:
  - {design: Whippet, name: Terrier 10}
  - {design: Pathfinder, name: Zed, group: Rear}
  - {design: Whippet, name: Terrier 2, group: Écran}
  - {design: Haven, name: Éclair}
  - {design: Whippet, name: fox, group: Rear}
`)
	wants := map[string]string{
		"file":  "Terrier 10, Zed, Terrier 2, Éclair, fox",
		"type":  "Éclair, Zed, Terrier 10, Terrier 2, fox",
		"group": "Terrier 2, Zed, fox, Terrier 10, Éclair",
		"cost":  "Zed, Éclair, Terrier 10, Terrier 2, fox",
		"name":  "Éclair, fox, Terrier 2, Terrier 10, Zed",
	}
	for _, order := range battles.Sorts() {
		var names []string
		for _, unit := range battletest.Select(t, battle, battles.Selection{Sort: order}).Members[0].Units {
			names = append(names, unit.Name)
		}
		if got := strings.Join(names, ", "); got != wants[order] {
			t.Errorf("by %s they are %s, want %s", order, got, wants[order])
		}
	}
}
