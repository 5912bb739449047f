package editing_test

import (
	"strings"
	"testing"

	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/internal/testkit"
)

func TestDamageFollowsThePartsThatARefitKeeps(t *testing.T) {
	tab := designertest.New(t)
	tab.AddExampleGame("picket-line")
	tab.Retype(`game: picket-line.zip
designs:
  Raker:
    type: Halberd
    add: [lance]
ships:
  - {design: Raker, damage: {part_2: 1, part_4: 1}}
`)
	raker := tab.ChooseDesign("Raker")
	whole := tab.Model.Design.Cost

	text := tab.Do(raker, editing.KeepPart{Entry: "0"})
	testkit.Contains(t, text, "remove:", "arcs: [port]", "part_1: 1", "part_3: 1")
	if tab.Model.Design.Cost == whole || strings.Contains(text, "part_2") || strings.Contains(text, "part_4") {
		t.Errorf("without its port battery it costs %v:\n%s", tab.Model.Design.Cost, text)
	}

	text = tab.Do(raker, editing.KeepPart{Entry: "0", On: true})
	testkit.Contains(t, text, "part_2: 1", "part_4: 1")
	if tab.Model.Design.Cost != whole || strings.Contains(text, "remove") || strings.Contains(text, "part_1") {
		t.Errorf("with it back it costs %v:\n%s", tab.Model.Design.Cost, text)
	}
}
