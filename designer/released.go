package designer

import (
	"slices"
	"strings"
)

// releasedEdit is an edit as a version 1 draft holds it, if Go had not yet answered it. It names a unit by
// its index, and a design by its name.
type releasedEdit struct {
	Op      string   `json:"op"`
	Path    []string `json:"path"`
	Value   string   `json:"value"`
	Values  []string `json:"values"`
	Design  string   `json:"design"`
	Unit    int      `json:"unit"`
	Index   int      `json:"index"`
	Changes []struct {
		Path []string `json:"path"`
		To   string   `json:"to"`
	} `json:"changes"`
}

// finishDraft makes a version 1 draft's waiting edits, and returns its text. As then, one that is refused is skipped.
func (c *call) finishDraft() (any, error) {
	v := c.versionOf(c.Text, identities{}, false)
	for _, old := range c.Pending {
		if v.fleet == nil {
			break
		}
		after := v
		if old.Op == "setList" || old.Op == "applyFit" {
			after, _ = c.rewrite(v, edit{}, old.setDirectly)
		} else if change, ok := old.renewed(v); ok {
			after, _, _ = c.apply(v, change)
		}
		if after.register != nil && after.fleet != nil {
			v = after
		}
	}
	return file{Text: v.text}, nil
}

func (old releasedEdit) setDirectly(e *editing) {
	if old.Op == "setList" {
		e.Set(old.Path, slices.DeleteFunc(old.Values, func(value string) bool { return strings.TrimSpace(value) == "" }))
	}
	for _, change := range old.Changes {
		e.Set(append([]string{"designs", old.Design}, change.Path...), change.To)
	}
}

func (old releasedEdit) renewed(v version) (change edit, ok bool) {
	change = edit{Op: old.Op, Path: old.Path, Value: old.Value, Index: old.Index}
	if old.Op == "set" || old.Op == "addDesign" {
		change.Typed = true
		return change, true
	}
	if op, onUnit := strings.CutSuffix(old.Op, "Unit"); onUnit && op != "add" || old.Op == "markBox" {
		if old.Unit < 0 || old.Unit >= len(v.Groups[unitGroup]) {
			return change, false
		}
		if change.Op, change.Of, change.Typed = op, v.at(unitGroup, old.Unit), op == "set"; op == "move" {
			change.Index -= old.Unit
		}
		return change, op != "remove" || v.fleet.Fleet.Ships[old.Unit].Name == old.Value
	}
	design := v.fleet.Fleet.Design(old.Design)
	if design == nil {
		return change, false
	}
	change.Op, change.Of, change.On = strings.TrimSuffix(old.Op, "Design"), v.byValue[design.Values], true
	switch {
	case old.Op == "addBattery":
		change.Op, change.Path = "add", []string{old.Value}
	case old.Op == "removeBattery" && len(old.Path) == 2:
		change.Op, change.Of = "remove", v.byValue[design.Values.Get(old.Path[0]).Get(old.Path[1])]
	case old.Op == "removeBattery":
		change.Op = "clear"
	}
	return change, change.Of != 0
}
