package designer

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/spec"
	"fleetsheet/internal/yamlfile"
	"fleetsheet/rules"
)

// edit is one thing that the player did in the form.
type edit struct {
	Op      string         `json:"op"`
	Path    []string       `json:"path"`
	Value   string         `json:"value"`
	Values  []string       `json:"values"`
	Design  string         `json:"design"`
	Unit    int            `json:"unit"`
	Index   int            `json:"index"`
	Changes []rules.Change `json:"changes"`
}

// editing is an edit under way. It keeps the first error, so that an edit is made whole or not at all.
type editing struct {
	edit
	editor *yamlfile.Editor
	fleet  *fleets.Fleet
	game   rules.Game
	err    error
}

var operations = map[string]func(*editing){
	"set": (*editing).setValue, "setList": (*editing).setList, "addBattery": (*editing).addBattery,
	"removeBattery": (*editing).removeBattery, "nameType": (*editing).nameType,
	"addDesign": (*editing).addDesign, "setType": (*editing).setType, "renameDesign": (*editing).renameDesign,
	"copyDesign": (*editing).copyDesign, "removeDesign": (*editing).removeDesign, "applyFit": (*editing).applyFit,
	"addUnit": (*editing).addUnitOfDesign, "setUnit": onUnit((*editing).setUnit), "renameUnit": onUnit((*editing).renameUnit),
	"copyUnit": onUnit((*editing).copyUnit), "moveUnit": onUnit((*editing).moveUnit),
	"removeUnit": onUnit((*editing).removeUnit), "markBox": onUnit((*editing).markBox),
}

// onUnit runs an operation only if the unit that it names exists.
func onUnit(operation func(*editing)) func(*editing) {
	return func(e *editing) {
		if e.Unit < 0 || e.Unit >= len(e.fleet.Ships) {
			e.check(errors.New("that unit is no longer in the fleet"))
			return
		}
		operation(e)
	}
}

func (s Designer) read(text string) (*fleets.Fleet, diag.List) {
	return s.Games.Reader(s.Files).Read(s.Path, []byte(text))
}

func (s Designer) apply(text string, change edit) (string, error) {
	operation := operations[change.Op]
	if operation == nil {
		return "", fmt.Errorf("there is no edit %q", change.Op)
	}
	fleet, problems := s.read(text)
	if fleet == nil {
		return "", problems
	}
	edited, err := s.rewrite(text, fleet, change, operation)
	if err != nil || !strings.HasPrefix(change.Op, "rename") {
		return edited, err
	}
	renamed, problems := s.read(edited)
	if renamed == nil {
		return "", problems
	}
	return s.rewrite(edited, renamed, change, func(e *editing) { e.followRenames(fleet) })
}

func (s Designer) rewrite(text string, fleet *fleets.Fleet, change edit, operation func(*editing)) (string, error) {
	editor, err := yamlfile.Edit(s.Path, []byte(text), fleet.Values.Field)
	if err != nil {
		return "", err
	}
	e := &editing{edit: change, editor: editor, fleet: fleet, game: s.Games.Of(fleet)}
	if operation(e); e.err != nil {
		return "", e.err
	}
	data, err := editor.Bytes()
	return string(data), err
}

func (e *editing) check(err error) {
	if e.err == nil {
		e.err = err
	}
}

// set removes the key for an empty text.
func (e *editing) set(path []string, value any) {
	if text, isText := value.(string); isText && strings.TrimSpace(text) == "" {
		e.check(e.editor.Delete(path))
	} else {
		e.check(e.editor.Set(path, value))
	}
}

// setValue is typing in a field, which is empty for a moment when it is typed over.
func (e *editing) setValue() {
	if len(e.Path) > 1 && e.Path[0] == "designs" {
		if e.Design = e.Path[1]; e.own() == nil {
			return
		}
	}
	e.typeAt(e.Path, e.Value)
}

func (e *editing) typeAt(path []string, value string) {
	if strings.TrimSpace(value) == "" {
		e.check(e.editor.Clear(path))
	} else {
		e.check(e.editor.Set(path, value))
	}
}

func (e *editing) setList() {
	if values := slices.DeleteFunc(e.Values, func(v string) bool { return strings.TrimSpace(v) == "" }); len(values) > 0 {
		e.set(e.Path, values)
	} else {
		e.set(e.Path, "")
	}
}

// unused returns the first of "stem", "stem 2", "stem 3" … that is not taken.
func unused(stem string, taken []string) string {
	folded := make(map[string]bool, len(taken))
	for _, name := range taken {
		folded[spec.FoldName(name)] = true
	}
	name := stem
	if bare := strings.TrimRight(stem, "0123456789"); strings.HasSuffix(bare, " ") {
		stem = strings.TrimSpace(bare)
	}
	for n := 2; folded[spec.FoldName(name)]; n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	return name
}
