package folder

import (
	"cmp"
	"slices"
	"strings"

	"fleetsheet/fleets"
	"fleetsheet/internal/diag"
	"fleetsheet/internal/formula"
	"fleetsheet/internal/icons"
	"fleetsheet/internal/spec"
	"fleetsheet/rules"
)

// design is all that follows from a design's values. It implements rules.DesignRules.
type design struct {
	scope *scope
	// The summary is the design as package rules has it.
	summary *rules.Design

	icon    string
	isCraft bool
	// sharesRecord means that its units in one group are on one record.
	sharesRecord bool
	hangar       hangar
	// The reloads are the damage keys that a turn aboard a carrier clears.
	reloads []string
	// The tables are the IDs of the reference tables that go beside its records.
	tables []string
	// The partNames say what each entry of its list of parts is called.
	partNames []rules.Text
	// The singles say how each of those takes hits, by its damage key.
	singles map[string]rules.Singles
}

// newDesign works a design out, or returns nil if it cannot. One that only breaks the game's rules is still returned.
func newDesign(fleet *scope, source *fleets.Design, problems *diag.List) *design {
	game := fleet.game
	s := fleet.child(designLevel, source.Values)
	s.kind = cmp.Or(game.format.BaseType(source), source.Values.Str(typeKey))
	lacksType := game.types.areInherited && s.kind == ""
	if !source.Values.Sound() || lacksType {
		return nil
	}
	s.parts = fitParts(s, s.statedOrInherited(partsKey))
	builtIn, isRefitted := s.refit(source.Name, problems)
	if !isRefitted {
		return nil
	}

	hasSoundKeys := s.checkKeys(problems)
	for _, fitted := range s.parts {
		if !fitted.scope.checkKeys(problems) {
			hasSoundKeys = false
		}
	}
	if !hasSoundKeys {
		return nil
	}

	d := &design{scope: s}
	finished := s.try("the design "+source.Name, problems, func() {
		if source.Origin != fleets.BuiltIn {
			d.runChecks(source.Name, problems)
		}
		d.workOut()
		d.summarise(source)
		d.summary.BuiltInParts = builtIn
	})
	if !finished {
		return nil
	}
	return d
}

// workOut fills in what the design's units and records need to know.
func (d *design) workOut() {
	s := d.scope
	game := s.game
	d.isCraft = game.craft.isCraft.Holds(s, false)
	d.sharesRecord = d.testSharing()
	d.icon = iconOf(s)
	d.hangar = hangarOf(s)
	d.reloads = formula.Items(game.craft.reloads, s, formula.Print)
	for _, table := range game.record.tables {
		if table.beside.Holds(s, false) {
			d.tables = append(d.tables, table.id)
		}
	}
}

// iconOf returns the icon of a design's type, or else the one that the game's silhouette names, or else "".
func iconOf(design *scope) string {
	game := design.game
	icon := game.types.byName[design.kind].Str("icon")
	if icon != "" || game.record.silhouette == nil {
		return icon
	}
	return formula.Take(game.record.silhouette, design, func(value formula.Value) string {
		name := formula.Print(value)
		if !icons.Has(name) {
			formula.Fail("there is no built-in icon %s; %s", diag.Quote(name), diag.Suggest(name, icons.Names()))
		}
		return name
	})
}

// summarise fills in what a roster and an editor show of the design.
func (d *design) summarise(source *fleets.Design) {
	s := d.scope
	game := s.game
	d.summary = &rules.Design{
		Name:     source.Name,
		Type:     s.kind,
		Notes:    source.Values.Str("notes"),
		Carried:  d.isCraft,
		Stats:    statsOf(game.show.roster, s),
		Readouts: statsOf(game.show.designer, s),
		Rules:    d,
	}
	if typed := source.Values.Str(typeKey); !game.types.areInherited && strings.EqualFold(typed, s.kind) {
		d.summary.TypeAsTyped = typed
	}
	for _, datum := range game.show.data {
		value := formula.Take(datum.formula, s, forRoster)
		d.summary.Computed = append(d.summary.Computed, rules.Field{Key: datum.label, Value: value})
	}
	if d.sharesRecord {
		d.summary.SharedRecord = sharedRecord
	}
	if game.types.exist() || s.kind != "" {
		d.summary.Values = rules.Fields{{Key: typeKey, Value: s.kind}}
	}
	d.summary.Values = appendKeyValues(d.summary.Values, s)
	if len(game.parts) > 0 {
		d.addParts()
	}
	d.addCost()
}

// appendKeyValues adds the value of each key that a design has, whether it is stated or not.
func appendKeyValues(values rules.Fields, s *scope) rules.Fields {
	for _, k := range s.game.keys[s.level] {
		if k.field.IsFor(s.kind) {
			values = append(values, rules.Field{Key: k.name(), Value: forRosterUnder(k.field, s.valueOf(k))})
		}
	}
	return values
}

// runChecks reports the errors and advice on the design, and on each of its parts.
func (d *design) runChecks(name string, problems *diag.List) {
	runChecks(d.scope.game.checks, d.scope, name, problems)
	for _, fitted := range d.scope.parts {
		runChecks(fitted.part.checks, fitted.scope, name, problems)
		d.scope.refused = append(d.scope.refused, fitted.scope.refused...)
	}
}

// TrackName implements rules.DesignRules. Of the tracks that share a damage key, one that has the key's own name gives
// its label, and otherwise the first does.
func (d *design) TrackName(damageKey string) rules.Text {
	for i, name := range d.partNames {
		if damageKey == partDamageKey(i) {
			return name
		}
	}
	game := d.scope.game
	label := spec.Capital(damageKey)
	for _, t := range slices.Backward(game.record.tracks) {
		if t.damageKey != damageKey || t.labelWords == "" {
			continue
		}
		label = t.labelWords
		if t.id == damageKey {
			break
		}
	}
	// Shapes of a diagram, or layers of armour, may share a label, which away from the record would not tell them apart.
	isNamesake := func(t track) bool { return t.damageKey != "" && t.damageKey != damageKey && t.labelWords == label }
	isNamedForIt := func(t track) bool { return t.id == damageKey }
	mayBeMistaken := len(game.diagrams) > 0 || !slices.ContainsFunc(game.record.tracks, isNamedForIt)
	if mayBeMistaken && slices.ContainsFunc(game.record.tracks, isNamesake) {
		label = spec.Capital(damageKey)
	}
	return rules.Words(label)
}
