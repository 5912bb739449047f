package editing

import (
	"slices"
	"strconv"

	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
)

// The form shows a row for each unit, while one entry of the file may stand for several. So most changes to a unit
// first isolate it, which splits its entry.

// AddUnit adds a unit of the target design.
type AddUnit struct{}

func (AddUnit) apply(t task) (Outcome, error) { return t.rewrite((*change).addUnit) }

// addUnit puts a craft aboard where the last of its design is, so that a wing is quick to build.
func (c *change) addUnit() {
	c.AddUnits(c.target.Design.Name, 1)
	entries := c.entriesOf(c.target.Design)
	if len(entries) == 0 {
		return
	}
	if last := entries[len(entries)-1]; last.Get("status") == nil {
		newEntry := len(c.fleet.Values.Get("ships").All())
		c.Set(fleets.EntryPath(newEntry, "aboard"), last.Str("aboard"))
	}
}

// Redesign gives another design to every unit of one that has gone.
type Redesign struct {
	Gone   string `json:"offer"`
	Design string `json:"value"`
}

func (r Redesign) apply(t task) (Outcome, error) { return t.rewrite(r.changeUnits) }

func (r Redesign) changeUnits(c *change) {
	changes := map[int]spec.Pairs{}
	for i, ship := range c.fleet.Ships {
		if ship.Design == nil && spec.FoldName(ship.Entry.Str("design")) == spec.FoldName(r.Gone) {
			changes[i] = spec.Pairs{{Key: "design", Value: r.Design}}
		}
	}
	c.ChangeUnits(changes)
}

// MoveUnit swaps a unit with its neighbour.
type MoveUnit struct {
	// Step is -1 for the one above, or 1 for the one below.
	Step int `json:"index"`
}

func (m MoveUnit) apply(t task) (Outcome, error) {
	return t.rewrite(func(c *change) { c.swapWithNext(c.target.Index + min(m.Step, 0)) })
}

func (c *change) swapWithNext(upper int) {
	lower := upper + 1
	if upper < 0 || lower >= len(c.fleet.Ships) {
		return
	}
	c.identities.SwapUnits(upper)
	c.StopNumbering(upper)
	if entry := c.fleet.Ships[upper].Entry; entry == c.fleet.Ships[lower].Entry {
		names, position := c.Place(upper)
		slices.Reverse(names[position : position+2])
		c.SetNames(fleets.IndexOf(entry), names)
		return
	}
	c.StopNumbering(lower)
	// The lower entry is split first, so that the upper one keeps its index.
	c.Split(lower)
	entry := c.Split(upper)
	c.Check(c.File.Move(fleets.EntryPath(entry), entry+1))
}

// ship returns the target unit as it was read.
func (c *change) ship() *fleets.Ship { return c.fleet.Ships[c.target.Index] }

func (c *change) setOnUnit(path []string, value string) {
	if len(path) == 0 || slices.Contains([]string{"name", "names", "count"}, path[0]) {
		c.refuse("that would change other units too")
		return
	}
	if path[0] == "design" && c.ship().Design == nil {
		Redesign{Gone: c.target.Value.Str("design"), Design: value}.changeUnits(c)
		return
	}
	if path[0] == "status" && value == string(fleets.Active) {
		value = ""
	}
	if clearsATrack := len(path) == 2 && (value == "" || value == "0"); clearsATrack {
		value = ""
		if !c.hasDamageBesides(path[1]) {
			// The whole key goes, so that no empty damage is left behind.
			path = path[:1]
		}
	}
	entry := c.Isolate(c.target.Index)
	if path[0] == "design" {
		// A unit with no name of its own would take the new design's.
		c.SetNames(entry, []string{c.ship().Name})
	}
	c.typeAt(fleets.EntryPath(entry, path...), value)
}

func (c *change) hasDamageBesides(track string) bool {
	damage := c.target.Value.Get("damage").All()
	return len(damage) > 1 || len(damage) == 1 && damage[0].Key != track
}

func (c *change) setCondition(condition string, on bool) {
	var conditions []string
	for _, had := range c.ship().Conditions {
		if had.Value != condition {
			conditions = append(conditions, had.Value)
		}
	}
	if on {
		conditions = append(conditions, condition)
	}
	entry := c.Isolate(c.target.Index)
	c.Set(fleets.EntryPath(entry, "conditions"), conditions)
}

func (c *change) renameUnit(name string) {
	if name == "" {
		c.refuse("a unit needs a name")
		return
	}
	c.StopNumbering(c.target.Index)
	names, position := c.Place(c.target.Index)
	names[position] = name
	c.SetNames(fleets.IndexOf(c.target.Value), names)
	c.renameInHistory(name)
}

// renameInHistory lets the history go on naming the target among its losses, unless that could mean another unit.
func (c *change) renameInHistory(name string) {
	was := spec.FoldName(c.ship().Name)
	isNamesake := func(other *fleets.Ship) bool { return other != c.ship() && spec.FoldName(other.Name) == was }
	if c.ship().Stated() != fleets.Lost || slices.ContainsFunc(c.fleet.Ships, isNamesake) {
		return
	}
	for _, battle := range c.fleet.History() {
		for _, loss := range battle.Get("losses").All() {
			if spec.FoldName(loss.Text) == was {
				c.Set(loss.Place().Path, name)
			}
		}
	}
}

func (c *change) copyUnit() {
	entry := c.Isolate(c.target.Index)
	c.Check(c.File.Copy(fleets.EntryPath(entry), ""))
	c.SetNames(entry+1, []string{c.NewName(c.ship().Name)})
	c.remove(fleets.EntryPath(entry+1, "code"))
	c.identities.InsertCopy(c.target)
}

func (c *change) removeUnit() {
	entry := c.target.Value
	c.identities.Remove(c.target)
	names, position := c.Place(c.target.Index)
	c.StopNumbering(c.target.Index)
	if len(names) == 1 {
		c.remove(pathInEntry(entry))
		return
	}
	if entry.Get("names") != nil {
		// Removing the name by itself takes its comment too.
		c.remove(pathInEntry(entry, "names", strconv.Itoa(position)))
	}
	c.SetNames(fleets.IndexOf(entry), slices.Delete(names, position, position+1))
}
