package editing

import (
	"slices"
	"strconv"

	"fleetsheet/designer/forms"
	"fleetsheet/fleets"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// KeepPart takes one entry of a built-in design's parts off a refit, or puts it back.
type KeepPart struct {
	// Entry is its index among those parts.
	Entry string `json:"value"`
	On    bool   `json:"on"`
}

func (k KeepPart) apply(t task) (Outcome, error) { return t.rewrite(k.changeRemovals) }

func (k KeepPart) changeRemovals(c *change) {
	design := soundDesign(c.from, c.target.Design.Name)
	entry, err := strconv.Atoi(k.Entry)
	if design == nil || err != nil || entry < 0 || entry >= len(design.BuiltInParts) {
		c.refuse("the design has no such part")
		return
	}
	parts := slices.Clone(design.BuiltInParts)
	if k.On == (parts[entry].Kept > 0) {
		return
	}
	position := 0
	for _, earlier := range parts[:entry] {
		position += min(1, earlier.Kept)
	}
	if k.On {
		parts[entry].Kept = parts[entry].Copies
		c.makeRoomInDamage(c.target.Design, position)
	} else {
		parts[entry].Kept = 0
		c.removeBatterysDamage(c.target.Design, "parts", position)
	}
	c.remove(c.pathTo(fleets.RemoveKey))
	for i, removal := range removalsOf(parts) {
		c.Set(c.pathTo(fleets.RemoveKey, strconv.Itoa(i)), removal)
	}
}

// removalsOf says what is to be taken off. A part is known by its name alone if all of that name go.
func removalsOf(parts []rules.BuiltInPart) (removals []spec.Pairs) {
	isNamed := map[any]bool{}
	for _, part := range parts {
		kind := part.Values[0]
		staysInPart := func(other rules.BuiltInPart) bool { return other.Values[0].Value == kind.Value && other.Kept > 0 }
		switch {
		case part.Kept == part.Copies || isNamed[kind.Value]:
		case slices.ContainsFunc(parts, staysInPart):
			removal := slices.Clone(part.Values)
			removal[len(removal)-1].Value = part.Copies - part.Kept
			removals = append(removals, slices.DeleteFunc(removal, func(pair spec.Pair) bool { return pair.Value == "" }))
		default:
			isNamed[kind.Value] = true
			removals = append(removals, spec.Pairs{kind})
		}
	}
	return removals
}

// makeRoomInDamage moves up by one the damage of a design's parts from a position on, for a part that comes back there.
func (c *change) makeRoomInDamage(design *fleets.Design, position int) {
	tracks := c.fleet.Format.WeaponTracks["parts"][position:]
	for _, entry := range c.entriesOf(design) {
		damage := entry.Get("damage")
		movesDown := ""
		for _, track := range tracks {
			if movesDown != damage.Str(track) {
				c.Set(pathInEntry(entry, "damage", track), movesDown)
			}
			movesDown = damage.Str(track)
		}
	}
}

// removeItemsDamage takes away the damage of one item of a design's list, which is leaving.
func (c *change) removeItemsDamage(design *fleets.Design, list *spec.Value, index int) {
	key := list.Key
	if c.fleet.Format.IsRefitted && key == fleets.AddKey {
		_, before := forms.PartsListedBy(list, c.derivedFor(list.Parent))
		key, index = "parts", before+index
	}
	c.removeBatterysDamage(design, key, index)
}
