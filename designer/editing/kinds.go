package editing

import (
	"encoding/json"
	"reflect"

	"fleetsheet/designer/numbering"
	"fleetsheet/fleets"
)

// kinds lists every kind of edit, by the op that the page names it with. To add one, write a type that holds what the
// page sends and has an apply method, list it here, and run "go generate ./designer".
//
// An apply method calls the task's rewrite, and makes its change with the [fleets.Editor] that it is given. One entry
// of the file may stand for several units, which the Editor splits where it must. An edit that adds, removes or moves
// units, designs or items does the same to the change's identities, which are how the page knows them from edit to
// edit; see MoveUnit. Undo, and keeping each unit's code, need no work.
//
// A browser stores the edits that are still waiting when it closes, so their ops and JSON keys must stay as they are.
var kinds = map[string]kind{
	// These are in values.go, and do much the same to whatever they are given.
	"set":    {Set{}, onFleet | onBattle | onUnit | onOwnDesign | onItem},
	"add":    {Add{}, onFleet | onBattle | onOwnDesign | onItem},
	"choose": {Choose{}, onFleet | onUnit | onOwnDesign},
	"rename": {Rename{}, onUnit | onOwnDesign | onItem},
	"copy":   {Copy{}, onUnit | onOwnDesign | onOtherDesign},
	"remove": {Remove{}, onUnit | onOwnDesign | onItem | onColumn},

	// This is in remedy.go.
	"setAll": {SetAll{}, onFleet},

	// These are in units.go and damage.go.
	"addUnit":  {AddUnit{}, onOwnDesign | onOtherDesign},
	"move":     {MoveUnit{}, onUnit},
	"redesign": {Redesign{}, onFleet},
	"markBox":  {MarkBox{}, onUnit},
	"repair":   {Repair{}, onFleet | onUnit},

	// These are in designs.go, types.go, parts.go, refit.go and fit.go.
	"addDesign": {AddDesign{}, onFleet},
	"clear":     {ClearBattery{}, onOwnDesign},
	"setType":   {SetType{}, onOwnDesign},
	"nameType":  {NameType{}, onOwnDesign},
	"addPart":   {AddPart{}, onOwnDesign},
	"keepPart":  {KeepPart{}, onOwnDesign},
	"setArc":    {SetArc{}, onOwnDesign | onItem},
	"applyFit":  {ApplyFit{}, onFleet | onOwnDesign},

	// These are in tables.go.
	"setCell":   {SetCell{}, onItem},
	"addRow":    {AddRow{}, onItem},
	"addColumn": {AddColumn{}, onItem},
}

// kind is the type of one kind of edit, as its zero value, and what it can be done to.
type kind struct {
	zero    Action
	targets targets
}

// targets is a set of the sorts of element that there are.
type targets int

const (
	onFleet targets = 1 << iota
	onBattle
	onUnit
	onOwnDesign
	// onOtherDesign is a design that is included or built in.
	onOtherDesign
	// onItem is an item of a list, such as a battery, a table, a row or a side.
	onItem
	onColumn
)

// sortOf says which sort an element is.
func sortOf(version numbering.Version, element numbering.Element) targets {
	switch {
	case element.Number == numbering.WholeFile && version.IsBattleFile():
		return onBattle
	case element.Number == numbering.WholeFile:
		return onFleet
	case element.IsUnit():
		return onUnit
	case element.IsColumn:
		return onColumn
	case element.Design == nil:
		return onItem
	case element.Design.Origin == fleets.Own:
		return onOwnDesign
	}
	return onOtherDesign
}

// Kinds returns the type of each kind of edit, by its op.
func Kinds() map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for op, kind := range kinds {
		types[op] = reflect.TypeOf(kind.zero)
	}
	return types
}

// Edit is one thing that the player did in a form. In JSON the keys of its heading and its action are side by side.
type Edit struct {
	Heading
	// Action is nil if the op is unknown.
	Action Action
}

// Heading is what every kind of edit has.
type Heading struct {
	Op string `json:"op"`
	// Of is the number of its target. Without it the target is the whole file.
	Of int `json:"of,omitempty"`
	// Typed marks typing, which may be half done, and so is kept even if it makes an error.
	Typed bool `json:"typed,omitempty"`
}

// Action is one kind of edit, with the values that it takes.
type Action interface {
	apply(task) (Outcome, error)
}

// UnmarshalJSON reads the heading, and then the keys of the kind that it names.
func (e *Edit) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, &e.Heading); err != nil {
		return err
	}
	kind, isKnown := kinds[e.Op]
	if !isKnown {
		return nil
	}
	action := reflect.New(reflect.TypeOf(kind.zero))
	if err := json.Unmarshal(data, action.Interface()); err != nil {
		return err
	}
	e.Action = action.Elem().Interface().(Action)
	return nil
}
