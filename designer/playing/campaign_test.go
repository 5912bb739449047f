package playing_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"fleetsheet/battles"
	"fleetsheet/designer/designertest"
	"fleetsheet/designer/editing"
	"fleetsheet/designer/playing"
	"fleetsheet/games/gametest"
	"fleetsheet/rules"
	"fleetsheet/rules/play"
)

const campaignFleet = `game: full-thrust
designs:
  Heron:
    mass: 200
    hull: 40
    parts:
      - {part: ftl}
      - {part: fire control, count: 3}
      - {part: drive, thrust: 4}
      - {part: magazine, capacity: 3, count: 2}
      - {part: beam, class: 2}
ships: [{design: Heron, count: 3}]
`

// place is a spot as the model knows it: by the designer's number for a ship, and by a part's name.
type place struct {
	ship int
	// The part is "hull", or "lost" for the ship itself.
	part string
	// The spot has no key.
	spot rules.Spot
}

// modelBattle is one battle as the model knows it.
type modelBattle struct {
	tab     *designertest.Tab
	written *play.Written
	// The codes are by ships' numbers, and the parts are in order. Both are as the battle began.
	codes map[int]string
	parts []string
	// These hold the hits as it began, as they are now, and as they were at its last ending.
	began, now, ended map[place]int
}

// campaign holds the designer, and a model in which each place has the hits of all the ended battles, as far as
// it has room for them.
type campaign struct {
	fleet   *designertest.Tab
	parts   []string
	spares  []string
	battles []*modelBattle
	// copied has the hits that copies of ships began with.
	copied map[place]int
	names  int
}

func (c *campaign) model() map[place]int {
	hits := maps.Clone(c.copied)
	for _, battle := range c.battles {
		for at, ended := range battle.ended {
			hits[at] += ended - battle.began[at]
		}
	}
	for at := range hits {
		for _, target := range targets {
			if target.part == at.part && target.spot == at.spot {
				hits[at] = min(hits[at], target.most)
			}
		}
	}
	maps.DeleteFunc(hits, func(at place, count int) bool { return count == 0 || keyIn(c.parts, at.part) == "" })
	return hits
}

// keyIn gives a part's damage key, or "" if it is not among the parts.
func keyIn(parts []string, part string) string {
	if part == "hull" || part == "lost" {
		return part
	}
	if index := slices.Index(parts, part); index >= 0 {
		return "part_" + strconv.Itoa(index+1)
	}
	return ""
}

// inFile reads the hits from the fleet's text.
func (c *campaign) inFile(t *rapid.T) map[place]int {
	hits := map[place]int{}
	for i, unit := range gametest.Force(t, c.fleet.Text).Units {
		ship := c.fleet.Model.Units.Rows[i].ID
		for spot, count := range unit.Damage() {
			part := spot.Key()
			hasTheKey := func(name string) bool { return keyIn(c.parts, name) == part }
			if index := slices.IndexFunc(c.parts, hasTheKey); index >= 0 {
				part = c.parts[index]
			}
			hits[place{ship, part, spot.Under("")}] = count
		}
		if unit.Status == rules.Lost {
			hits[place{ship: ship, part: "lost"}] = 1
		}
	}
	return hits
}

func (c *campaign) begin(t *rapid.T) {
	battle := &modelBattle{codes: map[int]string{}, parts: slices.Clone(c.parts), began: c.model()}
	for _, unit := range c.fleet.Model.Units.Rows {
		if unit.Note != "lost" {
			battle.codes[unit.ID] = unit.Code
		}
	}
	if len(battle.codes) == 0 || len(c.battles) == 3 {
		t.Skip()
	}
	battle.now = maps.Clone(battle.began)
	battle.tab = designertest.Open(t, c.fleet.Text)
	battle.tab.Show.One = true
	battle.tab.StartPlay()
	c.battles = append(c.battles, battle)
}

func (c *campaign) anyBattle(t *rapid.T) *modelBattle {
	if c.battles == nil {
		c.begin(t)
	}
	return c.battles[rapid.IntRange(0, len(c.battles)-1).Draw(t, "battle")]
}

// targets are few, so that battles often hit the same one.
var targets = []struct {
	part string
	spot rules.Spot
	most int
}{{"hull", "", 40}, {"fire control", "#3", 1}, {"drive", "#1", 2}, {"magazine", "#2", 1}, {"magazine", "#2x", 3},
	{"beam", "#1", 1}, {"lost", "", 1}}

// hit gives a place more hits in one battle, or takes back some that the battle gave it.
func (c *campaign) hit(t *rapid.T) {
	battle := c.anyBattle(t)
	ship := rapid.SampledFrom(slices.Sorted(maps.Keys(battle.codes))[:min(2, len(battle.codes))]).Draw(t, "ship")
	target := rapid.SampledFrom(targets).Draw(t, "target")
	at := place{ship, target.part, target.spot}
	key := keyIn(battle.parts, at.part)
	if key == "" {
		t.Skip()
	}
	// No hull goes altogether, since the model does not follow that to the ship's loss.
	const mostInOneBattle = 4
	least := battle.began[at]
	wanted := rapid.IntRange(least, min(target.most, least+mostInOneBattle)).Draw(t, "hits")
	for battle.now[at] != wanted {
		step := min(1, max(-1, wanted-battle.now[at]))
		if at.part == "lost" {
			battle.tab.Move(playing.PutOut{Unit: battle.codes[ship], On: step > 0})
		} else {
			battle.tab.Move(playing.Step{Unit: battle.codes[ship], Spot: rules.Spot(key) + at.spot, By: step})
		}
		battle.now[at] += step
	}
	if rapid.Bool().Draw(t, "and end it") {
		c.end(battle)
	}
}

func (c *campaign) end(battle *modelBattle) {
	request := playing.SettleRequest{
		Subject: c.fleet.Subject(),
		Play:    playing.KeptPlay{Text: battle.tab.Text, Written: battle.written},
		Ending:  battles.Ending{Name: "Skirmish", Date: "today", Results: map[int]string{0: "won"}},
	}
	for _, other := range c.battles {
		if other != battle {
			request.Others = append(request.Others, playing.KeptPlay{Text: other.tab.Text, Written: other.written})
		}
	}
	settled := designertest.Ask[playing.Settled](c.fleet, "settle", request)
	c.fleet.Retype(settled.Files[0].Text)
	battle.written = &settled.Written
	battle.ended = maps.Clone(battle.now)
}

func (c *campaign) editShip(t *rapid.T) {
	rows := c.fleet.Model.Units.Rows
	ship := rows[rapid.IntRange(0, len(rows)-1).Draw(t, "ship")].ID
	switch rapid.SampledFrom([]string{"rename", "move", "copy"}).Draw(t, "edit") {
	case "rename":
		c.names++
		c.fleet.Do(ship, editing.Rename{Name: fmt.Sprint("Egret ", c.names)})
	case "move":
		c.fleet.Do(ship, editing.MoveUnit{Step: 1})
	case "copy":
		before := c.model()
		c.fleet.Do(ship, editing.Copy{})
		for at, hits := range before {
			if at.ship == ship {
				c.copied[place{c.fleet.Added, at.part, at.spot}] = hits
			}
		}
	}
}

func (c *campaign) refit(t *rapid.T) {
	design := c.fleet.ChooseDesign("Heron")
	index := rapid.IntRange(0, len(c.parts)-1).Draw(t, "part")
	part := designertest.Labelled(c.fleet.Model.Design.Controls, "Parts").Items[index].Of
	switch {
	case c.parts[index] == "beam" && rapid.Bool().Draw(t, "change it"):
		c.fleet.Do(part, designertest.Set("class", "3"))
	case len(c.spares) == 0:
		t.Skip()
	default:
		c.fleet.Do(part, editing.Remove{})
		c.fleet.Do(design, editing.AddPart{Path: []string{"parts"}, Kind: c.spares[0]})
		c.parts = append(slices.Delete(c.parts, index, index+1), c.spares[0])
		c.spares = c.spares[1:]
	}
}

func (c *campaign) check(t *rapid.T) {
	if got, want := c.inFile(t), c.model(); !maps.Equal(got, want) {
		t.Fatalf("the fleet has %v, and the model %v:\n%s", got, want, c.fleet.Text)
	}
	ended := slices.DeleteFunc(slices.Clone(c.battles), func(battle *modelBattle) bool { return battle.ended == nil })
	if lines := len(gametest.Force(t, c.fleet.Text).Fleet.History()); lines != len(ended) {
		t.Fatalf("%d battles have written %d lines of history", len(ended), lines)
	}
}

func TestInterleavedBattlesEachKeepTheirOwnResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := &campaign{
			fleet:  designertest.Open(t, campaignFleet),
			parts:  []string{"ftl", "fire control", "drive", "magazine", "beam"},
			spares: []string{"screen", "point defence"},
			copied: map[place]int{},
		}
		c.fleet.Show.Pages = nil
		t.Repeat(map[string]func(*rapid.T){
			"begin":     c.begin,
			"hit":       c.hit,
			"hit again": c.hit,
			"hit more":  c.hit,
			"end":       func(t *rapid.T) { c.end(c.anyBattle(t)) },
			"edit":      c.editShip,
			"refit":     c.refit,
			"":          c.check,
		})
	})
}
