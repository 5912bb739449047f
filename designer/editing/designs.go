package editing

import (
	"slices"
	"strings"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// AddDesign adds a typical design of a type. It also adds a unit of it, so that it shows on the page at once.
type AddDesign struct {
	// Type is empty in a game whose designs have none.
	Type string `json:"value,omitempty"`
}

func (a AddDesign) apply(t task) (Outcome, error) { return t.rewrite(a.addWithUnit) }

func (a AddDesign) addWithUnit(c *change) {
	types := c.fleet.Format.TypeField().Options
	known := slices.IndexFunc(types, func(option spec.Option) bool { return option.Value == a.Type })
	if known < 0 && types != nil {
		c.refuse("choose a type for the design")
		return
	}
	stem := "design"
	if known >= 0 {
		stem = types[known].Words()
	}
	if c.fleet.Format.BuiltInNamed(stem) != "" {
		stem += " refit"
	}
	name := unusedName(spec.Capital(stem), c.fleet.DesignNames())
	c.Set([]string{"designs", name}, c.from.Fleet.Game.Typical(a.Type))
	c.AddUnits(name, 1)
}

// addBattery adds one under a key of the design. It is typical of the design's type, or else of the first that has one.
func (c *change) addBattery(key string) {
	format := c.fleet.Format
	types := append([]string{format.BaseType(c.target.Design)}, format.TypeField().OptionValues()...)
	for _, designType := range types {
		switch typical := c.from.Fleet.Game.Typical(designType).Get(key).(type) {
		case []rules.Fields:
			c.appendTo(key, typical[len(typical)-1])
			return
		case rules.Fields:
			if c.target.Value.Get(key) == nil {
				c.Set(c.pathTo(key), typical)
			}
			return
		}
	}
}

// ClearBattery removes a battery that has a key of the design to itself.
type ClearBattery struct {
	Path []string `json:"path"`
}

func (b ClearBattery) apply(t task) (Outcome, error) {
	key := strings.Join(b.Path, ".")
	return t.rewrite(func(c *change) {
		if c.target.Value.Get(key) != nil {
			c.remove(c.pathTo(key))
			c.removeBatterysDamage(c.target.Design, key, 0)
		}
	})
}

// entriesOf returns the entries of ships that are of a design.
func (c *change) entriesOf(design *fleets.Design) []*spec.Value {
	var entries []*spec.Value
	for _, ship := range c.fleet.Ships {
		if ship.Design == design {
			entries = append(entries, ship.Entry)
		}
	}
	return slices.Compact(entries)
}

func (c *change) renameDesign(name string) {
	design := c.target.Design
	if name == "" {
		c.refuse("a design needs a name")
		return
	}
	if other := c.fleet.Design(name); other != nil && other != design {
		c.refuse("there is already a design called " + diag.Quote(other.Name))
		return
	}
	c.identities.RenameDesign(c.target, name)
	c.Check(c.File.Rename(c.pathTo(), name))
	for _, entry := range c.entriesOf(design) {
		c.Set(pathInEntry(entry, "design"), name)
		// A unit that still has the name it was added with, such as "Destroyer 2", follows its design.
		number, isNamedForIt := strings.CutPrefix(entry.Str("name"), design.Name+" ")
		if isNamedForIt && strings.Trim(number, "0123456789") == "" {
			c.Set(pathInEntry(entry, "name"), name+" "+number)
		}
	}
}

// copyDesign also makes an included or built-in design one that can be changed.
func (c *change) copyDesign() {
	design := c.target.Design
	name := unusedName(design.Name, c.fleet.DesignNames())
	if design.Origin == fleets.Own {
		c.Check(c.File.Copy(c.pathTo(), name))
	} else {
		c.Set([]string{"designs", name}, design.Values.Plain())
	}
}

func (c *change) removeDesign() {
	isLeaving := map[int]bool{}
	for i, ship := range c.fleet.Ships {
		isLeaving[c.from.NumberAt(numbering.Units, i)] = ship.Design == c.target.Design
	}
	c.identities.RemoveAll(numbering.Units, isLeaving)
	c.identities.Remove(c.target)
	// The last entry goes first, so that the others keep their indexes.
	for _, entry := range slices.Backward(c.entriesOf(c.target.Design)) {
		c.remove(pathInEntry(entry))
	}
	c.remove(c.pathTo())
}
