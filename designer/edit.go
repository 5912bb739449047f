package designer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
)

// edit is one thing that the player did in the form.
type edit struct {
	Op     string   `json:"op"`
	Of     int      `json:"of"`   // the number of its target; 0 is the whole file
	Path   []string `json:"path"` // keys under that
	Value  string   `json:"value"`
	Index  int      `json:"index"`  // a box, or which way to move
	Column int      `json:"column"` // the number of a table's column
	On     bool     `json:"on"`
	Locks  []string `json:"locks"`
	Code   string   `json:"code"` // of a unit in play
	Offer  string   `json:"offer"`
	Typed  bool     `json:"typed"` // it may be half done, so it is kept even if it makes an error
}

// version is a text with its meaning and its things' numbers.
type version struct {
	*reading
	*register // nil if the text cannot be read
}

func (c *call) versionOf(text string, known identities, byPlace bool) version {
	v := version{reading: c.read(text)}
	if v.values() != nil {
		v.register = identify(v.values(), v.file(), known, byPlace)
	}
	return v
}

// editing is a change under way.
type editing struct {
	edit
	*fleets.Editor
	from   version
	file   *fleets.Fleet // nil for a battle
	target thing
	ids    identities // as they will be
}

// rewrite makes one change to a version.
func (c *call) rewrite(from version, change edit, operation func(*editing)) (version, error) {
	editor, err := fleets.Edit(c.path, []byte(from.text), from.values().Field, from.file())
	if err != nil {
		return from, err
	}
	e := &editing{edit: change, from: from, file: from.file(), target: from.things[change.Of], ids: from.clone(), Editor: editor}
	operation(e)
	data, err := editor.Bytes()
	if err != nil {
		return from, err
	}
	return c.follow(string(data), e.ids)
}

// follow returns the version that an edit has made.
func (c *call) follow(text string, ids identities) (version, error) {
	after := c.versionOf(text, ids, true)
	if after.register == nil {
		return after, errors.New(after.problems[0].Message)
	}
	return after, nil
}

// An action makes an edit, and may have something to say of what followed from it.
type action func(c *call, from version, change edit) (after version, said string, err error)

func simply(operation func(*editing)) action {
	return func(c *call, from version, change edit) (version, string, error) {
		after, err := c.rewrite(from, change, operation)
		return after, "", err
	}
}

var (
	unitActions = map[string]action{
		"set": simply((*editing).setOnUnit), "rename": simply((*editing).renameUnit), "copy": simply((*editing).copyUnit),
		"move": simply((*editing).moveUnit), "remove": simply((*editing).removeUnit), "markBox": (*call).markBox,
		"choose": simply((*editing).chooseCondition), "repair": (*call).repair,
	}
	designActions    = map[string]action{"addUnit": simply((*editing).addUnitOfDesign), "copy": simply((*editing).copyDesign)}
	ownDesignActions = map[string]action{
		"set": simply((*editing).setValue), "rename": simply((*editing).renameDesign), "remove": simply((*editing).removeDesign),
		"add": simply((*editing).addBattery), "clear": simply((*editing).clearBattery), "nameType": simply((*editing).nameType),
		"choose": simply((*editing).choose), "setType": (*call).setType, "applyFit": (*call).applyFit,
		"addPart": simply((*editing).addPart), "setArc": simply((*editing).setArc),
	}
	columnActions = map[string]action{"remove": simply((*editing).removeColumn)}
	itemActions   = map[string]action{
		"set": simply((*editing).setValue), "rename": simply((*editing).renameItem), "remove": simply((*editing).removeItem),
		"setCell": simply((*editing).setCell), "addRow": simply((*editing).addRow), "addColumn": simply((*editing).addColumn),
		"add": simply((*editing).addItem), "setArc": simply((*editing).setArc),
	}
	fileActions = map[string]action{
		"set": simply((*editing).setValue), "add": (*call).addOrReplace, "choose": simply((*editing).choose),
		"addDesign": simply((*editing).addDesign), "redesign": simply((*editing).redesign), "repair": (*call).repair, "applyFit": (*call).applyLineup,
	}
	battleActions = map[string]action{"set": simply((*editing).setValue), "add": simply((*editing).addItem)}
)

func actionOn(v version, t thing, op string) action {
	switch {
	case t.id == 0 && v.battle != nil:
		return battleActions[op]
	case t.id == 0:
		return fileActions[op]
	case t.isUnit():
		return unitActions[op]
	case t.isColumn:
		return columnActions[op]
	case t.design != nil && (designActions[op] != nil || t.design.Origin != fleets.Own):
		return designActions[op]
	case t.design != nil:
		return ownDesignActions[op]
	}
	return itemActions[op]
}

// apply makes an edit with all that follows from it. One whose target has gone is dropped, and one that
// would give the fleet a new error is refused unless it is typing.
func (c *call) apply(from version, change edit) (after version, said string, err error) {
	if from.register == nil {
		return from, "", errors.New("the file cannot be read; mend it in the YAML")
	}
	target, exists := from.things[change.Of]
	if !exists {
		return from, "", nil
	}
	act := actionOn(from, target, change.Op)
	if act == nil {
		return from, "", fmt.Errorf("%s cannot be done to that", change.Op)
	}
	if after, said, err = act(c, from, change); err == nil && !change.Typed && from.fleet != nil && after.fleet != nil {
		var more string
		if after, more, err = c.keepAboard(from, after, change); err == nil {
			after, err = c.keepCodes(from, after)
			said = strings.Join(strings.Fields(said+" "+more+" "+newLosses(from, after)), " ")
		}
	}
	if err == nil && !change.Typed {
		err = newError(from, after)
	}
	if err != nil {
		return from, "", err
	}
	return after, said, nil
}

// newError returns an error that an edit has added.
func newError(from, after version) error {
	before, now := from.problems.Errors(), after.problems.Errors()
	for _, problem := range now {
		if len(now) > len(before) && !slices.ContainsFunc(before, func(old diag.Problem) bool { return old.Message == problem.Message }) {
			return errors.New(problem.Message)
		}
	}
	return nil
}

// under returns the path of keys under the target.
func (e *editing) under(keys ...string) []string { return append(e.target.value.Place().Path, keys...) }

// typeAt is typing in a field, which is empty for a moment when it is typed over.
func (e *editing) typeAt(path []string, value string) {
	if strings.TrimSpace(value) == "" {
		e.Check(e.File.Clear(path))
	} else {
		e.Check(e.File.Set(path, value))
	}
}

func (e *editing) setValue() {
	if len(e.Path) == 0 {
		e.Check(errors.New("an edit needs a path"))
		return
	}
	if slices.Equal(e.under(e.Path...), []string{"print", "form"}) && e.file != nil { // or the template would still win
		e.Set([]string{"print", "template"}, "")
	}
	e.typeAt(e.under(e.Path...), e.Value)
}

func unused(stem string, taken []string) string {
	folded := make(map[string]bool, len(taken))
	for _, name := range taken {
		folded[spec.FoldName(name)] = true
	}
	return fleets.Unused(stem, func(name string) bool { return folded[name] })
}
