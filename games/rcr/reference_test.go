package rcr_test

import (
	"strings"
	"testing"

	"fleetsheet/games/gametest"
	"fleetsheet/rules"
)

func TestReferenceFollowsTheWholeBattle(t *testing.T) {
	tablesFor := func(battle ...*rules.Force) (ids string, piecesOfAdvice int) {
		tables, advice := game.Reference(battle)
		var each []string
		for _, table := range tables {
			each = append(each, table.ID)
		}
		return strings.Join(each, " "), len(advice)
	}
	ids, _ := tablesFor()
	equal(t, "no fleet", ids, "hit_table special_damage turn odds ramming basics carriers squadrons")
	ids, _ = tablesFor(gametest.Example(t, "lantern"))
	equal(t, "no craft", ids, "turn odds ramming basics")

	outpost := gametest.Example(t, "outpost")
	ids, _ = tablesFor(outpost)
	equal(t, "small crews", ids, "turn odds ramming basics carriers squadrons missiles boarding reduced_bridge_hits")
	ids, piecesOfAdvice := tablesFor(outpost, gametest.Example(t, "standard"))
	equal(t, "the house rule holds against large crews", strings.Contains(ids, "reduced"), false)
	equal(t, "advice against large crews", piecesOfAdvice, 1)
}
