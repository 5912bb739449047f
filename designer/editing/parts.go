package editing

import (
	"cmp"
	"slices"

	"fleetsheet/designer/forms"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// AddPart adds a part from the catalogue to a design's list at a path, with the least of each value that it needs.
type AddPart struct {
	Path []string `json:"path"`
	Kind string   `json:"value"`
}

func (a AddPart) apply(t task) (Outcome, error) { return t.rewrite(a.addToList) }

func (a AddPart) addToList(c *change) {
	field := c.listField(a.Path)
	if field == nil || !field.IsCatalogue {
		c.refuse("there is no such list")
		return
	}
	part := field.SamplePart(a.Kind)
	// A design that lists no parts may have its type's, which it must then list to keep.
	inherited, _ := c.derivedFor(c.target.Value).Get(field.Key).([]rules.Fields)
	if c.target.Value.Get(field.Key) == nil && len(inherited) > 0 {
		c.Set(c.pathTo(field.Key), append(slices.Clone(inherited), part))
		return
	}
	c.appendTo(field.Key, part)
}

// derivedFor returns the values that the rules give a design. It is nil for anything but a design.
func (c *change) derivedFor(values *spec.Value) rules.Fields {
	if values.Parent == nil || values.Parent.Key != "designs" {
		return nil
	}
	return forms.Derived(c.from.Fleet.Force, c.fleet.Design(values.Key))
}

// derivedForTarget returns the values that the rules give the target, if it is a design or one of its parts.
func (c *change) derivedForTarget() rules.Fields {
	list := c.target.Value.Parent
	if list != nil && list.Field.IsCatalogue {
		if parts, _ := forms.PartsListedBy(list, c.derivedFor(list.Parent)); c.target.Index < len(parts) {
			return parts[c.target.Index]
		}
	}
	return c.derivedFor(c.target.Value)
}

// SetArc covers an arc, or uncovers it, among those that hold. The last one stays, as none would mean the usual ones.
type SetArc struct {
	Path []string `json:"path"`
	Arc  string   `json:"value"`
	On   bool     `json:"on"`
}

func (s SetArc) apply(t task) (Outcome, error) { return t.rewrite(s.changeRing) }

func (s SetArc) changeRing(c *change) {
	field := c.target.Value.Field.Find(cmp.Or(s.Path...))
	if field == nil || !field.IsRing {
		c.refuse("there are no such arcs")
		return
	}
	var covered []string
	for _, arc := range forms.Arcs(field, c.target.Value.Get(field.Key), c.derivedForTarget()) {
		if arc.Value == s.Arc {
			arc.On = s.On
		}
		if arc.On {
			covered = append(covered, arc.Value)
		}
	}
	if covered == nil {
		c.refuse("it needs an arc; tap the new one first")
		return
	}
	c.Set(c.pathTo(field.Key), covered)
}
